-- What all games share. Dates are ISO 8601, and a day is YYYY-MM-DD on the player's calendar.

CREATE TABLE player (
    id     TEXT PRIMARY KEY NOT NULL,  -- random, so that it is the same on no other machine
    name   TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,       -- the name without case: sam and Sam are one player
    shares INTEGER NOT NULL DEFAULT 0  -- has joined the shared folder
);

-- A choice made inside the game. Both values are JSON.
CREATE TABLE preference (
    name    TEXT PRIMARY KEY NOT NULL,
    value   TEXT NOT NULL,
    in_file TEXT NOT NULL  -- what settings.toml said at the time: a later edit there wins
);

-- Stored, and not worked out, since a par may tighten and stars once earned stay.
CREATE TABLE star (
    player    TEXT NOT NULL REFERENCES player ON DELETE CASCADE,
    table_key TEXT NOT NULL,
    stars     INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),
    PRIMARY KEY (player, table_key)
) WITHOUT ROWID;

-- The first finish of each daily challenge.
CREATE TABLE daily (
    player  TEXT NOT NULL REFERENCES player ON DELETE CASCADE,
    day     TEXT NOT NULL,
    game    TEXT NOT NULL,
    result  TEXT NOT NULL,  -- in words
    picture TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, day, game)
);

-- Changes on their way to hall-of-fame.jsonl, so that they commit with the rest of a result.
CREATE TABLE hall_outbox (
    id   TEXT PRIMARY KEY NOT NULL,
    line BLOB  -- NULL takes the entry out
);

-- What has been said of players elsewhere. The id is theirs, or for want of one their folded name.
CREATE TABLE friend (
    id      TEXT PRIMARY KEY NOT NULL,
    name    TEXT NOT NULL,
    player  TEXT REFERENCES player ON DELETE SET NULL,  -- who they are here
    removed INTEGER NOT NULL DEFAULT 0
);

-- Entries that no import may bring back.
CREATE TABLE removed_entry (
    id     TEXT PRIMARY KEY NOT NULL,
    friend TEXT  -- if it went with one: it gives them away, should they come under a new id
) WITHOUT ROWID;

-- Entries from elsewhere that cannot be replayed until something, such as a board, is here too.
CREATE TABLE waiting_entry (
    id    TEXT PRIMARY KEY NOT NULL,
    needs TEXT NOT NULL,
    line  BLOB NOT NULL
);
CREATE INDEX waiting_entry_by_need ON waiting_entry (needs);
