"""How a game of Pairs begins or is taken up again, on a screen or in words."""

from datetime import date
from random import Random

from arcade.pairs.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.game import Game
from arcade.pairs.saves.unfinished import SavedPairs, UnfinishedPairs
from arcade.pairs.setup import Player, Setup
from arcade.storage.profile import Profile
from arcade.storage.store import Store


def new_game(store: Store, setup: Setup, random: Random, *, practice: bool) -> SavedPairs:
    for name, strength in setup.players:
        if not strength and store.players.name_now(name).casefold() != name.casefold():
            store.profile(name).enrol(None)  # a newcomer has taken a name that was given up
    return SavedPairs.new(Game(setup, setup.variant.deal(random)), practice=practice)


def daily_game(profile: Profile, day: date) -> SavedPairs:
    setup = Setup(DAILY_VARIANT, (Player(profile.name),))
    begun = UnfinishedPairs(profile, str(day)).latest()
    return begun or SavedPairs.new(Game(setup, daily_deal(day)), daily=str(day))


def with_todays_names(store: Store, saved: SavedPairs) -> SavedPairs:
    game = saved.game
    return saved._replace(
        game=Game(game.setup.renamed(store.players.name_now), game.deal, game.turns)
    )
