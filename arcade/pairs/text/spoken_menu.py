"""Lets the player choose a game of Pairs in the spoken mode, and play another after it."""

import re
from datetime import date
from functools import partial

from arcade.kit.spoken import Choice, SpokenApp, SpokenGame, ask_for, choose, say
from arcade.pairs.play import daily_game, new_game
from arcade.pairs.progress.ladder import next_kids_deal
from arcade.pairs.progress.unfinished import SavedPairs, UnfinishedPairs, summary_of
from arcade.pairs.rules.cards import CLASSIC, FOR_A_DUEL, FOR_FRIENDS, QUICK
from arcade.pairs.rules.setup import Player, Setup, Strength, computer_word, parse_players
from arcade.pairs.text.spoken_game import SpokenPairs


def deal(app: SpokenApp, setup: Setup) -> None:
    if games := UnfinishedPairs(app.profile).waiting():
        say(f"Your unfinished {'game is' if len(games) == 1 else 'games are'} kept for later.")
    _play(app, _new_game(app, setup))


def resume(app: SpokenApp) -> bool:
    """Continues the latest unfinished game. Returns False if there is none."""
    if saved := UnfinishedPairs(app.profile).latest():
        _play(app, saved)
    return saved is not None


def _new_game(app: SpokenApp, setup: Setup) -> SavedPairs:
    return new_game(setup, app.random, practice=app.seed is not None)


def _play(app: SpokenApp, saved: SavedPairs) -> None:
    while next_setup := SpokenPairs(app, saved).run():
        saved = _new_game(app, next_setup)


def _unfinished(app: SpokenApp) -> Choice | None:
    if games := UnfinishedPairs(app.profile).waiting():
        summary = summary_of(games)
        return Choice("Continue Pairs", partial(_choose_unfinished, app, games), summary)
    return None


def _choose_unfinished(app: SpokenApp, games: list[SavedPairs]) -> None:
    if len(games) == 1:
        _play(app, games[0])
    else:
        choices = [
            # A word first, or the choice's number would run into the number of cards.
            Choice(f"a game of {saved.summary.rstrip('.')}", partial(_play, app, saved))
            for saved in games
        ]
        choose("Which game", choices)


def _choose_kind(app: SpokenApp) -> None:
    solo = {"Kids": next_kids_deal(app.profile), "Quick": QUICK, "Classic": CLASSIC}
    me = (Player(app.profile.name),)
    choices = [
        *(
            Choice(name, partial(deal, app, Setup(variant, me)), f"{variant}.")
            for name, variant in solo.items()
        ),
        Choice("Against the computer", partial(_choose_computer, app)),
        Choice("Friends", partial(_ask_for_friends, app)),
    ]
    choose("Which game", choices)


def _choose_computer(app: SpokenApp) -> None:
    def against(strength: Strength) -> None:
        players = parse_players([app.profile.name, computer_word(strength)])
        deal(app, Setup(FOR_A_DUEL, players))

    choose("Which computer", [Choice(each.title(), partial(against, each)) for each in Strength])


def _ask_for_friends(app: SpokenApp) -> None:
    setups = []

    def seat(names: str) -> None:
        friends = filter(str.strip, re.split(r",|\band\b", names))
        setup = Setup(FOR_FRIENDS, parse_players([app.profile.name, *friends]))
        setup.check()
        setups.append(setup)

    explanation = "Type the names of up to three friends, with commas between them."
    if ask_for("Your friends", explanation, seat):
        deal(app, setups[0])


def _daily(app: SpokenApp, day: date) -> None:
    _play(app, daily_game(app.profile, day))


SPOKEN = SpokenGame(_choose_kind, _unfinished, _daily)
