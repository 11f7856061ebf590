"""Choosing a game of Pairs, and going on to another."""

import re
from datetime import date
from functools import partial

from arcade.kit.spoken import Choice, SpokenGame, Talk, ask_for, choose, say
from arcade.pairs.rules.cards import CLASSIC, FOR_A_DUEL, FOR_FRIENDS, KIDS, QUICK
from arcade.pairs.rules.setup import Player, Setup, Strength, computer_word, parse_players
from arcade.pairs.saves.beginnings import daily_game, new_game, with_todays_names
from arcade.pairs.saves.unfinished import SavedPairs, UnfinishedPairs, summary_of
from arcade.pairs.text.spoken_game import SpokenPairs


def deal(talk: Talk, setup: Setup) -> None:
    if games := UnfinishedPairs(talk.profile).waiting():
        say(f"Your unfinished {'game is' if len(games) == 1 else 'games are'} kept for later.")
    _play(talk, _new_game(talk, setup))


def resume(talk: Talk) -> bool:
    """Says whether there was a game to go on with."""
    if saved := UnfinishedPairs(talk.profile).latest():
        _play(talk, saved)
    return saved is not None


def _new_game(talk: Talk, setup: Setup) -> SavedPairs:
    return new_game(talk.store, setup, talk.random, practice=talk.seed is not None)


def _play(talk: Talk, saved: SavedPairs) -> None:
    while next_setup := SpokenPairs(talk, with_todays_names(talk.store, saved)).run():
        saved = _new_game(talk, next_setup)


def _unfinished(talk: Talk) -> Choice | None:
    if games := UnfinishedPairs(talk.profile).waiting():
        summary = summary_of(games, talk.store.players)
        return Choice("Continue Pairs", partial(_choose_unfinished, talk, games), summary)
    return None


def _choose_unfinished(talk: Talk, games: list[SavedPairs]) -> None:
    if len(games) == 1:
        _play(talk, games[0])
    else:
        players = talk.store.players
        choices = [
            # A word first, or the choice's number would run into the number of cards.
            Choice(f"a game of {saved.summary(players).rstrip('.')}", partial(_play, talk, saved))
            for saved in games
        ]
        choose("Which game", choices)


def _choose_kind(talk: Talk) -> None:
    solo = {"Kids": KIDS, "Quick": QUICK, "Classic": CLASSIC}
    me = (Player(talk.profile.name),)
    choices = [
        *(
            Choice(name, partial(deal, talk, Setup(variant, me)), f"{variant}.")
            for name, variant in solo.items()
        ),
        Choice("Against the computer", partial(_choose_computer, talk)),
        Choice("Friends", partial(_ask_for_friends, talk)),
    ]
    choose("Which game", choices)


def _choose_computer(talk: Talk) -> None:
    def against(strength: Strength) -> None:
        players = parse_players([talk.profile.name, computer_word(strength)])
        deal(talk, Setup(FOR_A_DUEL, players))

    choose("Which computer", [Choice(each.title(), partial(against, each)) for each in Strength])


def _ask_for_friends(talk: Talk) -> None:
    setups = []

    def seat(names: str) -> None:
        friends = filter(str.strip, re.split(r",|\band\b", names))
        setup = Setup(FOR_FRIENDS, parse_players([talk.profile.name, *friends]))
        setup.check()
        setups.append(setup)

    explanation = "Type the names of up to three friends, with commas between them."
    if ask_for("Your friends", explanation, seat):
        deal(talk, setups[0])


def _daily(talk: Talk, day: date) -> None:
    _play(talk, daily_game(talk.profile, day))


SPOKEN = SpokenGame(_choose_kind, _unfinished, _daily)
