"""The part of the step to format 5 that SQL cannot do. It uses no code that knows a table."""

import sqlite3
from itertools import groupby
from operator import itemgetter

from tqdm import tqdm

from arcade.sokoban.formats.lurd import solving_blocks
from arcade.sokoban.formats.saved_games import is_saved_game
from arcade.sokoban.formats.signatures import is_supplied, sets_par
from arcade.sokoban.library.built_in import built_in_by_key
from arcade.sokoban.library.stored import words_of
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.points import stars


def run(database: sqlite3.Connection) -> set[str]:
    """Returns the tables from which it has taken rows on purpose."""
    _note_the_librarys_solutions(database)
    database.execute("""DELETE FROM old_par WHERE EXISTS (SELECT 1 FROM arrival
        WHERE board = old_par.board AND +player IS NULL AND NOT claimed AND length(moves) = par)""")
    # A ranked win always wrote stars, so a win here without any was in the kids' corner.
    database.executemany(
        """UPDATE arrival SET credit = 'With help' WHERE board = ? AND credit = 'Played'
        AND (player, 'sokoban ' || board) NOT IN (SELECT player, table_key FROM star)""",
        ([key] for key in built_in_by_key()),
    )
    _link_edited_boards(database)
    _drop_stars_that_imports_earn_anyway(database)
    _refresh_the_words_for_searches(database)
    return {"star"}


def _refresh_the_words_for_searches(database: sqlite3.Connection) -> None:
    def words(title: str, author: str, notes: str) -> str:
        return words_of(Level((), title, author, tuple(notes.splitlines())))

    database.create_function("words_of", 3, words)
    database.execute("""UPDATE level SET words = words_of(title, author, notes)
        WHERE words != words_of(title, author, notes)""")


def _link_edited_boards(database: sqlite3.Connection) -> None:
    """An edit used to move a level's stars to the new board, and leave its solutions on both."""
    starred = "(player, 'sokoban ' || board) IN (SELECT player, table_key FROM star)"
    earning = "SELECT * FROM arrival WHERE credit IN ('Played', 'Imported')"
    database.execute(f"""INSERT OR IGNORE INTO board_edit (old, new)
        SELECT old.board, new.board
        FROM ({earning} AND NOT {starred}) AS old CROSS JOIN ({earning} AND {starred}) AS new
        USING (player, source, date)
        WHERE old.moves = new.moves OR (date != '' AND length(old.moves) = length(new.moves))""")


def _drop_stars_that_imports_earn_anyway(database: sqlite3.Connection) -> None:
    """They are worked out from now on, so that they go if the claim is taken back."""
    query = """SELECT player, key, stars, min(length(moves)), has_twin, (
            SELECT min(length(moves)) FROM arrival AS given
            WHERE given.board = key AND +given.player IS NULL AND NOT claimed AND moves NOT IN (
                SELECT moves FROM arrival WHERE board = key AND claimed AND +player IS NOT NULL))
        FROM arrival JOIN board ON key = board JOIN star USING (player)
        WHERE table_key = 'sokoban ' || key AND credit IN ('Played', 'Imported')
        GROUP BY player, key HAVING NOT total(credit = 'Played')"""
    for player, key, stored, length, has_twin, par in database.execute(query).fetchall():
        # A twin, an older release or a built-in solution may know a shorter par than this one.
        is_sure = not (has_twin or key in built_in_by_key()) and not (
            database.execute("SELECT 1 FROM old_par WHERE board = ?", [key]).fetchone()
        )
        if stored <= stars(length, par if is_sure else None):
            statement = "DELETE FROM star WHERE player = ? AND table_key = 'sokoban ' || ?"
            database.execute(statement, (player, key))


def _note_the_librarys_solutions(database: sqlite3.Connection) -> None:
    query = """SELECT key, rows, moves, move_block.title, move_block.notes
        FROM move_block JOIN level USING (collection, number) JOIN board ON key = board
        ORDER BY collection, number, place"""
    blocks = tqdm(database.execute(query).fetchall(), "Upgrading your saves", delay=1, leave=False)
    for (key, rows), group in groupby(blocks, itemgetter(0, 1)):
        own = (
            MoveBlock(moves, title, tuple(notes.splitlines())) for *_, moves, title, notes in group
        )
        level = Level(tuple(rows.split("\n")[:-1]), move_blocks=tuple(own))
        for block, moves in solving_blocks(level):
            database.execute(
                """INSERT INTO arrival (board, moves, credit, hinted, claimed, source, title, date)
                SELECT ?1, ?2, 'Supplied', FALSE, ?3, '', ?4, '' WHERE NOT EXISTS (
                    SELECT 1 FROM arrival
                    WHERE board = ?1 AND +player IS NULL AND moves = ?2 AND claimed = ?3)""",
                (key, moves, is_saved_game(block) or not sets_par(block), block.title),
            )
            if is_supplied(block):
                statement = """UPDATE arrival SET claimed = FALSE
                    WHERE board = ? AND moves = ? AND +player IS NOT NULL"""
                database.execute(statement, (key, moves))
