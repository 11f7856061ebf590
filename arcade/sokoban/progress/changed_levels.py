"""Moves every player's work to the new version of an edited level, as far as it still replays."""

import os
from contextlib import suppress
from typing import NamedTuple

from arcade.sokoban.library.boards import as_lines
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.unfinished import SavedLevel, Unfinished, joined
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.carrying import likeness, replayable, with_moves_changed
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database, SaveError
from arcade.storage.profile import Profile
from arcade.storage.store import Store
from arcade.text import plural

EARLIER = "earlier-versions"

_NOTE_BOARD = "REPLACE INTO board_in_file (path, board, number, title) VALUES (?, ?, ?, ?)"
_MOST_NEWS = 20
_LEAST_RESEMBLANCE = 0.6
_FURTHEST_MOVED = 10  # a level that moved further is recognised only by its title or shape


class Former(NamedTuple):
    """A board that its collection no longer has."""

    number: int
    level: Level


def note_in_file(database: Database, levels: LevelSet, index: int) -> None:
    """Records where a board is in its file, to notice later edits. Call it inside a change."""
    if levels.is_a_file:
        level = levels.levels[index]
        database.run(_NOTE_BOARD, os.fsencode(levels.reference), level.key, index + 1, level.title)


def follow_the_file(store: Store, levels: LevelSet) -> LevelSet:
    """Carries work over to the edited levels of a file that was just opened, and reports it."""
    if levels.is_a_file and _gone_from(store.database, levels):
        news, query = [], "SELECT board FROM board_in_file WHERE path = ?"
        with suppress(SaveError), store.database.transaction():  # or else the next opening does it
            seen = store.database.column(query, os.fsencode(levels.reference))
            news = _carry_work(store, levels, set(seen))
        for message in news:
            store.database.report(message)
    return levels


def follow_replacement(store: Store, old: Collection, levels: LevelSet) -> list[str]:
    """Carries work over to a collection that has replaced `old`, inside a transaction.

    Returns what to tell the player.
    """
    keys, name = set(levels.keys), os.fsencode(levels.reference)
    for number, level in enumerate(old.levels, 1):
        if level.key not in keys and _players_of(store, level.key):
            store.database.run(_NOTE_BOARD, name, level.key, number, level.title)
    return _carry_work(store, levels, {level.key for level in old.levels})


def _gone_from(database: Database, levels: LevelSet) -> list[Former]:
    """Returns the boards that the collection has lost.

    A level that is only invalid for now, as in the middle of an edit, is not counted.
    """
    query = """SELECT key, number, rows, title FROM board_in_file JOIN board ON key = board
        WHERE path = ? ORDER BY number"""
    keys = set(levels.keys)
    return [
        Former(number, Level(as_lines(rows), title))
        for key, number, rows, title in database.query(query, os.fsencode(levels.reference))
        if rows and key not in keys and not levels.has_at(number - 1, "")
    ]


def _carry_work(store: Store, levels: LevelSet, old_keys: set[str]) -> list[str]:
    gone, path = _gone_from(store.database, levels), os.fsencode(levels.reference)
    statement = "DELETE FROM board_in_file WHERE path = ? AND board = ?"
    store.database.run_for_each(statement, ((path, each.level.key) for each in gone))
    news: list[str] = []
    worked_on = [each for each in gone if _players_of(store, each.level.key)]
    numbered = enumerate(levels.levels if worked_on else ())
    fresh = {at: level for at, level in numbered if levels.keys[at] and level.key not in old_keys}
    by_shape = {shape_of(level.rows).key: at for at, level in fresh.items()}
    by_title = {level.title: at for at, level in fresh.items() if level.title}
    for former in worked_on:
        index = by_shape.get(shape_of(former.level.rows).key)
        if index is None:
            near = range(former.number - _FURTHEST_MOVED, former.number + _FURTHEST_MOVED)
            indexes = [at for at in (by_title.get(former.level.title, -1), *near) if at in fresh]
            index = _most_alike(store.database, former, {at: fresh[at] for at in indexes})
        news += filter(None, [_carry_level(store, former, levels, index)])
    if rest := news[_MOST_NEWS:]:
        news[_MOST_NEWS:] = [
            f"{plural(len(rest), 'more level has', 'more levels have')} changed or gone."
        ]
    return news


