"""The words and figures of each row in the list of solutions."""

from arcade.sokoban.library.solutions import Help, Origin, fewest_moves, fewest_pushes
from arcade.sokoban.play.solution_list import ListedSolution
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.box_counts import box_counts
from arcade.text import fit

_COLUMNS = "{:>7} {:>6} {:>5} {:>7}  {:<10}  {}"
_WHOSE_WIDTH = 13
HEADINGS = (
    _COLUMNS.format("", "", "Box", "Box", "", fit("", _WHOSE_WIDTH)),
    _COLUMNS.format("Moves", "Pushes", "lines", "changes", "Date", fit("Whose", _WHOSE_WIDTH)),
)


def columns_of(listed: ListedSolution) -> str:
    moves, day = listed.solution.moves, listed.solution.date.partition("T")[0][:10]
    whose = fit(_whose(listed), _WHOSE_WIDTH)
    return _COLUMNS.format(len(moves), count_pushes(moves), *box_counts(moves), day, whose)


def names_of(every: list[ListedSolution]) -> list[str]:
    """One without a title of its own is named for what it is best at."""
    bests = {}
    if unaided := [each.solution for each in every if each.is_own and not each.solution.assisted]:
        bests[fewest_pushes(unaided)] = "Your fewest pushes"
        bests[fewest_moves(unaided)] = "Your fewest moves"
    return [
        each.solution.title
        if each.solution.title not in ("", "Solution")
        else bests.get(each.solution, "Your solution" if each.is_own else "Known solution")
        for each in every
    ]


def _whose(listed: ListedSolution) -> str:
    solution = listed.solution
    if listed.in_a_file:
        return listed.signer or "The file's"
    if not listed.is_own:
        return "The solver's" if solution.origin is Origin.SOLVER else "Nobody's"
    if solution.origin is Origin.OPTIMISED:
        return "Optimiser"
    if solution.assisted:
        return "You, helped"
    if solution.origin is Origin.IMPORTED:
        return "You, imported"
    return "You, hinted" if solution.help is Help.HINTS else "You"
