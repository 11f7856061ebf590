from random import Random
from statistics import mean

import pytest

from arcade.pairs.computers.players import ComputerSeats, Forgetful
from arcade.pairs.rules.cards import Match, Variant
from arcade.pairs.rules.game import Attempt, PairsGame
from arcade.pairs.rules.par import par
from arcade.pairs.rules.setup import Setup, parse_players


def played(seed, *strengths, variant=None, go_again=False):
    random, variant = Random(seed), variant or Variant()
    setup = Setup(variant, parse_players([f"cpu:{each}" for each in strengths]), go_again)
    game = PairsGame(setup, variant.deal(random))
    seats = ComputerSeats(game, random)
    while not game.over:
        game.turn(seats.ask())
    return game


@pytest.mark.parametrize(("stronger", "weaker"), [("medium", "easy"), ("expert", "medium")])
def test_each_strength_beats_the_one_below(stronger, weaker):
    games = [played(seed, *(stronger, weaker)[:: (-1) ** seed]) for seed in range(40)]
    assert sum([each.strength for each in game.winners] == [stronger] for game in games) >= 28


@pytest.mark.parametrize("go_again", [False, True])
@pytest.mark.parametrize("match", Match)
def test_experts_never_pass(match, go_again):
    for seed in range(5):
        seen = set()
        variant = Variant(24, match, jokers=True)
        for attempt in played(seed, *["expert"] * 3, variant=variant, go_again=go_again).attempts:
            assert attempt.matched or attempt.first not in seen
            seen |= {attempt.first, attempt.second}


def test_alone_the_expert_plays_to_par():
    attempts = [len(played(seed, "expert").attempts) for seed in range(100)]
    assert mean(attempts) == pytest.approx(par(Variant()), abs=0.4)


@pytest.mark.parametrize("strength", ["easy", "medium", "expert"])
def test_cards_that_were_never_turned_cannot_sway_a_choice(strength):
    setup = Setup(Variant(), parse_players([f"cpu:{strength}"]))
    deck, turns = setup.variant.deck, (1, 2, 3, 4, 5)
    deals = [deck[:5] + Random(seed).sample(deck[5:], 47) for seed in range(8)]
    assert (
        len({ComputerSeats(PairsGame(setup, deal, turns), Random(1)).ask() for deal in deals}) == 1
    )


def test_older_cards_are_forgotten_first():
    setup = Setup(Variant(), parse_players(["cpu:easy"]))

    def recalls(place, seed):
        computer = Forgetful(setup, Random(seed), span=3)
        for first in (1, 3, 5):
            computer.see(first, f"family {first}")
            computer.see(first + 1, f"family {first + 1}")
            computer.see_result(Attempt(setup.players[0], first, first + 1, matched=False))
        computer.see(50, f"family {place}")
        return computer.choose(50) == place

    oldest, middle, newest = (
        sum(recalls(place, seed) for seed in range(100)) for place in (1, 3, 6)
    )
    assert oldest < middle < newest
