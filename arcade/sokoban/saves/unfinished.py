"""A level's unfinished game, which several windows may have open at once."""

from functools import reduce
from typing import NamedTuple, Self

from arcade.sokoban.board import Board
from arcade.sokoban.game import RESTART, Game, Source, Turn
from arcade.sokoban.level import Level
from arcade.sokoban.saves.level_records import get_moves, level_record, read_playable_level
from arcade.storage.profile import Profile
from arcade.storage.records import Format, Record, get, get_count, get_seconds

_FORMAT = Format("position")

# A history is written as its turns with spaces between, each marked with its source.
_MARKS = {Source.PLAYER: "", Source.HINT: "?", Source.BORROWED: "!"}
_SOURCES = {mark: source for source, mark in _MARKS.items()}
_RESTART = "/"


class SavedLevel(NamedTuple):
    """A game as it stood at one moment."""

    level: Level
    history: tuple[Turn, ...]
    done: int
    hints: int
    seconds: float

    @classmethod
    def of(cls, level: Level, game: Game, seconds: float) -> Self:
        return cls(level, tuple(game.history), game.done, game.hints, round(seconds, 3))

    def game(self) -> Game:
        return Game.resume(Board(self.level.rows), self.history, self.done, self.hints)

    def to_record(self) -> Record:
        turns = (_MARKS[source] + (moves or _RESTART) for moves, source in self.history)
        counts = {"done": self.done, "hints": self.hints, "seconds": self.seconds}
        return {"level": level_record(self.level), "history": " ".join(turns), **counts}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        words = get(record, "history", str).split()
        turns = {word: _turn(word) for word in set(words)}
        saved = cls(
            read_playable_level(record),
            tuple(map(turns.__getitem__, words)),
            get_count(record, "done"),
            get_count(record, "hints"),
            get_seconds(record),
        )
        saved.game()
        return saved


def _turn(word: str) -> Turn:
    if word == _RESTART:
        return Turn("")
    source = _SOURCES.get(word[0], Source.PLAYER)
    return Turn(get_moves({"moves": word.removeprefix(_MARKS[source])}), source)


def _joined(one: SavedLevel, other: SavedLevel) -> SavedLevel:
    """The longer game, with the shorter before it as an earlier try that undo leads back to."""
    shorter, longer = sorted((one, other), key=lambda saved: len(saved.history))
    longer = longer._replace(hints=max(one.hints, other.hints))
    if longer.history[: len(shorter.history)] == shorter.history:
        return longer
    earlier = (*shorter.history, RESTART)
    return longer._replace(history=earlier + longer.history, done=len(earlier) + longer.done)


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

    def save(self, saved: SavedLevel) -> None:
        """In the background."""
        self._seen.add(hash(saved))
        seen = self._seen  # `load` starts a new set, and this change keeps to the old

        def change(games: list[SavedLevel]) -> list[SavedLevel]:
            return [reduce(_joined, (game for game in games if hash(game) not in seen), saved)]

        self._file.update(change, later=True)

    def clear(self) -> None:
        seen = self._seen.copy()
        self._file.update(lambda games: [game for game in games if hash(game) not in seen])
