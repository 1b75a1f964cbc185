-- Before this runs, migrate.go fills the temporary table "heads" with what version 1 kept
-- only inside each record: its start level and its chosen map.

CREATE TABLE new_runs (
	id          INTEGER PRIMARY KEY AUTOINCREMENT,
	run_key     INTEGER NOT NULL UNIQUE,       -- random, and known before the first save
	lease       INTEGER NOT NULL,              -- the token of whoever may write to it
	holder      TEXT NOT NULL DEFAULT '',      -- the process that opened it last
	revision    INTEGER NOT NULL DEFAULT 1,    -- counts saves
	updated     INTEGER NOT NULL DEFAULT 0,    -- Unix milliseconds
	state       TEXT NOT NULL DEFAULT 'saved', -- or 'restarted', 'set-aside', 'finished'
	player      TEXT NOT NULL,                 -- '' for the local player
	name        TEXT NOT NULL DEFAULT '',
	match_key   INTEGER NOT NULL,              -- 0 unless other people played too
	seat        INTEGER NOT NULL,
	game        TEXT NOT NULL,                 -- this and the next five name its table
	mode        TEXT NOT NULL,
	epoch       INTEGER NOT NULL,
	start_level INTEGER NOT NULL,
	options     TEXT NOT NULL,
	daily       TEXT NOT NULL,                 -- a UTC date, or ''
	seed        TEXT NOT NULL,
	map_name    TEXT NOT NULL,
	standing    TEXT NOT NULL DEFAULT '',      -- 'ranked', or why not
	merit       INTEGER,                       -- what ranks it, more being better; NULL if it is no result
	best        INTEGER NOT NULL DEFAULT 0,    -- its player's best in its table
	steps       INTEGER NOT NULL DEFAULT 0,    -- how many are stored; set when a lease is taken
	ticks       INTEGER NOT NULL DEFAULT 0,
	score       INTEGER NOT NULL DEFAULT 0,
	level       INTEGER NOT NULL DEFAULT 0,
	won         INTEGER NOT NULL DEFAULT 0,
	assisted    INTEGER NOT NULL DEFAULT 0,
	figures     TEXT NOT NULL DEFAULT '[]',    -- JSON
	tail        BLOB NOT NULL DEFAULT x'',     -- what follows its chunks, while unfinished
	examined    INTEGER NOT NULL DEFAULT 0,    -- its medals have been worked out since its last save
	place       INTEGER NOT NULL DEFAULT 0,    -- 0 unless it is a match
	seats       INTEGER NOT NULL DEFAULT 1
) STRICT;

-- Version 1 let a run go on as several copies. The one that finished or, failing that, went
-- furthest is the run; the others stay, unranked.
CREATE TEMP TABLE originals (lineage INTEGER PRIMARY KEY, run INTEGER NOT NULL);
INSERT OR IGNORE INTO originals SELECT lineage, id FROM runs NOT INDEXED
	ORDER BY standing = 'second-ending', finished DESC, ticks DESC, updated DESC;

-- Version 1 did not join the two players' copies of a match, but each match had a seed of its own.
-- Where the only copy left has not won, its rival is taken to have.
CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, match_key INTEGER NOT NULL, winner INTEGER);
INSERT INTO copies SELECT id, min(id) OVER same,
	coalesce(max(CASE WHEN won THEN seat END) OVER same, CASE WHEN count(*) OVER same = 1 THEN 1 - seat END)
	FROM runs NOT INDEXED WHERE rival != '' WINDOW same AS (PARTITION BY seed, min(player, rival), max(player, rival));

INSERT INTO new_runs SELECT
	id, id, 0, '', revision, updated,
	CASE WHEN finished THEN 'finished' WHEN shelved THEN 'set-aside' ELSE 'saved' END,
	player, name, coalesce(match_key, 0), seat,
	game, mode, 0, coalesce(h.start_level, 0), options, daily, seed, coalesce(h.map_name, ''),
	CASE WHEN NOT finished AND standing = 'ranked' AND o.run != id THEN 'second-ending' ELSE standing END,
	merit, 0, 0, ticks, score, level, won, assisted, figures, tail, 0,
	CASE WHEN mode != 'versus' THEN 0 WHEN finished AND NOT won THEN 2 ELSE 1 END, CASE WHEN mode = 'versus' THEN 2 ELSE 1 END
FROM runs NOT INDEXED JOIN originals o USING (lineage) LEFT JOIN heads h ON h.run = id LEFT JOIN copies ON copy = id;

-- Each seat of each match on a server.
CREATE TABLE seats (
	match_key     INTEGER NOT NULL,
	seat          INTEGER NOT NULL,
	player        TEXT NOT NULL,    -- 'bot', or '' once their account is deleted
	place         INTEGER NOT NULL, -- 0 if it is not known
	game          TEXT NOT NULL,
	mode          TEXT NOT NULL,
	ended         INTEGER NOT NULL, -- Unix milliseconds
	rating_before REAL,             -- NULL unless the match was rated
	rating_after  REAL,
	provisional   INTEGER NOT NULL DEFAULT 0,
	PRIMARY KEY (match_key, seat)
) STRICT;
CREATE INDEX seats_player ON seats (player, ended);
INSERT OR IGNORE INTO seats (match_key, seat, player, place, game, mode, ended)
	SELECT match_key, seat, player, coalesce(1 + (seat != winner), 0), game, mode, updated FROM copies JOIN runs ON id = copy;
