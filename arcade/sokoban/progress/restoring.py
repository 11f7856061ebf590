"""Sokoban's part of `arcade restore`."""

import os
from itertools import count

from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.library.boards import FILLING_IN
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.library import Library
from arcade.sokoban.library.merging import merge_into
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.unfinished import Unfinished, joined, set_aside
from arcade.storage.backups.restoring import Restore


def restore_sokoban(merge: Restore) -> None:
    merge.copy("board", changing={"has_twin": False}, on_conflict=FILLING_IN)
    names = _restore_collections(merge)
    _restore_positions(merge, names)
    _restore_solutions(merge)
    for old, new in names.items():
        merge.copy(
            "bookmark", "reference = ?", os.fsencode(old), changing={"reference": os.fsencode(new)}
        )
    for table in ("bookmark", "drawing", "file_encoding", "board_in_file"):
        merge.copy(table)


def _restore_collections(merge: Restore) -> dict[str, str]:
    """Merges the collections, and maps each name in the source to its name here.

    Collections with the same boards are the same one, whatever each side calls it.
    """
    theirs, ours = Library(merge.source), Library(merge.target)
    unmatched = {name: list(ours.named(name).keys) for name in ours.imported_names()}
    their_keys = {name: list(theirs.named(name).keys) for name in theirs.imported_names()}
    names: dict[str, str] = {}
    for name in sorted(their_keys, key=lambda name: unmatched.get(name) != their_keys[name]):
        same = (each for each in (name, *unmatched) if unmatched.get(each) == their_keys[name])
        if here := next(same, None):
            del unmatched[here]
            database, whole = merge.target.database, theirs.named(name).whole
            merge.rows_copied += merge_into(database, ours.named(here), whole, Allowance()).new
        else:
            taken = {*their_keys} - {name} | {*ours.imported_names()}
            numbered = (f"{name}-{number}" if number > 1 else name for number in count(1))
            here = next(each for each in numbered if each not in taken)
            _copy_collection(merge, theirs.named(name).stored_as, here)
        names[name] = here
    return names


def _copy_collection(merge: Restore, old_id: int, name: str) -> None:
    merge.copy("collection", "id = ?", old_id, changing={"id": None, "name": name})
    moved = {"collection": Library(merge.target).named(name).stored_as}
    for table in ("level", "move_block"):
        merge.copy(table, "collection = ?", old_id, changing=moved)
    merge.added["collection"] += 1


def _restore_positions(merge: Restore, names: dict[str, str]) -> None:
    query = """SELECT name, player, board, reference, number, saved_at
        FROM position JOIN player ON player.id = player"""
    for name, old_id, key, reference, number, saved_at in merge.source.database.query(query):
        there, here = merge.source.profile(name), merge.players[old_id]
        where = os.fsdecode(reference)
        unfinished = Unfinished(here, key, (names.get(where, where), number))
        theirs, ours = Unfinished(there, key).load(), unfinished.load()
        if not theirs:
            continue
        if SokobanProgress(here).has_won(key) and not SokobanProgress(there).has_won(key):
            theirs = set_aside(theirs)  # it has been finished since
        if (both := joined(theirs, ours) if ours else theirs) != ours:
            unfinished.save(both)
            merge.added["saved game"] += 1
        if not ours:
            statement = "UPDATE position SET saved_at = ? WHERE player = ? AND board = ?"
            here.database.run(statement, saved_at, here.id, key)


def _restore_solutions(merge: Restore) -> None:
    source, target = merge.source.database, merge.target.database
    before = arrivals.count_solutions(target)
    players = {old_id: profile.id for old_id, profile in merge.players.items()}
    merge.rows_copied += arrivals.copy_from(source, target, players)
    merge.added["solution"] += arrivals.count_solutions(target) - before
