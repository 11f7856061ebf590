"""Defines a level as a collection holds it: rows of XSB text, and what is written around them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from arcade.digest import digest


class Tile(StrEnum):
    """Says what one square holds, in the characters of XSB files."""

    WALL = "#"
    WORKER = "@"
    WORKER_ON_GOAL = "+"
    BOX = "$"
    BOX_ON_GOAL = "*"
    GOAL = "."
    FLOOR = " "


BOXES = frozenset({Tile.BOX, Tile.BOX_ON_GOAL})
GOALS = frozenset({Tile.GOAL, Tile.BOX_ON_GOAL, Tile.WORKER_ON_GOAL})
WORKERS = frozenset({Tile.WORKER, Tile.WORKER_ON_GOAL})

LONGEST_COLLECTION_NAME = 60

_IF_IT_STARTS_SOLVED = "It starts solved! Move a box, and then bring them all home again."
_GAME_NOTE = re.compile(r"[;\s]*+game: *+([a-z].{0,39})", re.IGNORECASE)
_OTHER_SPELLINGS = str.maketrans("-_pPbB=\N{NO-BREAK SPACE}", "  @+$*$ ")
_WITHOUT_TILES = str.maketrans("", "", "".join(Tile))


def tidy_rows(rows: Iterable[str]) -> tuple[str, ...]:
    """Puts a board in its standard form: XSB characters, no shared indent and no trailing floor."""
    tidy = [row.translate(_OTHER_SPELLINGS).rstrip() for row in rows]
    filled = [number for number, row in enumerate(tidy) if row]
    if not filled:
        return ()
    # A tab's width is unknown, so tabs count as indent only where every row has the same.
    tabs = min(len(row) - len(row.lstrip("\t")) for row in tidy if row)
    tidy = [row[tabs:] for row in tidy[filled[0] : filled[-1] + 1]]
    indent = min(len(row) - len(row.lstrip(" ")) for row in tidy if row)
    return tuple(row[indent:] for row in tidy)


class MoveBlock(NamedTuple):
    """Holds moves that a file keeps with a level, which are a solution or an unfinished game."""

    moves: str  # as written, so possibly in run-length form
    title: str = ""
    notes: tuple[str, ...] = ()


class Refusal(NamedTuple):
    """Keeps the lines of a board that is past a limit, so that its file can be written back."""

    reason: str
    lines: tuple[str, ...]


class Level(NamedTuple):
    rows: tuple[str, ...]  # as `tidy_rows` gives them
    title: str = ""
    author: str = ""
    notes: tuple[str, ...] = ()
    move_blocks: tuple[MoveBlock, ...] = ()
    refusal: Refusal | None = None

    @property
    def key(self) -> str:
        """Names the board by its content, since titles differ between copies of a collection."""
        return digest("\n".join(self.rows).encode(), 8)

    @property
    def playable_key(self) -> str:
        return "" if self.fault else self.key

    def label(self, number: int) -> str:
        """Returns "Level N", followed by the title unless that only repeats the number."""
        repeats = self.title.lower().removeprefix("level").lstrip(" #0") == str(number)
        return f"Level {number}" + ("" if repeats or not self.title else f": {self.title}")

    def note(self, name: str) -> str:
        """Returns the value of the first `Name: value` note, or an empty string."""
        prefix = f"{name}:"
        found = (line.removeprefix(prefix) for line in self.notes if line.startswith(prefix))
        return next(found, "").strip()

    @property
    def tip(self) -> str:
        """Returns the advice to show when there is no other message."""
        starts_solved = Tile.BOX not in "".join(self.rows)
        return self.note("Tip") or (_IF_IT_STARTS_SOLVED if starts_solved else "")

    @property
    def fault(self) -> str | None:
        """Says why the level cannot be played, in words that follow "Level N"."""
        if self.refusal:
            return self.refusal.reason
        if (game := game_named_in(self.notes)) and "sokoban" not in game.lower():
            return f"is for {game}, as its 'Game:' line says, and only Sokoban can be played."
        if _is_hexagonal(self.rows):
            return "is for Hexoban, which has six-sided squares, and only Sokoban can be played."
        text = "".join(self.rows)
        fault, strays = _miscount(text), text.translate(_WITHOUT_TILES)
        if not strays:
            return fault
        # An unknown character is named even after another fault, since it may be the missing piece.
        unknown = f"contains the unknown character {strays[0]!a}."
        return f"{fault} It {unknown}" if fault else unknown

    def problem(self, number: int) -> str | None:
        """Returns the fault as a whole sentence about level `number`, or None if there is none."""
        return f"Level {number} {self.fault}" if self.fault else None


def game_named_in(notes: Iterable[str]) -> str:
    for note in notes:
        if found := _GAME_NOTE.match(note):
            return found[1]
    return ""


def _is_hexagonal(rows: tuple[str, ...]) -> bool:
    """Recognises Hexoban, whose rows use odd and even columns by turns, leaving gaps in walls."""
    if len(rows) < 3 or "##" in rows[0] or "# #" not in rows[0]:
        return False
    first = rows[0].index("#")
    if any(row[(first + number + 1) % 2 :: 2].strip() for number, row in enumerate(rows)):
        return False
    # Sokoban's diagonal walls stand in such columns too, but leave no way out.
    return any(rows[1][gap.start() :][:1] != "#" for gap in re.finditer("(?<=#) #", rows[0]))


def _miscount(tiles: str) -> str | None:
    boxes = sum(map(tiles.count, BOXES))
    if boxes == 0:
        return "does not contain any boxes."
    if boxes != sum(map(tiles.count, GOALS)):
        return "does not have the same number of boxes as goals."
    if sum(map(tiles.count, WORKERS)) != 1:
        return "has 0 or more than 1 worker(s)."
    return None


class Collection(NamedTuple):
    levels: tuple[Level, ...]
    title: str = ""
    author: str = ""
    notes: tuple[str, ...] = ()


def folded_name(name: str) -> str:
    """Lowers the case and composes accents, which macOS stores separately in file names."""
    return unicodedata.normalize("NFC", name.lower())


def name_from(title: str) -> str:
    """Makes a collection's name that is easy to type."""
    name = re.sub(r"\W+", _hyphen_for, folded_name(title))
    return name.strip("-_")[:LONGEST_COLLECTION_NAME] or "levels"


def _hyphen_for(gap: re.Match[str]) -> str:
    """Replaces a gap with a hyphen, but keeps marks such as Hindi's vowels with their letter."""
    marks = "".join(takewhile(is_combining, gap[0])) if gap.start() else ""
    return marks if marks == gap[0] else f"{marks}-"


def is_combining(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
