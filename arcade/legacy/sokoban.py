"""Imports the players' Sokoban data and the solver's solutions. Import the library first."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, reduce
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.legacy.files import OldFiles
from arcade.legacy.players import OldPlayer
from arcade.legacy.sokoban_records import (
    KEY,
    OldBookmark,
    OldDrawing,
    OldEncoding,
    OldPosition,
    OldSolution,
    OldTwin,
)
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solving_blocks
from arcade.sokoban.library.built_in import built_in, built_in_by_key
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.arrivals import Arrival
from arcade.sokoban.library.credit.table import SOLVER, Credit, Solution
from arcade.sokoban.library.level_set import DAILY, ENDLESS
from arcade.sokoban.progress.bookmark import Bookmark, keep_bookmark
from arcade.sokoban.progress.drawings import Drawings, KeptDrawing
from arcade.sokoban.progress.entries import SokobanEntry
from arcade.sokoban.progress.unfinished import Unfinished, joined
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.limits import MAX_MOVES
from arcade.storage.database import Database
from arcade.storage.hall.entries import Entry


def bring_sokoban(
    database: Database, old: OldFiles, players: list[OldPlayer], hall: Sequence[Entry]
) -> None:
    encodings = {each.path: each.encoding for each in old.read("encodings", OldEncoding)[::-1]}
    rows = ((os.fsencode(path), encoding) for path, encoding in encodings.items())
    database.run_for_each("REPLACE INTO file_encoding (path, encoding) VALUES (?, ?)", rows)
    references = dict.fromkeys(encodings)
    for player in players:
        marks = _bring_bookmarks(player)
        references |= dict.fromkeys(mark.reference for mark in marks)
        _bring_positions(player, {mark.key: mark for mark in marks})
        _bring_drawings(player)

    entries = [entry for entry in hall if isinstance(entry, SokobanEntry)]
    boards = _Boards(database, old, entries, {path: encodings.get(path, "") for path in references})
    made_here = [entry for entry in entries if not entry.imported]
    for entry in made_here:
        boards.note(entry.key)
    pars = ((each.key, each.par) for each in made_here if each.par and 0 < each.par <= MAX_MOVES)
    arrivals.add_old_pars(database, pars)
    found = []
    for key in filter(re.compile(KEY).match, old.stems("solver")):
        for each in old.read(f"solver/{key}", OldSolution):
            boards.note(key)
            found.append(Arrival(key, None, Solution(each.moves, Credit.SUPPLIED, source=SOLVER)))
    arrivals.add(database, found)
    for player in players:
        name = player.profile.name.casefold()
        _bring_solutions(player, boards, [e for e in made_here if e.name.casefold() == name])


class _Boards:
    """Finds and stores the boards of old solutions, which were saved with only a board's key."""

    def __init__(
        self,
        database: Database,
        old: OldFiles,
        entries: list[SokobanEntry],
        encodings: dict[str, str],
    ) -> None:
        self._database = database
        self._old = old
        self._encodings = encodings  # by the reference of each collection that was played
        levels = *(entry.level for entry in entries), *built_in(DAILY).levels
        self._known_levels = {level.key: level for level in levels} | built_in_by_key()

    def note(self, key: str) -> None:
        if self._database.value("SELECT 1 FROM board WHERE key = ?", key):
            return
        if level := self._known_levels.get(key) or self._in_files.get(key):
            arrivals.store_levels(self._database, [level])
        else:
            statement = "INSERT INTO board (key, rows, shape, orientation) VALUES (?, '', ?, ?)"
            self._database.run(statement, key, *self._shapes.get(key, (None, None)))

    @cached_property
    def _in_files(self) -> dict[str, Level]:
        found: dict[str, Level] = {}
        for reference, encoding in self._encodings.items():
            with suppress(ArcadeError, OSError):  # nothing is lost if it has gone
                if (path := Path(reference)).is_absolute() and path.is_file():
                    levels = read_collection(path, encoding).levels
                    found |= {level.playable_key: level for level in levels}
        return found

    @cached_property
    def _shapes(self) -> dict[str, tuple[str, int]]:
        return {
            twin.key: (shape, twin.orientation)
            for shape in filter(re.compile(KEY).match, self._old.stems("shapes"))
            for twin in self._old.read(f"shapes/{shape}", OldTwin)
        }


def _bring_bookmarks(player: OldPlayer) -> list[Bookmark]:
    marks = []
    for stem in player.stems():
        if re.fullmatch("bookmark|endless-[a-z-]+", stem):
            for old in player.read(stem, OldBookmark)[:1]:
                mark = Bookmark(old.reference, old.collection, old.index_in_collection, old.key)
                keep_bookmark(player.profile, mark, " ".join(stem.split("-")[1:]))
                marks.append(mark)
    return marks


def _bring_positions(player: OldPlayer, marks: dict[str, Bookmark]) -> None:
    games: dict[str, list[OldPosition]] = {}
    for stem in filter(re.compile(KEY).match, player.stems("unfinished")):
        for position in player.read(f"unfinished/{stem}", OldPosition):
            games.setdefault(position.saved.level.key, []).append(position)
    for key, positions in games.items():
        saved, mark = reduce(joined, (each.saved for each in positions)), marks.get(key)
        place = (mark.reference, mark.index_in_collection + 1) if mark else ("", 1)
        Unfinished(player.profile, key, place).save(saved)
        if place[0].startswith(ENDLESS):  # there is no file to keep the solution it was made with
            for _, moves in solving_blocks(saved.level):
                arrivals.add_from_solver(player.profile.database, saved.level, moves)


def _bring_drawings(player: OldPlayer) -> None:
    for old in reversed(player.read("drawings", OldDrawing)):  # the newest was first
        place = old.path, old.index_in_file, old.original, old.encoding
        drawing = KeptDrawing(old.identity, old.level.level, *place)
        Drawings(player.profile).keep(old.identity, drawing)


def _bring_solutions(player: OldPlayer, boards: _Boards, wins: list[SokobanEntry]) -> None:
    database, owner = player.profile.database, player.profile.id
    dates = {(win.key, win.moves): win.date for win in reversed(wins)}
    found: list[tuple[str, Solution]] = []
    for key in filter(re.compile(KEY).match, player.stems("solved")):
        for each in player.read(f"solved/{key}", OldSolution):
            boards.note(key)
            found.append((key, each.solution(dates.get((key, each.moves), ""))))
    found += [(win.key, Solution(win.moves, hinted=bool(win.hints), date=win.date)) for win in wins]
    arrivals.add(database, (Arrival(key, owner, solution) for key, solution in found))
