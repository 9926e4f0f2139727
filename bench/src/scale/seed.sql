-- Fills a desk with copies of one real action, call, Conversation, entry and Turn.
-- Reads bench.items, bench.admin and bench.loner. One item in ten is open, up to 10,000. One in five is
-- private, and half of all items go to the admin. The loner has twenty, spread over the whole history.
-- Three in ten are calls, and a Policy decided two of those three. The rare Agent and the rare tool have twenty each.
-- The rare Agent also has twenty actions, half of them open, which name a Group and come from an Automation.
SET session_replication_role = replica;
SET maintenance_work_mem = '1GB';
SELECT setseed(0.42);

CREATE TEMP TABLE template AS
SELECT i AS item, call, c AS conversation, u AS person, t AS turn, current_setting('bench.items')::int AS size
FROM items i JOIN conversations c ON c.id = i."conversationIds"[1] JOIN users u ON u.id = i."assigneeIds"[1]
JOIN turns t ON t."outcomeOf" = i.id, items call WHERE i.kind = 'action' AND call.kind = 'approval';

INSERT INTO agents SELECT copy.* FROM agents a, unnest('{busy,rare}'::text[]) n,
  json_populate_record(a, json_build_object('id', n, 'name', n)) copy;

INSERT INTO automations SELECT copy.* FROM automations a, json_populate_record(a, '{"id": "nightly"}') copy;

INSERT INTO users SELECT copy.* FROM template, generate_series(1, 50) n,
  json_populate_record(person, json_build_object('id', 'user-' || n, 'email', n || '@example.com', 'role', 'member')) copy;

-- Cubing an even draw gives a few busy people, and a few very long transcripts.
CREATE TEMP TABLE plan AS
SELECT *, n % (size / 10) IN (0, 5) AS is_rare, n % 10 IN (2, 3, 4) AS is_call, n % 10 IN (3, 4) AS by_policy, conversation % 5 = 0 AS private, row_number() OVER (PARTITION BY conversation ORDER BY n)::int AS seq,
  CASE WHEN n % (size / 10) = 100 % (size / 10) OR n % (size / 10) = 7 THEN current_setting('bench.loner')
       WHEN draw < 0.5 THEN current_setting('bench.admin')
       WHEN draw < 0.6 AND conversation % 5 <> 0 THEN 'everyone'
       ELSE 'user-' || 1 + floor(50 * random() ^ 3) END AS assignee
FROM (
  SELECT n, size, 'item-' || lpad(n::text, 9, '0') AS id, n % greatest(10, size / 10000) = 0 AS open, random() AS draw,
    floor(size / 10 * random() ^ 3)::int AS conversation, now() - (size - n) * interval '30 seconds' AS at,
    'Deploy ' || substr(md5(n::text), 1, 8) || CASE WHEN n % (size / 5) = 1 THEN ' for the quokka' ELSE '' END AS title
  FROM template, generate_series(1, size) n) drawn;

INSERT INTO conversations SELECT copy.* FROM template,
  (SELECT conversation AS n, bool_or(private) AS private, count(*) AS length, max(at) AS at FROM plan GROUP BY 1) c,
  json_populate_record(template.conversation, json_build_object('id', 'conversation-' || n, 'key', NULL,
    'private', private, 'ownerId', 'user-' || 1 + n % 50, 'transcriptLength', length, 'updatedAt', at)) copy;

-- Building the search index afterwards is many times quicker than feeding it.
CREATE TEMP TABLE dropped AS SELECT indexdef FROM pg_indexes WHERE indexname = 'items_search';
DROP INDEX items_search;

INSERT INTO items SELECT copy.* FROM template, plan,
  json_populate_record(item, json_build_object('id', id, 'dedupeKey', id, 'title', title, 'private', private,
    'assigneeIds', CASE WHEN is_rare THEN ARRAY[assignee, '@pay'] ELSE ARRAY[assignee] END,
    'agentId', CASE WHEN is_rare THEN 'rare' ELSE 'busy' END, 'automationId', CASE WHEN is_rare THEN 'nightly' END,
    'conversationIds', ARRAY['conversation-' || plan.conversation],
    'searchText', lower(title || E'\n' || (item).body), 'createdAt', at, 'updatedAt', at,
    'outcome', CASE WHEN NOT open THEN (item).outcome END,
    'outcomeType', CASE WHEN NOT open THEN 'answered' END, 'closedAt', CASE WHEN NOT open THEN at END,
    'position', CASE WHEN open THEN (1::bigint << 50) + (extract(epoch FROM at) * 1000)::bigint
                     ELSE (4::bigint << 50) - 1 - (extract(epoch FROM at) * 1000)::bigint END)) copy
