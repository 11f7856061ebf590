"""The four kinds of credit that a solution can have.

| Credit    | Solves the level | Earns stars | Enters the Hall of Fame | Sets par |
| Played    | yes              | yes         | yes                     | no       |
| Imported  | yes              | yes         | no                      | no       |
| With help | yes              | no          | no                      | no       |
| Supplied  | no               | no          | no                      | yes      |

Moves that arrived in several ways count as the highest row. Claimed moves never set par.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from arcade.sokoban.formats import signatures
from arcade.sokoban.formats.saved_games import is_saved_game
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import MoveBlock
from arcade.sokoban.rules.line import Source


class Credit(StrEnum):
    """The highest comes first. These names are stored, and shown on the screens."""

    PLAYED = "Played"
    IMPORTED = "Imported"
    WITH_HELP = "With help"
    SUPPLIED = "Supplied"

    @property
    def earns_stars(self) -> bool:
        return self in (Credit.PLAYED, Credit.IMPORTED)


# These are the values of `Solution.source` for a solution that is not from play or a file.
SOLVER, OPTIMISER, DISOWNED = "solver", "optimiser", "disowned"
UNKNOWN_FILE = "unknown file"  # older releases did not note which file a claim came from

_CREDIT_BY_HELP = {None: Credit.PLAYED, Source.IMPORTED: Credit.IMPORTED}


class Solution(NamedTuple):
    moves: str
    credit: Credit = Credit.PLAYED
    hinted: bool = False
    claimed: bool = False  # by `--mine`, or by a file that has it as someone's own
    source: str = ""  # one of the words above, or a hash of the file that it was claimed from
    title: str = ""
    date: str = ""

    @classmethod
    def of_win(cls, game: SokobanGame, date: str = "", *, had_help: bool = False) -> Self:
        """Makes a win's solution. `had_help` marks help that the moves do not show."""
        credit = _CREDIT_BY_HELP.get(game.help_taken, Credit.WITH_HELP)
        return cls(
            game.recording, Credit.WITH_HELP if had_help else credit, bool(game.hints), date=date
        )

    @classmethod
    def in_file(cls, block: MoveBlock, moves: str) -> Self:
        claimed = is_saved_game(block) or not signatures.sets_par(block)
        source, date = signatures.finder_of(block), signatures.date_of(block)
        return cls(
            moves, Credit.SUPPLIED, claimed=claimed, source=source, title=block.title, date=date
        )

    @property
    def with_help(self) -> bool:
        return self.credit is Credit.WITH_HELP

    @property
    def source_of_moves(self) -> Source:
        """The source that its moves get in play, so that a win with them earns no more credit."""
        if self.credit is Credit.PLAYED:
            return Source.COACHED if self.hinted else Source.PLAYER
        return Source.IMPORTED if self.credit is Credit.IMPORTED else Source.BORROWED


class Best(NamedTuple):
    """The fewest moves and the fewest pushes, which may be those of two solutions."""

    moves: int
    pushes: int
    with_help: bool  # one of the two was reached only with help

    @classmethod
    def of(cls, solutions: Iterable[tuple[str, str]]) -> Self:
        """Finds the best of some solutions, each given as its moves and its credit."""
        counts = [(len(moves), count_pushes(moves), credit) for moves, credit in solutions]
        moves, moves_helped = min((n, credit == Credit.WITH_HELP) for n, _, credit in counts)
        pushes, pushes_helped = min((n, credit == Credit.WITH_HELP) for _, n, credit in counts)
        return cls(moves, pushes, moves_helped or pushes_helped)


def best_of(solutions: Iterable[Solution]) -> Best | None:
    pairs = [(each.moves, each.credit) for each in solutions]
    return Best.of(pairs) if pairs else None


def at_their_highest(arrivals: Iterable[Solution]) -> list[Solution]:
    """Merges arrivals with the same moves into one solution, which has their highest credit."""
    ways: defaultdict[str, list[Solution]] = defaultdict(list)
    for each in arrivals:
        ways[each.moves].append(each)
    return list(map(_highest, ways.values()))


def fewest_moves(solutions: list[Solution]) -> Solution:
    return min(solutions, key=lambda each: (len(each.moves), count_pushes(each.moves)))


def fewest_pushes(solutions: list[Solution]) -> Solution:
    return min(solutions, key=lambda each: (count_pushes(each.moves), len(each.moves)))


def bests_of(solutions: list[Solution]) -> list[Solution]:
    """Returns the best solutions by moves and by pushes, first without help and then with it.

    The earlier solution wins a tie.
    """
    unaided = [each for each in solutions if not each.with_help]
    aided = [each for each in solutions if each.with_help]
    picks = fewest_moves, fewest_pushes
    return list(dict.fromkeys(pick(group) for group in (unaided, aided) if group for pick in picks))


def _highest(ways: list[Solution]) -> Solution:
    ways.sort(key=lambda each: (list(Credit).index(each.credit), each.hinted, each.claimed))
    title = next((each.title for each in ways if each.title), "")
    date = next((each.date for each in ways if each.date), "")
    return ways[0]._replace(title=title, date=date)
