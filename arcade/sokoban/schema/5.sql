-- Each way in which a solution has arrived. Solved marks, records, par and stars are worked out
-- from these rows, so the order in which they came makes no difference.
CREATE TABLE arrival (
    id      INTEGER PRIMARY KEY,
    board   TEXT NOT NULL REFERENCES board,
    player  TEXT REFERENCES player ON DELETE CASCADE,  -- NULL for a supplied solution
    moves   TEXT NOT NULL CHECK (moves NOT GLOB '*[^lurdLURD]*'),
    credit  TEXT NOT NULL CHECK (credit IN ('Played', 'Imported', 'With help', 'Supplied')),
    hinted  INTEGER NOT NULL,
    claimed INTEGER NOT NULL,  -- someone has called the moves their own, so they set no par
    source  TEXT NOT NULL,     -- empty, a word such as 'solver', or a hash of the file for --mine
    title   TEXT NOT NULL,
    date    TEXT NOT NULL,     -- empty if it is not known
    CHECK ((player IS NULL) = (credit = 'Supplied'))
);
CREATE INDEX arrival_by_player ON arrival (player, board);
CREATE INDEX arrival_by_board ON arrival (board);

-- A par from an older release, which did not keep the solution behind it.
CREATE TABLE old_par (
    board TEXT PRIMARY KEY NOT NULL REFERENCES board,
    par   INTEGER NOT NULL CHECK (par > 0)
) WITHOUT ROWID;

-- A level that was edited is still one level, so its stars count once.
CREATE TABLE board_edit (
    old TEXT NOT NULL REFERENCES board,
    new TEXT NOT NULL REFERENCES board,
    PRIMARY KEY (old, new)
) WITHOUT ROWID;

-- From here on, a board's par, fewest_moves and fewest_pushes are only a cache of these tables.
INSERT INTO old_par (board, par) SELECT key, par FROM board WHERE par IS NOT NULL;

INSERT INTO arrival (id, board, player, moves, credit, hinted, claimed, source, title, date)
SELECT id, board, player, moves,
    CASE WHEN help = 'much' THEN 'With help' WHEN origin = 'imported' THEN 'Imported'
        ELSE 'Played' END,
    help = 'hints',
    origin = 'imported',
    CASE origin WHEN 'imported' THEN coalesce(nullif(batch, ''), 'unknown file')
        WHEN 'optimised' THEN 'optimiser' ELSE '' END,
    title, date
FROM solution WHERE player IS NOT NULL;

-- Of the solutions that were nobody's, those that beat par had been some player's own.
INSERT INTO arrival (id, board, player, moves, credit, hinted, claimed, source, title, date)
SELECT id, board, NULL, moves, 'Supplied', FALSE,
    origin = 'played' OR (origin = 'imported' AND coalesce(length(moves) < par, TRUE)),
    CASE origin WHEN 'played' THEN 'disowned' WHEN 'solver' THEN 'solver'
        WHEN 'optimised' THEN 'optimiser' ELSE '' END,
    title, date
FROM solution JOIN board ON key = board WHERE player IS NULL;

DROP TABLE solution;
