import type { WebClient } from "@slack/web-api";
import type { DeskConnection } from "./connection/desk.ts";
import type { Status } from "./connection/status.ts";
import type { Identity } from "./workspace/identity.ts";
import type { Members } from "./workspace/members.ts";

/** What the running app works with. It holds nothing that a restart would lose. */
export type Parts = {
  desk: DeskConnection;
  slack: WebClient;
  identity: Identity;
  members: Members;
  status: Status;
  /** False for an app that only polls. */
  takesClicks: boolean;
};
