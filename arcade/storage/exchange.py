"""Scores on their way to and from other machines. What comes in is trusted in nothing."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, FormatError, LimitError, cause_of
from arcade.storage.entries import Entry
from arcade.storage.hall import HallOfFame
from arcade.storage.hall_lines import FORMAT as HALL_FORMAT
from arcade.storage.hall_lines import with_identity, without_index
from arcade.storage.records import (
    DAMAGE,
    Format,
    NewerFormatError,
    Record,
    decode,
    encode,
    get_text,
)
from arcade.text import clean_name, plural

_FORMAT = Format("scores")
_LARGEST_FILE = 32 * 1024 * 1024
_MOST_LINES = 100_000
_MOST_NAMES = 200
_LONGEST_UNKNOWN_FIELD = 200


class Intake(NamedTuple):
    added: int
    passed_over: int  # already here, or too low to count
    refused: int
    first_refusal: str

    @property
    def refusal(self) -> str:
        count = plural(self.refused, "entry was", "entries were")
        return f"{count} refused (first at {self.first_refusal})." if self.refused else ""


def export_scores(records: Iterable[Record]) -> bytes:
    outgoing = ({k: v for k, v in record.items() if k != "imported"} for record in records)
    return b"".join(map(encode, [_FORMAT.header, *outgoing]))


def may_be_replaced(path: Path) -> bool:
    """By an export: a slip of the keyboard must not cost another file."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        start = file.read(100)
    return not start or _FORMAT.header["format"].encode() in start


def import_scores(hall: HallOfFame, path: Path) -> Intake:
    here = {record["id"]: record | {"imported": None} for record in hall.records()}
    arrivals: list[tuple[Entry, Record]] = []
    names: set[str] = set()
    refusals: list[str] = []
    valid, is_ours = 0, False
    for number, line in _lines(path):
        try:
            record = without_index(decode(line))
            if "format" in record:  # the Hall of Fame's own file is as good as an export
                is_hall = record["format"] == HALL_FORMAT.header["format"]
                is_ours = bool((HALL_FORMAT if is_hall else _FORMAT).version_in(record, path))
                continue
            if here.get(str(record.get("id"))) != record | {"imported": None}:
                record = with_identity(record, number)
                entry = hall.entry_from(record | {"name": clean_name(get_text(record, "name"))})
                if entry.name.casefold() not in names and len(names) == _MOST_NAMES:
                    raise LimitError(f"the file is past the limit of {_MOST_NAMES} players")
                names.add(entry.name.casefold())
                arrivals.append((entry, _small_fields(record)))
            valid += 1
        except NewerFormatError:
            raise
        except DAMAGE as error:
            cause = "not JSON" if isinstance(error, json.JSONDecodeError) else str(error)[:80]
            refusals.append(f"line {number}: {cause.rstrip('.')}")
    if not (valid or is_ours) and all("not JSON" in refusal for refusal in refusals):
        raise FormatError(f"{path} has no scores; 'arcade scores --export' writes such a file.")
    added = hall.merge(arrivals)
    return Intake(added, valid - added, len(refusals), refusals[0] if refusals else "")


def _small_fields(record: Record) -> Record:
    """The only kind that is kept without being understood."""
    plain = {name: value for name, value in record.items() if not isinstance(value, list | dict)}
    return {k: v for k, v in plain.items() if len(f"{k}{v}") <= _LONGEST_UNKNOWN_FIELD}


def _lines(path: Path) -> list[tuple[int, bytes]]:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
    if len(data) > _LARGEST_FILE:
        raise LimitError(f"{path} is past the limit of {_LARGEST_FILE >> 20} MB.")
    if max(data.count(b"\n"), data.count(b"\r")) > _MOST_LINES:
        raise LimitError(f"{path} is past the limit of {_MOST_LINES:,} lines.")
    lines = data.decode(json.detect_encoding(data), "replace").encode().splitlines()
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
