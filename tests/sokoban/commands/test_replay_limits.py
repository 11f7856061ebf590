"""A few bytes of run-length moves can stand for hours of replaying."""

import pytest

from arcade.errors import LimitError
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import expand_moves, solutions_of
from arcade.sokoban.formats.saved_games import saved_games_of
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.rules.board import Board

HALL = "######\n#@ $.#\n######\n"


def solutions(count):
    """Each has about a thousand moves."""
    return "".join(f"\nSolution\n{499 - number}(rl)rR\n" for number in range(count))


@pytest.fixture
def replayed(monkeypatch):
    """The length of each replay, under limits that are a thousandth of the real ones."""
    monkeypatch.setattr("arcade.sokoban.rules.limits.MAX_MOVES_A_LEVEL", 3_000)
    monkeypatch.setattr("arcade.sokoban.library.credit.arrivals.MAX_MOVES_A_LEVEL", 3_000)
    monkeypatch.setattr("arcade.sokoban.rules.limits.MAX_MOVES_A_COLLECTION", 30_000)
    lengths, play = [], Board.play

    def counted(board, position, moves):
        lengths.append(len(moves))
        return play(board, position, moves)

    monkeypatch.setattr(Board, "play", counted)
    return lengths


@pytest.mark.parametrize("command", [["levels"], ["export"], ["import", "--mine"]])
@pytest.mark.parametrize(
    ("text", "limit", "most"),
    [
        (HALL + solutions(100), "3,000 moves a level", 12_000),
        (f"\n{HALL}{solutions(1)}" * 100, "30,000 moves in all", 120_000),
        (HALL + "\nSolution\nrR\n" * 1_001, "1,000 move blocks a level", 8_000),
    ],
    ids=range(3),
)
def test_a_command_stops_replaying_and_says_so(arcade, write, replayed, command, text, limit, most):
    errors = arcade(*command, write("long.sok", text))[2]
    assert errors.count(f"past the limit of {limit} are kept but not used") == 1
    assert sum(replayed) <= most  # four times the limit, since `import --mine` makes four passes


def test_what_is_not_used_is_still_stored_and_exported(arcade, write, replayed):
    arcade("import", write("long.sok", HALL + solutions(100)))
    assert sum(replayed) <= 2 * 3_000  # once to store them, and once to name their faults
    assert len(parse_sok(arcade("export", "long")[1]).levels[0].move_blocks) == 100


def test_a_level_shares_its_limit_with_its_copies(arcade, write, store, replayed):
    copies = "".join(f"\n{HALL}{solutions(count)}" for count in range(1, 20))
    arcade("import", write("copies.sok", copies))
    level = parse_sok(copies).levels[-1]
    replayed.clear()
    assert len(arrivals.known_solutions(store.database, level)) == 3
    saved_games_of(level)
    assert sum(replayed) <= 6_000


@pytest.mark.parametrize("text", ["0(999999r)" * 2, "()" * 2_000_001], ids=range(2))
def test_groups_that_make_nothing_still_count(text):
    with pytest.raises(LimitError):
        expand_moves(text)


def test_saved_games_are_lines_and_not_solutions():
    text = f"{HALL}\nSaved game\nr*R\n\nBackwards\n[rr]l\n\nSolution\nrR"
    (level,), errors = parse_sok(text).levels, []
    assert (solutions_of(level, errors), errors) == (["rR"], [])
    assert [game.in_reverse for game in saved_games_of(level)] == [False, True]
