"""The data folder, opened as the program opens it."""

from arcade.cli.wiring import open_store
from arcade.games import GAMES
from arcade.sokoban.progress.progress import SokobanProgress


def store_at(folder, report=print):
    return open_store(GAMES, str(folder), report)


def progress_of(store, name="Sam"):
    return SokobanProgress(store.profile(name))


def tables(store):
    """The champions, and the tables that have entries."""
    champions, *others = store.hall.tables()
    return [champions, *(table for table in others if len(table.rows))]
