"""Small random levels, and the truth about them from a search too plain to be wrong."""

from collections import defaultdict
from heapq import heappop, heappush
from random import Random

from arcade.sokoban.rules.board import Board, Position


def board_of(text: str) -> Board:
    """A board from rows that are separated by `|`."""
    return Board(text.split("|"))


def random_board(seed: int, most_boxes: int = 3) -> Board:
    """A level with no outer wall, whose floor may fall into several parts."""
    random = Random(seed)
    width, height = random.randint(3, 5), random.randint(3, 5)
    tiles = ["#" if random.random() < 0.15 else " " for _ in range(width * height)]
    count = random.randint(1, most_boxes)
    places = range(len(tiles))
    # Boxes on the rim are mostly lost from the start, which would test little.
    inner = [p for p in places if 0 < p % width < width - 1 and 0 < p // width < height - 1]
    boxes = random.sample(inner if len(inner) >= count else places, count)
    worker = random.choice([place for place in places if place not in boxes])
    goals = random.sample(places, count)
    for place in {*boxes, *goals, worker}:
        pair = "$*" if place in boxes else "@+" if place == worker else " ."
        tiles[place] = pair[place in goals]
    return Board(["".join(tiles[row * width : (row + 1) * width]) for row in range(height)])


def moves_to_win(board: Board) -> dict[Position, int | None]:
    """Every position that play can reach, with the fewest moves from it to a solved board."""
    comes_from = defaultdict(list)
    positions, seen = [board.start], {board.start}
    for position in positions:
        for letter in "lurd":
            after, _ = board.play(position, letter)
            comes_from[after].append(position)
            if after not in seen:
                seen.add(after)
                positions.append(after)
    winnable = list(filter(board.is_solved, positions))
    distances = dict.fromkeys(positions) | dict.fromkeys(winnable, 0)
    for position in winnable:
        for before in comes_from[position]:
            if distances[before] is None:
                distances[before] = distances[position] + 1
                winnable.append(before)
    return distances


def fewest_counts(
    board: Board, position: Position, *, pushes_first: bool
) -> tuple[int, int] | None:
    """The moves and pushes, or the pushes and moves, of the best win that has a push in it."""
    queue, seen = [((0, 0), False, position.worker, sorted(position.boxes))], set()
    while queue:
        (first, second), pushed, worker, boxes = heappop(queue)
        position = Position(worker, frozenset(boxes))
        if pushed and board.is_solved(position):
            return first, second
        if (position, pushed) not in seen:
            seen.add((position, pushed))
            for after, taken in (board.play(position, letter) for letter in "lurd"):
                push = taken.isupper()
                counts = (first + push, second + 1) if pushes_first else (first + 1, second + push)
                if taken:
                    heappush(queue, (counts, pushed or push, after.worker, sorted(after.boxes)))
    return None
