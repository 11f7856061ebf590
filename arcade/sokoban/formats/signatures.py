"""Reads and writes the notes in an export that say whose each solution is, and its date.

A title cannot say this, because a solution keeps the title that it had.
"""

import re
from collections.abc import Container
from datetime import datetime
from itertools import pairwise

from arcade.sokoban.rules.level import Collection, MoveBlock

_SIGNATURE = re.compile(r"(Own|Aided) solution of: (.+)")
# A supplied solution gets one of these notes, according to what found it.
_SUPPLIED = {
    "": "Supplied with the level",
    "solver": "Found by the solver",
    "optimiser": "Found by the optimiser",
}
_EXPORTED_BY = "Exported by: "
_DATE = "Date: "


def signatures(block: MoveBlock) -> dict[str, bool]:
    """Maps the name of each player who signed the moves to whether that player had help."""
    found = filter(None, map(_SIGNATURE.fullmatch, block.notes))
    return {match[2]: match[1] == "Aided" for match in found}


def date_of(block: MoveBlock, signer: str | None = None) -> str:
    """Returns the date just below this player's signature.

    With no signer, it returns a date that is not below any signature.
    """
    for above, note in pairwise(("", *block.notes)):
        if note.startswith(_DATE):
            signature = _SIGNATURE.fullmatch(above)
            date = " ".join(note.removeprefix(_DATE).split())  # YASC puts two spaces before a time
            if signer == (signature[2] if signature else None) and _is_date(date):
                return date
    return ""


def signed(block: MoveBlock, name: str, *, with_help: bool, date: str = "") -> MoveBlock:
    signature = f"{'Aided' if with_help else 'Own'} solution of: {name}"
    others = _without(block, (f"Own solution of: {name}", f"Aided solution of: {name}"))
    return _with(others, signature, date or date_of(block, name))


def is_supplied(block: MoveBlock) -> bool:
    return any(note in block.notes for note in _SUPPLIED.values())


def finder_of(block: MoveBlock) -> str:
    return next((finder for finder, note in _SUPPLIED.items() if note in block.notes), "")


def as_supplied(block: MoveBlock, finder: str = "", date: str = "") -> MoveBlock:
    if is_supplied(block):
        return block
    return _with(block, _SUPPLIED[finder], "" if date_of(block) else date)


def not_supplied(block: MoveBlock) -> MoveBlock:
    return _without(block, _SUPPLIED.values())


def sets_par(block: MoveBlock) -> bool:
    """Says whether the solution may set par.

    A player's own solution may not, because then every first win would be at par.
    """
    return is_supplied(block) or not signatures(block)


def exporter_of(collection: Collection) -> str | None:
    named = (note for note in collection.notes if note.startswith(_EXPORTED_BY))
    return next((note.removeprefix(_EXPORTED_BY) for note in named), None)


def with_exporter(collection: Collection, name: str | None) -> Collection:
    notes = [note for note in collection.notes if not note.startswith(_EXPORTED_BY)]
    return collection._replace(notes=(*notes, _EXPORTED_BY + name) if name else tuple(notes))


def _with(block: MoveBlock, note: str, date: str) -> MoveBlock:
    dated = (note, _DATE + date) if _is_date(date) else (note,)
    return block._replace(notes=(*block.notes, *dated))


def _without(block: MoveBlock, unwanted: Container[str]) -> MoveBlock:
    """Removes the unwanted notes, and the date below each of them."""
    kept = (
        note
        for above, note in pairwise(("", *block.notes))
        if not (note in unwanted or (above in unwanted and note.startswith(_DATE)))
    )
    return block._replace(notes=tuple(kept))


def _is_date(text: str) -> bool:
    """Says whether the text is a date such as 2024-03-09, with or without a time."""
    try:
        return text.startswith(datetime.fromisoformat(text).date().isoformat())
    except ValueError:
        return False
