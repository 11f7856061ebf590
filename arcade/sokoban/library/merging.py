"""Adds a file's solutions to a collection in the library that has the same boards."""

from dataclasses import dataclass

from arcade.sokoban.formats.lurd import Allowance, solutions_of, solving_blocks
from arcade.sokoban.formats.saved_games import is_saved_game
from arcade.sokoban.library.boards import as_text
from arcade.sokoban.library.built_in import BUILT_IN
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.storage.database import Database
from arcade.storage.store import Store


@dataclass
class Merged:
    """Counts of what the file had."""

    new: int = 0
    held: int = 0
    not_solutions: int = 0
    described_otherwise: int = 0  # levels with another title, author or notes


def same_boards(store: Store, collection: Collection, *, or_some: bool) -> list[LevelSet]:
    """Returns the collections with exactly these boards. With `or_some`, they may have more too."""
    keys, library = {level.playable_key for level in collection.levels} - {""}, Library(store)
    query = "SELECT DISTINCT name FROM level JOIN collection ON id = collection WHERE board = ?"
    names = [*store.database.column(query, min(keys)), *BUILT_IN] if keys else []
    theirs = ((levels, set(levels.keys) - {""}) for levels in map(library.named, names))
    return [levels for levels, its in theirs if its == keys or (or_some and its > keys)]


def merge_into(
    database: Database, target: LevelSet, collection: Collection, allowance: Allowance
) -> Merged:
    """Adds the collection's new solutions to `target`. Call it inside a transaction."""
    merged = Merged()
    here: dict[str, list[tuple[int, Level]]] = {}
    for number, level in enumerate(target.levels, 1):
        here.setdefault(level.playable_key, []).append((number, level))
    playable = [level for level in collection.levels if not level.fault]
    held = arrivals.moves_on(database, here)
    for level in playable:
        number, _ = here[level.key][0]
        copies = [copy for _, copy in here[level.key]]
        merged.described_otherwise += all(level[:4] != copy[:4] for copy in copies)
        old_blocks = {block for copy in copies for block in copy.move_blocks}
        fresh = level._replace(
            move_blocks=tuple(b for b in level.move_blocks if b not in old_blocks)
        )
        if not fresh.move_blocks:
            continue
        held.update((level.key, moves) for copy in copies for moves in solutions_of(copy))
        solutions = dict(solving_blocks(fresh, allowance=allowance))
        for block in fresh.move_blocks:
            if block not in solutions or is_saved_game(block):
                merged.not_solutions += 1
            elif (level.key, solutions[block]) in held:
                merged.held += 1
            else:
                merged.new += 1
                held.add((level.key, solutions[block]))
                if target.stored_as:  # a built-in collection's file stays as it is
                    _add(database, target.stored_as, number, block._replace(moves=solutions[block]))
    arrivals.store_levels(database, playable)
    return merged


def _add(database: Database, collection: int, number: int, block: MoveBlock) -> None:
    statement = """INSERT INTO move_block (collection, number, place, moves, title, notes)
        SELECT ?1, ?2, count(*), ?3, ?4, ?5 FROM move_block WHERE collection = ?1 AND number = ?2"""
    database.run(statement, collection, number, block.moves, block.title, as_text(block.notes))
