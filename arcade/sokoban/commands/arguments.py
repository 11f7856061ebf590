"""Defines the commands' arguments. The module that does the work is imported when one runs."""

import argparse
import re
from collections.abc import Callable
from dataclasses import replace

from arcade.kit.game import Subcommand
from arcade.kit.options import (
    add_json,
    add_plain,
    add_playing_options,
    add_seed,
    add_whose,
    positive_count,
    positive_seconds,
    suggest,
)
from arcade.lazy import Lazy


def _add_collection(
    parser: argparse.ArgumentParser, *, optional: bool = False, to_play: bool = False
) -> None:
    summary = "a level file, or a name that 'arcade levels' lists"
    if not to_play:
        summary += "; - reads stdin"
    argument = parser.add_argument(
        "collection", nargs="?" if optional else None, metavar="COLLECTION", help=summary
    )
    suggest(argument, Lazy(f"{__package__}.suggestions:all_names"), or_files=True)
    _add_encoding(parser)


def _add_imported(parser: argparse.ArgumentParser) -> None:
    summary = "the name of an imported collection"
    argument = parser.add_argument("collection", metavar="COLLECTION", help=summary)
    suggest(argument, Lazy(f"{__package__}.suggestions:imported_names"))


def _add_levels(parser: argparse.ArgumentParser) -> None:
    summary = "a level's number, from 1, or a range such as 2-5"
    parser.add_argument("--level", type=_level_numbers, metavar="N", help=summary)


def _add_encoding(parser: argparse.ArgumentParser) -> None:
    summary = "the file's encoding, such as gbk, shift_jis or cp1251"
    parser.add_argument("--encoding", type=_encoding, default="", metavar="NAME", help=summary)


def _add_time_and_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--time",
        type=positive_seconds,
        default=10.0,
        metavar="SECONDS",
        help="CPU time for each level (default: 10)",
    )
    parser.add_argument(
        "--jobs", type=positive_count, default=1, metavar="N", help="processes to use (default: 1)"
    )


def _level_numbers(text: str) -> range:
    span = re.fullmatch(r"(\d+)-(\d+)", text)
    try:
        first, last = map(int, span.groups() if span else (text, text))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!a} is not a number or a range such as 2-5"
        ) from None
    if first > last:
        raise argparse.ArgumentTypeError(f"{text!a} runs backwards; write {last}-{first}")
    return range(first, last + 1)


def _encoding(name: str) -> str:
    try:
        if name:
            "#".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name!a} is not a known text encoding") from None
    return name


def _define_sokoban(parser: argparse.ArgumentParser) -> None:
    _add_collection(parser, optional=True, to_play=True)
    parser.add_argument("--level", type=int, metavar="N", help="the level to play, counted from 1")
    add_plain(parser)
    add_playing_options(parser)


def _define_levels(parser: argparse.ArgumentParser) -> None:
    _add_collection(parser, optional=True)
    parser.add_argument(
        "--sort",
        choices=("number", "gap"),
        default="number",
        help="gap lists first the levels where you are furthest over par",
    )
    add_json(parser)
    add_whose(parser, "whose progress to show")


def _define_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="+", metavar="WORD", help="part of a title, an author or a collection"
    )
    add_json(parser)
    add_whose(parser, "whose progress to show")


def _define_import(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a level file, a folder or a zip; - reads stdin"
    )
    _add_encoding(parser)
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--mine", action="store_true", help="make the solutions in it your own")
    whose.add_argument("--not-mine", action="store_true", help="undo an import with --mine")
    add_whose(parser, "the player that --mine is for")
    parser.add_argument("--as", dest="new_name", metavar="NAME", help="what to call the collection")
    parser.add_argument("--replace", action="store_true", help="update the collection of that name")


def _define_export(parser: argparse.ArgumentParser) -> None:
    _add_collection(parser)
    _add_levels(parser)
    parser.add_argument(
        "--solutions",
        choices=("all", "best", "none"),
        default="all",
        help="which to include: all (the default), the best by moves and by pushes, or none",
    )
    add_whose(parser, "whose solutions to add")


def _define_rename(parser: argparse.ArgumentParser) -> None:
    _add_imported(parser)
    parser.add_argument("new_name", metavar="NAME", help="its new name")


def _define_verify(parser: argparse.ArgumentParser) -> None:
    _add_collection(parser)
    _add_levels(parser)
    parser.add_argument(
        "--moves", metavar="LURD", help="moves to check instead of its solutions; - reads stdin"
    )
    add_json(parser)


def _define_solve(parser: argparse.ArgumentParser) -> None:
    _add_collection(parser)
    _add_levels(parser)
    _add_time_and_jobs(parser)
    add_json(parser)


def _define_optimise(parser: argparse.ArgumentParser) -> None:
    _add_collection(parser)
    _add_levels(parser)
    parser.add_argument(
        "--moves",
        metavar="LURD",
        help="the solution to shorten (default: the best known); - reads stdin",
    )
    parser.add_argument(
        "--by", choices=("moves", "pushes"), default="moves", help="what to reduce (default: moves)"
    )
    _add_time_and_jobs(parser)
    parser.add_argument("--keep", action="store_true", help="save the shorter solutions")
    output = parser.add_mutually_exclusive_group()
    add_json(output)
    output.add_argument("--sok", action="store_true", help="print a file for 'arcade import'")
    add_whose(parser, "whose solutions to start from")


def _define_generate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count", type=positive_count, default=1, metavar="N", help="how many levels (default: 1)"
    )
    parser.add_argument("--difficulty", choices=("easy", "medium", "hard"), default="medium")
    parser.add_argument(
        "--style",
        choices=("rooms", "warehouse"),
        default="rooms",
        help="small rooms (the default), or big levels in the classic manner",
    )
    add_seed(parser, "the same seed gives the same levels")


def _define_edit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the .sok file to edit or create")
    _add_encoding(parser)
    add_playing_options(parser)


def _command(
    name: str, summary: str, define: Callable[[argparse.ArgumentParser], None], module: str
) -> Subcommand:
    """Declares a command whose work is done by `run_NAME` in that module."""
    return Subcommand(name, summary, define, Lazy(f"{__package__}.{module}:run_{name}"))


COMMANDS = (
    _command("sokoban", "play Sokoban", _define_sokoban, "playing"),
    _command("levels", "list the collections, or the levels of one", _define_levels, "listing"),
    _command("search", "find levels in the whole library", _define_search, "listing"),
    _command("import", "add files or folders to the library", _define_import, "importing"),
    _command(
        "export", "print a collection as .sok, with your solutions", _define_export, "exporting"
    ),
    _command("rename", "give an imported collection another name", _define_rename, "library"),
    _command("remove", "take a collection out of the library", _add_imported, "library"),
    _command("verify", "check levels and their solutions", _define_verify, "verifying"),
    _command("solve", "search for solutions", _define_solve, "solving"),
    replace(
        _command("optimise", "shorten solutions", _define_optimise, "optimising"),
        aliases=("optimize",),
    ),
    _command("generate", "print new levels as .sok", _define_generate, "solving"),
    _command("edit", "draw a level", _define_edit, "editing"),
)
