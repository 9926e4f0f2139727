import { createHmac } from "node:crypto";
import type { SetUpInput, User } from "@review-desk/contracts";
import { changeAccess } from "../auth/change-access.ts";
import { hashPassword } from "../auth/password.ts";
import { hashSecret } from "../auth/secrets.ts";
import type { Queryable } from "../database/client.ts";
import { newId } from "../database/id.ts";
import type { Desk } from "../desk.ts";
import { hint } from "../live/signal.ts";
import { insertUser } from "./add.ts";
import { findLink, linkUrl, spendLink } from "./links.ts";

/** Null once there is an admin. It derives from the secret, so every start prints the same link. */
export function offerSetupLink(desk: Desk, secret: string): Promise<string | null> {
  const code = createHmac("sha256", secret).update("first admin").digest("base64url");
  return changeAccess(desk, [], async (tx) => {
    if (await hasAdmin(tx)) return null;
    await tx.accessLink.createMany({
      data: { id: newId(), kind: "setup", codeHash: hashSecret(code) },
      skipDuplicates: true,
    });
    return linkUrl(desk.url, "setup", code);
  });
}

export async function setUp(desk: Desk, { code, password, ...profile }: SetUpInput): Promise<User> {
  await findLink(desk.db, code, "setup");
  const hash = await hashPassword(password);
  return changeAccess(desk, [hint({ type: "users" })], async (tx) => {
    await spendLink(tx, code, "setup");
    return insertUser(tx, { ...profile, role: "admin", permissions: [] }, hash);
  });
}

/** Until there is one, nobody joins by themselves: they could take the email that the first admin needs. */
export async function hasAdmin(db: Queryable): Promise<boolean> {
  return (await db.user.count({ where: { role: "admin" } })) > 0;
}
