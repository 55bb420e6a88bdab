-- Turns a file of format 1 into one of format 2.

-- A record that has a due time does not expire by itself. Its `expires_at_ms` is in the year 9999.
ALTER TABLE records ADD COLUMN due_at_ms INTEGER;
CREATE INDEX records_by_due_time ON records (due_at_ms, key) WHERE due_at_ms IS NOT NULL;

-- 1 once a server has set `due_at_ms` for every record.
ALTER TABLE totals ADD COLUMN is_indexed INTEGER NOT NULL DEFAULT 0;

-- 1 once the file's free space holds nothing that was deleted.
ALTER TABLE totals ADD COLUMN is_wiped INTEGER NOT NULL DEFAULT 0;

-- One row for each game of a player. `player` is the key of the player's record.
CREATE TABLE entries (
  player TEXT NOT NULL,
  list TEXT NOT NULL CHECK (list IN ('open', 'results')),
  number INTEGER NOT NULL,
  game TEXT NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (player, list, number, game),
  UNIQUE (player, game)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entries_go_with_their_player AFTER DELETE ON records WHEN OLD.key GLOB 'player:*'
  BEGIN DELETE FROM entries WHERE player = OLD.key; END;
