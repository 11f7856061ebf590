"""A collection in assets/.

These files keep to one strict layout, which a test holds them to. So they can be cut up at their
blank lines, and the game starts without the general reader.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from arcade.resources import read_asset
from arcade.sokoban.library.lazy_levels import LazyLevels
from arcade.sokoban.rules.level import Level, MoveBlock, Tile
from arcade.storage.lazy_list import LazyList

CAMPAIGN = "campaign"
# Each one's reference, and its name. A player may have a collection of their own by any of these
# names but the campaign's, so the others' references are ones that no import can take.
BUILT_IN = {
    CAMPAIGN: CAMPAIGN,
    "built-in:curiosities": "curiosities",
    "built-in:warehouses": "warehouses",
}


class _Keys(LazyList[str]):
    def __init__(self, boards: list[str]) -> None:
        self._boards = boards
        self._key = cache(lambda index: Level(_rows(boards[index])).key)

    def __len__(self) -> int:
        return len(self._boards)

    def _read(self, indexes: Sequence[int]) -> Iterator[str]:
        return map(self._key, indexes)


class BuiltInCollection(LazyLevels):
    def __init__(self, name: str) -> None:
        header, *paragraphs = read_asset(f"levels/{name}.sok").split("\n\n")
        self.title, self.author = (line.partition(": ")[2] for line in header.splitlines())
        self.notes = ()
        # Each level is three paragraphs: its title, its board with its notes, and its solution.
        self._titles, self._boards, self._solutions = (paragraphs[part::3] for part in range(3))
        self.keys = _Keys(self._boards)

    def _read(self, indexes: Sequence[int]) -> Iterator[Level]:
        for index in indexes:
            rows = _rows(self._boards[index])
            notes = tuple(self._boards[index].splitlines()[len(rows) :])
            heading, *moves = self._solutions[index].splitlines()
            solution = MoveBlock("".join(moves), heading)
            yield Level(rows, self._titles[index], self.author, notes, (solution,))


def _rows(board: str) -> tuple[str, ...]:
    return tuple(line for line in board.splitlines() if line.endswith(Tile.WALL))
