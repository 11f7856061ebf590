"""Reads what the user names: a file, a folder, a zip or standard input."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import NoReturn

from arcade.errors import ArcadeError, FormatError
from arcade.sokoban.formats.archives import Zip, is_zip, unpacked
from arcade.sokoban.formats.decoding import NOT_UNICODE, decode
from arcade.sokoban.formats.files import (
    NoLevelsError,
    naming,
    parse_file,
    read_standard_input,
    read_stored_bytes,
)
from arcade.sokoban.formats.loose_moves import SolutionSorter, move_lists
from arcade.sokoban.formats.series import Found, Named, in_series, name_for
from arcade.sokoban.formats.tally import Tally, TotalError
from arcade.sokoban.rules.level import Collection, name_from
from arcade.text import plural

STANDARD_INPUT = "-"
_PIPE_NAME = "Standard input"
_SOLUTION_SUFFIXES = (".sol", ".SOL")


def _ignore(_warning: str) -> None:
    pass


def read_collection(
    path: Path, encoding: str = "", warn: Callable[[str], None] = _ignore
) -> Collection:
    """Reads a file, joining all the collections of a zip into one.

    Any `ArcadeError` that it raises names the file and the cause.
    """
    return Reader(encoding, _stop, warn).whole(path)


def read_piped_collection(encoding: str, warn: Callable[[str], None]) -> Collection:
    """Does what `read_collection` does, but reads standard input."""
    return _as_one(Reader(encoding, _stop, warn).standard_input())


def _as_one(found: list[Named]) -> Collection:
    first, *others = every = [collection for _, collection in found]
    levels = tuple(level for each in every for level in each.levels)
    notes = tuple(note for each in every for note in each.notes)
    return Collection(levels, notes=notes) if others else first


def files_in(path: Path) -> list[Path]:
    """Returns the files below a folder that may hold levels. Any other path is returned alone."""
    if not path.is_dir():
        return [path]
    files = (file for file in path.rglob("*") if file.is_file())
    return sorted(file for file in files if _may_hold_levels(file.relative_to(path)))


def _may_hold_levels(path: PurePath) -> bool:
    return (
        path.suffix.lower() != ".sol"
        and not path.name.upper().startswith("README")
        and not any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
    )


def _counting_order(name: str) -> str:
    """Puts `set2` before `set10`."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)


def _stop(error: ArcadeError) -> NoReturn:
    raise error


class Reader:
    """Reads many files, and passes the error to `fail` for each one that cannot be read.

    If `fail` returns, the other files are still read. `warn` is told about anything that was
    skipped in a file that could be read.
    """

    def __init__(
        self,
        encoding: str,
        fail: Callable[[ArcadeError], None],
        warn: Callable[[str], None] = _ignore,
    ) -> None:
        self._encoding = encoding
        self._fail = fail
        self._warn = warn
        self.not_unicode: list[Path | str] = []  # those that fell back on Windows-1252

    def whole(self, path: Path) -> Collection:
        with naming(path):
            data = read_stored_bytes(path)
        if not is_zip(data):
            return self._parsed(path, data, Tally())
        return _as_one(self._in_zip(path, data))

    def standard_input(self) -> list[Named]:
        try:
            with naming(_PIPE_NAME):
                data = read_standard_input()
            if is_zip(data):
                return self._in_zip(Path(_PIPE_NAME), data, has_name=False)
            collection = self._parsed(_PIPE_NAME, data, Tally())
        except ArcadeError as error:
            self._fail(error)
            return []
        return [(name_from(collection.title), collection)]

    def collections(self, files: Iterable[Path], named: set[Path]) -> Iterator[Named]:
        """A file without levels is a failure only if it was `named`, not just found in a folder."""
        zipped: list[Named] = []

        def loose() -> Iterator[Found]:
            for file in files:
                try:
                    with naming(file):
                        data = read_stored_bytes(file)
                    if not is_zip(data):
                        yield Found(
                            file,
                            self._with_solutions_on_disk(file, self._parsed(file, data, Tally())),
                        )
                    elif file in named or file.suffix.lower() == ".zip":  # not a .docx or a .jar
                        zipped.extend(self._in_zip(file, data))
                except ArcadeError as error:
                    if file in named or not isinstance(error, NoLevelsError):
                        self._fail(error)

        yield from in_series(loose())
        yield from zipped

    def _in_zip(self, path: Path, data: bytes, *, has_name: bool = True) -> list[Named]:
        """Reads a zip like a folder. If it holds only one collection, that takes the zip's name."""
        with naming(path):
            archive = Zip(data)
        tally, files, failed = Tally(), [], False

        def with_solutions(member: PurePosixPath, collection: Collection) -> Collection:
            for each in map(member.with_suffix, _SOLUTION_SUFFIXES):
                if each in archive.members:
                    return self._with_solutions(
                        collection, path / each, partial(archive.read, each), tally
                    )
            return collection

        for member in sorted(filter(_may_hold_levels, archive.members)):
            try:
                with naming(path / member):
                    packed = archive.read(member)
                collection = self._parsed(path / member, packed, tally)
                files.append(Found(path / member, with_solutions(member, collection)))
            except TotalError as error:
                raise TotalError(str(error).replace(str(path / member), str(path))) from None
            except NoLevelsError:
                pass
            except ArcadeError as error:
                failed = True
                self._fail(error)
        if not files and not failed:
            raise NoLevelsError(f"{path} contains no levels.")
        found = list(in_series(files))
        if has_name and len(found) == 1 and not failed:
            return [(name_for(path), found[0][1])]
        return sorted(found, key=lambda each: _counting_order(each[0]))

    def _parsed(self, label: Path | str, data: bytes, tally: Tally) -> Collection:
        with naming(label):
            parsed = parse_file(unpacked(data, tally), self._encoding, tally)
        if parsed.encoding in NOT_UNICODE and not self._encoding:
            self.not_unicode.append(label)
        if parsed.complaint:
            self._warn(f"{label} {parsed.complaint}.")
        return parsed.collection

    def _with_solutions_on_disk(self, file: Path, collection: Collection) -> Collection:
        for each in filter(Path.is_file, map(file.with_suffix, _SOLUTION_SUFFIXES)):
            if each != file:
                return self._with_solutions(
                    collection, each, partial(read_stored_bytes, each), Tally()
                )
        return collection

    def _with_solutions(
        self, collection: Collection, label: Path, read: Callable[[], bytes], tally: Tally
    ) -> Collection:
        """Adds the solutions from the .sol file that has the same name as the level file."""
        sorter = SolutionSorter(collection.levels)
        try:
            with naming(label):
                text = decode(unpacked(read(), tally), self._encoding).text
                tally.lines.add(text.count("\n"))
                lists = move_lists(text)
                if text.strip() and not lists:
                    raise FormatError("has no moves, which are written with l, u, r and d")
                tally.move_blocks.add(len(lists))
                for lines in lists:
                    sorter.add(lines)
        except ArcadeError as error:
            self._fail(error)
        if sorter.unplaced:
            count = plural(sorter.unplaced, "move list that solves", "move lists that solve")
            self._warn(f"{label} has {count} none of the levels beside it.")
        return collection._replace(levels=sorter.levels)
