"""Imports versions 1 and 2 of the Hall of Fame's file."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec

from arcade.digest import digest
from arcade.legacy.files import OldFiles
from arcade.pairs.progress.entries import PairsEntry
from arcade.sokoban.progress.entries import SokobanEntry
from arcade.storage.database import Database
from arcade.storage.database.copies import HALL_FILE
from arcade.storage.hall.entries import Entry
from arcade.storage.hall.file import FORMAT, UNREADABLE, FormatLine, HallFile

_GAMES: dict[str, type[Entry]] = {"sokoban": SokobanEntry, "pairs": PairsEntry}


def bring_hall(database: Database, old: OldFiles) -> list[Entry]:
    """Imports the old entries. Returns them oldest first, with the pars that they had."""
    # The old file is kept under another name once a current one has taken its place.
    names = HALL_FILE, f"{HALL_FILE}.version-2", f"{HALL_FILE}.version-1"
    name = next((each for each in names if old.data(each) and not _is_current(old.data(each))), "")
    entries = _entries_in(old, name) if name else []
    HallFile(database, list(_GAMES.values())).change(put=entries)
    return entries


def _is_current(data: bytes) -> bool:
    with suppress(*UNREADABLE):
        line = msgspec.json.decode(data.partition(b"\n")[0], type=FormatLine)
        return line.version >= FORMAT.version
    return False


def _entries_in(old: OldFiles, name: str) -> list[Entry]:
    latest: dict[str, Entry] = {}  # a later line amends an earlier one
    for number, fields in old.objects(name):
        with old.skipping_damage(name, number):
            if kind := _GAMES.get(msgspec.convert(fields.get("game"), str)):
                given = {k: v for k, v in _with_identity(fields, number).items() if v is not None}
                entry = msgspec.convert(given, kind).checked()
                entry.as_line()  # so that what cannot be written counts as damage
                latest[entry.identity] = entry
    return [latest[identity] for identity in sorted(latest)]


def _with_identity(fields: dict[str, Any], number: int) -> dict[str, Any]:
    """Adds the id and the time zone that entries of version 1 lack.

    The id holds the line's number, which settled ties then. Other machines may know the entry by
    this id already, so the way that it is made must never change.
    """
    moment = datetime.fromisoformat(msgspec.convert(fields.get("date"), str))
    try:
        moment = moment if moment.tzinfo else moment.astimezone()
    except OSError:  # Windows knows no zone before 1970
        moment = datetime.fromisoformat(f"{moment.isoformat()}+00:00")
    salt = digest(json.dumps(fields).encode() + b"\n", 4)
    identity = f"{max(0, int(moment.timestamp())):010x}-{number:016x}-{salt}"
    return {"id": identity, **fields, "date": moment.isoformat()}
