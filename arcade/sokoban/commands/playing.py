"""Runs `arcade sokoban`."""

from argparse import Namespace

from arcade.errors import UsageError
from arcade.kit.app import App
from arcade.kit.game import Host
from arcade.sokoban.formats.reading import STANDARD_INPUT
from arcade.sokoban.library.built_in import CAMPAIGN
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.places import where_to_start
from arcade.sokoban.screens.navigation import open_level
from arcade.sokoban.text.plain import PlainSokoban
from arcade.sokoban.text.spoken_menu import play


def run_sokoban(host: Host, options: Namespace) -> int:
    if options.collection == STANDARD_INPUT:
        raise UsageError(
            "Playing needs standard input for your moves. Use 'arcade import -' first."
        )
    library = Library(host.store)
    levels = (
        follow_the_file(host.store, library.open_to_play(options.collection, options.encoding))
        if options.collection
        else library.named(CAMPAIGN)
    )
    index = None if options.level is None else levels.index_of(options.level)
    if options.plain:
        name = host.player(options)
        PlainSokoban(host.store, host.settings, name, levels, options.seed).run(index)
        return 0
    if options.spoken:
        return host.spoken(options, lambda app: play(app, levels, index))

    def begin(app: App) -> None:
        open_level(app, levels, where_to_start(app.profile, levels) if index is None else index)

    return host.full_screen(options, begin)
