import { createHmac, timingSafeEqual } from "node:crypto";
import { Person, type PersonCaller } from "@review-desk/domain";
import { parseCookie } from "cookie";
import { z } from "zod";
import { query, type Queryable, sql } from "../../1-platform/database/client.ts";
import type { Desk } from "../../2-core/changes/desk.ts";

const SignedIn = z.object({ user: Person });

export async function identifySession(db: Queryable, token: string): Promise<PersonCaller | null> {
  const [found] = await query(
    db,
    SignedIn,
    sql`SELECT to_json(u) AS "user" FROM sessions s JOIN users u ON u.id = s."userId"
        WHERE s.token = ${token} AND s."expiresAt" > now() AND u.active`,
  );
  return found ? { type: "person", user: found.user, via: "web" } : null;
}

export function cookieName({ url, cookiePrefix }: Desk, name: string): string {
  return `${url.startsWith("https:") ? "__Secure-" : ""}${cookiePrefix}.${name}`;
}

/** Reads the cookie that better-auth signed, without the cost of loading or calling it. */
export function readSessionToken(desk: Desk, secret: string, cookies = ""): string | null {
  const [token = "", signature = ""] =
    parseCookie(cookies)[cookieName(desk, "session_token")]?.split(".") ?? [];
  const expected = createHmac("sha256", secret).update(token).digest();
  const given = Buffer.from(signature, "base64");
  return given.length === expected.length && timingSafeEqual(given, expected) ? token : null;
}
