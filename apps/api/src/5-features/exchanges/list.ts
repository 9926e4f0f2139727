import {
  EVERYONE,
  type ExchangePage,
  ExchangeRow,
  type ListExchangesInput,
  MOST_COUNTED,
} from "@review-desk/contracts";
import { assigneeIdsOf, type Member } from "@review-desk/domain";
import { IsoTime, join, query, type Queryable, type Sql, sql } from "../../1-platform/database/client.ts";
import { pageOf, readCursor } from "../../1-platform/database/cursor.ts";
import { withoutBitmapScans } from "../../1-platform/database/index-order.ts";
import type { PersonContext } from "../../2-core/changes/desk.ts";
import { PUBLIC } from "../../4-review/storage/people.ts";
import { exchangeColumns, exchangeJoins, FoundExchange, oneQuestion, openQuestions } from "./questions.ts";
import { LATEST_FIRST, Place, scanStages } from "./stages.ts";

const Row = FoundExchange.extend({
  ...ExchangeRow.pick({ item: true, openItems: true, waitingOnYou: true }).shape,
  updatedAt: IsoTime,
});

export function listExchanges(
  { desk, caller }: PersonContext,
  input: ListExchangesInput,
): Promise<ExchangePage> {
  return withoutBitmapScans(desk.db, (db) => readPage(db, caller.user, input));
}

async function readPage(
  db: Queryable,
  user: Member,
  { view, archived, cursor, limit }: ListExchangesInput,
): Promise<ExchangePage> {
  const mine = assigneeIdsOf(user);
  const scans = await scanStages(db, {
    userId: user.id,
    whose: { mine, everyone: [EVERYONE], all: [PUBLIC, ...mine] }[view],
    archived,
    after: readCursor(Place, cursor),
    limit: limit + 1,
  });
  const found = await query(
    db,
    Row,
    sql`SELECT ${exchangeColumns}, s."conversationId", s."stageNumber", s.at AS "updatedAt", summary.*
        FROM (SELECT * FROM (${join(scans, " UNION ")}) s ${LATEST_FIRST} LIMIT ${limit + 1}) s
          ${exchangeJoins(user)} CROSS JOIN LATERAL (${openItemColumns(mine, user.id)}) summary
        ${LATEST_FIRST}`,
  );
  const page = pageOf(found, limit, (row) => [row.updatedAt, row.conversationId, row.stageNumber]);
  return { exchanges: page.rows, nextCursor: page.nextCursor };
}

function openItemColumns(mine: string[], userId: string): Sql {
  const seen = [PUBLIC, ...mine];
  const oldestOpen = (whose: string[], waitingOn?: string) =>
    sql`(SELECT q."itemId" ${openQuestions(whose, 1, waitingOn)} ORDER BY q.seq LIMIT 1)`;
  return sql`SELECT own.id IS NOT NULL AS "waitingOnYou",
      (SELECT least(count(DISTINCT q.seq), ${MOST_COUNTED})::int ${openQuestions(seen, MOST_COUNTED)}) AS "openItems",
      (SELECT json_build_object('id', id, 'title', title) FROM items
       WHERE id = (SELECT coalesce(own.id, ${oldestOpen(seen)}, (SELECT "itemId" FROM (${oneQuestion("last", seen)}) q)))) AS item
    FROM (SELECT ${oldestOpen([...mine, EVERYONE], userId)} AS id OFFSET 0) own`;
}
