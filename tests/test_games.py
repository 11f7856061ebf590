import pytest

from arcade.cli.scores import SCORES
from arcade.games import GAMES
from arcade.kit.game import GameScreens
from arcade.kit.spoken import SpokenGame


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_whatever_is_imported_late_is_there(game):
    assert isinstance(game.screens.load(), GameScreens)
    assert isinstance(game.spoken.load(), SpokenGame)
    assert game.entry_type.load().game == game.name
    for command in (SCORES, *game.commands):
        assert command.run.load().__name__ == f"run_{command.name}"
