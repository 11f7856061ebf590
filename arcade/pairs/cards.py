"""The cards, and the kinds of deck that they can make up."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from arcade.errors import ArcadeError

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "HDSC"
FULL_DECK = len(RANKS) * len(SUITS)
DECK_SIZES = range(8, FULL_DECK + 1, len(SUITS))


class OptionError(ArcadeError):
    """A game cannot be set up that way."""


class Card(NamedTuple):
    number: int  # 0 to 51, then the two jokers

    @property
    def is_joker(self) -> bool:
        return self.number >= FULL_DECK

    @property
    def rank(self) -> str:
        return "Joker" if self.is_joker else RANKS[self.number % len(RANKS)]

    @property
    def suit(self) -> str:
        return "" if self.is_joker else SUITS[self.number // len(RANKS)]

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    def __str__(self) -> str:
        return self.rank + self.suit


class Match(StrEnum):
    RANK = "rank"
    COLOUR = "colour"  # rank and colour


class Variant(NamedTuple):
    cards: int = FULL_DECK  # not counting jokers
    match: Match = Match.RANK
    jokers: bool = False

    def check(self) -> None:
        if self.cards not in DECK_SIZES:
            raise OptionError(
                f"The number of cards must be a multiple of 4 from 8 to 52, not {self.cards}."
            )

    @property
    def deck(self) -> list[Card]:
        ranks = self.cards // len(SUITS)
        numbers = [number for number in range(FULL_DECK) if number % len(RANKS) < ranks]
        return list(map(Card, numbers + [FULL_DECK, FULL_DECK + 1] * self.jokers))

    @property
    def pairs(self) -> int:
        return self.cards // 2 + self.jokers

    def deal(self, random: Random) -> tuple[Card, ...]:
        cards = self.deck
        random.shuffle(cards)
        return tuple(cards)

    def family(self, card: Card) -> str:
        """What two cards must have in common to match."""
        return f"red {card.rank}" if self.match is Match.COLOUR and card.is_red else card.rank

    def __str__(self) -> str:
        rule = "rank" if self.match is Match.RANK else "rank and colour"
        return f"{self.cards} cards{' and jokers' * self.jokers}, by {rule}"
