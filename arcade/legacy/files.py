"""Reads the old files, which have a format line and then one record on each line."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

import msgspec

from arcade.errors import ArcadeError
from arcade.legacy.folders import JOURNAL, names_in
from arcade.legacy.records import Journal
from arcade.text import plural, printable

Record = TypeVar("Record")

_DAMAGE = ValueError, OverflowError, RecursionError, msgspec.ValidationError, ArcadeError
_LAST_VERSION = 2  # of any kind of file
_VERBATIM = "rows", "path", "reference"


class OldFiles:
    """The old files in one folder, by their relative names. A failed read raises `OSError`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.on_progress: Callable[[int], object] = lambda _bytes: None
        self._damaged: dict[tuple[str, int], None] = {}
        # The journal describes a save that was interrupted. Files are read as if it had finished.
        self._journal = Journal()
        with suppress(*_DAMAGE):
            self._journal = msgspec.convert(json.loads(self.data(JOURNAL)), Journal)

    @property
    def damage(self) -> str:
        """A message about the lines that were skipped, or "" if there were none."""
        if not self._damaged:
            return ""
        name, number = next(iter(self._damaged))
        count = plural(len(self._damaged), "damaged line was", "damaged lines were")
        return f"In your old saves, {count} skipped (first line {number} of {self.folder / name})."

    def names(self, folder: str) -> list[str]:
        staged = map(PurePosixPath, self._journal.replace)
        new = (path.parts for path in staged if path.is_relative_to(folder))
        depth = len(PurePosixPath(folder).parts)
        names = {*names_in(self.folder / folder), *(parts[depth] for parts in new)}
        return sorted(name for name in names if not name.startswith("."))

    def stems(self, folder: str) -> list[str]:
        names = self.names(folder)
        return [name.removesuffix(".jsonl") for name in names if name.endswith(".jsonl")]

    def data(self, name: str) -> bytes:
        path, journal = self.folder / name, self._journal
        if name in journal.remove:
            return b""
        if name in journal.replace:
            staged = path.resolve().with_name(f".{path.resolve().name}.tmp")
            path = staged if staged.exists() else path
        try:
            data = path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""
        for target, size, text in journal.add:
            data = data[:size] + text.encode() if target == name else data
        return data

    def read(self, stem: str, kind: type[Record]) -> list[Record]:
        name, records = f"{stem}.jsonl", []
        for number, fields in self.objects(name):
            with self.skipping_damage(name, number):
                records.append(checked(fields, kind))
        return records

    def objects(self, name: str) -> Iterator[tuple[int, dict[str, Any]]]:
        """Yields each record with its line number. Joined files may have several format lines."""
        is_known = True
        for number, line in enumerate(self.data(name).splitlines(), 1):
            fields = None
            with self.skipping_damage(name, number):
                found = msgspec.convert(json.loads(line), dict) if line.strip() else None
                if found and "format" in found and "version" in found:
                    is_known = msgspec.convert(found["version"], int) <= _LAST_VERSION
                elif (
                    found is not None and "type" not in found
                ):  # "type" was kept for later versions
                    if not is_known:
                        raise ValueError("no release wrote this version")
                    fields = found
            if fields is not None:
                yield number, fields
            self.on_progress(len(line) + 1)

    @contextmanager
    def skipping_damage(self, name: str, line: int) -> Iterator[None]:
        try:
            yield
        except _DAMAGE:
            self._damaged[name, line] = None


def checked(fields: object, kind: type[Record]) -> Record:
    """Converts what `json` has parsed. msgspec's own parser refuses paths that are not UTF-8."""
    return msgspec.convert(_printable(fields), kind)


def _printable(value: object) -> object:
    if isinstance(value, dict):
        return {key: each if key in _VERBATIM else _printable(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_printable, value))
    return printable(value) if isinstance(value, str) else value
