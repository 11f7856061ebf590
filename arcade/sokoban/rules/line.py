"""Defines a line of play: the moves from the start, and who thought of each."""

from enum import StrEnum
from typing import NamedTuple

from arcade.sokoban.rules.board import count_pushes


class Source(StrEnum):
    """Says who thought of a move."""

    PLAYER = "p"
    HINT = "h"
    BORROWED = "b"  # pasted, or taken over from someone else's solution
    COACHED = "c"  # the player's, from a win that had hints
    IMPORTED = "i"  # the player's by their own word, and so not ranked


_SOURCES = "".join(Source)
_HELP = "".join(source + source.upper() for source in Source if source is not Source.PLAYER)


class LineOfPlay(NamedTuple):
    moves: str = ""  # LURD, with the pushes in capitals
    sources: str = ""  # a letter for each move, a capital where an undo step begins
    name: str = ""

    @classmethod
    def of(cls, moves: str, source: Source, *, as_one_step: bool = False) -> "LineOfPlay":
        sources = source * len(moves)
        return cls(moves, sources.capitalize() if as_one_step else sources.upper())

    def part(self, start: int = 0, end: int | None = None) -> "LineOfPlay":
        return LineOfPlay(self.moves[start:end], self.sources[start:end])

    def then(self, more: "LineOfPlay") -> "LineOfPlay":
        sources = more.sources[:1].upper() + more.sources[1:]
        return LineOfPlay(self.moves + more.moves, self.sources + sources, self.name)

    def runs_along(self, other: "LineOfPlay") -> bool:
        """Says whether one of the two is the start of the other."""
        return self.moves.startswith(other.moves) or other.moves.startswith(self.moves)

    def step_before(self, at: int) -> int:
        """Returns where the undo step that ends at this move begins."""
        return max(0, *(self.sources.rfind(letter, 0, at) for letter in _SOURCES.upper()))

    def step_after(self, at: int) -> int:
        rest = self.sources[at + 1 :]
        return len(self.sources) - len(rest.lstrip(_SOURCES))

    def after_pushes(self, at: int, count: int) -> int:
        """Returns the place just after `count` more pushes.

        If `count` is negative, it returns the place just before that many earlier pushes.
        """
        way, end = (1, len(self.moves)) if count > 0 else (-1, 0)
        while count and at != end:
            if self.moves[at if way > 0 else at - 1].isupper():
                count -= way
            at += way
        return at

    @property
    def has_help(self) -> bool:
        # This runs at every move, and searching for one letter is quick even in a very long line.
        return any(letter in self.sources for letter in _HELP)

    @property
    def help_taken(self) -> Source | None:
        """Returns the kind of help, if any, that keeps the line out of the Hall of Fame."""
        sources = self.sources.lower()
        if Source.BORROWED in sources:
            return Source.BORROWED
        pairs = zip(self.moves, sources, strict=True) if Source.HINT in sources else ()
        hinted = sum(move.isupper() for move, source in pairs if source == Source.HINT)
        if 2 * hinted > count_pushes(self.moves):
            return Source.HINT
        return Source.IMPORTED if Source.IMPORTED in sources else None

    @property
    def is_assisted(self) -> bool:
        return self.help_taken in (Source.BORROWED, Source.HINT)

    @property
    def had_hints(self) -> bool:
        sources = self.sources.lower()
        return Source.HINT in sources or Source.COACHED in sources

    def coached(self) -> "LineOfPlay":
        own, coached = (each + each.upper() for each in (Source.PLAYER, Source.COACHED))
        return self._replace(sources=self.sources.translate(str.maketrans(own, coached)))


def shared_length(one: str, other: str) -> int:
    """Counts the characters at the start that two texts share, by binary search for speed."""
    low, high = 0, min(len(one), len(other))
    while not one.startswith(other[low:high], low):
        middle = (low + high + 1) // 2
        if one.startswith(other[low:middle], low):
            low = middle
        else:
            high = middle - 1
    return high
