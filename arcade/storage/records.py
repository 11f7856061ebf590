"""One line of a saved file, and checked access to what it says."""

import json
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from arcade.errors import ArcadeError
from arcade.text import printable

Record = dict[str, Any]
Value = TypeVar("Value")

# What reading a line raises when the line is not what it should be.
DAMAGE = (ValueError, OverflowError, RecursionError, ArcadeError)


class Storable(Protocol):
    def to_record(self) -> Record: ...


Item = TypeVar("Item", bound=Storable)


class NewerFormatError(ArcadeError):
    def __init__(self, path: object) -> None:
        super().__init__(f"{path} is from a newer version of the game, and is left as it is.")


class Format:
    """A kind of file, at the version that this release writes.

    `upgrade` is given a record and the older version that it was written in, and returns the record
    as this version would have it.
    """

    def __init__(
        self,
        kind: str,
        version: int = 1,
        upgrade: Callable[[Record, int], Record] = lambda record, _: record,
    ) -> None:
        self.kind = kind  # its name in messages, too
        self.version = version
        self.upgrade = upgrade
        self.header: Record = {"format": f"curses-arcade {kind}", "version": version}

    def version_in(self, record: Record, path: object) -> int | None:
        """The version that a format line names, or None for any other line."""
        if "format" not in record or "version" not in record:
            return None
        version = record["version"]
        if isinstance(version, int | float) and version > self.version:
            raise NewerFormatError(path)
        if record["format"] != self.header["format"] or type(version) is not int or version < 1:
            raise ValueError("not this file's format line")
        return version


def encode(record: Record) -> bytes:
    return json.dumps(record).encode() + b"\n"


def decode(line: bytes) -> Record:
    record = json.loads(line)
    if not isinstance(record, dict):
        raise ValueError("not an object")
    return record


def get(record: Record, name: str, kind: type[Value]) -> Value:
    value = record.get(name)
    if type(value) is not kind:
        raise ValueError(f"{name} is not {kind.__name__}")
    return value


def get_list(record: Record, name: str, kind: type[Value]) -> list[Value]:
    values = get(record, name, list)
    if set(map(type, values)) - {kind}:
        raise ValueError(f"{name} is not a list of {kind.__name__}")
    return values


def get_text(record: Record, name: str) -> str:
    return printable(get(record, name, str))


def get_count(record: Record, name: str) -> int:
    if not 0 <= (count := get(record, name, int)) < 2**53:
        raise ValueError(f"{name} is out of range")
    return count


def get_optional_count(record: Record, name: str) -> int | None:
    return None if record.get(name) is None else get_count(record, name)


def get_seconds(record: Record) -> float:
    if isinstance(record.get("seconds"), int):
        return get_count(record, "seconds")
    if not 0 <= (seconds := get(record, "seconds", float)) < float("inf"):
        raise ValueError("seconds is out of range")
    return seconds
