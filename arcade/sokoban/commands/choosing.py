"""Opens the collection and the levels that a command line names, for commands that only read."""

from argparse import Namespace

from arcade.errors import UsageError
from arcade.sokoban.formats.reading import STANDARD_INPUT, read_piped_collection
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.rules.level import Level
from arcade.storage.store import Store


def open_collection(store: Store, options: Namespace) -> LevelSet:
    if options.collection != STANDARD_INPUT:
        return Library(store).open(options.collection, options.encoding)
    if getattr(options, "moves", None) == STANDARD_INPUT:
        raise UsageError("Standard input can hold the collection or the moves, but not both.")
    collection = read_piped_collection(options.encoding, store.database.report)
    return LevelSet.of(STANDARD_INPUT, collection, "Untitled")


def chosen_levels(levels: LevelSet, numbers: range | None) -> dict[int, Level]:
    """Returns the chosen levels by their numbers. Without `--level` they are all chosen."""
    if numbers is None:
        return dict(enumerate(levels.levels, 1))
    first, last = levels.index_of(numbers[0]), levels.index_of(numbers[-1])
    return dict(zip(numbers, levels.levels[first : last + 1], strict=True))


def level_for_moves(chosen: dict[int, Level]) -> tuple[int, Level]:
    """Returns the number and the level that `--moves` is for, which must be a single level."""
    if len(chosen) != 1:
        raise UsageError("Say with --level which level the moves are for.")
    return next(iter(chosen.items()))
