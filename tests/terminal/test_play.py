from pathlib import Path

import pytest

from tests.support.levels import CORRIDOR, ROOM


def test_from_the_first_run_to_a_replay_after_a_restart(launch):
    first = launch().await_text("What is your name?").press("Zoë", "enter")
    first.await_text("Playing as Zoë").press("enter").await_text("Moves 0")
    first.press("right", "right", "right").await_text("Congratulations! You won in 3 moves!")
    assert first.press("q", "q").await_exit() == 0
    second = launch().await_text("Continue Sokoban").press("f").await_text("Latest")
    second.press("down", "enter").await_text("3 moves, 2 pushes")
    assert "Moves 3" in second.press("enter").await_text("The end").text


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="the writes cannot be counted")
def test_a_frame_is_sent_in_one_piece(launch):
    def writes():
        return int(Path(f"/proc/{game.process.pid}/io").read_text().split("syscw:")[1].split()[0])

    game = launch("--name", "Sam", PYTHONDONTWRITEBYTECODE="1").await_text("q quit")
    before = writes()
    game.press("up").await_text("► Quit")
    assert writes() - before <= 2  # the last frame's may have been counted late


@pytest.mark.parametrize(
    ("environment", "options"),
    [
        *(
            ({"TERM": name}, [])
            for name in ("xterm", "screen", "linux", "vt100", "no-such-terminal")
        ),
        ({"LC_ALL": "C"}, []),
        ({"LC_ALL": "xx_XX.UTF-8"}, []),
        ({"NO_COLOR": "1"}, []),
        ({"LINES": "5", "COLUMNS": "20"}, []),
        ({}, ["--ascii"]),
    ],
    ids=str,
)
def test_odd_terminals_play_both_games(launch, environment, options):
    game = launch("--name", "Sam", *options, **environment).await_text("Playing as")
    game.press("enter", "\x1b[C", "\x1bOC", "l").await_text("You won in 3 moves!")
    game.press("q", "j", "enter", "enter", "5", "enter").await_text("Card 5 is")
    assert game.press("q", "q").await_exit() == 0
    if options or "LC_ALL" in environment:
        assert game.output.isascii()
    if "NO_COLOR" in environment:
        assert b"38;5;" not in game.output


def test_a_dumb_terminal_is_pointed_to_plain(launch):
    game = launch(TERM="dumb")
    assert game.await_exit() == 1
    assert (game.output.count(b"\n"), b"--plain" in game.output) == (1, True)


def test_unknown_sequences_are_neither_escape_nor_commands(launch, write):
    game = launch("sokoban", write("a.sok", ROOM)).await_text("Moves 0")
    game.press("l", "\x1bq", "\x1b[99;5u", "\x1b[1;5P", "\x1bOz", "k").await_text("Moves 2")
    assert game.press("\x1b").await_exit() == 0


def test_the_mouse_and_a_paste(launch, write):
    game = launch("sokoban", write("a.sok", ROOM), "--theme", "classic").await_text("#@ =  #")
    row = next(row for row, line in enumerate(game.screen.display) if "#@" in line)
    place = f"{game.screen.display[row].index('@') + 2};{row + 1}"
    game.press(f"\x1b[<0;{place}M\x1b[<0;{place}m").await_text("# @=  #")
    game.press("\x1b[200~rr\rurd\x1b[201~").await_text("rr urd")
    assert "Not ranked" in game.press("enter").await_text("Not ranked").text


def test_live_resize(launch, write):
    game = launch("sokoban", write("a.sok", CORRIDOR)).await_text("Moves 0").press("l")
    game.await_text("Moves 1").resize(1, 1).resize(6, 30).await_text("too small")
    game.resize(100, 300).await_text("q quit")
    assert "q quit" in game.screen.display[99]
    assert "Moves 1" in game.screen.display[0]


def test_a_signal_wakes_a_screen_that_is_at_rest(launch):
    game = launch().await_text("What is your name?")
    for _ in range(3):  # by the second round, no timer is left that could wake it
        game.resize(5, 60).await_text("Window too small")
        game.resize(24, 80).await_text("What is your name?")


def test_a_hint_comes_from_a_real_solver_process(launch, write):
    game = launch("sokoban", write("a.sok", ROOM)).await_text("Moves 0").press("i")
    assert "You won" in game.await_text("this hint").press("i").await_text("You won").text


def test_a_direct_colour_terminal_gets_256_colours(launch):
    game = launch("--name", "Sam", TERM="xterm-direct").await_text("Playing as")
    assert b"38;5;221" in game.output


def test_copying_reaches_the_terminal_as_osc_52(launch, write):
    game = (
        launch("sokoban", write("a.sok", ROOM))
        .await_text("Moves 0")
        .press("ll:copy moves", "enter")
    )
    assert b"\x1b]52;c;clI=\x07" in game.await_text("Sent to the terminal").output
