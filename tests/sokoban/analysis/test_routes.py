from collections import deque
from random import Random

import pytest

from arcade.sokoban.analysis.routes import BoxRoutes
from arcade.sokoban.rules.board import Board, Position, count_pushes
from arcade.sokoban.rules.walking import finish, walk


def random_board(random):
    squares = [*"@$$", *random.choices("#   ", k=27)]
    random.shuffle(squares)
    return Board(["".join(squares[start : start + 6]) for start in range(0, 30, 6)])


def fewest_pushes(board, box):
    """To each square, by trying every step."""
    others = board.start.boxes - {box}
    cost, queue, best = {board.start: 0}, deque([board.start]), {}
    while queue:
        position = queue.popleft()
        [square] = position.boxes - others
        best[square] = min(best.get(square, 99), cost[position])
        for letter in "lurd":
            after, taken = board.play(position, letter)
            total = cost[position] + count_pushes(taken)
            if others <= after.boxes and total < cost.get(after, 99):
                cost[after] = total
                queue.append(after)
    del best[box]
    return best


@pytest.mark.parametrize("seed", range(60))
def test_box_routes_agree_with_an_exhaustive_search(seed):
    board = random_board(Random(seed))
    box = min(board.start.boxes)
    routes, expected = BoxRoutes(board, board.start, box), fewest_pushes(board, box)
    finish(routes.search())
    assert routes.targets == set(expected)
    for target, pushes in expected.items():
        moves = finish(routes.moves_to(target))
        end, taken = board.play(board.start, moves)
        assert (taken, count_pushes(taken)) == (moves, pushes)
        assert end.boxes == board.start.boxes - {box} | {target}


@pytest.mark.parametrize("seed", range(60))
def test_a_pulled_box_can_be_pushed_back_the_same_way(seed):
    board = random_board(Random(seed))
    box = min(board.start.boxes)
    routes = BoxRoutes(board, board.start, box, pulls=True)
    finish(routes.search())
    for target in routes.targets:
        moves = finish(routes.moves_to(target))
        worker = board.start.worker + sum(board.offsets[letter] for letter in moves.lower())
        end = Position(worker, board.start.boxes - {box} | {target})
        back = moves[::-1].translate(str.maketrans("lurdLURD", "rdluRDLU"))
        assert board.play(end, back) == (board.start, back)


def test_a_walk_goes_round_boxes_by_the_shortest_way():
    board = Board(["@$ # ", "   # "])
    assert walk(board, board.start, board.square(0, 2)) == "drru"
    assert walk(board, board.start, board.start.worker) == ""
    assert walk(board, board.start, board.square(0, 4)) is None
