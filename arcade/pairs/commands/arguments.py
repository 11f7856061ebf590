"""The arguments of `arcade pairs`. The module that does its work is imported when it runs."""

import argparse

from arcade.kit.game import Subcommand
from arcade.kit.options import add_plain, add_playing_options
from arcade.lazy import Lazy


def _define(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck", type=str.lower, choices=("cards", "pictures"), help="pictures need no reading"
    )
    parser.add_argument("--cards", type=int, metavar="N", help="a multiple of 4, from 8 to 52")
    parser.add_argument(
        "--match",
        type=lambda word: word.lower().replace("color", "colour"),
        choices=("rank", "colour"),
        help="with colour, a pair needs the same rank and colour",
    )
    parser.add_argument("--jokers", action="store_true", help="add two jokers as an extra pair")
    parser.add_argument(
        "--players", metavar="A,B,...", help="1 to 4 names, or cpu:easy, cpu:medium, cpu:expert"
    )
    parser.add_argument("--go-again", action="store_true", help="whoever finds a pair goes again")
    add_plain(parser)
    add_playing_options(parser)


COMMANDS = (Subcommand("pairs", "play Pairs", _define, Lazy(f"{__package__}.playing:run_pairs")),)
