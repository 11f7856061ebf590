"""Reads and writes the saved games of a .sok file, where `*` marks the current position."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.sokoban.formats.lurd import Allowance, expand_moves, split_jump, stops_short
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import Board, count_pushes
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.text import LONGEST_NAME

_LINE, _MARK, _WITH_HELP = "Saved game", "Marked position", " (with help)"
_FOR_JSOKO = " (snapshot)"  # JSoko drops a saved game whose title lacks this word.
_TITLE = re.compile(rf"(?:({_MARK})|{_LINE}\b)?(?:{re.escape(_FOR_JSOKO)})?:? *(.*)")


class SavedGame(NamedTuple):
    line: LineOfPlay
    at: int
    is_mark: bool = False
    in_reverse: bool = False


def is_saved_game(block: MoveBlock) -> bool:
    """Says whether the title, or a `*` before the last move, makes the block a saved game.

    Such a block is not counted as a solution, even if its moves win.
    """
    return stops_short(block.moves) or block.title.startswith((_LINE, _MARK))


def is_snapshot(block: MoveBlock) -> bool:
    """Says whether JSoko would take the block for a saved game, which it tells by the title."""
    return bool(re.search("(?i)snapshot|savegame", block.title))


def saved_games_of(
    level: Level, *, as_own: bool = False, allowance: Allowance | None = None
) -> list[SavedGame]:
    """Returns the move blocks that can be played to their end and are not solutions."""
    found: list[SavedGame | None] = []
    board = Board(level.rows) if level.move_blocks and not level.fault else None
    for block, _ in (allowance or Allowance()).blocks_of(level):
        with suppress(ArcadeError, ValueError):
            assert board
            found.append(_read(board, block, as_own))
    return list(filter(None, found))


def _read(board: Board, block: MoveBlock, as_own: bool) -> SavedGame | None:
    jump, text = split_jump(block.moves)
    moves = expand_moves(text)
    at = len(expand_moves(text.partition("*")[0]))
    if jump:
        reverse.position_after(board, jump + moves)
        if not is_saved_game(block) and reverse.forward_solution(board, jump + moves):
            return None
    else:
        end, taken = board.play(board.start, moves)
        wins = board.is_solved(end) and count_pushes(taken) > 0
        if not taken or len(taken) < len(moves) or (wins and not is_saved_game(block)):
            return None
        if wins and at == len(moves):
            at = 0  # Opening a saved game must not win the level.
        moves = taken
    title = _TITLE.fullmatch(block.title.removesuffix(_WITH_HELP))
    assert title
    is_own = as_own and not block.title.endswith(_WITH_HELP)
    source = Source.IMPORTED if is_own else Source.BORROWED
    line = LineOfPlay.of(jump, source, as_one_step=True).then(LineOfPlay.of(moves, source))
    named = line._replace(name=title[2][:LONGEST_NAME])
    return SavedGame(named, len(jump) + at, bool(title[1]), in_reverse=bool(jump))


def move_blocks(history: History, filed: Sequence[SavedGame]) -> Iterator[MoveBlock]:
    """Yields the current line, the other lines and then the marks, except those in `filed`."""
    written = {(_title(game.line, game.is_mark), game.line.moves) for game in filed}
    for is_mark, lines in ((False, history.lines), (True, history.marks)):
        for line in lines:
            title, moves = _title(line, is_mark), line.moves
            if (title, moves) in written or not moves.strip("[]"):
                continue
            if line is history.line and history.at < len(moves):
                at = max(history.at, reverse.jump_length(moves))
                moves = f"{moves[:at]}*{moves[at:]}"
            yield MoveBlock(moves, title)


def titled_for_jsoko(block: MoveBlock) -> MoveBlock:
    """Retitles a saved game so that JSoko keeps it. Its name and "(with help)" are kept."""
    if is_snapshot(block):
        return block
    found = _TITLE.fullmatch(block.title.removesuffix(_WITH_HELP))
    assert found
    with_help = block.title.endswith(_WITH_HELP)
    return block._replace(
        title=_format_title(found[2], is_mark=bool(found[1]), with_help=with_help)
    )


def _title(line: LineOfPlay, is_mark: bool) -> str:
    return _format_title(line.name, is_mark=is_mark, with_help=line.is_assisted)


def _format_title(name: str, *, is_mark: bool, with_help: bool) -> str:
    kind = _MARK if is_mark else _LINE
    title = f"{kind}{_FOR_JSOKO}: {name}" if name else kind + _FOR_JSOKO
    return title + _WITH_HELP if with_help else title
