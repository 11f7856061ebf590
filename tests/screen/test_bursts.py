import pytest

from arcade.screen.events import Key, Paste
from tests.support.levels import ROOM, THREE_LEVELS

NAMES = {"\r": "enter", " ": "space", "\t": "tab", "\b": "backspace"}


def arrive(session, *pieces):
    """Each text comes all at once, and each number is a pause of so many seconds."""
    terminal = session.terminal
    for piece in pieces:
        if isinstance(piece, float):
            terminal.pause(piece)
        elif isinstance(piece, str):
            terminal.events += [Key(NAMES.get(each, each)) for each in piece]
        else:
            terminal.events.append(piece)
    while terminal.events:
        session.manager.draw()
        session.manager.step()
    return session


@pytest.mark.parametrize(
    "pieces",
    [
        ["m", 1.0, "RR\rurD"],
        ["m", 1.0, "\rRR\r\r\turD\r"],
        ["mRR\rurD"],
        ["m", 1.0, "R", 0.1, "R\r", 0.1, "u", 0.1, "r\r", 0.2, "D\r"],
        ["m", 1.0, *(each for key in "RR\rurD\r" for each in (key, 0.005))],
        ["m", 1.0, "Solution 6/3\rRR\rurD\r"],
    ],
    ids=repr,
)
def test_no_line_of_a_pasted_solution_runs_as_commands(play, pieces):
    game = arrive(play.sokoban(ROOM).walk("r"), *pieces)
    assert game.shows("Paste moves", "Moves 1")
    assert game.press("enter").shows("You won in 6 moves!")


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        (["kjkjkjkj"], 8),
        (["ll:restart\r"], 0),
        (["ll:restart\rk:mirror\rj"], 2),
        (["ll:", 1.0, "restarx\bt\r", 0.05, "k"], 1),
        (["mrr\r"], 2),
        (["m", 1.0, "rr", 0.05, "\r", 0.05, "k"], 3),
        (["m", 1.0, "rr\r", Key("up")], 3),
        (["m", 1.0, Paste("r\rr"), "\rk"], 3),
        (["m", 1.0, "r\rr", 0.05, "\r", 0.05, "k"], 3),
    ],
    ids=repr,
)
def test_scripts_and_quick_typists_act_as_typed(play, pieces, moves):
    game = arrive(play.sokoban(ROOM), *pieces)
    assert game.shows(f"Moves {moves}", "q quit")


def test_a_name_and_enter_at_once_are_typed(play):
    assert arrive(play.menu().press("n"), "Mary Ann\r").shows("Playing as Mary Ann")


@pytest.mark.parametrize(
    "opening", [[":"], ["tab", "/"], ["e", "T"]], ids=["commands", "search", "title"]
)
def test_every_field_takes_two_lines_as_one_paste(play, opening):
    game = play.sokoban(THREE_LEVELS).press(*opening)
    prompt = game.scene
    assert arrive(game, "e\rqq\r").shows("e qq")
    assert game.scene is prompt


def test_the_text_area_keeps_a_pastes_lines_and_tabs(play):
    typed = arrive(play.sokoban(ROOM).press("e", "N"), "one\r\ttwo\r").text
    marked = play.sokoban(ROOM, name="Kim").press("e", "N").send(Paste("one\r\ttwo\r")).text
    assert typed == marked
