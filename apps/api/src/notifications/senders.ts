import type { Sql } from "../database/client.ts";
import type { Desk } from "../desk.ts";
import { sendLink } from "../users/mail-link.ts";
import { sendToBrowsers } from "./browser.ts";
import { sendEmail } from "./email.ts";
import { type Burst, type Channel, SLACK_IS_UP } from "./outbox.ts";
import { sendDm } from "./slack-dm.ts";
import { sendHome } from "./slack-home.ts";

/** How each channel gathers and sends. */
export const senders: Record<Channel, Sender> = {
  email: { send: sendEmail, quietSeconds: 10, longestSeconds: 300 },
  link: { send: sendLink, quietSeconds: 0, longestSeconds: 0 },
  browser: { send: sendToBrowsers, quietSeconds: 2, longestSeconds: 120 },
  slack: { send: sendDm, quietSeconds: 5, longestSeconds: 300, isUp: SLACK_IS_UP },
  home: { send: sendHome, quietSeconds: 0.5, longestSeconds: 10, isUp: SLACK_IS_UP },
};

type Sender = {
  /** Tells the recipient whatever of the news still holds. If it throws, it is tried again. */
  send: (desk: Desk, burst: Burst) => Promise<void>;
  /** A burst is over once nothing has been added to it for this long. */
  quietSeconds: number;
  /** A burst that never ends is sent this often. */
  longestSeconds: number;
  /** While this is false, its notifications wait. */
  isUp?: Sql;
};
