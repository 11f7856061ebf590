"""One game of Pairs being played. Every front end turns its cards here, and shows what results."""

from datetime import date
from random import Random
from typing import NamedTuple

from arcade.clocks import Clocks, Stopwatch
from arcade.pairs.computers.players import ComputerSeats
from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.progress.results import finish_saved_game, record_pairs
from arcade.pairs.progress.rivalries import Rivalries, Rivalry
from arcade.pairs.progress.seats import as_named_today, folders_of
from arcade.pairs.progress.unfinished import Ended, SavedPairs, UnfinishedPairs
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
    """With `afresh`, it is never saved unfinished."""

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
        self._profile = profile
        self._random = random
        self._clocks = clocks
        self._afresh = afresh
        self._unfinished = UnfinishedPairs(profile, saved.daily)
        self.result: PairsResult | None = None
        self._take_up(saved)

    @property
    def saved(self) -> SavedPairs:
        """As it stands."""
        return self._start._replace(seconds=self.stopwatch.seconds)

    def computers_choice(self) -> Place:
        return self._computers.ask()

    def turn(self, place: Place) -> Attempt | None:
        """The second card of two completes an attempt. A result is stored before it returns."""
        news = self._unfinished.news_of(self._start)
        if isinstance(news, Ended):
            raise EndedElsewhereError
        if news:
            self._take_up(news)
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

    def give_up(self) -> None:
        self._unfinished.end(self._start)

    def _take_up(self, saved: SavedPairs) -> None:
        self._start = with_todays_names(self._store, saved)
        self.game = self._start.game
        self.stopwatch = Stopwatch(self._clocks.seconds, saved.seconds)
        self._computers = ComputerSeats(self.game, self._random)

    def _finish(self) -> PairsResult:
        store = self._store
        finished = with_todays_names(store, self.saved)  # another window may have changed them
        setup, old_best = finished.game.setup, None
        if setup.is_solo:
            progress = PairsProgress(store.profile(setup.players[0].name))
            old_best = progress.personal_best(setup.variant)
        now = self._clocks.now()
        if self._afresh:
            placing = record_pairs(store, now, finished)
        else:
            placing = finish_saved_game(store, self._profile, now, finished)
        return PairsResult(finished, placing, old_best, Rivalries(store).among(setup.players))


def new_game(store: Store, setup: Setup, random: Random, *, practice: bool) -> SavedPairs:
    game = PairsGame(setup, setup.variant.deal(random))
    return SavedPairs.new(game, folders_of(setup, store.players), practice=practice)


def daily_game(profile: Profile, day: date) -> SavedPairs:
    setup = Setup(DAILY_VARIANT, (Player(profile.name),))
    begun = UnfinishedPairs(profile, str(day)).latest()
    return begun or SavedPairs.new(
        PairsGame(setup, daily_deal(day)), (profile.folder,), daily=str(day)
    )


def with_todays_names(store: Store, saved: SavedPairs) -> SavedPairs:
    game = saved.game
    setup = as_named_today(game.setup, saved.folders, store.players)
    folders = saved.folders or folders_of(setup, store.players)
    return saved._replace(game=PairsGame(setup, game.deal, game.turns), folders=folders)
