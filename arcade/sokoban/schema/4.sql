-- Sokoban. Rows and notes are lines of text, each with its line end. Moves are LURD. A reference
-- is a collection's name or a file's path, in the file system's bytes.

-- Every board that was imported, begun or won. None is ever deleted.
CREATE TABLE board (
    key         TEXT PRIMARY KEY NOT NULL,  -- a hash of the rows
    rows        TEXT NOT NULL,  -- empty if old saves had only the key, until the board is met again
    shape       TEXT,     -- the same for its turned and mirrored twins; NULL until it is known
    orientation INTEGER CHECK (orientation BETWEEN 0 AND 7),
    par         INTEGER CHECK (par > 0),  -- only ever falls. The least among twins counts
    -- Of every solution ever seen for it, whoever's, so that a table of records needs no replay.
    fewest_moves  INTEGER,
    fewest_pushes INTEGER,
    has_twin    INTEGER NOT NULL DEFAULT 0  -- kept by the triggers, to count solved levels quickly
);
CREATE INDEX board_by_shape ON board (shape, key, par, fewest_moves, fewest_pushes);
CREATE INDEX board_with_twin ON board (shape, key) WHERE has_twin;

CREATE TRIGGER twin_added AFTER INSERT ON board
WHEN EXISTS (SELECT 1 FROM board WHERE shape = new.shape AND key != new.key)
BEGIN
    UPDATE board SET has_twin = 1 WHERE key IN
        (new.key, (SELECT key FROM board WHERE shape = new.shape AND key != new.key LIMIT 1));
END;

CREATE TRIGGER twin_recognised AFTER UPDATE OF shape ON board
WHEN EXISTS (SELECT 1 FROM board WHERE shape = new.shape AND key != new.key)
BEGIN
    UPDATE board SET has_twin = 1 WHERE key IN
        (new.key, (SELECT key FROM board WHERE shape = new.shape AND key != new.key LIMIT 1));
END;

-- Imported collections. The built-in ones are files in assets/levels.
CREATE TABLE collection (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,  -- new at each replacement, for open windows to notice
    name   TEXT NOT NULL UNIQUE,
    title  TEXT NOT NULL,
    author TEXT NOT NULL,
    notes  TEXT NOT NULL
);

CREATE TABLE level (
    collection   INTEGER NOT NULL REFERENCES collection ON DELETE CASCADE,
    number       INTEGER NOT NULL CHECK (number >= 1),
    board        TEXT REFERENCES board,  -- NULL if it cannot be played
    title        TEXT NOT NULL,
    author       TEXT NOT NULL,
    words        TEXT NOT NULL,  -- the title and author without case or accents, for searching
    notes        TEXT NOT NULL,
    broken_rows  TEXT NOT NULL,  -- in place of a board
    refusal      TEXT,           -- the limit that those rows are past
    PRIMARY KEY (collection, number)
) WITHOUT ROWID;
CREATE INDEX level_by_board ON level (board);

-- Moves as the level's file had them, whether or not they solve it.
CREATE TABLE move_block (
    collection INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    place      INTEGER NOT NULL,
    moves      TEXT NOT NULL,
    title      TEXT NOT NULL,
    notes      TEXT NOT NULL,
    PRIMARY KEY (collection, number, place),
    FOREIGN KEY (collection, number) REFERENCES level ON DELETE CASCADE
);

CREATE TABLE solution (
    id     INTEGER PRIMARY KEY,
    board  TEXT NOT NULL REFERENCES board,
    player TEXT REFERENCES player ON DELETE CASCADE,  -- NULL for one that is nobody's own
    moves  TEXT NOT NULL CHECK (moves NOT GLOB '*[^lurdLURD]*'),
    origin TEXT NOT NULL CHECK (origin IN ('played', 'imported', 'optimised', 'solver')),
    help   TEXT NOT NULL CHECK (help IN ('none', 'hints', 'much')),
    title  TEXT NOT NULL,
    date   TEXT NOT NULL,  -- empty if it is not known
    batch  TEXT NOT NULL,  -- a hash of the file that --mine took it from, so that this can be undone
    UNIQUE (board, player, moves)
);
CREATE INDEX solution_by_player ON solution (player, board);

-- An unfinished game.
CREATE TABLE position (
    id         INTEGER PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES player ON DELETE CASCADE,
    board      TEXT NOT NULL REFERENCES board,
    revision   TEXT NOT NULL,     -- new at each save, and begins with the mark of who saved
    saved_at   INTEGER NOT NULL,  -- nanoseconds since 1970
    moves_made INTEGER NOT NULL CHECK (moves_made >= 0),  -- of the current line; the rest can be redone
    pulls_made INTEGER NOT NULL CHECK (pulls_made >= 0),  -- the same in reverse
    hints      INTEGER NOT NULL CHECK (hints >= 0),
    seconds    REAL NOT NULL CHECK (seconds >= 0),
    -- The level as it was met, so that the game opens even if its file has gone.
    title      TEXT NOT NULL,
    author     TEXT NOT NULL,
    notes      TEXT NOT NULL,
    reference  BLOB NOT NULL,
    number     INTEGER NOT NULL,
    UNIQUE (player, board)
);

CREATE TABLE line (
    position   INTEGER NOT NULL REFERENCES position ON DELETE CASCADE,
    in_reverse INTEGER NOT NULL,
    kind       TEXT NOT NULL CHECK (kind IN ('current', 'other', 'mark', 'restart')),
    place      INTEGER NOT NULL,  -- the oldest first
    moves      TEXT NOT NULL,
    sources    TEXT NOT NULL CHECK (length(sources) = length(moves)),  -- who thought of each move
    name       TEXT NOT NULL,
    PRIMARY KEY (position, in_reverse, kind, place)
);

-- Where Continue leads. The kind is empty, or else a kind of Endless.
CREATE TABLE bookmark (
    player     TEXT NOT NULL REFERENCES player ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    reference  BLOB NOT NULL,
    collection TEXT NOT NULL,  -- its title
    number     INTEGER NOT NULL CHECK (number >= 1),
    board      TEXT NOT NULL,  -- a key, perhaps of a board that is not yet begun
    PRIMARY KEY (player, kind)
);

-- A level in the editor that is not yet in a file.
CREATE TABLE drawing (
    id       TEXT PRIMARY KEY NOT NULL,
    player   TEXT NOT NULL REFERENCES player ON DELETE CASCADE,
    saved_at INTEGER NOT NULL,
    level    TEXT NOT NULL,  -- JSON: rows, title, author, notes and move blocks
    path     BLOB NOT NULL,  -- of the file that it was opened from, or empty
    number   INTEGER NOT NULL,
    original TEXT NOT NULL,  -- the key of the board that stood there
    encoding TEXT NOT NULL
);

-- The --encoding that a file was last played with.
CREATE TABLE file_encoding (
    path     BLOB PRIMARY KEY NOT NULL,
    encoding TEXT NOT NULL
);

-- Boards that were played from a file, so that work can follow them when the file is edited.
CREATE TABLE board_in_file (
    path   BLOB NOT NULL,  -- or the name of a collection that is being replaced
    board  TEXT NOT NULL,
    number INTEGER NOT NULL,
    title  TEXT NOT NULL,
    PRIMARY KEY (path, board)
);
