"""Sokoban's part of `arcade restore`."""

import os
from itertools import count

from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.library.library import Library
from arcade.sokoban.library.merging import merge_into
from arcade.sokoban.library.solutions import Solution, add_solutions
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.unfinished import Unfinished, joined, set_aside
from arcade.storage.restoring import Restore

_FILLING_IN = """(key) DO UPDATE SET par = coalesce(min(par, excluded.par), par, excluded.par),
    rows = max(rows, excluded.rows), shape = coalesce(shape, excluded.shape),
    orientation = coalesce(orientation, excluded.orientation)"""


def restore_sokoban(merge: Restore) -> None:
    merge.copy("board", on_conflict=_FILLING_IN)
    _restore_collections(merge)
    _restore_positions(merge)
    _restore_solutions(merge)
    for table in ("bookmark", "drawing", "file_encoding", "board_in_file"):
        merge.copy(table)


def _restore_collections(merge: Restore) -> None:
    """The same boards are the same collection, even if it has been renamed on one side."""
    theirs, ours, database = Library(merge.source), Library(merge.target), merge.target.database
    their_names = theirs.imported_names()
    unmatched = [ours.named(name) for name in ours.imported_names()]
    for old in map(theirs.named, their_names):
        candidates = (
            e for e in unmatched if e.reference == old.reference or e.reference not in their_names
        )
        if same := next((each for each in candidates if list(each.keys) == list(old.keys)), None):
            merge_into(database, same, old.whole, Allowance())
            continue
        names = (old.reference + f"-{number}" * (number > 1) for number in count(1))
        taken = {*their_names} - {old.reference} | {*ours.imported_names()}
        name = next(each for each in names if each not in taken)
        merge.copy("collection", "id = ?", old.stored_as, changing={"id": None, "name": name})
        moved = {"collection": ours.named(name).stored_as}
        for table in ("level", "move_block"):
            merge.copy(table, "collection = ?", old.stored_as, changing=moved)
        merge.added["collection"] += 1


def _restore_positions(merge: Restore) -> None:
    query = """SELECT name, player, board, reference, number, saved_at
        FROM position JOIN player ON player.id = player"""
    for name, old_id, key, reference, number, saved_at in merge.source.database.query(query):
        there, here = merge.source.profile(name), merge.players[old_id]
        unfinished = Unfinished(here, key, (os.fsdecode(reference), number))
        theirs, ours = Unfinished(there, key).load(), unfinished.load()
        if not theirs:
            continue
        if SokobanProgress(here).has_won(key) and not SokobanProgress(there).has_won(key):
            theirs = set_aside(theirs)  # it has been finished since
        if (both := joined(theirs, ours) if ours else theirs) != ours:
            unfinished.save(both)
        if not ours:
            statement = "UPDATE position SET saved_at = ? WHERE player = ? AND board = ?"
            here.database.run(statement, saved_at, here.id, key)
            merge.added["saved game"] += 1


def _restore_solutions(merge: Restore) -> None:
    database, query = merge.target.database, f"SELECT board, player, {', '.join(Solution._fields)}"
    before = database.value("SELECT count(player) FROM solution")
    for key, old_id, *facts in merge.source.database.query(f"{query} FROM solution ORDER BY id"):
        solution, nobodys = Solution(*facts), "SELECT 1 FROM solution WHERE board = ? AND moves = ?"
        if old_id:
            add_solutions(database, key, merge.players[old_id].id, [solution])
        elif not database.value(f"{nobodys} AND player IS NULL", key, solution.moves):
            add_solutions(database, key, None, [solution])
    merge.added["solution"] += database.value("SELECT count(player) FROM solution") - before
