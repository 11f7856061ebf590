"""One game of Pairs being played. Every front end turns its cards here, and shows what results."""

from contextlib import suppress
from datetime import date
from random import Random
from typing import NamedTuple

from arcade.clocks import Clocks, Stopwatch
from arcade.errors import OutOfReachError
from arcade.pairs.computers.players import ComputerSeats
from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.progress.results import record_pairs
from arcade.pairs.progress.rivalries import Rivalry, rivalry_among
from arcade.pairs.progress.unfinished import SavedPairs, UnfinishedPairs
from arcade.pairs.rules.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.rules.game import Attempt, PairsGame, Place
from arcade.pairs.rules.setup import Player, Setup
from arcade.storage.profile import Profile
from arcade.storage.results import Placing
from arcade.storage.store import Store


class WentOnElsewhereError(Exception):
    """Another window has played on. The game now stands where that one left it."""


class EndedElsewhereError(Exception):
    """Another window has finished the game, or given it up."""


class PairsResult(NamedTuple):
    finished: SavedPairs
    placing: Placing
    old_best: int | None  # in attempts
    rivalry: Rivalry  # this game included


class PairsInPlay:
    """A game in progress. With `afresh`, it is saved only when it is finished."""

    def __init__(
        self,
        store: Store,
        profile: Profile,
        saved: SavedPairs,
        random: Random,
        clocks: Clocks,
        *,
        afresh: bool = False,
    ) -> None:
        self._store = store
        self._random = random
        self._clocks = clocks
        self._afresh = afresh
        self._unfinished = UnfinishedPairs(profile, saved.daily)
        self.result: PairsResult | None = None
        self._load(saved)

    @property
    def saved(self) -> SavedPairs:
        """The game so far, in the form in which it is saved."""
        return self._start._replace(seconds=self.stopwatch.seconds)

    def computers_choice(self) -> Place:
        return self._computers.ask()

    def turn(self, place: Place) -> Attempt | None:
        """Turns a card, and returns the attempt if that was its second card.

        If the game is now over, its result is saved before this returns.
        """
        if self._unfinished.is_overtaken(self._start):
            if not (newer := self._unfinished.as_stored(self._start)):
                raise EndedElsewhereError
            self._load(newer)
            raise WentOnElsewhereError
        attempt = self.game.turn(place)
        self.stopwatch.start()
        if self.game.over:
            self.result = self._finish()
        self.save()
        return attempt

    def save(self) -> None:
        if self.game.turns and not (self.game.over or self._afresh):
            self._unfinished.save(self.saved)

    def give_up(self) -> Setup:
        """Gives up the game, and returns its set-up with the players' current names."""
        stored = self._unfinished.as_stored(self._start) or self._start
        self._unfinished.give_up(self._start)
        return stored.game.setup

    def _load(self, saved: SavedPairs) -> None:
        self._start = saved._replace(
            game=PairsGame(saved.game.setup, saved.game.deal, saved.game.turns)
        )
        self.game = self._start.game
        self.stopwatch = Stopwatch(self._clocks.seconds, saved.seconds)
        self._computers = ComputerSeats(self.game, self._random)

    def _finish(self) -> PairsResult:
        store, finished, old_best = self._store, self.saved, None
        setup = finished.game.setup
        with suppress(OutOfReachError):  # the result must still be queued to be saved
            if stored := self._unfinished.as_stored(finished):  # a name may have changed meanwhile
                setup = stored.game.setup
                finished = finished._replace(game=PairsGame(setup, self.game.deal, self.game.turns))
            if setup.is_solo:
                progress = PairsProgress(store.profile(setup.players[0].name))
                old_best = progress.personal_best(setup.variant)
        placing = record_pairs(store, self._clocks.now(), finished)
        rivalry = Rivalry({}, 0)
        with suppress(OutOfReachError):
            rivalry = rivalry_among(store, setup.players)
        return PairsResult(finished, placing, old_best, rivalry)


def new_game(setup: Setup, random: Random, *, practice: bool) -> SavedPairs:
    game = PairsGame(setup, setup.variant.deal(random))
    return SavedPairs.new(game, practice=practice)


def daily_game(profile: Profile, day: date) -> SavedPairs:
    setup = Setup(DAILY_VARIANT, (Player(profile.name),))
    begun = UnfinishedPairs(profile, str(day)).latest()
    return begun or SavedPairs.new(PairsGame(setup, daily_deal(day)), daily=str(day))
