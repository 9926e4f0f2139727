import type { ItemEvent } from "./history.ts";

/** Each stands between who did it and the item, for people and models alike. An expiry is nobody's doing. */
export const eventVerbs = {
  answered: "answered",
  completed: "completed",
  approved: "approved",
  rejected: "rejected",
  dismissed: "dismissed",
  cancelled: "cancelled",
  taken: "took",
  replied: "replied to",
  approval_counted: "gave one of the approvals needed for",
} satisfies Record<Exclude<ItemEvent, "expired">, string>;
