"""Runs `arcade pairs` in the full screen, the plain mode or the spoken mode."""

from argparse import Namespace

from arcade.errors import ArcadeError, UsageError
from arcade.kit.app import App
from arcade.kit.game import Host
from arcade.kit.spoken import SpokenApp
from arcade.pairs.rules.cards import FULL_DECK, Match, Variant
from arcade.pairs.rules.setup import Player, Setup, parse_players
from arcade.pairs.screens import navigation
from arcade.pairs.text import plain, spoken_menu


def run_pairs(host: Host, options: Namespace) -> int:
    usual = host.player(options)
    _setup(options, usual)  # bad options are refused before anything is asked
    if options.plain:

        def make_setup() -> Setup:
            named = options.name or options.players
            return _setup(options, usual if named else plain.ask_name(usual))

        plain.run(host.store, make_setup, options.seed)
        return 0
    choices = (options.deck, options.cards, options.match, options.players, options.seed)
    wants_new = options.jokers or options.go_again or any(each is not None for each in choices)
    if options.spoken:

        def play_spoken(app: SpokenApp) -> None:
            if wants_new or not spoken_menu.resume(app):
                spoken_menu.deal(app, _setup(options, app.profile.name))

        return host.spoken(options, play_spoken)

    def play(app: App) -> None:
        if wants_new or not navigation.resume(app):
            navigation.deal(app, _setup(options, app.profile.name))

    return host.full_screen(options, play, "" if options.players else "Welcome to Pairs!")


def _setup(options: Namespace, name: str) -> Setup:
    try:
        cards = FULL_DECK if options.cards is None else options.cards
        match, pictures = Match(options.match or Match.RANK), options.deck == "pictures"
        variant = Variant(cards, match, options.jokers, pictures).normalised
        listed = options.players is not None
        players = parse_players(options.players.split(",")) if listed else (Player(name),)
        setup = Setup(variant, players, options.go_again)
        setup.check()
    except ArcadeError as error:
        raise UsageError(str(error)) from None
    return setup
