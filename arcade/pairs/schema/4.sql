-- Pairs. A game and a remembered set-up differ only in whether cards were dealt.

CREATE TABLE pairs_game (
    id       TEXT PRIMARY KEY NOT NULL,
    -- Whose it is to go on with, or whose solo result. NULL for a finished game of several.
    owner    TEXT REFERENCES player ON DELETE CASCADE,
    state    TEXT NOT NULL CHECK (state IN ('set up', 'unfinished', 'finished', 'given up')),
    saved_at INTEGER NOT NULL,  -- nanoseconds since 1970
    form     TEXT NOT NULL DEFAULT '',  -- the choice that a set-up was made in, such as Friends

    cards    INTEGER NOT NULL CHECK (cards BETWEEN 8 AND 52 AND cards % 4 = 0),
    match    TEXT NOT NULL CHECK (match IN ('rank', 'colour')),
    jokers   INTEGER NOT NULL,
    pictures INTEGER NOT NULL,
    go_again INTEGER NOT NULL,
    first    INTEGER NOT NULL CHECK (first BETWEEN 0 AND 3),  -- the seat that begins

    -- A byte a card: 0 to 51, two jokers, and pictures from 100. The deal is stored and not its
    -- seed, since what a seed gives can change between versions.
    deal     BLOB NOT NULL DEFAULT x'',
    turns    BLOB NOT NULL DEFAULT x'',  -- a byte a turn: the card's place, from 1
    seconds  REAL NOT NULL DEFAULT 0 CHECK (seconds >= 0),
    practice INTEGER NOT NULL DEFAULT 0,  -- its deal could be known
    daily    TEXT NOT NULL DEFAULT '',    -- the day, if it is the daily challenge

    -- Of a finished solo game. Charts need no replay, and old results have no turns.
    date     TEXT NOT NULL DEFAULT '',
    attempts INTEGER,
    slips    INTEGER
);
CREATE INDEX pairs_game_by_owner ON pairs_game (owner, state, saved_at);

CREATE TABLE pairs_seat (
    game     TEXT NOT NULL REFERENCES pairs_game ON DELETE CASCADE,
    seat     INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 3),
    player   TEXT REFERENCES player ON DELETE SET NULL,  -- so that a seat outlasts a new name
    name     TEXT NOT NULL,  -- for a seat without a player
    computer TEXT CHECK (computer IN ('easy', 'medium', 'expert')),
    won      INTEGER NOT NULL DEFAULT 0,  -- alone or in a tie
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX pairs_seat_by_player ON pairs_seat (player);
