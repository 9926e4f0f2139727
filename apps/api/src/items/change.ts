import type { Acted, Item } from "@review-desk/contracts";
import {
  type Attempt,
  type Caller,
  type Change,
  type PersonCaller,
  present,
  seesItem,
  type StoredItem,
  type TooLate,
} from "@review-desk/domain";
import { drawConsequences } from "../changes/consequences.ts";
import { transact } from "../changes/transact.ts";
import type { Transaction } from "../changes/transaction.ts";
import type { Desk } from "../desk.ts";
import { loadItem } from "./load.ts";
import { lockItem } from "./lock.ts";
import { saveChange } from "./save.ts";

type Rule<Input> = (item: StoredItem, attempt: Attempt, input: Input) => Change | TooLate;

/** Whatever a person does to an item, on any surface, happens here. */
export function changeItem<Input extends { id: string }>(
  { desk, caller }: { desk: Desk; caller: PersonCaller },
  rule: Rule<Input>,
  input: Input,
): Promise<Acted> {
  return transact(desk, caller, async (tx) => {
    // Lock first, or two reviewers could both see it open.
    const item = await lockItem(tx, input.id);
    return applyVerdict(tx, caller, item, rule(item, { caller, now: tx.now }, input));
  });
}

export async function applyVerdict(
  tx: Transaction,
  caller: Caller,
  item: StoredItem,
  verdict: Change | TooLate,
): Promise<Acted> {
  if (!("reason" in verdict)) {
    saveChange(tx, item, verdict);
    return { applied: true, item: await asItStands(tx, caller, item.id) };
  }
  if (verdict.reason === "taken" && !seesItem(caller, item, []))
    return { applied: false, ...verdict, item: null };
  return { applied: false, ...verdict, item: await asItStands(tx, caller, item.id) };
}

/** The item as this transaction will leave it. */
export async function asItStands(tx: Transaction, caller: Caller, id: string): Promise<Item> {
  await drawConsequences(tx);
  return asWritten(tx, caller, id);
}

/** For an item that is locked, once the consequences have been drawn. */
export async function asWritten(tx: Transaction, caller: Caller, id: string): Promise<Item> {
  const { item, ...related } =
    tx.justWritten.find((each) => each.item.id === id) ?? (await loadItem(tx.db, id));
  return present(item, { ...related, conversations: tx.linkedTo(item), now: tx.now }, caller, tx.desk.url);
}
