import type { PersonCaller } from "@review-desk/domain";
import { execute, sql } from "../database/client.ts";
import type { Desk } from "../desk.ts";
import { hint } from "../live/signal.ts";
import { findConversation } from "./find.ts";

export async function markViewed(
  { desk, caller }: { desk: Desk; caller: PersonCaller },
  id: string,
): Promise<void> {
  await findConversation({ desk, caller }, id);
  await execute(
    desk.db,
    sql`INSERT INTO views ("conversationId", "userId", at) VALUES (${id}, ${caller.user.id}, now())
    ON CONFLICT ("conversationId", "userId") DO UPDATE SET at = now()`,
  );
  desk.signals.publish(hint({ type: "conversation", id }, [caller.user.id]));
}
