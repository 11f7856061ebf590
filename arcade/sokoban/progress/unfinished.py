"""A level's unfinished game, which several windows may have open at once."""

import os
import time
from collections import defaultdict
from typing import NamedTuple

from arcade.sokoban.library.boards import as_lines, as_text
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.rules.history import History, Lines
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.line import LineOfPlay
from arcade.storage.profile import Profile

_THE_POSITION = "WHERE player = ? AND board = ?"
_KINDS = "current", "other", "mark", "restart"


class SavedLevel(NamedTuple):
    """A game as it stood at one moment."""

    level: Level
    forwards: History = History()
    backwards: History = History()
    hints: int = 0
    seconds: float = 0


class _PositionRow(NamedTuple):
    id: int
    revision: str
    moves_made: int
    pulls_made: int
    hints: int
    seconds: float
    rows: str
    title: str
    author: str
    notes: str


def joined(one: SavedLevel, other: SavedLevel) -> SavedLevel:
    """Merges two saves. The result has the lines of both, and the position that is further on."""
    behind, ahead = sorted((one, other), key=lambda saved: saved.forwards.at)
    return ahead._replace(
        forwards=ahead.forwards.joined(behind.forwards),
        backwards=ahead.backwards.joined(behind.backwards),
        hints=max(one.hints, other.hints),
    )


def set_aside(game: SavedLevel) -> SavedLevel:
    """Returns the game at its starting position, with every line kept."""
    forwards = game.forwards
    if game.hints:  # the count of hints is reset, so the line itself is marked as hinted
        forwards = forwards._replace(line=forwards.line.coached())
    return SavedLevel(game.level, forwards.set_aside(), game.backwards.set_aside())


class Unfinished:
    """Loads and saves one game for one window. What another window saved is merged, not replaced.

    `place` is the reference of the level's collection, and the level's number there.
    """

    def __init__(self, profile: Profile, key: str, place: tuple[str, int] = ("", 1)) -> None:
        self._profile = profile
        self._database = profile.database
        self._key = key
        self._place = place
        self._revision_prefix = _unique()
        self._loaded = ""

    def load(self) -> SavedLevel | None:
        saved, self._loaded = self._read(self._profile.id)
        return saved

    def went_on_elsewhere(self) -> bool:
        """Whether another window has saved this game. It is quick enough to ask at every key."""
        query = """SELECT revision FROM position
            WHERE player IN (?, (SELECT id FROM player WHERE folded = ?)) AND board = ?"""
        revision = self._database.peek(query, *self._profile.known_as, self._key)
        return not self._is_seen(revision, self._loaded)

    def save(self, saved: SavedLevel | None) -> None:
        """Saves the game, in the background unless this is part of another change.

        None deletes the game, unless another window has saved it meanwhile.
        """
        loaded = self._loaded  # taken now, so the change cannot overwrite a revision loaded later

        def change(player: str) -> None:
            query = f"SELECT revision FROM position {_THE_POSITION}"
            if not self._is_seen(self._database.value(query, player, self._key), loaded):
                if saved and (theirs := self._read(player)[0]):
                    self._write(player, joined(saved, theirs), _unique())
            elif saved:
                self._write(player, saved, self._revision_prefix + _unique())
            else:
                self._database.run(f"DELETE FROM position {_THE_POSITION}", player, self._key)

        self._profile.write(change, later=self)

    def _is_seen(self, revision: str | None, loaded: str) -> bool:
        return revision is None or revision == loaded or revision.startswith(self._revision_prefix)

    def _read(self, player: str) -> tuple[SavedLevel | None, str]:
        query = f"""SELECT id, revision, moves_made, pulls_made, hints, seconds, rows, title,
            author, notes FROM position JOIN board ON key = board {_THE_POSITION}"""
        if not (rows := self._database.rows(_PositionRow, query, player, self._key)):
            return None, ""
        row = rows[0]
        groups: defaultdict[tuple[bool, str], list[LineOfPlay]] = defaultdict(list)
        query = """SELECT in_reverse, kind, moves, sources, name FROM line WHERE position = ?
            ORDER BY in_reverse, kind, place"""
        for in_reverse, kind, *line in self._database.query(query, row.id):
            groups[bool(in_reverse), kind].append(LineOfPlay(*line))

        def history(in_reverse: bool, at: int) -> History:
            current, others, marks, restarts = (tuple(groups[in_reverse, k]) for k in _KINDS)
            line = current[0] if current else LineOfPlay()
            return History(line, 0, others[::-1], marks[::-1], restarts).go_to(at)

        level = Level(as_lines(row.rows), row.title, row.author, as_lines(row.notes))
        histories = history(False, row.moves_made), history(True, row.pulls_made)
        return SavedLevel(level, *histories, row.hints, row.seconds), row.revision

    def _write(self, player: str, saved: SavedLevel, revision: str) -> None:
        database, level, (reference, number) = self._database, saved.level, self._place
        query = "SELECT 1 FROM board WHERE key = ? AND rows != ''"
        if level.rows and not database.value(query, self._key):  # a recovered game may lack them
            arrivals.store_levels(database, [level])
        columns = """(revision, saved_at, moves_made, pulls_made, hints, seconds, title, author,
            notes, reference, number"""
        database.run(
            f"""INSERT INTO position {columns}, player, board)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
            ON CONFLICT (player, board) DO UPDATE
            SET {columns}) = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)""",
            *(revision, time.time_ns(), saved.forwards.at, saved.backwards.at),
            *(saved.hints, saved.seconds, level.title, level.author, as_text(level.notes)),
            *(os.fsencode(reference), number, player, self._key),
        )
        position = database.value(f"SELECT id FROM position {_THE_POSITION}", player, self._key)
        for in_reverse, history in enumerate((saved.forwards, saved.backwards)):
            groups = (history.line,), history.others[::-1], history.marks[::-1], history.restarts
            for kind, lines in zip(_KINDS, groups, strict=True):
                self._write_lines((position, in_reverse, kind), lines)

    def _write_lines(self, group: tuple[int, int, str], lines: Lines) -> None:
        """Old lines keep their places, so a save writes little however many there are."""
        self._database.run_for_each(
            """INSERT INTO line (position, in_reverse, kind, place, moves, sources, name)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT (position, in_reverse, kind, place) DO UPDATE
            SET (moves, sources, name) = (?5, ?6, ?7)
            WHERE (moves, sources, name) != (?5, ?6, ?7)""",
            ((*group, place, *line) for place, line in enumerate(lines)),
        )
        statement = "DELETE FROM line WHERE (position, in_reverse, kind) = (?, ?, ?) AND place >= ?"
        self._database.run(statement, *group, len(lines))


def _unique() -> str:
    return os.urandom(8).hex()
