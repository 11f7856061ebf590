"""One line of a saved file, and checked access to what it says."""

import json
import math
from typing import Any, Protocol, Self, TypeVar

from arcade.errors import ArcadeError
from arcade.text import printable

FORMAT_VERSION = 1

Record = dict[str, Any]
Value = TypeVar("Value")

# What reading a line raises when the line is not what it should be.
DAMAGE = (ValueError, RecursionError, ArcadeError)


class Storable(Protocol):
    def to_record(self) -> Record: ...

    @classmethod
    def from_record(cls, record: Record) -> Self: ...


class NewerFormatError(ArcadeError):
    def __init__(self, path: object) -> None:
        super().__init__(f"{path} is from a newer version of the game, and is left as it is.")


def header(kind: str) -> Record:
    return {"format": f"curses-arcade {kind}", "version": FORMAT_VERSION}


def is_newer(first_record: Record) -> bool:
    version = first_record.get("version", FORMAT_VERSION)
    return isinstance(version, int | float) and version > FORMAT_VERSION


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
    if not 0 <= (seconds := get(record, "seconds", float)) < math.inf:
        raise ValueError("seconds is out of range")
    return seconds
