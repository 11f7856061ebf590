"""The data folder, opened as the program opens it."""

from pathlib import Path

from arcade.cli.wiring import open_store
from arcade.games import GAMES
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.storage.sharing.exchange import export_scores


def store_at(folder, report=print):
    """It does its background work at once, so that a test sees the result."""
    store = open_store(GAMES, Path(folder), report)
    store.database.in_background = lambda work: work()
    return store


def progress_of(store, name="Sam"):
    return SokobanProgress(store.profile(name))


def exported_from(store):
    return export_scores(store, store.hall.file.entries())


def won_by(store, name="Sam"):
    """The keys of the boards."""
    query = "SELECT board FROM arrival WHERE player = ?"
    return set(store.database.column(query, store.profile(name).id))


def tables(store):
    """The champions, and the tables that have entries."""
    champions, *others = store.hall.tables()
    return [champions, *(table for table in others if len(table.rows))]
