"""Plays the Pairs computers against each other, with seats alternating.

python benchmarks/computers.py [--games N]
"""

import argparse
from random import Random
from statistics import mean, stdev

from arcade.pairs.computers.players import Computer, ComputerSeats
from arcade.pairs.rules.cards import Match, Variant
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Player, Setup, Strength

EASY, MEDIUM, EXPERT = (Player(strength, strength) for strength in Strength)
# Forgets nothing, always takes known pairs and otherwise turns new cards.
GREEDY = Player("greedy")
PAIRINGS = [(MEDIUM, EASY), (EXPERT, MEDIUM), (EXPERT, EASY), (EXPERT, GREEDY)]
RULES = {
    "standard": (Variant(), False),
    "go again": (Variant(), True),
    "by colour": (Variant(match=Match.COLOUR), False),
}


def lead(setup: Setup, player: Player, opponent: Player, random: Random) -> int:
    game = PairsGame(setup, setup.variant.deal(random))
    seats = ComputerSeats(game, random)
    if GREEDY in setup.players:
        seats.computers[GREEDY] = Computer(setup, random)
    while not game.over:
        game.turn(seats.ask())
    return game.pairs[player] - game.pairs[opponent]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    print("| Rule | Pairing | Won | Tied | Lost | Mean lead in pairs |\n|---|---|---|---|---|---|")
    for rule, (variant, go_again) in RULES.items():
        for pairing in PAIRINGS:
            random = Random(1)
            setups = [Setup(variant, seats, go_again) for seats in (pairing, pairing[::-1])]
            leads = [lead(setups[game % 2], *pairing, random) for game in range(games)]
            won, tied = sum(each > 0 for each in leads), leads.count(0)
            print(
                f"| {rule} | {pairing[0].name} against {pairing[1].name} | {won} | {tied}"
                f" | {games - won - tied} | {mean(leads):+.2f} ± {stdev(leads) / games**0.5:.2f} |"
            )


if __name__ == "__main__":
    main()
