"""Finds the level that a player comes back to."""

import os
from contextlib import suppress
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.sokoban.library.built_in import BUILT_IN, CAMPAIGN
from arcade.sokoban.library.daily import daily_level_titled
from arcade.sokoban.library.level_set import DAILY, LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import Bookmark, bookmark_of
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.unfinished import Unfinished
from arcade.sokoban.rules.level import Collection, Level
from arcade.storage.profile import Profile
from arcade.storage.store import Store

_BEGINNERS_LEVELS = 10


class BegunLevel(NamedTuple):
    """A level with a saved game, and where it was when it was last played."""

    reference: str
    number: int
    title: str
    author: str
    key: str


def begun_levels(profile: Profile) -> list[BegunLevel]:
    """Returns the levels that are begun but not solved, latest first."""
    query = """SELECT reference, number, title, author, board FROM position WHERE player = ?
        ORDER BY saved_at DESC, id DESC"""
    rows = profile.database.query(query, profile.id)
    begun = [BegunLevel(os.fsdecode(reference), *rest) for reference, *rest in rows]
    solved = SokobanProgress(profile).solved_among(each.key for each in begun)
    return [each for each in begun if each.key not in solved]


def where_to_start(profile: Profile, levels: LevelSet) -> int:
    """Returns the index of the level that was left unfinished, or else of the first unsolved."""
    progress = SokobanProgress(profile)
    mark = bookmark_of(profile)
    if mark and mark.reference == levels.reference:
        saved = progress.has_won(mark.key) and Unfinished(profile, mark.key).load()
        is_open = not progress.has_won(mark.key) or (saved and saved.forwards.line.moves)
        if is_open and levels.has_at(mark.index_in_collection, mark.key):
            return mark.index_in_collection
    return levels.first_unsolved(progress.solved_in(levels))


def needs_only_the_campaign(store: Store, profile: Profile) -> bool:
    """Whether the player is a beginner, who is not asked to choose a collection."""
    progress = SokobanProgress(profile)
    mark = bookmark_of(profile)
    return not (
        Library(store).imported_names()
        or (mark and mark.reference in BUILT_IN and mark.reference != CAMPAIGN)
        or progress.count_won(at_most=_BEGINNERS_LEVELS) == _BEGINNERS_LEVELS
    )


def level_at(store: Store, profile: Profile, mark: Bookmark) -> tuple[LevelSet, int] | None:
    """Finds a bookmark's level. If its file has gone, the board comes from the saved game."""
    with suppress(ArcadeError, ValueError):
        if mark.reference == DAILY:
            levels = daily_level_titled(mark.collection)
        else:
            is_bookmark = mark == bookmark_of(profile)
            levels = follow_the_file(store, Library(store).reopen(mark.reference))
            moved = bookmark_of(profile) if is_bookmark else None
            mark = moved if moved and moved.reference == mark.reference else mark
        if levels.has_at(mark.index_in_collection, mark.key):
            return levels, mark.index_in_collection
        return levels, levels.keys.index(mark.key)
    if place := Library(store).find(mark.key):
        return place
    if saved := Unfinished(profile, mark.key).load():
        return LevelSet.of(mark.reference, Collection((saved.level,), mark.collection)), 0
    return None


def unfinished_endless_level(profile: Profile, kind: str) -> Level | None:
    mark = bookmark_of(profile, kind)
    if mark is None or SokobanProgress(profile).has_won(mark.key):
        return None
    saved = Unfinished(profile, mark.key).load()
    return saved and saved.level
