"""The commands that play. Each imports its own screens, to keep the others off its first frame."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcade.cli.arguments import UsageError
from arcade.cli.context import Context, level_index
from arcade.cli.fullscreen import run_fullscreen
from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.sokoban.saves.library import CAMPAIGN

if TYPE_CHECKING:
    from arcade.pairs.setup import Setup


def run_menu(context: Context, options: Namespace) -> int:
    from arcade.lobby.menu import MenuScene

    def begin(app: App) -> None:
        _once_named(app, options, "Welcome!", lambda: app.manager.push(MenuScene(app)))

    return run_fullscreen(context, options, begin)


def run_sokoban(context: Context, options: Namespace) -> int:
    library = context.store.library
    levels = library.open(options.collection) if options.collection else library.named(CAMPAIGN)
    index = None if options.level is None else level_index(levels, options.level)
    if options.plain:
        from random import Random

        from arcade.sokoban.plain import PlainSokoban

        name = context.player(options.name)
        PlainSokoban(context.store, context.settings, name, levels, Random(options.seed)).run(index)
        return 0
    from arcade.sokoban.scenes.level_scene import Course, open_level, where_to_start

    def begin(app: App) -> None:
        open_level(app, Course(levels), where_to_start(app, levels) if index is None else index)

    return run_fullscreen(context, options, begin)


def run_pairs(context: Context, options: Namespace) -> int:
    usual = context.player(options.name)
    _pairs_setup(options, usual)  # bad options are refused before anything is asked
    if options.plain:
        from arcade.pairs import plain as pairs

        def make_setup() -> "Setup":
            named = options.name or options.players
            return _pairs_setup(options, usual if named else pairs.ask_name(usual))

        pairs.run(context.store, make_setup, options.seed)
        return 0
    from arcade.pairs.scenes.play import PairsScene, deal

    def play(app: App) -> None:
        choices = (options.cards, options.match, options.players, options.seed)
        wants_new = options.jokers or options.go_again or any(each is not None for each in choices)
        if saved := None if wants_new else app.profile.pairs.unfinished().read_one():
            app.manager.push(PairsScene(app, saved))
        else:
            deal(app, _pairs_setup(options, app.profile.name))

    def begin(app: App) -> None:
        _once_named(app, options, "Welcome to Pairs!", partial(play, app))

    return run_fullscreen(context, options, begin)


def run_edit(context: Context, options: Namespace) -> int:
    from arcade.sokoban.editor.document import Document
    from arcade.sokoban.editor.scene import EditorScene

    document = Document(context.player(options.name), Path(options.file) if options.file else None)
    return run_fullscreen(
        context, options, lambda app: app.manager.push(EditorScene(app, document))
    )


def _once_named(app: App, options: Namespace, greeting: str, then: Callable[[], object]) -> None:
    if options.name or app.settings.name or getattr(options, "players", None):
        then()
        return
    from arcade.lobby.welcome import WelcomeScene

    app.manager.push(WelcomeScene(app, greeting, then))


def _pairs_setup(options: Namespace, name: str) -> "Setup":
    from arcade.pairs.cards import FULL_DECK, Match, Variant
    from arcade.pairs.setup import Player, Setup, parse_players

    try:
        cards = FULL_DECK if options.cards is None else options.cards
        variant = Variant(cards, Match(options.match or Match.RANK), options.jokers)
        listed = options.players is not None
        players = parse_players(options.players.split(",")) if listed else (Player(name),)
        setup = Setup(variant, players, options.go_again)
        setup.check()
    except ArcadeError as error:
        raise UsageError(str(error)) from None
    return setup
