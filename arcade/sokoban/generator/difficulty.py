"""Defines easy, medium and hard for a small room, and generates a level of each."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from arcade.sokoban.generator.backwards import shortest_solution
from arcade.sokoban.generator.breeding import Recipe, breed
from arcade.sokoban.generator.rating import rate
from arcade.sokoban.generator.titles import random_title
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.kinds import Difficulty
from arcade.sokoban.rules.level import Level, MoveBlock

_ATTEMPTS = 5


class Grade(NamedTuple):
    lowest: int  # the scores that it aims for
    highest: int
    recipes: tuple[Recipe, ...]


GRADES = {
    Difficulty.EASY: Grade(
        lowest=22,
        highest=38,
        recipes=(
            Recipe(boxes=2, height=6, width=7, most_floor=26, steps=30_000, enough=18),
            Recipe(boxes=3, height=5, width=6, most_floor=24, steps=40_000, enough=16),
            Recipe(boxes=3, height=6, width=6, most_floor=26, steps=40_000, enough=16),
        ),
    ),
    Difficulty.MEDIUM: Grade(
        lowest=44,
        highest=68,
        recipes=(
            Recipe(boxes=3, height=6, width=7, most_floor=30, steps=150_000, enough=42),
            Recipe(boxes=3, height=5, width=9, most_floor=32, steps=150_000, enough=42),
            Recipe(boxes=4, height=6, width=7, most_floor=29, steps=180_000, enough=40),
        ),
    ),
    Difficulty.HARD: Grade(
        lowest=78,
        highest=160,
        recipes=(
            Recipe(boxes=4, height=7, width=7, most_floor=34, steps=650_000, enough=90),
            Recipe(boxes=4, height=6, width=9, most_floor=35, steps=650_000, enough=90),
            Recipe(boxes=5, height=7, width=7, most_floor=32, steps=750_000, enough=90),
        ),
    ),
}


def generate_room(difficulty: Difficulty, seed: int) -> Level:
    """Returns a titled level with a solution in the fewest moves. One seed gives one level."""
    # The seed is text, because Random takes the numbers -1 and 1 for the same seed.
    random = Random(f"{difficulty} {seed:x}")
    grade = GRADES[difficulty]
    misses = []
    for score, level in islice(_scored_levels(grade, random), _ATTEMPTS):
        if grade.lowest <= score <= grade.highest:
            return level
        misses.append((max(grade.lowest - score, score - grade.highest), level))
    return min(misses, key=lambda miss: miss[0])[1]


def _scored_levels(grade: Grade, random: Random) -> Iterator[tuple[int, Level]]:
    while True:
        rows = breed(random.choice(grade.recipes), random)
        if rows and (moves := shortest_solution(board := Board(rows))):
            solution = MoveBlock(moves, "Solution")
            level = Level(rows, random_title(random), move_blocks=(solution,))
            yield rate(board, moves).score, level
