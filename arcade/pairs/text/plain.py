"""Plays Pairs in the plain mode, a line of text at a time."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from random import Random

from arcade.clocks import Clocks
from arcade.errors import ArcadeError
from arcade.kit.dialogue import ask, wants_another
from arcade.pairs.play import PairsInPlay, new_game
from arcade.pairs.rules.cards import RANKS
from arcade.pairs.rules.game import Attempt, PairsGame, RefusedError
from arcade.pairs.rules.setup import Setup
from arcade.pairs.wording import outcome, par_line, verdict
from arcade.storage.store import Store
from arcade.text import clean_name, plural


def run(store: Store, make_setup: Callable[[], Setup], seed: int | None) -> None:
    """Plays until the player stops. `make_setup` runs after the greeting, as it may ask a name."""
    print("Welcome to Pairs!")
    with suppress(EOFError):
        setup, random = make_setup(), Random(seed)
        _play(store, setup, random, practice=seed is not None)
        while wants_another():
            _play(store, setup, random, practice=seed is not None)
    print("Thanks for playing!")


def ask_name(usual: str) -> str:
    while True:
        try:
            return clean_name(ask("What is your name? ") or usual)
        except ArcadeError as error:
            print(f"Invalid value. {error}")


def _play(store: Store, setup: Setup, random: Random, *, practice: bool) -> None:
    saved = new_game(setup, random, practice=practice)
    owner = store.profile(setup.players[0].name)
    play = PairsInPlay(store, owner, saved, random, Clocks(), afresh=True)
    game = play.game
    while not game.over:
        _print_table(game)
        if len(setup.players) > 1:
            print(f"{game.player.name}'s turn.")
        _turn_card(play, "First card: ")
        attempt = _turn_card(play, "Second card: ")
        assert attempt
        print(verdict(attempt, name_of=attrgetter("name")))
    if len(setup.players) > 1:
        for player, pairs in game.pairs.items():
            print(f"{player.name}: {plural(pairs, 'pair')}")
    print(outcome(game, name_of=attrgetter("name")))
    if len(setup.players) == 1:
        print(par_line(game))


def _turn_card(play: PairsInPlay, prompt: str) -> Attempt | None:
    game = play.game
    while True:
        if game.player.strength:
            place = play.computers_choice()
            print(f"{prompt}{place}")
        else:
            answer = ask(prompt)
            if answer.lower() in ("q", "quit"):
                raise EOFError
            place = game.place_named(answer)
        try:
            attempt = play.turn(place)
        except RefusedError as error:
            print(f"Invalid value. {error}")
        else:
            print(f"Card {place} is {game.card(place)}.")
            return attempt


def _print_table(game: PairsGame) -> None:
    numbers = [
        f"{place:2}" if place in game.on_table else "  " for place in range(1, len(game.deal) + 1)
    ]
    for start in range(0, len(numbers), len(RANKS)):
        print(" ".join(numbers[start : start + len(RANKS)]).rstrip())
