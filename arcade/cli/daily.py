"""The `arcade daily` command."""

from argparse import ArgumentParser, Namespace
from datetime import date
from functools import partial

from arcade.cli.scores import SECONDS_TO_SHARE
from arcade.kit.game import Host, Subcommand
from arcade.kit.options import add_plain, add_playing_options
from arcade.lazy import Lazy
from arcade.lobby.daily import DailyScene
from arcade.lobby.spoken import choose_daily
from arcade.storage.sharing.daily import Week, result_to_share


def _define(parser: ArgumentParser) -> None:
    add_plain(parser, "print today's result for sharing")
    add_playing_options(parser)


def run_daily(host: Host, options: Namespace) -> int:
    share_scores = partial(host.share_scores, SECONDS_TO_SHARE)
    if options.plain:
        share_scores()
        profile = host.store.profile(host.player(options))
        unplayed = f"{profile.name} has not finished today's challenge yet."
        today = date.today()
        week = Week.of(host.store, profile, today)
        print(result_to_share(profile.dailies(), today, week) or unplayed)
        return 0
    if options.spoken:
        return host.spoken(options, partial(choose_daily, host.games, share_scores))
    return host.full_screen(
        options, lambda app: app.manager.push(DailyScene(app, host.games)), "Welcome!"
    )


DAILY = Subcommand("daily", "play today's challenge", _define, Lazy(f"{__name__}:run_daily"))