-- A rival's copy may be gone, and so may their account.
INSERT OR IGNORE INTO seats (match_key, seat, player, place, game, mode, ended)
	SELECT match_key, 1 - seat, coalesce((SELECT p.id FROM players p WHERE p.id = rival), ''), coalesce(1 + (seat = winner), 0),
		game, mode, updated FROM copies JOIN runs ON id = copy;

-- Each player's Glicko-2 rating in each game.
CREATE TABLE ratings (
	player        TEXT NOT NULL,
	game          TEXT NOT NULL,
	epoch         INTEGER NOT NULL,
	value         REAL NOT NULL,
	deviation     REAL NOT NULL,
	volatility    REAL NOT NULL,
	peak          REAL NOT NULL,
	matches       INTEGER NOT NULL,
	wins          INTEGER NOT NULL,
	updated       INTEGER NOT NULL, -- Unix milliseconds
	settled_until INTEGER NOT NULL, -- when time away makes it provisional
	PRIMARY KEY (player, game, epoch)
) STRICT;
CREATE INDEX ratings_ladder ON ratings (game, epoch);

-- A first attempt whose run is gone keeps a key that no run has.
ALTER TABLE dailies RENAME COLUMN lineage TO run_key;
UPDATE dailies SET run_key = coalesce((SELECT run FROM originals WHERE lineage = run_key), -1);

-- The nearest that each player has come to each medal.
CREATE TABLE medals (
	player   TEXT NOT NULL,
	game     TEXT NOT NULL,
	medal    TEXT NOT NULL,
	progress INTEGER NOT NULL,
	earned   INTEGER NOT NULL, -- Unix milliseconds, or 0
	run_key  INTEGER NOT NULL, -- of the run that did it, which may be gone
	PRIMARY KEY (player, game, medal)
) STRICT;

-- Visitors' own maps. The last column is a BLOB so that a salvage cannot take a row of SQLite's
-- schema, which is as wide, for one of these.
CREATE TABLE maps (
	player  TEXT NOT NULL,
	name    TEXT NOT NULL,
	draft   INTEGER NOT NULL, -- it is unsaved work on the map of this name
	game    TEXT NOT NULL,
	content BLOB NOT NULL,
	PRIMARY KEY (player, draft, name)
) STRICT;

-- Each player's bests on each level of a campaign. Salvage tells tables apart by their numbers
-- of columns, and without the last two this one would have as many as totals.
CREATE TABLE levels (
	player  TEXT NOT NULL,
	game    TEXT NOT NULL,
	mode    TEXT NOT NULL,
	epoch   INTEGER NOT NULL,
	level   INTEGER NOT NULL,
	stars   INTEGER NOT NULL, -- the most
	ticks   INTEGER NOT NULL, -- the fewest
	created INTEGER NOT NULL, -- Unix milliseconds
	updated INTEGER NOT NULL,
	PRIMARY KEY (player, game, mode, epoch, level)
) STRICT;

-- The keys that have changed accounts. Any other key opens the account whose ID is its fingerprint.
CREATE TABLE keys (
	fingerprint TEXT PRIMARY KEY,
	player      TEXT NOT NULL,
	moved       INTEGER NOT NULL -- Unix milliseconds
) STRICT;
CREATE INDEX keys_player ON keys (player);
CREATE INDEX keys_moved ON keys (moved);

-- Each account's code for linking one more key.
CREATE TABLE links (
	player    TEXT PRIMARY KEY,
	code      TEXT NOT NULL UNIQUE,
	applicant TEXT NOT NULL,   -- the key that has used the code, or ''
	expires   INTEGER NOT NULL -- Unix milliseconds
) STRICT;

-- The arcade's own values.
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO facts SELECT 'public-dailies-until', daily FROM dailies WHERE player != '' ORDER BY daily DESC LIMIT 1;

ALTER TABLE players ADD COLUMN name_notice INTEGER NOT NULL DEFAULT 0; -- must be told that the name is public
ALTER TABLE players ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;     -- when its name or ban was, in Unix milliseconds
UPDATE players SET name_notice = id LIKE 'SHA256:%';
CREATE INDEX players_changed ON players (changed);

-- A deleted run's number is never given out again.
DELETE FROM sqlite_sequence WHERE name = 'new_runs';
UPDATE sqlite_sequence SET name = 'new_runs' WHERE name = 'runs';
DROP TABLE bests;
DROP TABLE runs;
DROP TABLE originals;
DROP TABLE copies;
ALTER TABLE new_runs RENAME TO runs;

CREATE INDEX runs_ranked ON runs (daily, game, mode, epoch, start_level, options, merit DESC, updated)
	WHERE state = 'finished' AND standing = 'ranked';
CREATE INDEX runs_bests ON runs (daily, game, mode, epoch, start_level, options, merit DESC, updated) WHERE best;
CREATE UNIQUE INDEX runs_one_best ON runs (player, daily, game, mode, epoch, start_level, options) WHERE best;
CREATE INDEX runs_of_match ON runs (match_key) WHERE match_key != 0;
CREATE INDEX runs_recent ON runs (player, state, updated);
CREATE INDEX runs_unfinished ON runs (player, updated) WHERE state != 'finished';
CREATE INDEX runs_unexamined ON runs (player, game) WHERE NOT examined;
CREATE INDEX runs_results ON runs (player, game, mode, updated) WHERE merit IS NOT NULL;
CREATE INDEX runs_unranked ON runs (player, state, game, mode, updated) WHERE standing != 'ranked';
