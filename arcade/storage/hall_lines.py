"""The lines of the Hall of Fame's file, laid out so that few of them need be parsed or replayed.

A line's head is the entry's `Summary`, as a list because that is quicker to parse. It starts with
the table's key, so one search of the bytes finds a table. A checksum at the end says that the
line is as it was when its recording was replayed.
"""

import json
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from operator import itemgetter
from zlib import crc32

from arcade.digest import digest
from arcade.storage.entries import Entry, Summary
from arcade.storage.records import Format, Record, encode, get_text

FORMAT = Format("hall of fame", 2)

_INDEX = ("head", "check")
_BEFORE_HEAD, _AFTER_HEAD, _CHECK = b'{"head": ', b', "game": ', b', "check": "'
_COVERED, _CHECKSUM = itemgetter(slice(-10)), itemgetter(slice(-10, None))


def line_for(entry: Entry, unknown_fields: Record) -> bytes:
    """Without its line end."""
    head = Summary(
        entry.table,
        entry.identity,
        entry.name,
        entry.date,
        entry.imported,
        entry.facts,
        entry.game.lower(),
        entry.daily,
        list(entry.shelf),
    )
    record = {"game": ""} | without_index(unknown_fields) | entry.to_record()
    covered = json.dumps({"head": head, **record}).encode()[:-1] + _CHECK
    return covered + b'%08x"}' % crc32(covered)


def without_index(record: Record) -> Record:
    return {name: value for name, value in record.items() if name not in _INDEX}


def is_intact(line: bytes) -> bool:
    return all_intact([line])


def all_intact(lines: Sequence[bytes]) -> bool:
    checksums = tuple(map(crc32, map(_COVERED, lines)))
    return b'%08x"}' * len(lines) % checksums == b"".join(map(_CHECKSUM, lines))


def heads_of(intact_lines: Iterable[bytes]) -> list[Summary]:
    # The mark cannot be inside a string, where a quotation mark is escaped.
    start = len(_BEFORE_HEAD)
    texts = [line[start : line.index(_AFTER_HEAD)] for line in intact_lines]
    return list(map(Summary._make, json.loads(b"[" + b",".join(texts) + b"]")))


def lines_of_table(data: bytes, table: str) -> Iterator[bytes]:
    opening = b"\n" + _BEFORE_HEAD + b"[" + json.dumps(table).encode()
    end = 0
    while (start := data.find(opening, end)) >= 0:
        end = data.find(b"\n", start + 1)
        end = len(data) if end < 0 else end
        yield data[start + 1 : end].rstrip()


def new_identity(date: str) -> str:
    return _identity(date, time.time_ns(), os.urandom(4).hex())


def order_of_arrival(identity: str) -> str:
    """Of entries made here, whatever the calendar said."""
    return identity.partition("-")[2]


def with_identity(record: Record, number: int) -> Record:
    """For a record of version 1, whose time was local and whose line's number settled ties."""
    moment = datetime.fromisoformat(get_text(record, "date"))
    try:
        date = (moment if moment.tzinfo else moment.astimezone()).isoformat()
    except OSError:  # Windows knows no zone before 1970
        date = f"{moment.isoformat()}+00:00"
    return {"id": _identity(date, number, digest(encode(record), 4)), **record, "date": date}


def _identity(date: str, order: int, salt: str) -> str:
    return f"{max(0, int(datetime.fromisoformat(date).timestamp())):010x}-{order:016x}-{salt}"
