"""Exports and imports scores. Nothing in an imported file is trusted until it is checked."""

import json
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from arcade.errors import ArcadeError, FormatError, LimitError, OutOfReachError, cause_of
from arcade.storage.hall.claims import IdentityClaim, claims_made_here
from arcade.storage.hall.entries import Entry
from arcade.storage.hall.file import FORMAT as HALL_FORMAT
from arcade.storage.hall.file import UNREADABLE, FormatLine
from arcade.storage.hall.hall_of_fame import HallOfFame
from arcade.storage.hall.rules import is_update
from arcade.storage.store import Store
from arcade.text import plural

_FORMAT = FormatLine("curses-arcade scores", 1)
_LARGEST_FILE = 32 * 1024 * 1024
_MOST_LINES = 100_000
_MOST_NAMES = 200
_CLOCKS_MAY_DIFFER = timedelta(days=1)
_EARLY = "it is dated in the future"
_NOT_JSON = "it is not JSON"


class _Heading(FormatLine, omit_defaults=True):
    """An export's first line. Claims go here, because release 1.2 ignores unknown fields in it."""

    claims: Annotated[tuple[IdentityClaim, ...], msgspec.Meta(max_length=_MOST_NAMES)] = ()


class ImportSummary(NamedTuple):
    added: int
    passed_over: int  # already here, or too low to count
    unchecked: int  # they wait for something, such as a board
    refused: int
    first_refusal: str
    came_early: bool  # an entry was dated in the future
    is_cut_short: bool  # a sync tool may still be copying the file

    @property
    def refusal(self) -> str:
        count = plural(self.refused, "entry was", "entries were")
        return f"{count} refused (first at {self.first_refusal})." if self.refused else ""


def export_scores(store: Store, entries: Sequence[Entry]) -> bytes:
    ids = dict(store.database.query("SELECT folded, id FROM player"))

    def line(entry: Entry) -> bytes:
        player = entry.player if entry.imported else ids.get(entry.name.casefold(), "")
        return replace(entry.for_others(), imported=False, player=player).as_line()

    players = {ids[e.sender] for e in entries if not e.imported and e.sender in ids}
    claims = tuple(claims_made_here(store.database, players))
    heading = msgspec.json.encode(_Heading(_FORMAT.format, _FORMAT.version, claims))
    return b"".join(each + b"\n" for each in [heading, *map(line, entries)])


def may_be_replaced(path: Path) -> bool:
    """Whether an export may be written here. It replaces only an empty file or another export."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        start = file.read(100)
    return not start or _FORMAT.format.encode() in start


def import_scores(hall: HallOfFame, path: Path, now: datetime) -> ImportSummary:
    here = {entry.identity: entry for entry in hall.file.entries()}
    arrivals: list[Entry] = []
    names: set[str] = set()
    refusals: list[str] = []
    claims: list[IdentityClaim] = []
    valid, is_ours = 0, False
    lines, is_cut_short = _lines(path)
    for number, line in lines:
        if _is_format_line(line, path):
            is_ours = True
            try:
                claims += msgspec.json.decode(line, type=_Heading).claims
            except UNREADABLE:
                refusals.append(f"line {number}: its list of players cannot be read")
            continue
        try:
            entry = hall.file.entry_in(line)
            old = here.get(entry.identity)
            if old is None or (
                old.imported and (is_update(entry, old) or entry.repeat_key != old.repeat_key)
            ):
                entry = hall.checked(entry)
                _check_date(entry, now)
                if entry.name.casefold() not in names and len(names) == _MOST_NAMES:
                    raise LimitError(f"the file is past the limit of {_MOST_NAMES} players")
                names.add(entry.name.casefold())
                arrivals.append(entry)
            valid += 1
        except OutOfReachError:
            raise
        except (*UNREADABLE, ValueError, ArcadeError) as error:
            refusals.append(f"line {number}: {_in_words(error)}")
    if not (valid or is_ours or is_cut_short) and all(
        refusal.endswith(_NOT_JSON) for refusal in refusals
    ):
        raise FormatError(f"{path} has no scores; 'arcade scores --export' writes such a file.")
    added = hall.merge(arrivals)
    hall.accept_claims(claims)
    came_early = any(refusal.endswith(_EARLY) for refusal in refusals)
    return ImportSummary(
        added,
        valid - added,
        sum(bool(entry.needs) for entry in arrivals),
        len(refusals),
        refusals[0] if refusals else "",
        came_early,
        is_cut_short,
    )


def _check_date(entry: Entry, now: datetime) -> None:
    """Refuses a date in the future.

    The newer of equal results ranks higher, so it would win ties.
    """
    latest = now + _CLOCKS_MAY_DIFFER
    if entry.order[0] > latest.timestamp() or entry.daily > str((latest + timedelta(1)).date()):
        raise ValueError(_EARLY)


def _is_format_line(line: bytes, path: Path) -> bool:
    """Whether the line is the first of an export, or of a Hall of Fame's own file."""
    try:
        found = msgspec.json.decode(line, type=FormatLine)
    except UNREADABLE:
        return False
    for known in (_FORMAT, HALL_FORMAT):
        if found.format == known.format:
            if found.version > known.version:
                raise FormatError(f"{path} is from a newer version of the game.")
            return True
    return False


def _in_words(error: Exception) -> str:
    if isinstance(error, msgspec.ValidationError):
        part = re.search(r"missing required field `(\w+)`|at `\$\.(\w+)", str(error))
        return f"its {part[1] or part[2]} is missing or wrong" if part else "it is not an entry"
    return _NOT_JSON if isinstance(error, UNREADABLE) else str(error)[:80].rstrip(".")


def _lines(path: Path) -> tuple[list[tuple[int, bytes]], bool]:
    """Returns the complete lines with their numbers, and whether the file is cut short."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
    if len(data) > _LARGEST_FILE:
        raise LimitError(f"{path} is past the limit of {_LARGEST_FILE >> 20} MB.")
    if max(data.count(b"\n"), data.count(b"\r")) > _MOST_LINES:
        raise LimitError(f"{path} is past the limit of {_MOST_LINES:,} lines.")
    data = data.decode(json.detect_encoding(data), "replace").rstrip("\0").encode()
    lines = [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]
    if not lines:
        return [], True
    last = lines[-1][1]
    is_cut_short = last.startswith(b"{") and data.endswith(last) and not _is_json(last)
    return (lines[:-1] if is_cut_short else lines), is_cut_short


def _is_json(line: bytes) -> bool:
    try:
        msgspec.json.decode(line)
    except UNREADABLE:
        return False
    return True
