import json

import pytest

from tests.support.winning import win


@pytest.mark.parametrize(
    "line",
    [
        "fly",
        "solve x --jobs 0",
        "solve x --time 0",
        "solve x --time nan",
        "generate --count -1",
        "--theme neon",
        "verify",
    ],
)
def test_wrong_usage(arcade, line):
    assert arcade(*line.split())[0] == 2


@pytest.mark.parametrize("line", ["", "sokoban", "pairs", "scores", "edit"])
def test_without_a_terminal_one_line_points_to_plain(arcade, line):
    status, output, errors = arcade(*line.split())
    assert (status, output, errors.count("\n"), "--plain" in errors) == (1, "", 1, True)


def test_scores_as_text_and_as_json(arcade, store):
    assert "No scores yet" in arcade("scores", "--plain")[1]
    win(store, "山田", 2)
    win(store, "Alice", 2, detours=1)
    assert arcade("scores", "--plain")[1].endswith(
        "Sokoban: tests, Level 1: Corridor 2\n"
        "  1. 山田   2 moves, 2 pushes  2024-03-14\n"
        "  2. Alice  4 moves, 2 pushes  2024-03-14\n"
    )
    rows = [json.loads(line) for line in arcade("scores", "--json")[1].splitlines()]
    assert [(row["rank"], row["points"], row.get("moves")) for row in rows] == [
        (1, 125, None),
        (2, 125, None),
        (1, 125, 2),
        (2, 125, 4),
    ]


def test_the_player_is_the_option_else_the_settings_else_the_login(arcade, write, store, mocker):
    mocker.patch("getpass.getuser", return_value="login")
    command = "sokoban", write("a.sok", "#@$.#"), "--plain"
    arcade(*command, typed="0\n6\n")
    write("home/settings.toml", 'name = "Settled"')
    arcade(*command, typed="0\n6\n")
    arcade("--name", "Given", *command, typed="0\n6\n")
    assert store.names() == ["login", "Settled", "Given"]


def test_an_unexpected_error_names_a_log_with_the_traceback(arcade, home, mocker):
    mocker.patch(
        "arcade.storage.hall.hall_of_fame.HallOfFame.tables", side_effect=KeyError("surprise")
    )
    status, _, errors = arcade("scores", "--plain")
    assert (status, errors.count("\n"), str(home / "crash.log") in errors) == (1, 1, True)
    assert "KeyError: 'surprise'" in (home / "crash.log").read_text()
