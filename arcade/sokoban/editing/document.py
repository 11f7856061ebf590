"""Tracks which level of which file the editor has open, and whether it has been saved."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.sokoban.editing import level_file
from arcade.sokoban.editing.draft import Draft
from arcade.sokoban.formats.in_place.sok_file import SokFile
from arcade.sokoban.progress.drawings import KeptDrawing
from arcade.sokoban.rules.level import Collection, Level

_NO_FILE = level_file.FileContents(Collection(()))


class Document:
    def __init__(
        self,
        author: str,
        path: Path | None = None,
        copy_of: Level | None = None,
        encoding: str = "",
    ) -> None:
        self._author = author
        self._encoding = encoding  # This applies only to the file at `path`.
        self._contents = level_file.load(path, encoding) if path else _NO_FILE
        self.path = path
        self.open(0, copy_of)

    @property
    def collection(self) -> Collection:
        return self._contents.collection

    @property
    def suggested_path(self) -> Path:
        """Suggests a file for a level that has none, or that cannot be saved into its own."""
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
        """Opens a level. The index after the last level starts a new one."""
        self.index = index
        existing = self.collection.levels[index : index + 1]
        self._in_file = existing[0] if existing and self.path and existing[0].rows else None
        level = copy_of or (existing[0] if existing else Level((), author=self._author))
        self.draft = Draft(level)
        self._as_saved = self.draft.level

    @property
    def full_path(self) -> str:
        return str(self.path.absolute()) if self.path else ""

    def to_keep(self, identity: str) -> KeptDrawing:
        original = self._in_file.key if self._in_file else ""
        return KeptDrawing(
            identity, self.draft.level, self.full_path, self.index, original, self._encoding
        )

    def restore(self, kept: KeptDrawing) -> None:
        """Reopens an unsaved drawing, as a new level if its original has gone or changed."""
        self.path, self._contents = None, _NO_FILE
        self._encoding = self._encoding or kept.encoding
        with suppress(ArcadeError):
            if kept.path:
                self._contents, self.path = (
                    level_file.load(Path(kept.path), self._encoding),
                    Path(kept.path),
                )
        there = [level.key for level in self.collection.levels[kept.index_in_file :][:1]]
        self.open(kept.index_in_file if there == [kept.original] else len(self.collection.levels))
        self.draft = Draft(kept.level)

    def save(self, path: Path, solution: str) -> None:
        level, origin = self.draft.level, None
        if self._in_file:
            if path == self.path:
                origin = level_file.LevelSource(self.index, self._in_file.rows, self._as_saved)
            if level.notes == self._as_saved.notes and not origin:
                level = level._replace(notes=self._in_file.notes)
        encoding = self._encoding if str(path.absolute()) == self.full_path else ""
        self.index, self._contents = level_file.save_level(
            path, encoding, level, solution, origin, self._contents.split
        )
        self._encoding = encoding
        self.path, self._in_file = path, self.collection.levels[self.index]
        self.draft.keep_moves(self._in_file.move_blocks)
        self._as_saved = self.draft.level

    def reload(self) -> None:
        """Reads changes that other programs have made. The open level must be saved first."""
        assert self.path
        seen, self._contents = self.collection, level_file.load(self.path, self._encoding)
        if self.collection.levels != seen.levels:
            self.open(min(self.index, len(self.collection.levels)))

    def set_collection_title(self, title: str) -> None:
        self._change_file(lambda file: file.with_collection_title(title))

    def set_collection_author(self, author: str) -> None:
        """Changes the author. The open level must be saved first, since it may inherit the name."""
        seen = self.collection.levels[self.index : self.index + 1]
        self._change_file(lambda file: file.with_collection_author(author))
        if self.collection.levels[self.index : self.index + 1] != seen:
            self.open(self.index)

    def move_level(self, index: int, place: int) -> None:
        """Moves a level within the file. The open level stays open, even if its index changes."""
        self._change_file(lambda file: file.with_level_moved(index, place))
        if self.index == index:
            self.index = place
        else:
            if self.index > index:
                self.index -= 1
            if self.index >= place:
                self.index += 1

    def delete_level(self, index: int, keep: Callable[[Level], object]) -> None:
        assert self.path
        self._contents = level_file.delete_level(
            self.path, self._encoding, self.collection, index, keep
        )
        if self.index == index:
            self.open(min(index, len(self.collection.levels) - 1))
        elif self.index > index:
            self.index -= 1

    def _change_file(self, change: Callable[[SokFile], SokFile]) -> None:
        assert self.path
        self._contents = level_file.change_file(self.path, self._encoding, self.collection, change)
