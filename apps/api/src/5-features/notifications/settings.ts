import {
  NotificationChannel,
  type NotificationSettings,
  type UpdateNotificationsInput,
} from "@review-desk/contracts";
import { z } from "zod";
import { queryOne, sql } from "../../1-platform/database/client.ts";
import type { Desk } from "../../2-core/changes/desk.ts";
import { hint } from "../../2-core/signals/signal.ts";
import { changeAccess } from "../../3-identity/credentials/change-access.ts";
import { HAS_SLACK } from "./outbox.ts";

const Chosen = z.object({ notifyBy: z.array(z.string()), notifyAll: z.boolean(), hasSlack: z.boolean() });

export async function readSettings({ db, mail }: Desk, userId: string): Promise<NotificationSettings> {
  const user = await queryOne(
    db,
    Chosen,
    sql`SELECT "notifyBy", "notifyAll", ${HAS_SLACK} AS "hasSlack" FROM users WHERE id = ${userId}`,
  );
  return {
    email: user.notifyBy.includes("email"),
    slack: user.notifyBy.includes("slack"),
    browser: user.notifyBy.includes("browser"),
    everyone: user.notifyAll,
    available: { email: mail !== null, slack: user.hasSlack },
  };
}

export async function updateSettings(
  desk: Desk,
  id: string,
  wanted: UpdateNotificationsInput,
): Promise<NotificationSettings> {
  await changeAccess(desk, [hint({ type: "users" }, [id])], async (tx) => {
    const before = await tx.user.findUniqueOrThrow({ where: { id } });
    const notifyBy = NotificationChannel.options.filter(
      (each) => wanted[each] ?? before.notifyBy.includes(each),
    );
    await tx.user.update({ where: { id }, data: { notifyBy, notifyAll: wanted.everyone } });
  });
  return readSettings(desk, id);
}
