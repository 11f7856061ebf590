-- The entries that hall-of-fame.jsonl should hold, so that a loss there is noticed.
CREATE TABLE hall_entry (
    id TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;

-- A random mark for each backup that was made of this data or restored into it. Replacing such a
-- backup loses nothing. The marks are deleted when damage has cost something.
CREATE TABLE backup (
    id TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;

-- A cache of the stars that a game works out, where they differ from those that wins have stored.
CREATE TABLE worked_out_star (
    player    TEXT NOT NULL REFERENCES player ON DELETE CASCADE,
    table_key TEXT NOT NULL,
    stars     INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),
    counts    INTEGER NOT NULL,  -- false if the same stars count in another table
    PRIMARY KEY (player, table_key)
) WITHOUT ROWID;

-- The picture by which a child chooses this player in the kids' corner. It is empty for the others.
ALTER TABLE player ADD COLUMN animal TEXT NOT NULL DEFAULT '';

-- Whether the player has left the shared folder, and so sees no friends on the Daily screen.
ALTER TABLE player ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

-- The name that a friend was given here, if any.
ALTER TABLE friend ADD COLUMN nickname TEXT NOT NULL DEFAULT '';
-- When `player` last changed, in microseconds since 1970.
ALTER TABLE friend ADD COLUMN identified INTEGER NOT NULL DEFAULT 0;

-- What players elsewhere have said of who they are. See claims.py.
CREATE TABLE claim (
    claimant TEXT PRIMARY KEY NOT NULL,
    same_as  TEXT NOT NULL,  -- ids, with spaces between
    made     INTEGER NOT NULL
) WITHOUT ROWID;
