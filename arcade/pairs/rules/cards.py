"""The cards, and the kinds of deck that they can make up."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from arcade.errors import ArcadeError

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "HDSC"
FULL_DECK = len(RANKS) * len(SUITS)
DECK_SIZES = range(8, FULL_DECK + 1, len(SUITS))

# Saved games hold a picture's number, so this order must never change. Add new ones at the end.
PICTURES = (
    "apple", "boat", "cake", "car", "carrot", "cat", "cherry", "crown", "cup",
    "duck", "fish", "flower", "ghost", "heart", "house", "key", "kite", "ladder",
    "moon", "owl", "rabbit", "rocket", "snail", "star", "sun", "tree", "umbrella",
)  # fmt: skip
FIRST_PICTURE = 100
_PICTURE_NUMBERS = range(FIRST_PICTURE, FIRST_PICTURE + len(PICTURES))


class OptionError(ArcadeError):
    """A game cannot be set up that way."""


class Card(NamedTuple):
    number: int  # 0 to 51 are cards, 52 and 53 are jokers, and 100 upwards are pictures

    @property
    def picture(self) -> str:
        """The picture's name, or "" for a playing card."""
        return PICTURES[self.number - FIRST_PICTURE] if self.number >= FIRST_PICTURE else ""

    @property
    def is_joker(self) -> bool:
        return FULL_DECK <= self.number < FIRST_PICTURE

    @property
    def rank(self) -> str:
        if self.picture:
            return ""
        return "Joker" if self.is_joker else RANKS[self.number % len(RANKS)]

    @property
    def suit(self) -> str:
        return SUITS[self.number // len(RANKS)] if self.number < FULL_DECK else ""

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    def __str__(self) -> str:
        if self.picture:
            return f"{'an' if self.picture[0] in 'aeiou' else 'a'} {self.picture}"
        return self.rank + self.suit


class Match(StrEnum):
    RANK = "rank"
    COLOUR = "colour"  # rank and colour


class Variant(NamedTuple):
    cards: int = FULL_DECK  # not counting jokers
    match: Match = Match.RANK
    jokers: bool = False  # with pictures, this adds one more pair of pictures
    pictures: bool = False

    def check(self) -> None:
        if self.cards not in DECK_SIZES:
            raise OptionError(
                f"The number of cards must be a multiple of 4 from 8 to 52, not {self.cards}."
            )

    @property
    def normalised(self) -> "Variant":
        """The same variant, but always matched by rank if it has pictures, which have no colour."""
        return self._replace(match=Match.RANK) if self.pictures else self

    @property
    def deck(self) -> list[Card]:
        """The cards in order. A deal of pictures has as many cards, but may use other pictures."""
        if self.pictures:
            return _twins(_PICTURE_NUMBERS[: self.pairs])
        ranks = self.cards // len(SUITS)
        numbers = [number for number in range(FULL_DECK) if number % len(RANKS) < ranks]
        if self.jokers:
            numbers += [FULL_DECK, FULL_DECK + 1]
        return list(map(Card, numbers))

    @property
    def pairs(self) -> int:
        return self.cards // 2 + (1 if self.jokers else 0)

    def deal(self, random: Random) -> tuple[Card, ...]:
        cards = _twins(random.sample(_PICTURE_NUMBERS, self.pairs)) if self.pictures else self.deck
        random.shuffle(cards)
        return tuple(cards)

    def can_deal(self, cards: Sequence[Card]) -> bool:
        if not self.pictures:
            return sorted(cards) == self.deck
        chosen = {card.number for card in cards}.intersection(_PICTURE_NUMBERS)
        return len(chosen) == self.pairs and sorted(cards) == sorted(_twins(chosen))

    def family(self, card: Card) -> str:
        """Returns the card's family. Two cards match if they have the same family."""
        if self.pictures:
            return card.picture
        return f"red {card.rank}" if self.match is Match.COLOUR and card.is_red else card.rank

    def __str__(self) -> str:
        """Describes the variant. The Hall of Fame stores this as a key, so it must not change."""
        if self.pictures:
            return f"{2 * self.pairs} picture cards"
        rule = "rank" if self.match is Match.RANK else "rank and colour"
        return f"{self.cards} cards{' and jokers' if self.jokers else ''}, by {rule}"


QUICK, CLASSIC = Variant(16), Variant()
FOR_A_DUEL, FOR_FRIENDS = Variant(24), Variant(24, pictures=True)


def _twins(numbers: Iterable[int]) -> list[Card]:
    return list(map(Card, numbers)) * 2
