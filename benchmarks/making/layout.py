"""Writes a collection in the strict layout that the built-in ones keep to."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from arcade.sokoban.formats.lurd import move_lines

# A level's title, its rows followed by its notes, and its solution.
Written = tuple[str, Sequence[str], str]


def write_built_in(path: Path, levels: Iterable[Written]) -> None:
    paragraphs = [f"Collection: {path.stem.capitalize()}\nAuthor: curses-arcade"]
    for title, lines, moves in levels:
        paragraphs += title, "\n".join(lines), "\n".join(["Solution", *move_lines(moves)])
    path.write_text("\n\n".join(paragraphs) + "\n", encoding="ascii", newline="\n")
