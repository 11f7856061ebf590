"""The records in the old files of Pairs."""

from typing import Literal

from msgspec import Struct

from arcade.legacy.records import Seconds
from arcade.pairs.rules.cards import Card, Match, Variant
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import MOST_PLAYERS, Player, Setup, Strength, computer_word
from arcade.storage.hall.entries import Count


class _OldVariant(Struct, kw_only=True):
    cards: Count
    match: Match
    jokers: bool
    deck: Literal["cards", "pictures"] = "cards"

    def __post_init__(self) -> None:
        self.variant.check()

    @property
    def variant(self) -> Variant:
        return Variant(self.cards, self.match, self.jokers, self.deck == "pictures").normalised


class OldResult(_OldVariant, kw_only=True):
    date: str
    attempts: Count
    slips: Count
    seconds: Seconds
    id: str = ""
    practice: bool = False


class OldSeat(Struct):
    name: str
    computer: Strength | None = None


class OldSetup(_OldVariant, kw_only=True):
    players: list[OldSeat]
    go_again: bool
    first: Count | None = None
    form: str = ""
    folders: list[str] = []  # one for each seat, or none if only names were stored

    def __post_init__(self) -> None:
        self.setup.check()
        if len(self.folders) not in (0, len(self.players)):
            raise ValueError("each seat needs a folder")

    @property
    def setup(self) -> Setup:
        players = tuple(Player(seat.name, seat.computer) for seat in self.players)
        return Setup(self.variant, players, self.go_again, self.first or 0)


class OldGame(OldSetup, kw_only=True):
    deal: list[int]
    turns: list[int]
    seconds: Seconds
    practice: bool
    daily: str
    id: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.game.over:
            raise ValueError("the game is finished")

    @property
    def game(self) -> PairsGame:
        return PairsGame(self.setup, list(map(Card, self.deal)), self.turns)


class OldContest(Struct):
    identity: str
    players: list[str]  # a person's folder, or such as `cpu:easy` and `cpu:easy2`
    names: list[str]
    winners: list[str]

    def __post_init__(self) -> None:
        if not 1 < len(self.players) == len(self.names) <= MOST_PLAYERS:
            raise ValueError("each player needs a name")

    @property
    def setup(self) -> Setup:
        """The set-up has the default cards, because the real ones were not recorded."""
        computers = {computer_word(strength): strength for strength in Strength}
        strengths = (computers.get(key.rstrip("234")) for key in self.players)
        return Setup(Variant(), tuple(map(Player, self.names, strengths)))
