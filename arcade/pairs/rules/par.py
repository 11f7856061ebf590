"""Works out par, and a solo game's points and stars."""

from functools import cache
from math import ceil

from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.unseen import (
    AFTER_MATCHING,
    AFTER_SEEING,
    Census,
    census_of,
    draws,
    family_sizes,
    moved,
    stage_of,
)


def par(variant: Variant) -> float:
    """Returns the number of attempts that a perfect memory needs on average.

    The figure is exact for the best play: open with an unseen card, match it if its partner is
    known, and otherwise turn another unseen card. Known pairs are collected last.
    """
    stages = [stage_of(size, 0) for size in family_sizes(variant).values()]
    return variant.pairs + _misses(census_of(stages))


@cache
def _misses(census: Census) -> float:
    """Returns the expected number of attempts from here on that find no pair."""
    expected = 0.0
    for chance, first in draws(census):
        assert first is not None
        if first in AFTER_MATCHING:
            expected += chance * _misses(moved(census, first, AFTER_MATCHING[first]))
            continue
        own = AFTER_SEEING[first]
        seen = moved(census, first, own)
        for next_chance, second in draws(seen, own):
            if second is None:
                after = _misses(moved(seen, own, AFTER_MATCHING[own]))
            else:
                after = 1 + _misses(moved(seen, second, AFTER_SEEING[second]))
            expected += chance * next_chance * after
    return expected


def points(variant: Variant, attempts: int, seconds: float) -> int:
    """Returns the points.

    The time bonus is less than one attempt costs, so attempts count first.
    """
    return 1000 * variant.pairs - 100 * attempts + max(0, 99 - int(seconds // 5))


_SIZES = (8, 12, 16, 24, 36, 52)
# Stars allow these multiples of par, because par itself needs a perfect memory.
_PARS_FOR = {3: 1.3, 2: 1.8}


def attempts_for(variant: Variant, stars: int) -> int:
    """Returns the most attempts that still earn this many stars, which must be two or three."""
    return ceil(par(variant) * _PARS_FOR[stars])


def stars(variant: Variant, attempts: int) -> int:
    return next((count for count in _PARS_FOR if attempts <= attempts_for(variant, count)), 1)


def next_size(variant: Variant) -> Variant | None:
    return next((variant._replace(cards=size) for size in _SIZES if size > variant.cards), None)
