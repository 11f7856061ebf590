"""Describes the unseen cards, from the view of a player who forgets nothing.

A family is a set of cards that match each other. The odds depend only on how many families are at
each stage, so they are quick to work out exactly.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum

from arcade.pairs.rules.cards import Variant


class Stage(IntEnum):
    """How many of a family's cards are unseen, and how many are known and still on the table."""

    FOUR_UNSEEN = 0
    THREE_UNSEEN = 1  # and one known
    TWO_UNSEEN_TWO_KNOWN = 2
    TWO_UNSEEN = 3  # and none known
    ONE_UNSEEN = 4  # and a partner known
    ALL_SEEN = 5


UNSEEN = (4, 3, 2, 2, 1)
# This is each stage's next stage when one more card is seen and stays on the table.
AFTER_SEEING = (
    Stage.THREE_UNSEEN,
    Stage.TWO_UNSEEN_TWO_KNOWN,
    Stage.ONE_UNSEEN,
    Stage.ONE_UNSEEN,
    Stage.ALL_SEEN,
)
# This is the next stage when one more card is seen and taken with a known partner.
AFTER_MATCHING = {
    Stage.THREE_UNSEEN: Stage.TWO_UNSEEN,
    Stage.TWO_UNSEEN_TWO_KNOWN: Stage.ONE_UNSEEN,
    Stage.ONE_UNSEEN: Stage.ALL_SEEN,
}

# A census counts the families at each stage except the last.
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
    """Yields the chance that the next unseen card is from a family at each stage.

    If a card is face up, `own` is its family's stage. That family is yielded separately, as None.
    """
    cards = [count * unseen for count, unseen in zip(census, UNSEEN, strict=True)]
    total = sum(cards)
    if own is not None:
        cards[own] -= UNSEEN[own]
        yield UNSEEN[own] / total, None
    for stage in _STAGES:
        if cards[stage]:
            yield cards[stage] / total, stage
