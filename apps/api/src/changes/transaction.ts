import { type Change, StoredConversation, StoredItem } from "@review-desk/domain";
import { z } from "zod";
import { query, type Queryable, type Sql, sql, textArray } from "../database/client.ts";
import type { Desk } from "../desk.ts";
import { itemColumns } from "../items/columns.ts";
import { conversationHint, type Signal } from "../live/signal.ts";
import { type EntryRow, Rows, type Written } from "./rows.ts";

const Locked = z.object({
  items: z.array(StoredItem),
  conversations: z.array(StoredConversation),
  now: z.date(),
});

/** A change that has been saved, with the messages that announced it. */
export type SavedChange = Change & { before: StoredItem | undefined; messages: EntryRow[] };

/**
 * One commit in the making. It holds the rows that it has locked, gathers what is to be written,
 * and keeps the signals until the commit has happened.
 */
export class Transaction {
  readonly desk: Desk;
  readonly db: Queryable;
  readonly signals: Signal[] = [];
  /** Those whose consequences have not been drawn yet. */
  readonly changes: SavedChange[] = [];
  /** Conversations in which the loop guard has just held a Turn. */
  readonly looping = new Set<StoredConversation>();
  /** Conversations whose transcript, Turns or items have changed since consequences were last drawn. */
  readonly stirred = new Set<StoredConversation>();
  /** Conversations with a Turn to claim, whose Agents have a webhook: by id, the Agent's id. */
  readonly forWebhooks = new Map<string, string>();
  /** The calling Turn has posted words, added an item or named a new Stage. */
  responded = false;
  rows = new Rows();
  /** The items of the latest flush. Whatever could outdate them flushes first. */
  justWritten: Written["items"] = [];
  readonly #conversations = new Map<string, StoredConversation>();
  #now: Date | undefined;

  constructor(desk: Desk, db: Queryable) {
    this.desk = desk;
    this.db = db;
  }

  /** The database's clock, read once the latest lock was granted. */
  get now(): Date {
    if (!this.#now) throw new Error("Lock something before asking for the time");
    return this.#now;
  }

  /** Every Conversation that this transaction has locked or made. */
  get conversations(): StoredConversation[] {
    return [...this.#conversations.values()];
  }

  /**
   * Locks the items that `which` picks from `items i`, and then their Conversations and any others
   * named, by id. Changes that keep to that order cannot deadlock.
   * With `keys`, it picks once for each, and `which` knows that as `key`.
   */
  async lockItems(which: Sql, alsoConversationIds: string[] = [], keys?: string[]): Promise<StoredItem[]> {
    await this.flush();
    const pick = sql`SELECT ${itemColumns} FROM items i ${which} FOR NO KEY UPDATE OF i`;
    const picks = keys ? sql`SELECT i.* FROM unnest(${textArray(keys)}) key, LATERAL (${pick}) i` : pick;
    const [locked] = await query(
      this.db,
      Locked,
      sql`WITH item AS MATERIALIZED (${picks}),
          conversation AS MATERIALIZED (
            SELECT * FROM conversations
            WHERE id = ANY (ARRAY(SELECT unnest("conversationIds") FROM item) || ${alsoConversationIds}::text[])
            ORDER BY id FOR NO KEY UPDATE)
          SELECT *, clock_timestamp() AS now FROM (
            SELECT (SELECT coalesce(json_agg(item), '[]') FROM item) AS items,
                   (SELECT coalesce(json_agg(conversation), '[]') FROM conversation) AS conversations
            OFFSET 0) locked`,
    );
    if (!locked) throw new Error("The lock statement returned no row");
    this.#now = locked.now;
    for (const conversation of locked.conversations) {
      if (!this.#conversations.has(conversation.id)) this.#conversations.set(conversation.id, conversation);
    }
    // A Conversation made while we waited for the item is newer than that statement's snapshot.
    const missed = locked.items.flatMap((item) => item.conversationIds).filter((id) => !this.held(id));
    if (missed.length > 0) await this.lockConversations(missed);
    return locked.items;
  }

  /** Returns those that exist. */
  async lockConversations(ids: string[]): Promise<StoredConversation[]> {
    if (!this.#now || !ids.every((id) => this.held(id))) await this.lockItems(sql`WHERE false`, ids);
    return ids.flatMap((id) => this.held(id) ?? []);
  }

  held(conversationId: string): StoredConversation | undefined {
    return this.#conversations.get(conversationId);
  }

  linkedTo(item: StoredItem): StoredConversation[] {
    return item.conversationIds.flatMap((id) => this.held(id) ?? []);
  }

  /** Changes a locked or new Conversation in place, so that every holder sees one state. */
  saveConversation(conversation: StoredConversation, changes: Partial<StoredConversation> = {}): void {
    Object.assign(conversation, changes, { updatedAt: this.now });
    this.#conversations.set(conversation.id, conversation);
    this.rows.conversations.add(conversation);
    this.hintAt(conversation);
  }

  hintAt(conversation: StoredConversation): void {
    this.stirred.add(conversation);
    this.signals.push(conversationHint(conversation));
  }

  /** Call it before a statement that has to see what was gathered. */
  async flush(): Promise<void> {
    const { rows } = this;
    this.rows = new Rows();
    const { items, forWebhooks } = await rows.write(this.db);
    this.justWritten = items;
    for (const turn of forWebhooks) this.forWebhooks.set(turn.conversationId, turn.agentId);
  }
}
