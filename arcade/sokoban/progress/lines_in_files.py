"""Writes a player's unfinished lines into a level file, and reads them from one."""

from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.formats.saved_games import SavedGame, move_blocks, saved_games_of
from arcade.sokoban.progress.unfinished import SavedLevel, Unfinished
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.storage.profile import Profile


def lines_as_blocks(profile: Profile, level: Level) -> list[MoveBlock]:
    saved = Unfinished(profile, level.key).load() or SavedLevel(level)
    filed = saved_games_of(level, as_own=True)
    return [*move_blocks(saved.forwards, filed), *move_blocks(saved.backwards, filed)]


def claim_lines(profile: Profile, collection: Collection, reference: str = "") -> int:
    """Adds a file's saved games to the player's lines, and returns how many were new.

    A game that is under way keeps its position.
    """
    allowance, new = Allowance(), 0
    with profile.database.transaction():
        for number, level in enumerate(collection.levels, 1):
            if games := saved_games_of(level, as_own=True, allowance=allowance):
                unfinished = Unfinished(profile, level.key, (reference, number))
                saved = unfinished.load() or SavedLevel(level)
                forwards = _with(saved.forwards, [each for each in games if not each.in_reverse])
                backwards = _with(saved.backwards, [each for each in games if each.in_reverse])
                unfinished.save(saved._replace(forwards=forwards, backwards=backwards))
                new += _count(forwards, backwards) - _count(saved.forwards, saved.backwards)
    return new


def _count(*histories: History) -> int:
    return sum(len(each.lines) + len(each.marks) for each in histories)


def _with(history: History, games: list[SavedGame]) -> History:
    lines = [game for game in games if not game.is_mark]
    if lines and not history.line.moves:
        history = history._replace(line=lines[0].line, at=lines[0].at)
    marks = tuple(game.line for game in games if game.is_mark)
    return history.joined(History(others=tuple(game.line for game in lines), marks=marks))
