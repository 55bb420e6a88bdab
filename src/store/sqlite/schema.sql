-- Format 1. A new file is made with this, and then upgraded as an old one is.

CREATE TABLE records (
  key TEXT NOT NULL UNIQUE,
  expires_at_ms INTEGER NOT NULL,
  -- 1 if the record counts against --max-games, else 0.
  games INTEGER NOT NULL,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX records_by_expiry ON records (expires_at_ms);

-- The sum is kept as rows come and go, because adding it up would read the whole file.
CREATE TABLE totals (games INTEGER NOT NULL) STRICT;
INSERT INTO totals VALUES (0);
CREATE TRIGGER count_added AFTER INSERT ON records
  BEGIN UPDATE totals SET games = games + NEW.games; END;
CREATE TRIGGER count_removed AFTER DELETE ON records
  BEGIN UPDATE totals SET games = games - OLD.games; END;
