"""Where each card lies, and how a cursor gets from one to another."""

from collections.abc import Collection

from arcade.pairs.rules.game import Place

# Players remember where cards are, so these depend on nothing but the number of cards. Each gives
# the largest cards at 80x24.
_COLUMNS = dict(
    zip(
        range(8, 56, 2),
        (4, 5, 6, 7, 8, 6, 10, 8, 8, 9, 10, 10, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14),
        strict=True,
    )
)


def rows_and_columns(cards: int) -> tuple[int, int]:
    return -(-cards // _COLUMNS[cards]), _COLUMNS[cards]


def step(cards: int, left: Collection[Place], place: Place, rows: int, columns: int) -> Place:
    """Returns the card that the cursor moves to, among those that are `left` on the table.

    Moving sideways goes through the cards in reading order, so every one can be reached.
    """
    if columns:
        return min(left, key=lambda other: ((other - place) * columns - 1) % cards)
    height, across = rows_and_columns(cards)
    row, column = divmod(place - 1, across)

    def remoteness(other: Place) -> tuple[int, int]:
        its_row, its_column = divmod(other - 1, across)
        return ((its_row - row) * rows - 1) % height, abs(its_column - column)

    return min(sorted(left), key=remoteness)


def nearest(cards: int, left: Collection[Place], place: Place) -> Place:
    across = rows_and_columns(cards)[1]
    row, column = divmod(place - 1, across)

    def distance(other: Place) -> tuple[int, bool]:
        its_row, its_column = divmod(other - 1, across)
        return 2 * abs(its_row - row) + abs(its_column - column), other < place

    return min(sorted(left), key=distance, default=place)
