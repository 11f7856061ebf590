"""Puts a scene on the real terminal."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable

from arcade.cli.context import Context, complain
from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.screen.manager import Manager
from arcade.screen.theme import Theme

_LINE_MODES = "'arcade sokoban --plain', 'arcade pairs --plain' and 'arcade scores --plain' work"


def run_fullscreen(context: Context, options: Namespace, begin: Callable[[App], object]) -> int:
    # Checked first, because on Windows curses ends the process when its input is a pipe.
    if (
        not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        or os.environ.get("TERM") == "dumb"
    ):
        raise ArcadeError(f"The full-screen game needs a terminal; {_LINE_MODES} without one.")
    try:
        from arcade.screen.terminal import open_terminal
    except ImportError:
        raise ArcadeError(f"This Python has no curses; {_LINE_MODES} without it.") from None

    alerts: list[str] = []
    context.report = alerts.append
    try:
        name, theme = context.player(options.name), options.theme or context.settings.theme
        with open_terminal() as terminal:
            if options.ascii:
                terminal.abilities = terminal.abilities._replace(unicode=False)
            manager = Manager(terminal, Theme(theme, terminal.abilities), alerts)
            begin(App(manager, context.store, context.file_settings, name, seed=options.seed))
            manager.run()
    finally:
        context.report = complain
        for alert in alerts:  # raised on the way out, when there was no screen left to show them
            complain(alert)
    stopped_by = terminal.signals.stopped_by
    return 128 + stopped_by if stopped_by else 0
