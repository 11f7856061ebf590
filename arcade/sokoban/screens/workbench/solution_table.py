"""Formats the rows in the list of solutions."""

from arcade.sokoban.library.credit.table import SOLVER, Solution, fewest_moves, fewest_pushes
from arcade.sokoban.play.solution_list import is_own
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.box_counts import box_counts

_COLUMNS = "{:>7} {:>6} {:>5} {:>7}  {:<10}  {:<10}"
HEADINGS = (
    _COLUMNS.format("", "", "Box", "Box", "", ""),
    _COLUMNS.format("Moves", "Pushes", "lines", "changes", "Date", "Credit"),
)


def columns_of(solution: Solution) -> str:
    moves, day = solution.moves, solution.date.partition("T")[0][:10]
    return _COLUMNS.format(
        len(moves), count_pushes(moves), *box_counts(moves), day, solution.credit
    )


def names_of(every: list[Solution]) -> list[str]:
    """Names each solution. One without a title is named for what it is best at, or its origin."""
    bests = {}
    if own := list(filter(is_own, every)):
        bests[fewest_pushes(own)] = "Your fewest pushes"
        bests[fewest_moves(own)] = "Your fewest moves"
    return [
        each.title if each.title not in ("", "Solution") else bests.get(each) or _plain_name(each)
        for each in every
    ]


def _plain_name(solution: Solution) -> str:
    if is_own(solution):
        return "Your solution"
    if solution.claimed:
        return "A player's solution (not par)"
    return "The solver's solution" if solution.source == SOLVER else "Known solution"
