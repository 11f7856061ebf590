"""Command-line options that several commands take."""

import argparse
from collections.abc import Callable

from arcade.errors import ArcadeError
from arcade.kit.game import Host
from arcade.lazy import Lazy
from arcade.screen.theme import THEMES
from arcade.text import clean_name


def add_playing_options(parser: argparse.ArgumentParser) -> None:
    # These have no defaults here, so that they can be given before or after the subcommand.
    group = parser.add_argument_group("playing", argument_default=argparse.SUPPRESS)
    group.add_argument("--name", type=player_name, help="who is playing")
    add_seed(group, "repeat a deal or a random choice")
    group.add_argument("--spoken", action="store_true", help="short sentences, for screen readers")
    group.add_argument("--theme", choices=THEMES, help="the colour theme")
    group.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def add_seed(parser: argparse._ActionsContainer, summary: str) -> None:
    parser.add_argument("--seed", type=int, metavar="N", default=argparse.SUPPRESS, help=summary)


def add_plain(
    parser: argparse._ActionsContainer, summary: str = "use lines of text, not the full screen"
) -> None:
    parser.add_argument("--plain", action="store_true", help=summary)


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object per line")


def add_whose(parser: argparse.ArgumentParser, summary: str) -> None:
    parser.add_argument("--name", type=player_name, default=argparse.SUPPRESS, help=summary)


def suggest(
    argument: argparse.Action, names: Lazy[Callable[[Host], list[str]]], *, or_files: bool = False
) -> None:
    """Sets the names that the shell's tab completion offers for this argument."""
    vars(argument)["suggestions"] = names, or_files


def suggestions_for(argument: argparse.Action, host: Host) -> tuple[list[str], bool]:
    """Returns the names to offer for this argument, and whether to offer files too."""
    names, or_files = vars(argument).get("suggestions", (None, False))
    return names.load()(host) if names else [], or_files


def player_name(text: str) -> str:
    try:
        return clean_name(text)
    except ArcadeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def positive_count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text}")
    return int(text)


def positive_seconds(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, not {text}")
