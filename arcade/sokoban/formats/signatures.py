"""The notes by which an export says whose each solution is.

A title cannot say it, since a solution keeps the title that it had.
"""

import re

from arcade.sokoban.rules.level import Collection, MoveBlock

_SIGNATURE = re.compile(r"(Own|Aided) solution of: (.+)")
# The note for a supplied solution, by what found it.
_SUPPLIED = {
    "": "Supplied with the level",
    "solver": "Found by the solver",
    "optimiser": "Found by the optimiser",
}
_EXPORTED_BY = "Exported by: "


def signatures(block: MoveBlock) -> dict[str, bool]:
    """Whose the moves are, and whether each had help."""
    found = filter(None, map(_SIGNATURE.fullmatch, block.notes))
    return {match[2]: match[1] == "Aided" for match in found}


def signed(block: MoveBlock, name: str, *, with_help: bool) -> MoveBlock:
    signature = f"{'Aided' if with_help else 'Own'} solution of: {name}"
    return block._replace(notes=(*unsigned(block, name).notes, signature))


def unsigned(block: MoveBlock, name: str) -> MoveBlock:
    theirs = f"Own solution of: {name}", f"Aided solution of: {name}"
    return block._replace(notes=tuple(note for note in block.notes if note not in theirs))


def is_supplied(block: MoveBlock) -> bool:
    return any(note in block.notes for note in _SUPPLIED.values())


def finder_of(block: MoveBlock) -> str:
    return next((finder for finder, note in _SUPPLIED.items() if note in block.notes), "")


def as_supplied(block: MoveBlock, finder: str = "") -> MoveBlock:
    return block if is_supplied(block) else block._replace(notes=(*block.notes, _SUPPLIED[finder]))


def not_supplied(block: MoveBlock) -> MoveBlock:
    return block._replace(
        notes=tuple(each for each in block.notes if each not in _SUPPLIED.values())
    )


def sets_par(block: MoveBlock) -> bool:
    """A player's own solution does not, or every first win would be at par."""
    return is_supplied(block) or not signatures(block)


def exporter_of(collection: Collection) -> str | None:
    named = (note for note in collection.notes if note.startswith(_EXPORTED_BY))
    return next((note.removeprefix(_EXPORTED_BY) for note in named), None)


def with_exporter(collection: Collection, name: str | None) -> Collection:
    notes = [note for note in collection.notes if not note.startswith(_EXPORTED_BY)]
    return collection._replace(notes=(*notes, _EXPORTED_BY + name) if name else tuple(notes))
