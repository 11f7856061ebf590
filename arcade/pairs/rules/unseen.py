"""What is left to find out, for a player who forgets nothing.

Only how many families are at each stage matters, not which: that makes exact odds affordable.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum

from arcade.pairs.rules.cards import Variant


class Stage(IntEnum):
    """A family of matching cards: how many are unseen, and how many lie known on the table."""

    FOUR_UNSEEN = 0
    THREE_UNSEEN = 1  # and one known
    TWO_UNSEEN_TWO_KNOWN = 2
    TWO_UNSEEN = 3  # and none known
    ONE_UNSEEN = 4  # and a partner known
    ALL_SEEN = 5


UNSEEN = (4, 3, 2, 2, 1)
# One more card has been seen, and stays on the table.
AFTER_SEEING = (
    Stage.THREE_UNSEEN,
    Stage.TWO_UNSEEN_TWO_KNOWN,
    Stage.ONE_UNSEEN,
    Stage.ONE_UNSEEN,
    Stage.ALL_SEEN,
)
# One more card has been seen, and taken with a known partner. Not every stage has one.
AFTER_MATCHING = {
    Stage.THREE_UNSEEN: Stage.TWO_UNSEEN,
    Stage.TWO_UNSEEN_TWO_KNOWN: Stage.ONE_UNSEEN,
    Stage.ONE_UNSEEN: Stage.ALL_SEEN,
}

# The number of families at each stage but the last.
Census = tuple[int, ...]
_STAGES = tuple(Stage)[:-1]


def family_sizes(variant: Variant) -> Counter[str]:
    return Counter(map(variant.family, variant.deck))


def stage_of(unseen: int, known: int) -> Stage:
    if unseen == 2:
        return Stage.TWO_UNSEEN_TWO_KNOWN if known else Stage.TWO_UNSEEN
    stages = {4: Stage.FOUR_UNSEEN, 3: Stage.THREE_UNSEEN, 1: Stage.ONE_UNSEEN}
    return stages.get(unseen, Stage.ALL_SEEN)


def census_of(stages: list[Stage]) -> Census:
    return tuple(map(stages.count, _STAGES))


def moved(census: Census, before: Stage, after: Stage) -> Census:
    counts = [*census, 0]
    counts[before] -= 1
    counts[after] += 1
    return tuple(counts[:-1])


def draws(census: Census, own: Stage | None = None) -> Iterator[tuple[float, Stage | None]]:
    """The chance of each stage for the next unseen card.

    With a card of an `own`-stage family already up, that family is given apart, as None.
    """
    cards = [count * unseen for count, unseen in zip(census, UNSEEN, strict=True)]
    total = sum(cards)
    if own is not None:
        cards[own] -= UNSEEN[own]
        yield UNSEEN[own] / total, None
    for stage in _STAGES:
        if cards[stage]:
            yield cards[stage] / total, stage
