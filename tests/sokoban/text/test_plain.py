import json
import sys

import pytest

LEVELS = "#####\n#@$ .#\n###\n\n#####\n#@ .#\n#####\n"
START = "#####\n#@= .#\n###\n"
CHOOSE = "Choose a level between 0 and 1: "
BYE = "Play again? (y/n) Thanks for playing!\n"


@pytest.fixture
def transcript(arcade, write):
    def run(typed, *options, levels=LEVELS):
        status, output, errors = arcade(
            "sokoban", write("two.txt", levels), "--plain", *options, typed=typed
        )
        assert (status, errors) == (0, "")
        return output

    return run


def test_a_whole_session(transcript):
    assert transcript("2\n-2\nx\n\n1\n Yes\n0\n\n5\n8\n6x\n 4-3 \nn\n") == (
        f"Welcome to Sokoban!\n{CHOOSE}"
        + f"Invalid value.\n{CHOOSE}" * 4
        + "Error loading level!\nLevel 1 does not contain any boxes.\n"
        + f"Play again? (y/n) {CHOOSE}Sokoban Level 0\n"
        + f"{START}: " * 4
        + "#####\n# @=.#\n###\n: "
        + f"Congratulations! You won in 5 moves!\n#####\n#  @*#\n###\n{BYE}"
    )


def test_q_leaves_the_level(transcript):
    assert (
        transcript("0\nQuit\n\n") == f"Welcome to Sokoban!\n{CHOOSE}Sokoban Level 0\n{START}: {BYE}"
    )


@pytest.mark.parametrize(("typed", "last_prompt"), [("", CHOOSE), ("0\n", ": "), ("1\n", "(y/n) ")])
def test_the_end_of_input_ends_politely(transcript, typed, last_prompt):
    assert transcript(typed).endswith(f"{last_prompt}Thanks for playing!\n")


def test_the_win_is_checked_only_at_the_end_of_a_line(transcript):
    assert "Congratulations" not in transcript("0\n62\n", levels="#@$.  #")


def test_a_huge_count_is_counted_but_not_walked(transcript):
    assert "You won in 999999999999 moves!" in transcript("0\n60\n6999999999999\n")


def test_minus_one_picks_at_random(transcript):
    assert {"Error" in transcript("-1\n", "--seed", seed) for seed in range(12)} == {True, False}


def test_the_record_counts_only_the_steps_taken(transcript, arcade):
    transcript("69\n", "--name", "Sam", "--level", 1)
    entry = json.loads(arcade("scores", "--json")[1].splitlines()[1])
    assert (entry["name"], entry["moves"], entry["stars"]) == ("Sam", 2, 3)


def test_it_starts_afresh_and_leaves_a_saved_game_alone(transcript, play):
    play.sokoban(LEVELS).walk("r").press("q")
    assert START in transcript("0\n62\n", "--name", "Sam")
    assert play.sokoban(LEVELS).shows("Moves 1")


def test_glyphs_and_keys_are_settings(transcript, write):
    write("home/settings.toml", '[glyphs]\nbox = "B"\n[line_keys]\nright = "d"')
    output = transcript("0\nD2\n")
    assert "#@B .#" in output
    assert "Congratulations" in output


def test_it_needs_no_curses(transcript, monkeypatch):
    monkeypatch.setitem(sys.modules, "curses", None)
    monkeypatch.delitem(sys.modules, "arcade.screen.terminal.curses_terminal", raising=False)
    assert "Congratulations" in transcript("0\n62\n")
