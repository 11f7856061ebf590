"""The command line. A command's module is imported only when it runs."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from arcade.cli.context import Context
from arcade.errors import ArcadeError
from arcade.screen.theme import THEMES
from arcade.text import clean_name, printable

Command = Callable[[Context, argparse.Namespace], int]

_COLLECTION = "a level file, or a name that 'arcade levels' lists"


class UsageError(ArcadeError):
    """The arguments are well formed, but ask for something that is not allowed."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Given a width, argparse does not import shutil to find one.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=80), **settings)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse(arguments: Sequence[str]) -> tuple[Command, argparse.Namespace]:
    parser = _Parser(prog="arcade", description="Sokoban, Pairs and a Hall of Fame.")
    parser.add_argument("--version", action="store_true", help="print the version")
    _add_playing_options(parser)
    commands = parser.add_subparsers(title="commands (none opens the menu)", metavar="COMMAND")
    # Each parser costs a millisecond, so only those that can be needed are built.
    needed = [word for word in arguments[:1] if word in _COMMANDS] or _COMMANDS
    for name in needed if arguments else ():
        module, define, summary = _COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(module=module, function=f"run_{name}")
        define(command)
    defaults = {"name": None, "seed": None, "theme": None, "ascii": False}
    menu = argparse.Namespace(module="cli.play", function="run_menu", **defaults)
    options = parser.parse_args(arguments, menu)
    if options.version:
        from importlib.metadata import version

        print(f"curses-arcade {version('curses-arcade')}")
        parser.exit()
    return getattr(import_module(f"arcade.{options.module}"), options.function), options


def _add_playing_options(parser: argparse.ArgumentParser) -> None:
    # Without defaults of their own, these can stand before the command or after it.
    group = parser.add_argument_group("playing", argument_default=argparse.SUPPRESS)
    group.add_argument("--name", type=_name, help="who is playing")
    group.add_argument("--seed", type=int, metavar="N", help="repeat a deal or a random choice")
    group.add_argument("--theme", choices=THEMES, help="the look")
    group.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def _add_plain(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--plain", action="store_true", help="lines of text, not the full screen")


def _add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _add_level(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    parser.add_argument("--level", type=int, metavar="N", required=required, help="counted from 1")


def _define_sokoban(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("collection", nargs="?", metavar="COLLECTION", help=_COLLECTION)
    _add_level(parser)
    _add_plain(parser)
    _add_playing_options(parser)


def _define_pairs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cards", type=int, metavar="N", help="a multiple of 4, from 8 to 52")
    parser.add_argument(
        "--match",
        type=lambda word: word.lower().replace("color", "colour"),
        choices=("rank", "colour"),
        help="colour needs both rank and colour",
    )
    parser.add_argument("--jokers", action="store_true", help="add two, which match each other")
    parser.add_argument(
        "--players", metavar="A,B,...", help="1 to 4 names, or cpu:easy, cpu:medium, cpu:expert"
    )
    parser.add_argument("--go-again", action="store_true", help="a match keeps the turn")
    _add_plain(parser)
    _add_playing_options(parser)


def _define_scores(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    _add_plain(form)
    _add_json(form)
    _add_playing_options(parser)


def _define_levels(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("collection", nargs="?", metavar="COLLECTION", help=_COLLECTION)
    _add_json(parser)
    _add_whose(parser, "whose progress to show")


def _define_import(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a level file, or a folder of them"
    )


def _define_export(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("collection", metavar="COLLECTION", help=_COLLECTION)
    _add_whose(parser, "whose solutions to add")


def _define_verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("collection", metavar="COLLECTION", help=_COLLECTION)
    _add_level(parser, required=True)
    parser.add_argument("--moves", required=True, metavar="LURD", help="the moves; - reads stdin")
    _add_json(parser)


def _define_solve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("collection", metavar="COLLECTION", help=_COLLECTION)
    _add_level(parser)
    parser.add_argument(
        "--time", type=_seconds, default=10.0, metavar="SECONDS", help="CPU time a level (10)"
    )
    parser.add_argument("--jobs", type=_count, default=1, metavar="N", help="processes to use (1)")
    _add_json(parser)


def _define_generate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=_count, default=1, metavar="N", help="how many (1)")
    parser.add_argument("--difficulty", choices=("easy", "medium", "hard"), default="medium")
    parser.add_argument(
        "--seed", type=int, metavar="N", default=argparse.SUPPRESS, help="repeat a run"
    )


def _define_edit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a .sok file, new or not")
    _add_playing_options(parser)


def _add_whose(parser: argparse.ArgumentParser, summary: str) -> None:
    parser.add_argument("--name", type=_name, default=argparse.SUPPRESS, help=summary)


def _name(text: str) -> str:
    try:
        return clean_name(text)
    except ArcadeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text}")
    return int(text)


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, not {text}")


# The module with its `run_` function, its arguments, and its line in the help.
_COMMANDS = {
    "sokoban": ("cli.play", _define_sokoban, "play Sokoban"),
    "pairs": ("cli.play", _define_pairs, "play Pairs"),
    "scores": ("cli.scores", _define_scores, "show the Hall of Fame"),
    "levels": (
        "sokoban.commands.library",
        _define_levels,
        "list the collections, or the levels of one",
    ),
    "import": ("sokoban.commands.library", _define_import, "add files or folders to the library"),
    "export": (
        "sokoban.commands.library",
        _define_export,
        "print a collection as .sok, with your solutions",
    ),
    "verify": ("sokoban.commands.solving", _define_verify, "check that moves solve a level"),
    "solve": ("sokoban.commands.solving", _define_solve, "search for solutions"),
    "generate": ("sokoban.commands.solving", _define_generate, "print new levels as .sok"),
    "edit": ("cli.play", _define_edit, "draw a level"),
}
