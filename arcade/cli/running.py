"""Reads the arguments, runs one command, and turns any error into one line and a status."""

import io
import os
import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from arcade.cli.arguments import parse
from arcade.cli.context import Context
from arcade.cli.daily import DAILY
from arcade.cli.scores import SCORES, SECONDS_TO_SHARE
from arcade.cli.wiring import open_menu
from arcade.errors import ArcadeError, UsageError, cause_of
from arcade.kit.dialogue import complain
from arcade.kit.game import Games, Subcommand
from arcade.lazy import Lazy
from arcade.lobby.kids import open_kids_corner, open_kids_corner_by_name
from arcade.lobby.spoken import run_menu
from arcade.text import listed

FAILED = 1
WRONG_USAGE = 2
INTERRUPTED = 130

_BACKUP = Subcommand(
    "backup",
    "write everything that is saved to one file",
    lambda parser: parser.add_argument("file", metavar="FILE"),
    Lazy("arcade.cli.backups:run_backup"),
)
_RESTORE = Subcommand(
    "restore",
    "merge a backup into what is saved",
    lambda parser: parser.add_argument(
        "file", metavar="PATH", help="a backup (zipped or not), a daily copy or a data folder"
    ),
    Lazy("arcade.cli.backups:run_restore"),
)


def run(arguments: Sequence[str], games: Games) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    context = Context(games)
    try:
        try:
            return _run_command(arguments, games, context)
        finally:
            context.close()
            _flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except ArcadeError as error:
        complain(str(error))
        return WRONG_USAGE if isinstance(error, UsageError) else FAILED
    except BrokenPipeError:  # the program that reads the output has closed it
        return 0
    except OSError as error:
        complain(f"{error.filename or 'Input or output failed'}: {cause_of(error)}.")
        return FAILED
    except Exception:
        if context.recover_if_damaged():
            complain("The game stopped because of that damage. Start it again.")
        else:
            _log_crash(context)
        return FAILED


def _run_command(arguments: Sequence[str], games: Games, context: Context) -> int:
    description = listed([*(game.name for game in games), "a Hall of Fame"]) + "."
    first = [command for game in games for command in game.commands[:1]]
    rest = [command for game in games for command in game.commands[1:]]
    commands = [*first, DAILY, SCORES, *rest, _BACKUP, _RESTORE]
    options = parse(arguments, description, commands, context)
    if options.kids and options.name:
        return context.full_screen(options, partial(open_kids_corner_by_name, games))
    if options.kids:
        return context.full_screen(options, partial(open_kids_corner, games))
    if options.run is None and options.spoken:
        share = partial(context.share_scores, SECONDS_TO_SHARE)
        return context.spoken(options, partial(run_menu, games, share))
    if options.run is None:
        return context.full_screen(options, partial(open_menu, games), "Welcome!")
    status: int = options.run.load()(context, options)
    return status


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Otherwise Python would flush again as it exits, and print an error of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _log_crash(context: Context) -> None:
    report = f"{time.ctime()}, Python {sys.version}, {sys.platform}\n{traceback.format_exc()}\n"
    path = Path(context.folders.data, "crash.log")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
        complain(f"Sorry, something unexpected went wrong. The details are in {path}")
        return
    for line in report.splitlines():
        complain(line)
