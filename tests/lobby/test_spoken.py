import re

import pytest

from arcade.kit.spoken import Choice, choose

WAYS_TO_EVERY_PROMPT = [
    "",
    "sokoban",
    "sokoban;r3",
    "pairs",
    "pairs;kids",
    "pairs;kids;1",
    "pairs;kids;new",
    "pairs;against",
    "pairs;friends",
    "daily",
    "daily;sokoban",
    "daily;pairs",
    "hall",
    "change",
]


@pytest.mark.parametrize("way", WAYS_TO_EVERY_PROMPT)
def test_help_and_quit_work_at_every_prompt_and_nothing_is_silent(replies, arcade, way):
    typed = way.split(";")
    heard = replies([*typed, "", "help", "x" * 99, "back"])
    assert "quit: leave the arcade." in heard[-3]
    assert not re.search(r"[^\w\n .,:!?']", "".join(heard))
    lines = "\n".join([*typed, "quit", "never read"])
    status, output, _ = arcade("--spoken", "--name", "Ann", typed=lines)
    assert (status, output.endswith(": Thanks for playing!\n")) == (0, True)
    assert "never read" not in output


def test_the_hall_of_fame_is_read_out(replies):
    replies(["r3"], "sokoban")
    assert re.match(
        r"Sokoban: Campaign, Level 1.*\nNumber 1: Sam, 3 moves, 2 pushes, on \d+ \w+ \d{4}\.",
        replies(["first push"], "scores")[-1],
    )


def test_the_hall_of_fame_lists_no_empty_table(replies):
    assert replies(["hall"])[-1].startswith("The Hall of Fame has no scores yet.")
    replies(["r3"], "sokoban")
    assert re.findall(r"\d, (.*)\.", replies(["hall"])[-1]) == [
        "Sokoban champions",
        "Sokoban: Campaign, Level 1: First Push",
    ]


def test_the_daily_challenge_keeps_the_streak(listen):
    def script():
        yield
        assert "Streak: 0 days." in (yield "daily")
        heard = yield "sokoban"
        while "You won" not in heard:
            heard = yield "hint"
        assert "Streak: 1 day." in heard
        assert "1, Sokoban. Finished today.\n2, Pairs." in (yield "back")
        assert "Hall of Fame" in (yield "back")

    listen(script)


def test_continue_comes_first(replies):
    replies(["r"], "sokoban")
    assert replies([""])[-1].startswith("1, Continue Sokoban.")


@pytest.mark.parametrize("way", [[], ["sokoban"]])
def test_settings_says_where_they_are(replies, home, way):
    assert str(home / "settings.toml") in replies([*way, "settings"])[-1]


def test_a_new_name_is_remembered(replies, arcade):
    assert replies(["change player", "Zoë"])[-1].startswith("Playing as Zoë.")
    assert arcade("--spoken")[1].startswith("Welcome, Zoë.")


def test_a_long_list_is_read_in_parts_and_can_be_searched(monkeypatch, capsys):
    opened, typed = [], iter(["more", "more", "0", "room 1", "Room 2"])
    monkeypatch.setattr("arcade.kit.spoken.ask", lambda _: next(typed))
    assert choose(
        "Which",
        [Choice(f"Room {n}", lambda n=n: opened.append(n)) for n in range(10, 22)]
        + [Choice("Room 2", lambda: opened.append(2))],
    )
    said = capsys.readouterr().out
    assert "10, Room 19.\nType more for the other 3, or words to look for.\n11, Room 20." in said
    assert "That is all." in said
    assert "Choose a number from 1 to 13.\n10 choices fit." in said
    assert opened == [2]


@pytest.mark.parametrize("command", [["edit"], ["pairs", "--plain"]], ids=str)
def test_what_cannot_be_spoken_is_refused(arcade, command):
    status, _, errors = arcade(*command, "--spoken")
    assert (status, "spoken" in errors) == (2, True)


def test_ctrl_c_says_that_it_has_stopped(arcade, mocker):
    mocker.patch("arcade.kit.spoken.ask", side_effect=KeyboardInterrupt)
    status, output, _ = arcade("--spoken")
    assert (status, output.splitlines()[-1]) == (130, "Stopped. Your game is saved.")
