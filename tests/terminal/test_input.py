import pytest

from tests.support.levels import ROOM

TERMINALS = ["xterm-256color", "putty", "screen", "tmux", "linux", "vt100"]
PAD = {
    key: f"\x1bO{letter}" for key, letter in zip("0123456789*+-./", "pqrstuvwxyjkmno", strict=True)
}
CLICKS = {
    "SGR": lambda row, column: f"\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m",
    "X10": lambda row, column: "\x1b[M {0}{1}\x1b[M#{0}{1}".format(chr(32 + column), chr(32 + row)),
}


@pytest.fixture
def room(launch, write):
    def start(**environment):
        game = launch("sokoban", write("a.sok", ROOM), "--theme", "classic", **environment)
        return game.await_text("#@ =  #").await_text("q quit")

    return start


def place_of(game, text):
    """Counted from 1, as terminals do."""
    rows = enumerate(game.screen.display, 1)
    return next((row, line.index(text) + 1) for row, line in rows if text in line)


@pytest.mark.parametrize("name", TERMINALS)
def test_the_number_pad_in_application_mode(launch, name):
    game = launch(TERM=name).await_text("What is your name?")
    game.press(*PAD.values(), "\x1bOM").await_text("Playing as " + "".join(PAD))


@pytest.mark.parametrize("form", CLICKS)
@pytest.mark.parametrize("name", ["xterm-256color", "screen"])  # their `kmous` is SGR and X10
def test_clicks_that_arrive_together_each_act_once_and_in_order(room, name, form):
    game, click = room(TERM=name), CLICKS[form]
    row, column = place_of(game, "@")
    there_and_back = click(row - 1, column) + click(row, column)
    game.press(there_and_back * 10 + click(row + 1, column)).await_text("Moves 21")
    game.press(click(row + 1, column + 3)).await_text("#   @.#").await_text("Moves 24")


def test_a_sideways_scroll_erases_nothing_in_the_editor(room):
    game = room().press("e").await_text("s save")
    row, column = place_of(game, "#######")
    game.press(f"\x1b[<66;{column};{row}M\x1b[<67;{column + 1};{row}M")
    assert game.press("q").await_text("Moves 0")  # with no question about saving


def test_an_unmarked_paste_stays_in_the_prompt(room):
    game = room().press("l", "m").await_text("Paste moves").press("RR\r\nurD\r\n")
    game.await_text("RR urD").press("enter").await_text("You won in 6 moves!")


def test_ctrl_l_repaints_even_in_a_prompt(room):
    game = room().press("m", "rr").await_text("Esc cancel").await_text("rr ")
    game.screen.reset()
    game.press("\x0c").await_text("Moves 0").await_text("Paste moves").await_text("rr ")


@pytest.mark.parametrize("name", ["xterm-256color", "linux"])  # only on a console does curses wait
def test_no_key_is_lost_from_a_long_burst(room, name):
    there_and_back = "\x1b[A\x1b[B"
    game = room(TERM=name)
    game.press(there_and_back * 700 + "kj").await_text("Moves 1402")
