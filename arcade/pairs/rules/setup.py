"""Who plays, with which cards, and by which rule."""

from enum import StrEnum
from typing import NamedTuple, Self

from arcade.pairs.rules.cards import OptionError, Variant
from arcade.text import clean_name

MOST_PLAYERS = 4
_COMPUTER_PREFIX = "cpu:"


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"


class Player(NamedTuple):
    name: str
    strength: Strength | None = None  # None for a person

    @property
    def called(self) -> str:
        """The name that is shown and spoken, such as Easy Bot. Saves and `--plain` use `name`."""
        if not self.strength:
            return self.name
        strength, *number = self.name.split()
        return " ".join([strength, "Bot", *number])


class Setup(NamedTuple):
    variant: Variant
    players: tuple[Player, ...]
    go_again: bool = False
    first: int = 0  # the seat that begins

    def rematch(self) -> Self:
        return self._replace(first=(self.first + 1) % len(self.players))

    def is_like(self, other: Self) -> bool:
        return self.variant == other.variant and set(self.players) == set(other.players)

    def check(self) -> None:
        """Raises an `OptionError` that says what is allowed."""
        self.variant.check()
        if not 1 <= len(self.players) <= MOST_PLAYERS:
            raise OptionError(f"A game has 1 to {MOST_PLAYERS} players, not {len(self.players)}.")
        if self.first >= len(self.players):
            raise OptionError("The first player is not at the table.")
        names = [player.name.casefold() for player in self.players]
        for player in self.players:
            if names.count(player.name.casefold()) > 1:
                raise OptionError(
                    f"Two players are called {player.name}: each needs a different name."
                )

    @property
    def has_people(self) -> bool:
        return any(player.strength is None for player in self.players)

    @property
    def is_solo(self) -> bool:
        """Is true if one person plays alone.

        Only such games are ranked and checked for mistakes.
        """
        return len(self.players) == 1 and self.players[0].strength is None


def parse_players(words: list[str]) -> tuple[Player, ...]:
    """Makes players from names and words such as `cpu:easy`. A second Easy is called Easy 2."""
    players: list[Player] = []
    for word in words:
        name = clean_name(word)
        if not name.lower().startswith(_COMPUTER_PREFIX):
            players.append(Player(name))
            continue
        try:
            strength = Strength(name.lower().removeprefix(_COMPUTER_PREFIX).strip())
        except ValueError:
            allowed = ", ".join(map(computer_word, Strength))
            raise OptionError(f"There is no {name}: the computers are {allowed}.") from None
        alike = sum(player.strength is strength for player in players)
        players.append(Player(strength.title() + (f" {alike + 1}" if alike else ""), strength))
    return tuple(players)


def computer_word(strength: Strength) -> str:
    return _COMPUTER_PREFIX + strength
