-- Counting players or leagues for each new one would take milliseconds, during which no move is made.
-- So they are counted once, and the counts are kept as rows come and go. Being temporary, this is
-- no part of the file's format.

CREATE TEMP TABLE counts AS SELECT
  (SELECT count(*) FROM records WHERE key GLOB 'player:*') AS players,
  (SELECT count(*) FROM records WHERE key GLOB 'league:*') AS leagues;

CREATE TEMP TRIGGER lasting_added AFTER INSERT ON main.records WHEN NEW.games = 0 BEGIN
  UPDATE counts SET
    players = players + (NEW.key GLOB 'player:*'),
    leagues = leagues + (NEW.key GLOB 'league:*');
END;

CREATE TEMP TRIGGER lasting_removed AFTER DELETE ON main.records WHEN OLD.games = 0 BEGIN
  UPDATE counts SET
    players = players - (OLD.key GLOB 'player:*'),
    leagues = leagues - (OLD.key GLOB 'league:*');
END;
