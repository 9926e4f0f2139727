-- CreateIndex
CREATE INDEX "entries_without_routine_calls" ON "entries"("conversationId", "seq") WHERE (((detail ->> 'kind'::text) <> 'tool_call'::text) AND ((detail ->> 'byPolicy'::text) IS NULL));
