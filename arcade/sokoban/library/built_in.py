"""The collections in assets/.

These files keep to one strict layout, which a test holds them to. So they can be cut up at their
blank lines, and the game starts without the general reader.
"""

from collections import defaultdict
from functools import cache

from arcade.resources import read_asset
from arcade.sokoban.rules.level import Collection, Level, MoveBlock, Tile
from arcade.sokoban.rules.shapes import shape_of

CAMPAIGN = "campaign"
_CURIOSITIES = "built-in:curiosities"
_LOADING_BAY = "built-in:loading-bay"
_WAREHOUSES = "built-in:warehouses"
# This maps each reference to a name. A player may import a collection under any of these names but
# "campaign", so the other references have a prefix that no imported name can have.
BUILT_IN = {
    CAMPAIGN: CAMPAIGN,
    _CURIOSITIES: "curiosities",
    _LOADING_BAY: "loading-bay",
    _WAREHOUSES: "warehouses",
}
HOW_HARD = {
    CAMPAIGN: "easy to hard",
    _CURIOSITIES: "tricky",
    _LOADING_BAY: "easy",
    _WAREHOUSES: "hard",
}
# The last level of one leads on to the first of the other.
SEQUELS = {_LOADING_BAY: _WAREHOUSES}


@cache
def built_in(name: str) -> Collection:
    header, *paragraphs = read_asset(f"levels/{name}.sok").split("\n\n")
    title, author = (line.partition(": ")[2] for line in header.splitlines())
    # Each level is three paragraphs: its title, its board with its notes, and its solution.
    parts = zip(*(paragraphs[part::3] for part in range(3)), strict=True)
    return Collection(tuple(_level(author, *each) for each in parts), title, author)


@cache
def built_in_by_key() -> dict[str, Level]:
    return {level.key: level for name in BUILT_IN.values() for level in built_in(name).levels}


def built_in_place(key: str) -> tuple[Level, str, int] | None:
    """Finds a built-in level. Returns it with its collection's title and its number there."""
    if level := built_in_by_key().get(key):
        for collection in map(built_in, BUILT_IN.values()):
            if level in collection.levels:
                return level, collection.title, collection.levels.index(level) + 1
    return None


def built_in_twins(level: Level) -> list[Level]:
    """Returns the built-in levels that are this one, or a turned or mirrored form of it."""
    return built_in_with_shape(shape_of(level.rows).key, level)


def built_in_with_shape(shape: str, level: Level) -> list[Level]:
    """Works like `built_in_twins`, but is quicker when the level's shape is already known."""
    return list(_by_shape(_boxes_to_place(level)).get(shape, ()))


@cache
def built_in_shape(key: str) -> str:
    return shape_of(built_in_by_key()[key].rows).key


@cache
def _by_shape(boxes_to_place: int) -> dict[str, list[Level]]:
    groups: defaultdict[str, list[Level]] = defaultdict(list)
    for level in _by_boxes_to_place().get(boxes_to_place, ()):
        groups[built_in_shape(level.key)].append(level)
    return groups


@cache
def _by_boxes_to_place() -> dict[int, list[Level]]:
    """Groups levels by their boxes off goals. Twins have equal counts, and counting is quick."""
    groups: defaultdict[int, list[Level]] = defaultdict(list)
    for level in built_in_by_key().values():
        groups[_boxes_to_place(level)].append(level)
    return groups


def _boxes_to_place(level: Level) -> int:
    return "".join(level.rows).count(Tile.BOX)


def _level(author: str, title: str, board: str, solution: str) -> Level:
    lines, (heading, *moves) = board.splitlines(), solution.splitlines()
    rows = tuple(line for line in lines if line.endswith(Tile.WALL))
    notes = tuple(lines[len(rows) :])
    return Level(rows, title, author, notes, (MoveBlock("".join(moves), heading),))
