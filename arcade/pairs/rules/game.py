"""A game of Pairs: the deal, and the cards turned so far."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.pairs.rules.cards import Card
from arcade.pairs.rules.setup import Player, Setup

# The number on the back of a card, from 1.
Place = int


class RefusedError(ArcadeError):
    """That card cannot be turned. It costs nothing."""


class Attempt(NamedTuple):
    player: Player
    first: Place
    second: Place
    matched: bool


class PairsGame:
    def __init__(self, setup: Setup, deal: Sequence[Card], turns: Iterable[Place] = ()) -> None:
        setup.check()
        if not setup.variant.can_deal(deal):
            raise ValueError("the deal is not the deck")
        self.setup = setup
        self.deal = tuple(deal)
        self.on_table = set(range(1, len(deal) + 1))
        self.turns: list[Place] = []
        self.attempts: list[Attempt] = []
        self.pairs = dict.fromkeys(setup.players, 0)
        self._seat = setup.first
        for place in turns:
            self.turn(place)

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.setup.players[self._seat]

    @property
    def first(self) -> Place | None:
        """The first card of the current attempt, or None between attempts."""
        return self.turns[-1] if len(self.turns) % 2 else None

    @property
    def over(self) -> bool:
        return not self.on_table

    @property
    def winners(self) -> list[Player]:
        most = max(self.pairs.values())
        return [player for player, pairs in self.pairs.items() if pairs == most]

    def card(self, place: Place) -> Card:
        return self.deal[place - 1]

    def family(self, place: Place) -> str:
        return self.setup.variant.family(self.card(place))

    def place_named(self, text: str) -> Place:
        """Returns the typed card number, or 0 for any other text, which `turn` then refuses."""
        text = text.strip()
        return int(text) if text.isdecimal() and len(text) < 10 else 0

    def turn(self, place: Place) -> Attempt | None:
        """Turns a card. The second of two completes an attempt, which is returned."""
        if not 1 <= place <= len(self.deal):
            raise RefusedError(f"Choose a card between 1 and {len(self.deal)}.")
        if place not in self.on_table:
            raise RefusedError(f"Card {place} has already been taken.")
        first = self.first
        if place == first:
            raise RefusedError(f"Card {place} is already face up.")
        self.turns.append(place)
        if first is None:
            return None
        attempt = Attempt(self.player, first, place, self.family(first) == self.family(place))
        self.attempts.append(attempt)
        if attempt.matched:
            self.on_table -= {first, place}
            self.pairs[self.player] += 1
        if not (attempt.matched and self.setup.go_again):
            self._seat = (self._seat + 1) % len(self.setup.players)
        return attempt
