import { DatabaseSize } from "@review-desk/contracts";
import { queryOne, sql } from "../../1-platform/database/client.ts";
import type { Desk } from "../../2-core/changes/desk.ts";

const Bytes = DatabaseSize.pick({ bytes: true });

export async function readDatabaseSize({ db, retentionDays }: Desk): Promise<DatabaseSize> {
  const { bytes } = await queryOne(
    db,
    Bytes,
    sql`SELECT pg_database_size(current_database())::float8 AS bytes`,
  );
  return { bytes, retentionDays };
}
