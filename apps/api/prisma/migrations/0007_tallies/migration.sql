-- CreateTable
CREATE TABLE "tallies" (
    "assigneeId" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL,
    "backend" INTEGER NOT NULL,
    "open" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("assigneeId","private","backend")
);

CREATE FUNCTION tallied_under(item items) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $$
  SELECT unnest(CASE WHEN item.private THEN item."assigneeIds" ELSE item."assigneeIds" || ''::text END)
  WHERE item.id IS NOT NULL AND item."closedAt" IS NULL
$$;

CREATE FUNCTION tally_item() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO tallies AS t ("assigneeId", private, backend, open)
  SELECT whose, private, pg_backend_pid(), sum(change)
  FROM (SELECT whose, NEW.private, 1 FROM tallied_under(NEW) whose
        UNION ALL SELECT whose, OLD.private, -1 FROM tallied_under(OLD) whose) changes (whose, private, change)
  GROUP BY 1, 2 HAVING sum(change) <> 0
  ON CONFLICT ("assigneeId", private, backend) DO UPDATE SET open = t.open + excluded.open;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_item AFTER INSERT OR UPDATE ON items FOR EACH ROW EXECUTE FUNCTION tally_item();

INSERT INTO tallies ("assigneeId", private, backend, open)
SELECT whose, private, 0, count(*) FROM items i, tallied_under(i) whose GROUP BY 1, 2;
