"""Finds solutions that have a character which is not a move, and so were read as notes."""

import re
from collections.abc import Iterator, Sequence

from arcade.sokoban.formats.sok.items import looks_like_moves
from arcade.sokoban.formats.sok.lines import commented

_HEADING = re.compile(r"(?i)[;\s]*+(?:best )?solution\b[^:]*+:?(.*)")
_MOVE = re.compile("[lurdLURD]")


def mistyped_solutions(notes: Sequence[str]) -> Iterator[tuple[range, str]]:
    """Yields the range of notes that each one fills, with its heading, and its moves as written."""
    prose = commented(list(notes))
    for number, note in enumerate(notes):
        if number in prose or not (heading := _HEADING.fullmatch(note)):
            continue
        on_its_line = heading[1].strip()
        end = number + 1 if on_its_line else number + 2
        moves = on_its_line or "".join(notes[number + 1 : end]).strip()
        if _is_nearly_moves(moves):
            yield range(number, end), moves


def without_mistyped_solutions(notes: Sequence[str]) -> list[str]:
    unwanted = {number for lines, _ in mistyped_solutions(notes) for number in lines}
    return [note for number, note in enumerate(notes) if number not in unwanted]


def _is_nearly_moves(text: str) -> bool:
    """Says whether the text is one word in which at least two thirds, but not all, are moves."""
    is_one_word = len(text.split()) == 1
    is_mostly_moves = len(_MOVE.findall(text)) >= len(text) * 2 / 3
    return is_one_word and is_mostly_moves and not looks_like_moves(text)
