"""The menu, the daily challenge and the Hall of Fame, in the spoken mode."""

from collections.abc import Callable
from datetime import date
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.game import Games
from arcade.kit.settings import NAME
from arcade.kit.spoken import Choice, SpokenApp, agrees, ask_for, choose, say
from arcade.storage.hall.entries import Table
from arcade.storage.sharing.daily import HOW_POINTS_ARE_EARNED, Week, how_i_stand
from arcade.text import clean_name, listed


def run_menu(games: Games, share_scores: Callable[[], object], app: SpokenApp) -> None:
    spoken = {game.name: game.spoken.load() for game in games if game.spoken}

    def hall() -> None:
        share_scores()
        read_hall_of_fame(app)

    while True:
        choices = [
            *filter(None, (game.unfinished(app) for game in spoken.values())),
            *(Choice(name, partial(game.play, app)) for name, game in spoken.items()),
            Choice("Daily challenge", partial(choose_daily, games, share_scores, app)),
            Choice("Hall of Fame", hall),
            Choice("Change player", partial(_change_player, app)),
        ]
        if not choose("Menu", choices):
            say("This is the main menu. Type quit to leave.")


def read_hall_of_fame(app: SpokenApp) -> None:
    tables = app.store.hall.tables().with_scores()
    if not tables:
        say("The Hall of Fame has no scores yet. Win a game to put your name there.")
        return
    choices = [Choice(each.title, partial(_read_table, each)) for each in tables]
    say("Hall of Fame.")
    heard = False
    while heard := choose("Which table", choices, already_heard=heard):
        say("Choose another table, or type back. Press Enter to hear the list.")


def _read_table(table: Table) -> None:
    say(f"{table.title}.", table.rule if len(table.rows) else "No scores yet.")
    for place, row in zip(table.places, table.rows, strict=True):
        day = _in_words(date.fromisoformat(row.date[:10]))
        number = place.replace("=", "Joint number ") if "=" in place else f"Number {place}"
        say(f"{number}: {row.name}, {row.result}, on {day}.")


def choose_daily(every: Games, share_scores: Callable[[], object], app: SpokenApp) -> None:
    games = {game.name: game.spoken.load() for game in every if game.spoken}
    while True:
        share_scores()
        today = app.now().date()
        say(f"The challenge of {_in_words(today)}.", app.streak())
        if (week := Week.of(app.store, app.profile, today)).so_far:
            say(how_i_stand(week.so_far, today), week.my_place, week.leaders, week.last_winners)
            say(HOW_POINTS_ARE_EARNED)
        choices = []
        for name, game in games.items():
            if game.daily:
                note = "Finished today." if app.profile.has_finished_daily(str(today), name) else ""
                choices.append(Choice(name, partial(game.daily, app, today), note))
        if not choose("Which challenge", choices):
            return


def greet_player(app: SpokenApp, *, is_named: bool) -> None:
    """Greets the player, and asks for a name unless one was given or has saved games.

    The default is the login name, which may be something like root.
    """
    if not (is_named or app.profile.id):
        say("Welcome!")
        _ask_name(app)
    say(f"Welcome, {app.profile.name}. Type help or quit at any time.")


def _change_player(app: SpokenApp) -> None:
    _ask_name(app)
    say(f"Playing as {app.profile.name}.")


def _ask_name(app: SpokenApp) -> None:
    def become(name: str) -> None:
        profile = app.store.profile(clean_name(name))
        if not profile.id and (known := app.store.names()) and not agrees("New player"):
            raise ArcadeError(f"The players are {listed(known)}.")
        app.profile = profile
        profile.enrol()
        app.settings.choose(NAME, profile.name)

    ask_for("Your name", "Type your name. Each name has its own saved games.", become)


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
