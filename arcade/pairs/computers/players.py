"""Computer players. They are told each card as it is turned, and are never given the deal."""

from collections import Counter
from random import Random

from arcade.pairs.computers.tactics import should_risk_new_card
from arcade.pairs.rules.game import Attempt, PairsGame, Place
from arcade.pairs.rules.setup import Player, Setup, Strength
from arcade.pairs.rules.unseen import census_of, family_sizes, stage_of


class Computer:
    """Forgets nothing, takes any pair that it knows, and otherwise turns new cards."""

    def __init__(self, setup: Setup, random: Random) -> None:
        self._setup = setup
        self._random = random
        self._on_table = list(range(1, 2 * setup.variant.pairs + 1))
        self._known: dict[Place, str] = {}  # each card's family, least recently seen first

    def see(self, place: Place, family: str) -> None:
        self._known.pop(place, None)
        self._known[place] = family

    def see_result(self, attempt: Attempt) -> None:
        if attempt.matched:
            for place in (attempt.first, attempt.second):
                self._on_table.remove(place)
                del self._known[place]

    def choose(self, first: Place | None) -> Place:
        """Returns the next card to turn. `first` is the card that is already face up, if any."""
        if first is None:
            return self._open()
        return self._partner_of(first) or self._guess(first)

    def _open(self) -> Place:
        return next(filter(self._partner_of, self._known), None) or self._new_card()

    def _guess(self, first: Place) -> Place:
        return self._new_card()

    def _partner_of(self, place: Place) -> Place | None:
        family = self._known[place]
        alike = (other for other, its in self._known.items() if its == family and other != place)
        return next(alike, None)

    def _new_card(self) -> Place:
        return self._random.choice([place for place in self._on_table if place not in self._known])


class Forgetful(Computer):
    """Remembers about `span` cards, and forgets the oldest first."""

    def __init__(self, setup: Setup, random: Random, span: int) -> None:
        super().__init__(setup, random)
        self._span = span

    def see_result(self, attempt: Attempt) -> None:
        super().see_result(attempt)
        # The more cards it knows, the likelier it is to forget one. It never keeps twice its span.
        while self._random.random() < (len(self._known) / (2 * self._span)) ** 2:
            del self._known[next(iter(self._known))]


class Expert(Computer):
    """Turns a known card second when a new one would more likely help the next player.

    Its first card is a new one or half of a pair, so it never passes.
    """

    def __init__(self, setup: Setup, random: Random) -> None:
        super().__init__(setup, random)
        self._sizes = family_sizes(setup.variant)
        # It cannot know which pictures were dealt, so it keeps only the sizes of unseen families.
        self._unseen_sizes = list(self._sizes.values())
        self._left: dict[str, int] = {}

    def see(self, place: Place, family: str) -> None:
        if family not in self._left:
            self._left[family] = 2 if self._setup.variant.pictures else self._sizes[family]
            self._unseen_sizes.remove(self._left[family])
        super().see(place, family)

    def see_result(self, attempt: Attempt) -> None:
        if attempt.matched:
            self._left[self._known[attempt.first]] -= 2
        super().see_result(attempt)

    def _open(self) -> Place:
        alone = len(self._setup.players) == 1
        # With nobody to take them, known pairs are best left for last.
        if alone and len(self._known) < len(self._on_table):
            return self._new_card()
        return super()._open()

    def _guess(self, first: Place) -> Place:
        harmless = [place for place in self._known if place != first]
        if not harmless or len(self._setup.players) == 1:
            return self._new_card()
        known = Counter(self._known.values())
        stages = {
            family: stage_of(left - known[family], known[family])
            for family, left in self._left.items()
        }
        unmet = [stage_of(size, 0) for size in self._unseen_sizes]
        census, own = census_of([*stages.values(), *unmet]), stages[self._known[first]]
        if should_risk_new_card(census, own, self._setup.go_again):
            return self._new_card()
        return harmless[-1]  # the card seen last helps a forgetful opponent least


_SPANS = {Strength.EASY: 2, Strength.MEDIUM: 6}


def computer_for(strength: Strength, setup: Setup, random: Random) -> Computer:
    if strength is Strength.EXPERT:
        return Expert(setup, random)
    return Forgetful(setup, random, _SPANS[strength])


class ComputerSeats:
    """Stands between a game and its computer players, and shows them only what has been turned."""

    def __init__(self, game: PairsGame, random: Random) -> None:
        self._game = game
        self._shown = 0
        self.computers: dict[Player, Computer] = {
            player: computer_for(player.strength, game.setup, random)
            for player in game.setup.players
            if player.strength
        }

    def ask(self) -> Place:
        """Returns the card chosen by the computer whose turn it is."""
        game = self._game
        for index in range(self._shown, len(game.turns)):
            for computer in self.computers.values():
                computer.see(game.turns[index], game.family(game.turns[index]))
                if index % 2:
                    computer.see_result(game.attempts[index // 2])
        self._shown = len(game.turns)
        return self.computers[game.player].choose(game.first)
