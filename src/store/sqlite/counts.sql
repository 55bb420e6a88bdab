-- Counting rows for each new record would hold up every move. So they are counted once, at the
-- start, and triggers keep the counts. All of this is temporary, and no part of the file's format.

-- A game's record holds no text of a user's, so these two words can only be names of fields.
CREATE TEMP VIEW anonymous_games AS SELECT rowid AS id FROM main.records NOT INDEXED
  WHERE key GLOB 'game:*' AND NOT instr(record, '"player":') AND NOT instr(record, '"daily":');

CREATE TEMP TABLE counts AS SELECT
  (SELECT count(*) FROM anonymous_games) AS anonymous_games,
  (SELECT count(*) FROM records WHERE key GLOB 'player:*') AS players,
  (SELECT count(*) FROM records WHERE key GLOB 'league:*') AS leagues;

CREATE TEMP TRIGGER record_added AFTER INSERT ON main.records BEGIN
  UPDATE counts SET
    anonymous_games = anonymous_games + (SELECT count(*) FROM anonymous_games WHERE id = NEW.rowid),
    players = players + (NEW.key GLOB 'player:*'),
    leagues = leagues + (NEW.key GLOB 'league:*');
END;

CREATE TEMP TRIGGER record_removed BEFORE DELETE ON main.records BEGIN
  UPDATE counts SET
    anonymous_games = anonymous_games - (SELECT count(*) FROM anonymous_games WHERE id = OLD.rowid),
    players = players - (OLD.key GLOB 'player:*'),
    leagues = leagues - (OLD.key GLOB 'league:*');
END;
