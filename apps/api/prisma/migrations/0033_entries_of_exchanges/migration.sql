-- The Stage in which an item was last shown before this entry. `OFFSET 0` keeps the planner at the item's few entries.
CREATE FUNCTION stage_of_card(event entries) RETURNS int LANGUAGE plpgsql AS $$
BEGIN
  RETURN coalesce((
    SELECT "stageNumber" FROM (SELECT * FROM entries WHERE "itemId" = event."itemId" OFFSET 0) card
    WHERE "conversationId" = event."conversationId" AND seq < event.seq AND detail ->> 'kind' = 'card'
    ORDER BY seq DESC LIMIT 1), event."stageNumber");
END $$;

CREATE FUNCTION file_under_card() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."stageNumber" := stage_of_card(NEW);
  RETURN NEW;
END $$;

CREATE TRIGGER file_under_card BEFORE INSERT ON entries FOR EACH ROW
WHEN (NEW."stageNumber" > 0 AND NEW.detail ->> 'kind' = 'item_event') EXECUTE FUNCTION file_under_card();

UPDATE entries e SET "stageNumber" = stage_of_card(e)
WHERE "stageNumber" > 0 AND detail ->> 'kind' = 'item_event' AND "stageNumber" <> stage_of_card(e);

-- CreateIndex
CREATE INDEX "entries_of_exchanges" ON "entries"("conversationId", "stageNumber", "seq") WHERE (((detail ->> 'kind'::text) <> 'tool_call'::text) AND ((detail ->> 'byPolicy'::text) IS NULL));
