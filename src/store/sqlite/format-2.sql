-- Turns a file of format 1 into one of format 2.

-- A record that has a due time does not expire by itself. Its `expires_at_ms` is in the year 9999.
ALTER TABLE records ADD COLUMN due_at_ms INTEGER;
CREATE INDEX records_by_due_time ON records (due_at_ms, key) WHERE due_at_ms IS NOT NULL;

-- 1 once a server has set `due_at_ms` for every record.
ALTER TABLE totals ADD COLUMN is_indexed INTEGER NOT NULL DEFAULT 0;
