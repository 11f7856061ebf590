"""Any start of an option that meant only one thing in a release means the same for good."""

import pytest

from arcade.cli.arguments import parse
from arcade.cli.scores import SCORES
from arcade.games import GAMES

COMMANDS = [SCORES, *(command for game in GAMES for command in game.commands)]
PLAYING = ["--ascii", "--name Sam", "--seed 3", "--theme classic"]
RELEASED = {
    "": PLAYING,
    "sokoban": [*PLAYING, "--level 2", "--plain"],
    "pairs": [
        *PLAYING,
        *("--cards 8", "--go-again", "--jokers", "--match colour", "--plain", "--players A,B"),
    ],
    "scores": [*PLAYING, "--json", "--plain"],
    "levels": ["--json", "--name Sam"],
    "export x": ["--name Sam"],
    "verify x --level 1 --moves r": ["--json", "--level 2", "--moves l"],
    "solve x": ["--jobs 2", "--json", "--level 2", "--time 3"],
    "generate": ["--count 2", "--difficulty easy", "--seed 3"],
    "edit": PLAYING,
}


@pytest.mark.parametrize("command", RELEASED)
def test_every_abbreviation_of_the_first_release_still_works(command):
    options = [each.split() for each in RELEASED[command]]
    for name, *value in options:
        meant = parse([*command.split(), name, *value], "", COMMANDS)
        assert meant != parse(command.split(), "", COMMANDS)
        for short in (name[:end] for end in range(3, len(name))):
            if sum(other.startswith(short) for other, *_ in options) == 1:
                assert parse([*command.split(), short, *value], "", COMMANDS) == meant
