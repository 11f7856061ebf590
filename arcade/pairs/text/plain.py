"""Pairs a line at a time."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from random import Random

from arcade.errors import ArcadeError
from arcade.kit.dialogue import ask, wants_another
from arcade.pairs.computers.players import ComputerSeats
from arcade.pairs.rules.cards import RANKS
from arcade.pairs.rules.game import Attempt, Game, RefusedError
from arcade.pairs.rules.setup import Setup
from arcade.pairs.saves.results import record_pairs
from arcade.pairs.saves.unfinished import SavedPairs
from arcade.pairs.wording import outcome, par_line, verdict
from arcade.storage.store import Store
from arcade.text import clean_name, plural


def run(store: Store, make_setup: Callable[[], Setup], seed: int | None) -> None:
    """The set-up is made after the welcome, since that may mean asking for a name."""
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
    game = Game(setup, setup.variant.deal(random))
    seats, began = ComputerSeats(game, random), time.monotonic()
    while not game.over:
        _print_table(game)
        if len(setup.players) > 1:
            print(f"{game.player.name}'s turn.")
        _turn_card(game, seats, "First card: ")
        attempt = _turn_card(game, seats, "Second card: ")
        assert attempt
        if game.over:  # stored before the win is told
            record_pairs(
                store,
                datetime.now(),
                SavedPairs.new(game, practice=practice)._replace(seconds=time.monotonic() - began),
            )
        print(verdict(attempt))
    if len(setup.players) > 1:
        for player, pairs in game.pairs.items():
            print(f"{player.name}: {plural(pairs, 'pair')}")
    print(outcome(game))
    if len(setup.players) == 1:
        print(par_line(game))


def _turn_card(game: Game, seats: ComputerSeats, prompt: str) -> Attempt | None:
    while True:
        if game.player.strength:
            place = seats.ask()
            print(f"{prompt}{place}")
        else:
            answer = ask(prompt)
            if answer.lower() in ("q", "quit"):
                raise EOFError
            place = game.place_named(answer)
        try:
            attempt = game.turn(place)
        except RefusedError as error:
            print(f"Invalid value. {error}")
        else:
            print(f"Card {place} is {game.card(place)}.")
            return attempt


def _print_table(game: Game) -> None:
    numbers = [
        f"{place:2}" if place in game.on_table else "  " for place in range(1, len(game.deal) + 1)
    ]
    for start in range(0, len(numbers), len(RANKS)):
        print(" ".join(numbers[start : start + len(RANKS)]).rstrip())
