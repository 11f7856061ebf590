"""`arcade sokoban`."""

from argparse import Namespace

from arcade.kit.app import App
from arcade.kit.game import Host
from arcade.sokoban.saves.built_in import CAMPAIGN
from arcade.sokoban.saves.library import Library
from arcade.sokoban.saves.places import where_to_start


def run_sokoban(host: Host, options: Namespace) -> int:
    library = Library(host.store)
    levels = (
        library.open_to_play(options.collection, options.encoding)
        if options.collection
        else library.named(CAMPAIGN)
    )
    index = None if options.level is None else levels.index_of(options.level)
    if options.plain:
        from arcade.sokoban.text.plain import PlainSokoban

        name = host.player(options)
        PlainSokoban(host.store, host.settings, name, levels, options.seed).run(index)
        return 0
    if options.spoken:
        from arcade.sokoban.text.spoken_menu import play

        return host.spoken(options, lambda talk: play(talk, levels, index))
    from arcade.sokoban.screens.navigation import open_level

    def begin(app: App) -> None:
        open_level(app, levels, where_to_start(app.profile, levels) if index is None else index)

    return host.full_screen(options, begin)
