"""Every player's work follows a level that has been edited, as far as it still replays."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from arcade.sokoban.library.boards import as_lines, note_boards
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.library.solutions import add_solutions, solutions_by
from arcade.sokoban.progress.stars import move_stars
from arcade.sokoban.progress.unfinished import SavedLevel, Unfinished, joined
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.carrying import replayable, resemblance, turning, with_moves_changed
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database, SaveError
from arcade.storage.profile import Profile
from arcade.storage.store import Store
from arcade.text import plural

EARLIER = "earlier-versions"

_LEAST_RESEMBLANCE = 0.6
_FURTHEST_MOVED = 10  # in its collection, unless its title or its shape gives it away


class Former(NamedTuple):
    """A board that its collection no longer has."""

    number: int
    level: Level


def note_in_file(database: Database, levels: LevelSet, index: int) -> None:
    """Within a change. Nothing else would tell what a file had before it was edited."""
    if levels.is_a_file:
        level, statement = levels.levels[index], "REPLACE INTO board_in_file VALUES (?, ?, ?, ?)"
        database.run(statement, os.fsencode(levels.reference), level.key, index + 1, level.title)


def follow_the_file(store: Store, levels: LevelSet) -> LevelSet:
    """For a collection that has just been opened. The player is told what became of any work."""
    if not levels.is_a_file:
        return levels
    database, path, keys = store.database, os.fsencode(levels.reference), set(levels.keys)
    query = """SELECT key, number, rows, title FROM board_in_file JOIN board ON key = board
        WHERE path = ? ORDER BY number"""
    seen = database.query(query, path)
    gone = [
        Former(number, Level(as_lines(rows), title))
        for key, number, rows, title in seen
        if key not in keys and not levels.has_at(number - 1, "")  # broken halfway through an edit
    ]
    if gone:
        news = []
        with suppress(SaveError), database.transaction():  # or else the next opening does it
            statement = "DELETE FROM board_in_file WHERE path = ? AND board = ?"
            database.run_for_each(statement, ((path, each.level.key) for each in gone))
            news = carry_work(store, gone, levels, {key for key, *_ in seen})
        for message in news:
            database.report(message)
    return levels


def carry_work(
    store: Store, gone: Iterable[Former], levels: LevelSet, old_keys: set[str]
) -> list[str]:
    """Within a transaction. Returns what to tell the player."""
    news, worked_on = [], [each for each in gone if _players_of(store, each.level.key)]
    numbered = enumerate(levels.levels if worked_on else ())
    fresh = {at: level for at, level in numbered if levels.keys[at] and level.key not in old_keys}
    by_shape = {shape_of(level.rows).key: at for at, level in fresh.items()}
    by_title = {level.title: at for at, level in fresh.items() if level.title}
    for former in worked_on:
        index = by_shape.get(shape_of(former.level.rows).key)
        if index is None:
            near = range(former.number - _FURTHEST_MOVED, former.number + _FURTHEST_MOVED)
            index = _most_alike(former, fresh, [by_title.get(former.level.title, -1), *near])
        news.append(_carry_level(store, former, levels, index))
    return list(filter(None, news))


def _most_alike(former: Former, fresh: dict[int, Level], indexes: Sequence[int]) -> int | None:
    scores = {at: resemblance(former.level.rows, fresh[at].rows) for at in indexes if at in fresh}
    best = max(scores, key=lambda at: (scores[at], -abs(at + 1 - former.number)), default=None)
    return best if best is not None and scores[best] >= _LEAST_RESEMBLANCE else None


def _carry_level(store: Store, former: Former, levels: LevelSet, index: int | None) -> str:
    database, old, library = store.database, former.level, Library(store)
    is_elsewhere = library.find(old.key) is not None
    if index is None:
        if is_elsewhere or not database.value("SELECT 1 FROM position WHERE board = ?", old.key):
            return ""
        return f"{old.label(former.number)} has gone. Its saved game is {_shelved(library, old)}."
    new, lines_left, solutions_left = levels.levels[index], 0, 0
    note_boards(database, [new])
    note_in_file(database, levels, index)
    for profile in _players_of(store, old.key):
        lines_left += _carry_game(profile, old, levels, index, is_elsewhere=is_elsewhere)
        solutions_left += _carry_solutions(profile, old, new, is_elsewhere=is_elsewhere)
    statement = "UPDATE bookmark SET board = ?, number = ? WHERE board = ? AND reference = ?"
    database.run(statement, new.key, index + 1, old.key, os.fsencode(levels.reference))
    changed = f"{new.label(index + 1)} has changed"
    counts = (lines_left, "line"), (solutions_left, "solution")
    if not (left := " and ".join(plural(count, word) for count, word in counts if count)):
        return f"{changed}, and all the work on it carries over."
    return f"{changed}. What no longer replays in full ({left}) is {_shelved(library, old)}."


def _carry_game(
    profile: Profile, old: Level, levels: LevelSet, index: int, *, is_elsewhere: bool
) -> int:
    """Returns how many lines and marks were cut short or left."""
    source, new = Unfinished(profile, old.key), levels.levels[index]
    if not (saved := source.load()):
        return 0
    board, turn = Board(new.rows), turning(old.rows, new.rows)
    whole = [with_moves_changed(each, turn) for each in (saved.forwards, saved.backwards)]
    kept = replayable(board, whole[0]), replayable(board, whole[1], in_reverse=True)
    carried = SavedLevel(new, *kept, saved.hints, saved.seconds)
    target = Unfinished(profile, new.key, (levels.reference, index + 1))
    if any(history.lines or history.marks for history in kept):
        target.save(joined(there, carried) if (there := target.load()) else carried)
    left = sum(len(_all_of(was) - _all_of(now)) for was, now in zip(whole, kept, strict=True))
    if not (left or is_elsewhere):
        source.save(None)
    return left


def _carry_solutions(profile: Profile, old: Level, new: Level, *, is_elsewhere: bool) -> int:
    """Returns how many no longer win."""
    database, board, turn = profile.database, Board(new.rows), turning(old.rows, new.rows)
    every = solutions_by(database, profile.id, old)
    kept = [each._replace(moves=won) for each in every if (won := board.solution(turn(each.moves)))]
    add_solutions(database, new.key, profile.id, kept)
    if kept and not is_elsewhere:
        move_stars(profile, old.key, new.key)
    return len(every) - len(kept)


def _all_of(history: History) -> set[tuple[str, str]]:
    return {(line.moves, line.name) for line in (*history.lines, *history.marks)}


def _players_of(store: Store, key: str) -> list[Profile]:
    query = """SELECT name FROM player WHERE EXISTS (
        SELECT 1 FROM position WHERE player = player.id AND board = ?1
        UNION ALL SELECT 1 FROM solution WHERE player = player.id AND board = ?1)"""
    return list(map(store.profile, store.database.column(query, key)))


def _shelved(library: Library, level: Level) -> str:
    _, index = library.keep_level(level, EARLIER, "Earlier versions")
    return f"in {EARLIER}, level {index + 1}"
