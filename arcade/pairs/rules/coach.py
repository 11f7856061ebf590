"""Finds the slips in a game, which are the attempts that a perfect memory would not have wasted.

The screens call them memory mistakes.
"""

from typing import NamedTuple

from arcade.pairs.rules.game import PairsGame, Place


class Slip(NamedTuple):
    attempt: int  # counted from 1
    forgotten: Place  # the first card's partner, or a second card that was known not to match
    seen_at: int  # the attempt that had last shown it
    was_partner: bool


def slips(game: PairsGame) -> list[Slip]:
    found = []
    last_seen: dict[Place, int] = {}
    for number, (_, first, second, matched) in enumerate(game.attempts, 1):
        if matched:
            last_seen.pop(first, None)
            last_seen.pop(second, None)
            continue
        family = game.family(first)
        partners = [place for place in last_seen if place != first and game.family(place) == family]
        if partners:
            partner = max(partners, key=last_seen.__getitem__)
            found.append(Slip(number, partner, last_seen[partner], was_partner=True))
        elif second in last_seen:
            found.append(Slip(number, second, last_seen[second], was_partner=False))
        last_seen[first] = last_seen[second] = number
    return found
