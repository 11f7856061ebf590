"""How a game of Pairs begins or is taken up again, on a screen or in words."""

from datetime import date
from random import Random

from arcade.pairs.rules.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.rules.game import Game
from arcade.pairs.rules.setup import Player, Setup
from arcade.pairs.saves.seats import as_named_today, folders_of
from arcade.pairs.saves.unfinished import SavedPairs, UnfinishedPairs
from arcade.storage.profile import Profile
from arcade.storage.store import Store


def new_game(store: Store, setup: Setup, random: Random, *, practice: bool) -> SavedPairs:
    game = Game(setup, setup.variant.deal(random))
    return SavedPairs.new(game, folders_of(setup, store.players), practice=practice)


def daily_game(profile: Profile, day: date) -> SavedPairs:
    setup = Setup(DAILY_VARIANT, (Player(profile.name),))
    begun = UnfinishedPairs(profile, str(day)).latest()
    return begun or SavedPairs.new(Game(setup, daily_deal(day)), (profile.folder,), daily=str(day))


def with_todays_names(store: Store, saved: SavedPairs) -> SavedPairs:
    game = saved.game
    setup = as_named_today(game.setup, saved.folders, store.players)
    folders = saved.folders or folders_of(setup, store.players)
    return saved._replace(game=Game(setup, game.deal, game.turns), folders=folders)
