"""Which level of which file the editor has open, and whether it has been saved."""

from pathlib import Path

from arcade.sokoban.draft import Draft
from arcade.sokoban.level import Collection, Level, MoveBlock
from arcade.sokoban.lurd import solutions_of
from arcade.sokoban.saves import level_file


class Document:
    def __init__(self, author: str, path: Path | None = None, copy_of: Level | None = None) -> None:
        self._author = author
        self.collection = level_file.load(path) if path else Collection(())
        # A file of another format can be read here, but the work goes into a .sok.
        self.path = path if path and level_file.can_hold_sok(path) else None
        self.suggested_path = path.with_suffix(".sok") if path else Path("my-levels.sok")
        self.open(0, copy_of)

    @property
    def unsaved(self) -> bool:
        return self.draft.level != self._as_saved

    def open(self, index: int, copy_of: Level | None = None) -> None:
        """One past the last level is a new one."""
        self.index = index
        existing = self.collection.levels[index : index + 1]
        self._in_file = existing[0] if existing and self.path and existing[0].rows else None
        level = copy_of or (existing[0] if existing else Level((), author=self._author))
        self.draft = Draft(level._replace(refusal=None))
        self._as_saved = self.draft.level

    def save(self, path: Path, solution: str) -> None:
        drawn = level = self.draft.level
        if solution and not solutions_of(level):
            level = level._replace(
                move_blocks=(*level.move_blocks, MoveBlock(solution, "Solution"))
            )
        replacing = (self.index, self._in_file) if self._in_file and path == self.path else None
        self.index, self._in_file = level_file.save_level(path, level, replacing)
        self.path, self._as_saved, self.collection = path, drawn, level_file.load(path)
