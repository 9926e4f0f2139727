import { type Acted, EVERYONE, type SnoozeInput, type Snoozes } from "@review-desk/contracts";
import { assigneeIdsOf, checkSnooze, endsSnoozes, unchanged } from "@review-desk/domain";
import { z } from "zod";
import { IsoTime, query, sql, textArray } from "../../1-platform/database/client.ts";
import type { Table } from "../../1-platform/database/pending-writes.ts";
import { type JobQueue, queueJob, workOn } from "../../1-platform/jobs/jobs.ts";
import type { Desk, PersonContext, Transaction } from "../../2-core/changes/desk.ts";
import type { EventOf, ItemChanged } from "../../2-core/changes/events.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { snoozesOf } from "../storage/filters.ts";
import { namesAnyOf } from "../storage/people.ts";
import { saveOrExplain } from "./change.ts";
import { lockItem, lockItemIfKept } from "./lock.ts";

export function snoozeItem({ desk, caller }: PersonContext, input: SnoozeInput): Promise<Acted> {
  const until = input.until === null ? null : new Date(input.until);
  return transact(desk, caller, async (tx) => {
    const item = await lockItem(tx, input.id);
    const late = checkSnooze(item, { caller, now: tx.now }, until);
    if (late) return saveOrExplain(tx, caller, item, late);

    // Locking may have changed the item, which must not end the snooze that follows.
    await tx.runReactions();
    const whose = { itemId: item.id, userId: caller.user.id };
    await tx.db.snooze.deleteMany({ where: whose });
    if (until) await tx.db.snooze.create({ data: { ...whose, until, assigneeIds: item.assigneeIds } });
    tx.emit({ type: "snoozeChanged", item, userId: whose.userId, until, due: false });
    return saveOrExplain(tx, caller, item, unchanged(item));
  });
}

const SnoozeRow = z.object({ id: z.string(), until: IsoTime });

export async function listSnoozes({ desk, caller: { user } }: PersonContext): Promise<Snoozes> {
  const snoozes = await query(
    desk.db,
    SnoozeRow,
    sql`SELECT "itemId" AS id, until FROM (${snoozesOf(user.id)}) i
        WHERE ${namesAnyOf([...assigneeIdsOf(user), EVERYONE])} ORDER BY until, id`,
  );
  return { snoozes };
}

const endedSnoozes: Table<{ id: string }> = {
  name: "ended_snoozes",
  insert: (items) => sql`DELETE FROM snoozes WHERE "itemId" = ANY (${textArray(items.map(({ id }) => id))})`,
};

export function endSnoozesAtChange(tx: Transaction, change: ItemChanged): void {
  if (endsSnoozes(change.before, change)) tx.write(endedSnoozes, { id: change.item.id });
}

/** Reads go by the clock. The job only tells the User, their open pages and their Home tab. */
const wakings: JobQueue<{ itemId: string; userId: string }> = {
  name: "wakings",
  data: z.object({ itemId: z.string(), userId: z.string() }),
};

export async function setWakingTimer(tx: Transaction, snooze: EventOf<"snoozeChanged">): Promise<void> {
  const { item, userId, until } = snooze;
  if (until) await queueJob(tx, wakings, { itemId: item.id, userId }, { startAfter: until });
}

function wakeIfDue(desk: Desk, whose: { itemId: string; userId: string }): Promise<void> {
  return transact(desk, null, async (tx) => {
    const item = await lockItemIfKept(tx, whose.itemId);
    if (!item) return;
    const { count } = await tx.db.snooze.deleteMany({ where: { ...whose, until: { lte: tx.now } } });
    if (count > 0) tx.emit({ type: "snoozeChanged", item, userId: whose.userId, until: null, due: true });
  });
}

export const workOnWakings = (desk: Desk) =>
  workOn(desk, wakings, (whose) => wakeIfDue(desk, whose), { batchSize: 50 });
