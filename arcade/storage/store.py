"""The one door to the data folder."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from arcade.sokoban.board import Board
from arcade.sokoban.level import Level
from arcade.sokoban.lurd import solutions_of
from arcade.sokoban.saves.library import Library
from arcade.sokoban.saves.progress import Solution
from arcade.storage.disk import Disk, RecordFile
from arcade.storage.profile import Name, Profile
from arcade.storage.records import Record, get, get_text

if TYPE_CHECKING:
    from arcade.storage.hall import HallOfFame


class Choice(NamedTuple):
    """Something chosen inside the game, and what the settings file said about it at the time."""

    setting: str
    value: str | bool
    in_file: object = None

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        is_switch = isinstance(record.get("value"), bool)
        value = get(record, "value", bool) if is_switch else get_text(record, "value")
        return cls(get_text(record, "setting"), value, record.get("in_file"))


class Store:
    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        self.disk = Disk(folder, report)
        self.library = Library(self.disk)
        self.choices = RecordFile(self.disk, "choices", "choices", Choice.from_record)
        self._names = RecordFile(self.disk, "names", "names", Name.from_record)

    @cached_property
    def hall(self) -> "HallOfFame":
        from arcade.storage.hall import HallOfFame  # not needed before the first win

        return HallOfFame(self.disk)

    def profile(self, name: str) -> Profile:
        """A known name is found however its capitals are typed."""
        alike = (known for known in self.names() if known.casefold() == name.casefold())
        return Profile(self.disk, next(alike, name))

    def names(self) -> list[str]:
        """Everyone who has finished a game or been chosen as the player."""
        return [each.name for each in self._names.read()]

    def add_name(self, name: str) -> None:
        if name not in self.names():
            self._names.update(lambda names: list(dict.fromkeys([*names, Name(name)])))

    def remember(self, choice: Choice) -> None:
        if choice not in self.choices.read():
            self.choices.update(
                lambda choices: [*(old for old in choices if old.setting != choice.setting), choice]
            )

    def known_solutions(self, level: Level) -> list[str]:
        """The file's, and what the solver once found. The shortest of them is par."""
        found = (Board(level.rows).solution(each.moves) for each in self._solver_file(level).read())
        return [*solutions_of(level), *filter(None, found)]

    def par(self, level: Level) -> int | None:
        return min(map(len, self.known_solutions(level)), default=None)

    def keep_solver_solution(self, level: Level, moves: str) -> None:
        self._solver_file(level).write_one(Solution(moves, assisted=True))
        self.hall.learn_par(level, len(moves))

    def _solver_file(self, level: Level) -> RecordFile[Solution]:
        return RecordFile(self.disk, f"solver/{level.key}", "solutions", Solution.from_record)
