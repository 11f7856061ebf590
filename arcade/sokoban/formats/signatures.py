"""The note below a solution that says whose it is.

The title cannot say it, since a solution keeps the title that it had.
"""

import re

from arcade.sokoban.rules.level import MoveBlock

_SIGNATURE = re.compile(r"(Own|Aided) solution of: (.+)")


def signatures(block: MoveBlock) -> dict[str, bool]:
    """Whose the moves are, and whether each had help."""
    found = filter(None, map(_SIGNATURE.fullmatch, block.notes))
    return {match[2]: match[1] == "Aided" for match in found}


def signed(block: MoveBlock, name: str, *, with_help: bool) -> MoveBlock:
    own, aided = (f"{kind} solution of: {name}" for kind in ("Own", "Aided"))
    notes = [note for note in block.notes if note not in (own, aided)]
    return block._replace(notes=(*notes, aided if with_help else own))
