"""Decides whether the expert turns a new card after a first card with no known partner.

A new card may match by luck, but it may also show the next player a pair. The odds are exact for
two players who forget nothing, take known pairs at once and never pass.
"""

from functools import cache

from arcade.pairs.rules.unseen import AFTER_MATCHING, AFTER_SEEING, Census, Stage, draws, moved


def should_risk_new_card(census: Census, own: Stage, go_again: bool) -> bool:
    """Returns True if turning a new card is at least as good as turning a known one.

    The census includes the card that is face up, whose family is now at the stage `own`.
    """
    return _lead_with_new_card(census, own, go_again) >= -_lead(census, go_again)


@cache
def _lead(census: Census, go_again: bool) -> float:
    """How many more of the remaining pairs the player to move can expect than the other."""
    expected = 0.0
    for chance, first in draws(census):
        assert first is not None
        if first in AFTER_MATCHING:
            expected += chance * _lead_on_taking(census, first, go_again)
            continue
        own = AFTER_SEEING[first]
        seen = moved(census, first, own)
        lead = _lead_with_new_card(seen, own, go_again)
        if census[Stage.THREE_UNSEEN] or census[Stage.ONE_UNSEEN]:  # a known card to turn instead
            lead = max(lead, -_lead(seen, go_again))
        expected += chance * lead
    return expected


def _lead_on_taking(census: Census, stage: Stage, go_again: bool) -> float:
    rest = _lead(moved(census, stage, AFTER_MATCHING[stage]), go_again)
    return 1 + rest if go_again else 1 - rest


def _lead_with_new_card(census: Census, own: Stage, go_again: bool) -> float:
    expected = 0.0
    for chance, second in draws(census, own):
        if second is None:
            expected += chance * _lead_on_taking(census, own, go_again)
        elif second in AFTER_MATCHING:
            expected -= chance * _lead_on_taking(census, second, go_again)
        else:
            expected -= chance * _lead(moved(census, second, AFTER_SEEING[second]), go_again)
    return expected
