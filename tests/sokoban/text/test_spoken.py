# ruff: noqa: E501 - a reply is easier to read on one line
import json
import re

import pytest

from arcade.sokoban.rules.board import Board
from arcade.sokoban.solver import solve
from arcade.sokoban.text.narrator import column_name

ROOM = """\
#######
#     #
#@$ . #
# $ . #
#  *  #
#######
"""
TILES = {"wall": "#", "floor": " ", "you": "@", "box": "$", "goal": "."}
TILES |= {"box on goal": "*", "you on goal": "+"}


@pytest.fixture
def room(write):
    return write("room.sok", ROOM)


@pytest.fixture
def last_reply(replies, room):
    return lambda *typed: replies(typed, "sokoban", room)[-1]


def rows_from(words):
    rows = []
    for line in words.splitlines():
        runs = re.findall(r"[:,] ([a-z ]+) ([A-Z])\d+(?: to ([A-Z]))?", line)
        rows.append("".join(TILES[what] * (ord(b or a) - ord(a) + 1) for what, a, b in runs))
    return rows


def test_the_first_five_levels_are_won_from_the_words_alone(listen, arcade):
    def script():
        yield
        heard = yield "sokoban"
        for number in range(1, 6):
            assert f"Level {number}: " in heard
            for move in solve(Board(rows_from((yield "map"))), seconds=20).moves:
                heard = yield move
            assert "You won in" in heard
            assert "Saved in the Hall of Fame." in heard
            heard = yield "next"

    listen(script)
    assert json.loads(arcade("levels", "--json", "--name", "Sam")[1].split("\n")[0])["solved"] == 5


def test_a_level_opens_with_where_everything_is(last_reply):
    assert last_reply().endswith(
        "Columns A to G, rows 1 to 6.\nYou are at B3. Boxes: C3 and C4. Box on goal: D5. "
        "Empty goals: E3 and E4."
    )


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("left", "Wall."),
        ("UP.", "You are at B2."),
        ("d 5", "You are at B5. Wall."),
        ("r", "Box at D3. You are at C3."),
        ("right 2", "Box at E3. Box on goal, 2 of 3. You are at D3."),
        ("r2;r", "Box at F3. Box off goal, 1 of 3. You are at E3, on a goal. Stuck: that box can never reach a goal. The trouble is at F3. Type undo or rescue."),
        ("r3;r", "The box is against a wall."),
        ("w c2;go down", "The box is against another box."),
        ("r3;undo", "Undone. Box at C3. You are at B3. No longer stuck."),
        ("r2;r;u;rescue", "Rescued. Box at E3. Box on goal, 2 of 3. You are at D3. No longer stuck."),
        ("u;z;redo", "Redone. You are at B2."),
        ("u;r;restart", "Restarted. You are at B3."),
        ("undo", "There is nothing to undo."),
        ("restart", "You are at the start."),
        ("rescue", "You do not seem to be stuck."),
        ("walk to F5", "You are at F5."),
        ("walk d3", "You are at D3."),
        ("walk to B3", "You are there already."),
        ("walk to A1", "A1 is a wall."),
        ("walk to C3", "There is a box at C3."),
        ("walk to H2", "There is no column H. Columns A to G, rows 1 to 6."),
        ("push C4 to E4", "Box at E4. Box on goal, 2 of 3. You are at D4."),
        ("p d3 e3", "There is no box at D3."),
        ("p c3 c3", "The box is there already."),
        ("r3;p f3 e3", "The box cannot go there."),
        ("look", "You are at B3. Left: wall. Up: 1 step, then wall. Right: box. Down: 2 steps, then wall."),
        ("row 5", "Row 5: wall A5, floor B5 to C5, box on goal D5, floor E5 to F5, wall G5."),
        ("column c", "Column C: wall C1, floor C2, box C3 to C4, floor C5, wall C6."),
        ("row 0", "There is no row 0. Columns A to G, rows 1 to 6."),
        ("boxes", "Boxes: C3 and C4. Box on goal: D5."),
        ("goals", "Empty goals: E3 and E4. Filled goal: D5."),
        ("r;score", "1 move, 1 push."),
        ("right 0", "Type a number of steps from 1."),
        ("d2", "Down 2.\nYou are at B5."),
        ("push c4 right 2", "Box at E4. Box on goal, 2 of 3. You are at D4."),
        ("push c4 right 999999999", "A wall is in the way."),
        ("walk", "Try walk to C4, or w C4: walk to column C, row 4. A1 is at the top left."),
        ("up;repeat;repeat", "You are at B2."),
        ("jump\x1b[2J", "I do not know that. Type help to hear what you can do."),
    ],
)  # fmt: skip
def test_only_what_changed_is_said(last_reply, typed, reply):
    assert last_reply(*typed.split(";")) == reply


def test_warnings_that_are_off_come_only_with_a_hint(replies, room, write):
    write("home/settings.toml", "warnings = false")
    _, push, hint = replies(["r3", "hint"], "sokoban", room)
    assert "Stuck" not in push
    assert hint.startswith("Stuck: ")


@pytest.mark.parametrize("taking", ["hint", "push d2 to f2", "right 3"])
def test_a_hint_is_help_however_it_is_played(replies, taking):
    _, hint, win = replies(["hint", taking], "sokoban")
    assert hint.startswith("Hint: push D2 to F2. Type hint again to play it.")
    assert hint.endswith("A win with this hint earns no stars. Type hide to put it away.")
    assert "Not ranked: more than half of the pushes came from hints." in win


def test_a_hint_that_is_put_away_leaves_the_stars(replies):
    *_, hidden, win = replies(["hint", "hide", "right 3"], "sokoban")
    assert hidden == "The hint is put away."
    assert "You had 1 hint." in win
    assert "3 stars." in win


def test_help_says_how_to_put_a_hint_away(replies):
    assert "hide: put a hint away" in replies(["help"], "sokoban")[-1]


def test_the_solver_gives_a_hint_where_no_solution_is_known(last_reply):
    assert re.fullmatch(r"Thinking.*\nHint: push [CD]. to ..\. .*", last_reply("hint"))


def test_the_saved_game_is_the_full_screen_one(replies, room, play):
    replies(["right"], "sokoban", room)
    game = play.menu().click("Continue Sokoban")
    assert game.shows("Moves 1")
    game.press("up", "q")
    assert "Continuing after 2 moves.\nYou are at C2." in replies(["continue"])[-1]


def test_a_broken_level_says_why_and_leads_on(replies, write):
    path = write("two.sok", "#####\n#@ .#\n#####\n\n" + ROOM)
    first, second = replies(["next"], "sokoban", path, "--level", 1)
    assert first.endswith("Level 1 does not contain any boxes.\nType next, again or back.")
    assert "You are at B3." in second


def test_columns_go_on_past_z():
    assert [column_name(n) for n in (0, 25, 26, 51, 52, 254)] == ["A", "Z", "AA", "AZ", "BA", "IU"]