def _most_alike(database: Database, former: Former, candidates: dict[int, Level]) -> int | None:
    """Returns the index of the candidate that is most like the old level, if any is close enough.

    One that an old solution wins counts as the same level, however different it looks.
    """
    solutions = [moves for _, moves in arrivals.moves_on(database, [former.level.key])]

    def score(level: Level) -> float:
        (alike, turn), board = likeness(former.level.rows, level.rows), Board(level.rows)
        return alike + any(board.solution(turn(moves)) for moves in solutions)

    scores = {at: score(level) for at, level in candidates.items()}
    best = max(scores, key=lambda at: (scores[at], -abs(at + 1 - former.number)), default=None)
    return best if best is not None and scores[best] >= _LEAST_RESEMBLANCE else None


def _carry_level(store: Store, former: Former, levels: LevelSet, index: int | None) -> str:
    database, old, library = store.database, former.level, Library(store)
    is_elsewhere = library.find(old.key) is not None
    if index is None:
        if is_elsewhere:
            return ""
        place = _keep_old_level(library, old)
        return f"{old.label(former.number)} has gone. The work on it is {place}."
    new, lines_left, solutions_left = levels.levels[index], 0, 0
    arrivals.store_levels(database, [new])
    note_in_file(database, levels, index)
    for profile in _players_of(store, old.key):
        lines_left += _carry_game(profile, old, levels, index, is_elsewhere=is_elsewhere)
        solutions_left += _carry_solutions(profile, old, new)
    statement = "UPDATE bookmark SET board = ?, number = ? WHERE board = ? AND reference = ?"
    database.run(statement, new.key, index + 1, old.key, os.fsencode(levels.reference))
    changed = f"{new.label(index + 1)} has changed"
    counts = (lines_left, "line"), (solutions_left, "solution")
    if not (left := " and ".join(plural(count, word) for count, word in counts if count)):
        return f"{changed}, and all the work on it carries over."
    return f"{changed}. What no longer replays in full ({left}) is {_keep_old_level(library, old)}."


def _carry_game(
    profile: Profile, old: Level, levels: LevelSet, index: int, *, is_elsewhere: bool
) -> int:
    """Moves an unfinished game to the new board. Returns how many lines and marks lost moves."""
    source, new = Unfinished(profile, old.key), levels.levels[index]
    if not (saved := source.load()):
        return 0
    board, turn = Board(new.rows), likeness(old.rows, new.rows)[1]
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


def _carry_solutions(profile: Profile, old: Level, new: Level) -> int:
    """Copies the solutions that still win, with their credit. Returns how many no longer win."""
    database, board, turn = profile.database, Board(new.rows), likeness(old.rows, new.rows)[1]
    every = arrivals.arrivals_on(database, old, profile.id)
    on_new_board = {moves: board.solution(turn(moves)) for _, moves in every}
    kept = [
        way.solution._replace(moves=won) for way, moves in every if (won := on_new_board[moves])
    ]
    if kept:
        arrivals.add_to_level(database, new, profile.id, *kept)
        arrivals.add_edits(database, [(old.key, new.key)])
    return list(on_new_board.values()).count(None)


def _all_of(history: History) -> set[tuple[str, str]]:
    return {(line.moves, line.name) for line in (*history.lines, *history.marks)}


def _players_of(store: Store, key: str) -> list[Profile]:
    query = """SELECT id, name,
        EXISTS (SELECT 1 FROM position WHERE player = player.id AND board = ?) FROM player"""
    solvers, rows = arrivals.players_on(store.database, key), store.database.query(query, key)
    return [
        store.profile(name) for player, name, has_begun in rows if has_begun or player in solvers
    ]


def _keep_old_level(library: Library, level: Level) -> str:
    _, index = library.keep_level(level, EARLIER, "Earlier versions")
    return f"in {EARLIER}, level {index + 1}"
