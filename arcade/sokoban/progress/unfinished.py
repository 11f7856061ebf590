"""A level's unfinished game, which several windows may have open at once."""

from functools import partial, reduce
from typing import NamedTuple, Self

from arcade.sokoban.library.level_records import level_record, read_playable_level
from arcade.sokoban.progress.history_records import from_version_1, history_record, read_history
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Level
from arcade.storage.profile import Profile
from arcade.storage.records import Format, Record, get, get_count, get_seconds


def _upgrade(record: Record, _version: int) -> Record:
    history = from_version_1(get(record, "history", str).split(), get_count(record, "done"))
    kept = {name: value for name, value in record.items() if name not in ("history", "done")}
    return kept | {"forwards": history_record(history), "backwards": history_record(History())}


_FORMAT = Format("position", 2, _upgrade)


class SavedLevel(NamedTuple):
    """A game as it stood at one moment."""

    level: Level
    forwards: History = History()
    backwards: History = History()
    hints: int = 0
    seconds: float = 0

    def to_record(self) -> Record:
        histories = {
            name: history_record(getattr(self, name)) for name in ("forwards", "backwards")
        }
        counts = {"hints": self.hints, "seconds": self.seconds}
        return {"level": level_record(self.level), **histories, **counts}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        level = read_playable_level(record)
        board = Board(level.rows)
        forwards = read_history(get(record, "forwards", dict), partial(_check, board))
        backwards = read_history(
            get(record, "backwards", dict), partial(reverse.position_after, board)
        )
        return cls(level, forwards, backwards, get_count(record, "hints"), get_seconds(record))


def _check(board: Board, moves: str) -> None:
    if set(moves) - set("lurdLURD") or board.play(board.start, moves)[1] != moves:
        raise ValueError("the moves do not fit the board")


def _joined(one: SavedLevel, other: SavedLevel) -> SavedLevel:
    """At the position that is further on, with every line of both."""
    behind, ahead = sorted((one, other), key=lambda saved: saved.forwards.at)
    return ahead._replace(
        forwards=ahead.forwards.joined(behind.forwards),
        backwards=ahead.backwards.joined(behind.backwards),
        hints=max(one.hints, other.hints),
    )


class Unfinished:
    """One window's hold on the file. It replaces only what it has itself read or written."""

    def __init__(self, profile: Profile, key: str) -> None:
        self._file = profile.file(f"unfinished/{key}", _FORMAT, SavedLevel.from_record)
        self._seen: set[int] = set()
        self._last_look: object = None

    def load(self) -> SavedLevel | None:
        self._last_look = self._file.signature()
        games = self._file.read()
        self._seen = set(map(hash, games))
        return reduce(_joined, games) if games else None

    def went_on_elsewhere(self) -> bool:
        """Quick enough to ask at every key."""
        signature = self._file.signature()
        if signature == self._last_look:
            return False
        self._last_look = signature
        return any(hash(game) not in self._seen for game in self._file.read())

    def save(self, saved: SavedLevel | None, *, later: bool = True) -> None:
        """With None, nothing of this window's is kept."""
        own = [saved] if saved else []
        self._seen.update(map(hash, own))
        seen = self._seen.copy()  # what this window writes later is not this change's to replace

        def change(games: list[SavedLevel]) -> list[SavedLevel]:
            every = [*own, *(game for game in games if hash(game) not in seen)]
            return [reduce(_joined, every)] if every else []

        self._file.update(change, later=later or None)
