"""The ladder that a child climbs: each win with picture cards leads to a bigger deal."""

from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.rules.cards import Variant
from arcade.storage.profile import Profile

RUNGS = tuple(Variant(cards, pictures=True) for cards in (12, 16, 20, 24, 28, 32))


def rungs_won(profile: Profile) -> list[bool]:
    """Returns whether each deal has been won. A win counts for every smaller deal too."""
    history = PairsProgress(profile).history()
    most = max((past.variant.cards for past in history if past.variant.pictures), default=0)
    return [rung.cards <= most for rung in RUNGS]


def next_kids_deal(profile: Profile) -> Variant:
    return RUNGS[min(sum(rungs_won(profile)), len(RUNGS) - 1)]