WHERE NOT is_call;

INSERT INTO items SELECT copy.* FROM template, plan,
  LATERAL (SELECT CASE WHEN n % (plan.size / 10) IN (12, 13) THEN 'rare' ELSE 'busy' END AS agent,
                  CASE WHEN n % (plan.size / 10) IN (22, 23) THEN 'rare' ELSE 'busy' END AS tool) drawn,
  json_populate_record(call, json_build_object('id', id, 'dedupeKey', id, 'title', title, 'private', private,
    'assigneeIds', ARRAY[assignee], 'conversationIds', ARRAY['conversation-' || plan.conversation],
    'searchText', lower(title), 'createdAt', at, 'updatedAt', at, 'closedAt', at, 'agentId', agent, 'tool', drawn.tool,
    'approval', (call).approval::jsonb || jsonb_build_object('tool', drawn.tool),
    'outcome', (call).outcome::jsonb || CASE WHEN by_policy
      THEN '{"by": {"type": "system", "name": "Review Desk"}, "policy": {"id": "policy", "name": "Deploys", "revision": 1}}'
      ELSE '{}' END::jsonb,
    'policyId', CASE WHEN by_policy THEN 'policy' END,
    'position', ((4::bigint + by_policy::int) << 50) - 1 - (extract(epoch FROM at) * 1000)::bigint)) copy
WHERE is_call;

DO $$ BEGIN EXECUTE (SELECT indexdef FROM dropped); END $$;

INSERT INTO assignments ("itemId", "assigneeId", position, private)
SELECT id, unnest("assigneeIds"), position, private FROM items WHERE id LIKE 'item-%';

INSERT INTO tallies ("assigneeId", private, team, backend, open)
SELECT whose, private, team, 0, count(*) FROM items i, tallies_of(i) GROUP BY 1, 2, 3;

INSERT INTO shelves (part, id, "sharedId", "agentId", kind, tool, "automationId", "outcomeType", "assigneeIds", private, backend, size)
SELECT s.*, "agentId", kind, tool, "automationId", "outcomeType", "assigneeIds", private, 0, count(*)
FROM items i, shelf_of(i) s WHERE i.id LIKE 'item-%' GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10;

INSERT INTO shelved_items ("shelfId", position, "itemId")
SELECT unnest(array_remove(ARRAY[s.id, s."sharedId"], NULL)), position, i.id FROM items i, shelf_of(i) s WHERE i.id LIKE 'item-%';

INSERT INTO links ("itemId", "conversationId", live) SELECT id, 'conversation-' || conversation, open FROM plan;

INSERT INTO open_links ("conversationId", whose, position, "itemId")
SELECT "conversationIds"[1], unnest(indexed_under(i)), position, id FROM items i WHERE "closedAt" IS NULL;

INSERT INTO questions (whose, "conversationId", open, "stageNumber", seq, "itemId", position)
SELECT unnest(indexed_under(i)), "conversationIds"[1], open, 0, seq, id, position FROM items i JOIN plan USING (id)
WHERE NOT by_policy;

INSERT INTO entries (id, "conversationId", seq, "stageNumber", author, text, "itemId", detail, "createdAt")
SELECT id, 'conversation-' || plan.conversation, seq, 0, (item)."addedBy", title, id,
  CASE WHEN by_policy THEN '{"kind":"card","byPolicy":"allowed"}' ELSE '{"kind":"card"}' END::json, at FROM template, plan;

INSERT INTO turns SELECT copy.* FROM template, plan,
  json_populate_record(turn, json_build_object('id', id, 'conversationId', 'conversation-' || plan.conversation, 'seq', seq,
    'entryId', id, 'outcomeOf', id, 'status', 'finished', 'createdAt', at, 'updatedAt', at)) copy
WHERE NOT open AND NOT by_policy;
