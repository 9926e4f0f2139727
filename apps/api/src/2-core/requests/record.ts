import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  type KeyObject,
  randomBytes,
} from "node:crypto";
import { Id, type JsonObject } from "@review-desk/contracts";
import { badInput } from "@review-desk/domain";
import { z } from "zod";
import { execute, type Queryable, sql } from "../../1-platform/database/client.ts";
import type { PendingWrites, Table } from "../../1-platform/database/pending-writes.ts";

/** `userId` is null for someone who is about to get in by a link. */
type Request = { requestId: string; userId: string | null; path: string; input: JsonObject };

const CIPHER = "aes-256-gcm";
const Stored = z.object({ reply: z.unknown().optional() });

/** Claims the request's id, or returns the reply already stored for it. Waits for an attempt that is under way. */
export async function claimRequest(
  db: Queryable,
  request: Request,
): Promise<{ reply?: unknown } | undefined> {
  const id = idOf(request);
  const fingerprint = derive(request, [request.path, request.input]).toString("base64url");
  const claimed = await execute(
    db,
    sql`INSERT INTO requests (id, fingerprint, reply, "itemId") VALUES (${id}, ${fingerprint}, '', ${itemIdOf(request)})
        ON CONFLICT DO NOTHING`,
  );
  if (claimed > 0) return undefined;

  const earlier = await db.request.findUniqueOrThrow({ where: { id } });
  if (earlier.fingerprint !== fingerprint) {
    throw badInput("requestId", "This id was sent before, with another input. Send a new one.");
  }
  if (earlier.reply === "")
    throw badInput("requestId", "This request was carried out, and an admin has since erased its item.");
  return Stored.parse(JSON.parse(decrypt(keyOf(request), earlier.reply)));
}

const replies: Table<{ id: string; reply: string }> = {
  name: "replies",
  insert: ([row]) => sql`UPDATE requests SET reply = ${row?.reply} WHERE id = ${row?.id}`,
};

/** A transaction has one reply. It travels with the commit. */
export function saveReply(writes: PendingWrites, request: Request, reply: unknown): void {
  writes.add(replies, {
    id: idOf(request),
    reply: encrypt(keyOf(request), JSON.stringify({ reply })),
  });
}

/** A repeat would be answered with the item as it was then. */
export async function eraseReplies(db: Queryable, itemId: string): Promise<void> {
  await execute(db, sql`UPDATE requests SET reply = '' WHERE "itemId" = ${itemId} AND reply <> ''`);
}

/** The input has not been checked yet. */
function itemIdOf({ path, input }: Request): string | null {
  return path.startsWith("items.") ? (Id.safeParse(input.id).data ?? null) : null;
}

function idOf(request: Request): string {
  return derive(request, "id").toString("base64url");
}

/** An input may hold a password and a reply a key, so the row tells nothing to someone without the `requestId`. */
function derive({ requestId, userId }: Request, purpose: unknown): Buffer {
  return createHmac("sha256", requestId)
    .update(JSON.stringify([userId, purpose]))
    .digest();
}

/** Node sets up a cipher several times faster with a KeyObject than with bytes. */
function keyOf(request: Request): KeyObject {
  return createSecretKey(derive(request, "reply"));
}

function encrypt(key: KeyObject, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64");
}

function decrypt(key: KeyObject, stored: string): string {
  const bytes = Buffer.from(stored, "base64");
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
}
