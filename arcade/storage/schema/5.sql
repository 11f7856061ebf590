-- The entries that hall-of-fame.jsonl should hold, so that a loss there is noticed.
CREATE TABLE hall_entry (
    id TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;

-- A random mark for each backup that was made of this data or restored into it. Replacing such a
-- backup loses nothing.
CREATE TABLE backup (
    id TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;
