"""Questions about the games that were left unfinished."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Question
from arcade.pairs.keys import PairsKeys
from arcade.pairs.progress.unfinished import SavedPairs, UnfinishedPairs
from arcade.pairs.rules.setup import Setup


def ask_which(
    app: App, verb: str, games: list[SavedPairs], then: Callable[[SavedPairs], object]
) -> None:
    """Asks which game is meant, and passes it to `then`. If there is only one, it does not ask."""
    if len(games) == 1:
        then(games[0])
    else:
        options = [Option(saved.summary, partial(then, saved)) for saved in games]
        app.manager.push(Question(app, f"{verb} which game? The latest is first", options))


def ask_before_dealing(
    app: App, setup: Setup, deal: Callable[[], object], go_on: Callable[[SavedPairs], object]
) -> None:
    """Before a deal, asks what to do with any unfinished game with the same cards and players."""
    unfinished = UnfinishedPairs(app.profile)
    games = [saved for saved in unfinished.waiting() if saved.game.setup.is_like(setup)]
    if not games:
        deal()
        return

    def give_up(saved: SavedPairs) -> None:
        unfinished.give_up(saved)
        deal()

    if len(games) == 1:
        title = f"You have an unfinished game ({games[0].game.setup.variant})"
        every, one = "the old one", "the old one"
    else:
        title = f"You have {len(games)} unfinished games like this one"
        every, one = "the old ones", "an old one"
    ask, keys = partial(ask_which, app), PairsKeys
    options = [
        Option(f"Start the new game, and keep {every} for later", deal, keys.START_NEW),
        Option(f"Continue {one}", partial(ask, "Continue", games, go_on), keys.CONTINUE),
        Option(f"Give up {one}, and start", partial(ask, "Give up", games, give_up), keys.REMOVE),
    ]
    app.manager.push(Question(app, title, options))
