"""Parses the command line. Each game adds its own commands."""

import argparse
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from arcade.kit.game import Host, Subcommand
from arcade.kit.options import add_playing_options
from arcade.lazy import Lazy
from arcade.text import printable

_VERSION: Lazy[Callable[[str], str]] = Lazy("importlib.metadata:version")
_COMPLETE: Lazy[Callable[[argparse.ArgumentParser, Host], None]] = Lazy(
    "arcade.cli.completion:complete"
)
_COMPLETION_SCRIPT: Lazy[Callable[[str], str]] = Lazy("arcade.cli.completion:script_for")


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=80), **settings)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parse(
    arguments: Sequence[str], description: str, commands: Sequence[Subcommand], host: Host
) -> argparse.Namespace:
    """In the result, `run` is the command's function, or None if the menu should open."""
    parser = _Parser(prog="arcade", description=description)
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument(
        "--completion", choices=("bash", "zsh"), help="print the script for Tab completion"
    )
    parser.add_argument(
        "--kids", action="store_true", help="open the kids' corner, which needs no reading"
    )
    add_playing_options(parser)
    group = parser.add_subparsers(title="commands (without one, the menu opens)", metavar="COMMAND")
    line_modes = ["'arcade --spoken'"]
    for each in commands:
        command = group.add_parser(
            each.name,
            aliases=each.aliases,
            help=each.summary,
            description=each.summary,
        )
        command.set_defaults(run=each.run)
        each.define(command)
        if command.get_default("plain") is False:  # it is None if there is no such flag
            line_modes.append(f"'arcade {each.name} --plain'")
    if "_ARGCOMPLETE" in os.environ:
        _COMPLETE.load()(parser, host)
    defaults: dict[str, object] = {"run": None, "name": None, "seed": None, "theme": None}
    defaults |= {"ascii": False, "spoken": False}
    options = parser.parse_args(arguments, argparse.Namespace(**defaults, line_modes=line_modes))
    if options.spoken and getattr(options, "plain", False):
        parser.error("choose --spoken or --plain, not both")
    if options.kids and (options.run or options.spoken):
        parser.error("--kids takes no command, and has no spoken mode")
    if options.version:
        print(f"curses-arcade {_VERSION.load()('curses-arcade')}")
        parser.exit()
    if options.completion:
        print(_COMPLETION_SCRIPT.load()(options.completion))
        parser.exit()
    return options
