"""Makes assets/levels/curiosities.sok from the sketches in curiosities.toml.

python -m benchmarks.making.curiosities            makes every level
python -m benchmarks.making.curiosities TITLE...   makes those, and keeps the other boards
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from arcade.resources import ASSETS
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.generator import rate
from arcade.sokoban.generator.backwards import shortest_solution
from arcade.sokoban.rules.board import Board, Direction, describe_length
from benchmarks.making.ideas import holds
from benchmarks.making.layout import Written, write_built_in
from benchmarks.making.sketch import Sketch, read_sketches
from benchmarks.making.sketch_search import refine

SKETCHES = Path(__file__).with_suffix(".toml")
COLLECTION = Path(ASSETS, "levels", "curiosities.sok")


Solved = tuple[tuple[str, ...], str]  # rows, and the fewest moves that win


def fewest_moves(board: Board) -> str:
    """A level that starts solved is won only after a push, so each first push is tried."""
    if not board.is_solved(board.start):
        return shortest_solution(board)
    ways = []
    for opening in _walks_to_a_push(board):
        after, _ = board.play(board.start, opening)
        if rest := shortest_solution(Board(board.tiles(after))):
            ways.append(opening + rest)
    return min(ways, key=len)


def _walks_to_a_push(board: Board) -> Iterator[str]:
    walks, seen = [(board.start, "")], {board.start}
    for position, walk in walks:
        for direction in Direction:
            after, move = board.play(position, direction)
            if move.isupper():
                yield walk + move
            elif after not in seen:
                seen.add(after)
                walks.append((after, walk + move))


def make(sketch: Sketch) -> Solved:
    rows = refine(sketch)
    if rows is None:
        raise ValueError(f"{sketch.title}: nothing fits. Loosen the sketch, or give it more steps.")
    board = Board(rows)
    if untrue := [idea for idea in sketch.ideas if not holds(idea, board, sketch.marks(board))]:
        raise ValueError(f"{sketch.title}: not true of the level: {', '.join(untrue)}.")
    return rows, fewest_moves(board)


def as_written(sketch: Sketch, solved: Solved) -> Written:
    rows, moves = solved
    notes = f"Chapter: {sketch.chapter}", f"Afterword: {sketch.afterword}"
    return sketch.title, rows + notes, moves


def main(titles: list[str]) -> None:
    sketches = read_sketches(SKETCHES)
    if unknown := set(titles) - {sketch.title for sketch in sketches}:
        raise ValueError(f"There is no sketch called {min(unknown)}.")
    kept = read_collection(COLLECTION).levels if titles else ()
    solved = {level.title: (level.rows, solutions_of(level)[0]) for level in kept}
    for sketch in sketches:
        if sketch.title in titles or sketch.title not in solved:
            rows, moves = solved[sketch.title] = make(sketch)
            score = rate(Board(rows), moves).score
            print(f"{sketch.title}: score {score}, {describe_length(moves)}", *rows, "", sep="\n")
    write_built_in(COLLECTION, (as_written(each, solved[each.title]) for each in sketches))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except ValueError as error:
        sys.exit(str(error))
