"""Keeps what a designer has played on a level as the level's own move blocks.

A block is not cut when the drawing changes, so changing the drawing back makes it work again.
"""

from collections.abc import Iterator
from contextlib import suppress

from arcade.errors import ArcadeError
from arcade.sokoban.formats.lurd import expand_moves, is_in_reverse, solving_blocks
from arcade.sokoban.formats.saved_games import (
    SavedGame,
    is_saved_game,
    move_blocks,
    saved_games_of,
)
from arcade.sokoban.rules.board import Board, count_pushes
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.line import LineOfPlay, Source, shared_length

BY_DESIGNER, BY_SOLVER = "Designer's solution", "Solver's solution"
NO_LONGER = "(no longer solves)"

Blocks = tuple[MoveBlock, ...]


def histories_of(level: Level) -> tuple[History, History]:
    """Returns the forward and the reverse history, with each line as far as it still replays."""
    board = Board(level.rows)
    lines_first = sorted(level.move_blocks, key=is_line, reverse=True)
    games = [game for block in lines_first for game in _as_games(level, board, block)]

    def history(in_reverse: bool) -> History:
        own = [game for game in games if game.in_reverse == in_reverse]
        lines = [game for game in own if not game.is_mark]
        marks = tuple(dict.fromkeys(game.line for game in own if game.is_mark))
        others = tuple(dict.fromkeys(game.line for game in lines))
        return History(others[0], lines[0].at, others[1:], marks) if lines else History(marks=marks)

    return history(in_reverse=False), history(in_reverse=True)


def after_playing(level: Level, forwards: History, backwards: History, win: str) -> Blocks:
    """Returns the level's move blocks, updated with the lines and any win from a test play."""
    board = Board(level.rows)
    kept = [
        block
        for block in level.move_blocks
        if not (
            is_line(block) and _cut_to_fit(board, block) == block and _as_games(level, board, block)
        )
    ]
    if win and not any(each.moves == win and each.title.startswith(BY_DESIGNER) for each in kept):
        kept.append(MoveBlock(win, BY_DESIGNER))
    held = [game for block in kept for game in _as_games(level, board, block)]
    lines = {(game.line.name, game.line.moves) for game in held if not game.is_mark}
    for history in (forwards, backwards):
        kept += move_blocks(_lines_to_add(history, lines), ())
    return level.move_blocks if set(kept) == set(level.move_blocks) else tuple(kept)


def is_line(block: MoveBlock) -> bool:
    """Says whether the block is a line or a mark that this program wrote, and so may rewrite."""
    return is_saved_game(MoveBlock("", block.title)) and not block.notes


def with_updated_titles(level: Level, before: Level) -> list[MoveBlock | None]:
    """Returns the blocks, with "(no longer solves)" added to or removed from their titles.

    A solution of the solver's that no longer solves becomes None, to be deleted.
    """
    solving = {block for block, _ in solving_blocks(level)}
    # Blocks are matched by title and length, which stay the same when the drawing is turned.
    solved = {(block.title, len(block.moves)) for block, _ in solving_blocks(before)}

    def titled(block: MoveBlock) -> MoveBlock | None:
        title = block.title.removesuffix(NO_LONGER).rstrip()
        if block in solving:
            return block._replace(title=title)
        is_untouched = level.rows == before.rows and block in before.move_blocks
        claims_to = "solution" in title.lower() or (title, len(block.moves)) in solved
        if is_untouched or is_saved_game(block) or not claims_to:
            return block
        return None if title == BY_SOLVER else block._replace(title=f"{title} {NO_LONGER}".strip())

    return list(map(titled, level.move_blocks))


def needs_solver(level: Level, solution: str) -> bool:
    """Says whether to add the solver's solution.

    It is added unless the level has the same moves already, or a solution that is not the
    designer's.
    """
    found = solving_blocks(level)
    return all(block.title == BY_DESIGNER and moves != solution for block, moves in found)


def _lines_to_add(history: History, held: set[tuple[str, str]]) -> History:
    """Leaves out unnamed lines that have no pushes, and lines that other blocks already hold."""
    lines = tuple(
        line
        for line in history.lines
        if (line.name or count_pushes(line.moves)) and (line.name, line.moves) not in held
    )
    if not lines:
        return History(marks=history.marks)
    at = history.at if lines[0] is history.line else 0
    return History(lines[0], at, lines[1:], history.marks)


def _as_games(level: Level, board: Board, block: MoveBlock) -> list[SavedGame]:
    if block.title.startswith(BY_DESIGNER):
        moves = _cut_to_fit(board, block).moves
        return [SavedGame(LineOfPlay.of(moves, Source.PLAYER), 0)] if moves else []
    if not is_line(block):
        return []
    alone = level._replace(move_blocks=(_cut_to_fit(board, block),))
    games = _as_played(saved_games_of(alone, as_own=True))
    # A mark that was cut short is dropped, since it would stand for another position.
    return [game for game in games if not game.is_mark or alone.move_blocks == (block,)]


def _as_played(games: list[SavedGame]) -> Iterator[SavedGame]:
    """Marks the moves as played and not imported, since the designer made them here."""
    imported, own = (each + each.upper() for each in (Source.IMPORTED, Source.PLAYER))
    for game in games:
        sources = game.line.sources.translate(str.maketrans(imported, own))
        yield game._replace(line=game.line._replace(sources=sources))


def _cut_to_fit(board: Board, block: MoveBlock) -> MoveBlock:
    """Cuts the moves at the first that is blocked, or that no longer pushes as it did."""
    if is_in_reverse(block.moves):
        return block
    with suppress(ArcadeError):
        moves, at = expand_moves(block.moves), len(expand_moves(block.moves.partition("*")[0]))
        fits = shared_length(moves, board.play(board.start, moves)[1])
        if fits == len(moves):
            return block if "*" in block.moves else block._replace(moves=moves)
        return block._replace(moves=f"{moves[:at]}*{moves[at:fits]}" if at < fits else moves[:fits])
    return block._replace(moves="")
