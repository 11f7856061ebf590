"""Puts cards and scores into words for the spoken mode."""

from collections.abc import Iterable
from itertools import groupby

from arcade.pairs.rules.cards import RANKS, Card, Match, Variant
from arcade.pairs.rules.game import PairsGame, Place
from arcade.text import listed, plural

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
_SUITS = {"H": "hearts", "D": "diamonds", "S": "spades", "C": "clubs"}


def card_in_words(card: Card) -> str:
    if card.suit:
        return f"the {_RANKS[card.rank]} of {_SUITS[card.suit]}"
    return "a joker" if card.is_joker else str(card)


def rule(variant: Variant) -> str:
    alike = "rank and colour" if variant.match is Match.COLOUR else "rank"
    return f"Find two of the same {'picture' if variant.pictures else alike}."


def ranges(places: Iterable[Place]) -> str:
    """Lists card numbers briefly, as in `1 to 4, 7, 8 and 10`."""
    parts: list[str] = []
    for _, group in groupby(enumerate(sorted(places)), lambda each: each[1] - each[0]):
        run = [str(place) for _, place in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)


def score(game: PairsGame) -> str:
    if len(game.pairs) > 1:
        scores = (f"{player.called} {pairs}" for player, pairs in game.pairs.items())
        return f"Score: {', '.join(scores)}."
    found, attempts = game.pairs[game.player], plural(len(game.attempts), "attempt")
    return f"{found} of {game.setup.variant.pairs} pairs, in {attempts}."
