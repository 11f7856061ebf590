"""Which level of which file the editor has open, and whether it has been saved."""

from pathlib import Path

from arcade.sokoban.draft import Draft
from arcade.sokoban.level import Collection, Level
from arcade.sokoban.saves import level_file


class Document:
    def __init__(self, author: str, path: Path | None = None, copy_of: Level | None = None) -> None:
        self._author = author
        self.collection = level_file.load(path) if path else Collection(())
        self.path = path
        self.open(0, copy_of)

    @property
    def suggested_path(self) -> Path:
        """For work that has no file, or that its own file cannot take."""
        if not self.path:
            return Path("my-levels.sok")
        as_sok = self.path.with_suffix(".sok")
        return (
            as_sok.with_stem(f"{as_sok.stem}-edited")
            if self.path.suffix.lower() == ".sok"
            else as_sok
        )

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
        level, origin = self.draft.level, None
        if self._in_file:
            # An earlier save may have found more of these than the draft began with.
            level = level._replace(notes=self._in_file.notes, move_blocks=self._in_file.move_blocks)
            if path == self.path:
                origin = level_file.Origin(self.index, self._in_file.rows, self._as_saved)
        self.index, self.collection = level_file.save_level(path, level, solution, origin)
        self.path, self._in_file = path, self.collection.levels[self.index]
        self._as_saved = self.draft.level
