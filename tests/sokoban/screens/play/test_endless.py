import pytest

from arcade.sokoban.formats import parse_sok
from tests.support.levels import ROOM


def corridor(difficulty, seed, style):
    """Its title tells what was asked for."""
    return (
        parse_sok("######\n#@$ .#\n######\n")
        .levels[0]
        ._replace(title=f"{style}/{difficulty}/{seed}")
    )


@pytest.mark.parametrize(
    ("label", "heading", "asked_for"),
    [
        ("Medium", "Endless, medium", "rooms/medium/"),
        ("Hard warehouse", "Endless, hard warehouse", "warehouse/hard/"),
    ],
)
def test_a_saved_level_is_continued_and_followed_by_its_own_kind(
    play, mocker, label, heading, asked_for
):
    mocker.patch("arcade.sokoban.screens.play.endless.generate", corridor)
    menu = play.menu().click("Endless Sokoban").click(label).wait(1)
    first = menu.scene.level.title
    menu.walk("r").press("q").wait(1)
    assert menu.click("Continue Sokoban").shows(heading, "Moves 1")
    second = menu.wait(1).walk("r").wait(0.5).press("enter").scene.level.title
    assert menu.shows(heading, "Moves 0")
    assert first != second
    assert first.startswith(asked_for)
    assert second.startswith(asked_for)


def test_a_kind_goes_on_with_its_unfinished_level_whatever_was_played_since(play, mocker):
    def start(label):
        return play.menu().click("Endless Sokoban").click(label).wait(1)

    mocker.patch("arcade.sokoban.screens.play.endless.generate", corridor)
    game = start("Hard warehouse")
    title = game.scene.level.title
    game.walk("r").interrupt()
    play.sokoban(ROOM).walk("r").interrupt()
    assert start("Medium").scene.level.title != title
    game = start("Hard warehouse")
    assert game.scene.level.title == title
    game.walk("r").interrupt()
    assert start("Hard warehouse").scene.level.title != title
