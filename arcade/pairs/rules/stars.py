"""Stars for a solo game, and the next size to try."""

from math import ceil

from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.par import par

_SIZES = (8, 12, 16, 24, 36, 52)
# Par takes a perfect memory, so a good one earns three stars.
_PARS_FOR = {3: 1.3, 2: 1.8}


def attempts_for(variant: Variant, stars: int) -> int:
    """The most that earn two or three stars."""
    return ceil(par(variant) * _PARS_FOR[stars])


def stars(variant: Variant, attempts: int) -> int:
    return next((count for count in _PARS_FOR if attempts <= attempts_for(variant, count)), 1)


def next_size(variant: Variant) -> Variant | None:
    return next((variant._replace(cards=size) for size in _SIZES if size > variant.cards), None)
