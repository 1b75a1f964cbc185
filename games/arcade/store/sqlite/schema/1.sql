-- The first release. A released file is never changed.
CREATE TABLE runs (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	lineage  INTEGER NOT NULL, -- shared by copies of one run that went different ways
	revision INTEGER NOT NULL DEFAULT 0, -- counts saves
	holder   INTEGER NOT NULL DEFAULT 0, -- the process that has it open, or 0
	updated  INTEGER NOT NULL DEFAULT 0, -- Unix milliseconds
	finished INTEGER NOT NULL DEFAULT 0,
	shelved  INTEGER NOT NULL DEFAULT 0, -- left for a new game, so not offered first
	player   TEXT NOT NULL,    -- '' for the local player
	name     TEXT NOT NULL,
	seat     INTEGER NOT NULL,
	rival    TEXT NOT NULL,    -- the player in the other seat, if a person
	game     TEXT NOT NULL,
	mode     TEXT NOT NULL,
	options  TEXT NOT NULL,
	daily    TEXT NOT NULL,    -- a UTC date, or ''
	seed     TEXT NOT NULL,
	standing TEXT NOT NULL,    -- 'ranked', or why not
	merit    INTEGER,          -- what ranks it, more being better; NULL if it is no result
	ticks    INTEGER NOT NULL DEFAULT 0,
	score    INTEGER NOT NULL DEFAULT 0,
	level    INTEGER NOT NULL DEFAULT 0,
	won      INTEGER NOT NULL DEFAULT 0,
	assisted INTEGER NOT NULL DEFAULT 0,
	figures  TEXT NOT NULL DEFAULT '[]', -- JSON
	tail     BLOB NOT NULL DEFAULT x''   -- the record's last lines, while unfinished
) STRICT;
CREATE INDEX runs_ranked ON runs (game, mode, options, daily, merit DESC, updated) WHERE finished AND standing = 'ranked';
CREATE INDEX runs_recent ON runs (player, finished, updated);
CREATE INDEX runs_results ON runs (player, game, mode, updated) WHERE merit IS NOT NULL;
CREATE INDEX runs_unranked ON runs (player, game, mode, updated) WHERE finished AND standing != 'ranked';
CREATE INDEX runs_open ON runs (player, finished, shelved, updated) WHERE finished = 0;
CREATE INDEX runs_lineage ON runs (lineage);

-- A record's text. It grows by a chunk at each save, and becomes one gzipped
-- chunk when the run is finished.
CREATE TABLE chunks (
	run  INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
	seq  INTEGER NOT NULL,
	data BLOB NOT NULL,
	PRIMARY KEY (run, seq)
) STRICT;

-- Each player's best run in each table.
CREATE TABLE bests (
	game TEXT NOT NULL, mode TEXT NOT NULL, options TEXT NOT NULL, daily TEXT NOT NULL,
	player  TEXT NOT NULL,
	merit   INTEGER NOT NULL,
	updated INTEGER NOT NULL,
	run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
	PRIMARY KEY (daily, game, mode, options, player)
) STRICT;
CREATE INDEX bests_ranked ON bests (game, mode, options, daily, merit DESC, updated, run);
CREATE INDEX bests_run ON bests (run);

CREATE TABLE totals (
	player TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,
	runs  INTEGER NOT NULL,
	ticks INTEGER NOT NULL,
	score INTEGER NOT NULL,
	level INTEGER NOT NULL, -- the furthest reached
	PRIMARY KEY (player, game, mode)
) STRICT;

-- Each player's first attempt at a daily board.
CREATE TABLE dailies (
	player TEXT NOT NULL, daily TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,
	lineage  INTEGER NOT NULL,
	finished INTEGER NOT NULL,
	PRIMARY KEY (player, daily, game, mode)
) STRICT;

CREATE TABLE players (
	id       TEXT PRIMARY KEY, -- a key's fingerprint
	name     TEXT NOT NULL,
	name_key TEXT UNIQUE,
	settings TEXT NOT NULL DEFAULT '',
	bytes    INTEGER NOT NULL DEFAULT 0,
	banned   INTEGER NOT NULL DEFAULT 0
) STRICT;
