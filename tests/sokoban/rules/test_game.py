from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from arcade.sokoban.analysis.guide import Findings
from arcade.sokoban.play.deadlock_tracker import DeadlockTracker
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.line import LineOfPlay, Source, shared_length
from tests.sokoban.solver.exhaustive import moves_to_win, random_board
from tests.support.levels import TWO_BOXES

BOARD = Board(TWO_BOXES.splitlines())
HALL = Board(["#" * 130, "#" + " " * 128 + "#", "#@$" + " " * 125 + ".#", "#" + " " * 128 + "#"])
actions = st.lists(
    st.text("lurd", min_size=1, max_size=4) | st.sampled_from(["<", "/"]), max_size=12
)


def state(game):
    return game.position, game.moves, game.pushes


@given(actions)
def test_undo_leads_back_through_every_state_and_redo_on_again(actions):
    game = SokobanGame(BOARD)
    states = [state(game)]
    for action in actions:
        if action == "<":
            game.undo()
            states = states[:-1] or states
        else:
            game.restart() if action == "/" else game.play(action)
            states += [state(game)] * (state(game) != states[-1])
        assert state(game) == states[-1]
        assert BOARD.play(BOARD.start, game.recording) == (game.position, game.recording)
    for _ in states[1:]:
        game.undo()
    assert state(game) == states[0]
    for _ in range(100):
        if state(game) != states[-1]:
            game.redo()
    assert state(game) == states[-1]


@given(actions)
def test_every_position_with_a_push_stays_on_some_line(actions):
    game, played = SokobanGame(BOARD), set()
    for action in actions:
        {"<": game.undo, "/": game.restart}.get(action, lambda a=action: game.play(a))()
        played.add(game.recording.rstrip("lurd"))
    lines = [line.moves for line in game.history.lines] + [""]
    assert all(any(line.startswith(moves) for line in lines) for moves in played)


lines = st.builds(
    lambda moves, source, name: LineOfPlay.of(moves, source)._replace(name=name),
    st.text("lR", max_size=3),
    st.sampled_from([Source.PLAYER, Source.BORROWED]),
    st.sampled_from(["", "Kept"]),
)


@given(lines, st.lists(lines, max_size=2), st.text("lR", min_size=1), st.sampled_from(Source))
@example(LineOfPlay("l", "P"), [LineOfPlay("lRR", "PPP")], "R", Source.PLAYER)
def test_playing_on_is_following_the_longer_line(line, others, moves, source):
    history = History(line, len(line.moves), tuple(others), (line,), (line,), (line, line))
    more = LineOfPlay.of(moves, source, as_one_step=True)
    followed = history.follow(history.played.then(more))
    assert history.play(more) == followed._replace(undone_restarts=())


@given(st.text("ab", max_size=9), st.text("ab", max_size=9))
def test_shared_length(one, other):
    length = shared_length(one, other)
    assert one[:length] == other[:length]
    assert length == min(len(one), len(other)) or one[length] != other[length]


def test_stepping_back_onto_an_old_line_brings_its_redo_back():
    game = SokobanGame(HALL)
    game.play("rrr")
    game.go_to(1)
    game.play("u")
    game.undo()
    game.play("r")
    game.go_to(99)
    assert (game.recording, len(game.history.lines)) == ("RRR", 2)


def branch(game, pushes, then):
    game.restart()
    game.play("r" * pushes + then)


def test_walking_about_never_crowds_out_a_line_with_pushes():
    game = SokobanGame(HALL)
    game.play("r" * 100)
    for detour in range(300):
        branch(game, detour % 90, "ud" * (1 + detour // 90) + "u")
    assert "R" * 100 in [line.moves for line in game.history.lines]
    assert len(game.history.lines) < 10


@pytest.mark.parametrize(("hinted", "help_taken"), [(1, None), (2, None), (3, Source.HINT)])
def test_half_the_pushes_may_come_from_hints(hinted, help_taken):
    game = SokobanGame(Board(["#@$   .#"]))
    game.play("r" * hinted, Source.HINT)
    game.play("r" * (4 - hinted))
    assert game.won
    assert game.help_taken is help_taken


def test_moves_stay_the_players_own_when_a_borrowed_solution_repeats_them():
    game = SokobanGame(HALL)
    game.play("rr")
    game.take_over("RRRR", 2, Source.BORROWED)
    assert game.help_taken is None
    game.redo()
    assert game.help_taken is Source.BORROWED


def a_way_to_win(board, distances, position):
    moves = ""
    while distances[position]:
        steps = (board.play(position, letter) for letter in "lurd")
        position, step = next(s for s in steps if distances[s[0]] == distances[position] - 1)
        moves += step
    return moves


def test_no_position_that_can_be_won_is_called_lost_whatever_the_line():
    warnings = solutions = 0
    for seed in range(250):
        random, board = Random(seed), random_board(seed, most_boxes=2)
        distances, game = moves_to_win(board), SokobanGame(board)
        if not distances[board.start]:
            continue
        tracker, solution = DeadlockTracker(game), a_way_to_win(board, distances, board.start)
        solutions += 1
        for _ in range(150):
            match random.choice("ppppppuurvtglb!/"):
                case "p":
                    game.play("".join(random.choices("lurd", k=random.randint(1, 3))))
                case "u":
                    game.undo()
                case "r":
                    game.redo()
                case "/":
                    game.restart()
                case "v":
                    game.take_over(solution, len(solution), Source.BORROWED)
                case "t":
                    game.take_over(solution, random.randrange(len(solution)), Source.BORROWED)
                case "g":
                    game.go_to(random.randrange(20))
                case "l" if game.history.lines:
                    game.become(game.history.open(random.choice(game.history.lines)))
                case "b":
                    tracker.go_back()
                case "!" if distances[game.position] is None:
                    tracker.note(Findings(lost=game.recording.rstrip("lurd")))
            tracker.update()
            warnings += bool(tracker.loss)
            assert game.position == board.play(board.start, game.recording)[0]
            assert not tracker.loss or distances[game.position] is None
    assert solutions > 20
    assert warnings > 200


@pytest.mark.parametrize("source", Source)
@pytest.mark.parametrize("letter_case", [str.lower, str.upper])
def test_one_move_from_anyone_but_the_player_is_help(source, letter_case):
    line = LineOfPlay("rrr", f"P{letter_case(source)}p")
    assert line.has_help == (source is not Source.PLAYER)
