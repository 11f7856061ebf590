"""Runs `arcade levels` and `arcade search`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.choosing import open_collection
from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.library.credit.par import (
    BestKnown,
    Solving,
    best_known_by_key,
    best_known_of_levels,
)
from arcade.sokoban.library.credit.table import Best
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.library.search import LibrarySearch
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.records import Record, signed, widest_first
from arcade.sokoban.rules.level import Level
from arcade.storage.profile import Profile
from arcade.text import fit, plural, printable, width


class _Row(NamedTuple):
    number: int
    level: Level
    problem: str | None
    solving: Solving
    known: BestKnown
    best: Best | None

    @property
    def record(self) -> Record | None:
        return Record.of(self.best, self.known) if self.best else None

    def as_json(self) -> str:
        level, best, record = self.level, self.best, self.record
        facts = {
            "number": self.number,
            "title": level.title,
            "author": level.author,
            "rows": level.rows,
            "problem": self.problem,
            "solutions": [moves for _, moves in self.solving],
            "par": self.known.par,
            "best_moves": best.moves if best else None,
            "best_pushes": best.pushes if best else None,
            "known_moves": record.known_moves if record else self.known.moves,
            "known_pushes": record.known_pushes if record else self.known.pushes,
        }
        return json.dumps(facts)

    def as_text(self) -> str:
        level, best = self.level, self.best
        size = f"{max(map(len, level.rows), default=0)}x{len(level.rows)}"
        remarks = [level.author, self.problem, f"par {self.known.par}" if self.known.par else ""]
        if best and (record := self.record):
            remarks.append("solved with help" if best.with_help else "solved")
            remarks.append(_against_the_best(record))
        title = level.title + " " * (24 - width(level.title))
        return f"{self.number:>5}  {size:>7}  {title}  {'; '.join(filter(None, remarks))}".rstrip()


def run_levels(host: Host, options: Namespace) -> int:
    profile, library = host.store.profile(host.player(options)), Library(host.store)
    if not options.collection:
        _list_collections(library, profile, options.json)
        return 0
    levels = follow_the_file(host.store, open_collection(host.store, options))
    rows = list(_rows(profile, levels))
    if options.sort == "gap":
        rows.sort(key=lambda row: widest_first(row.record))
    for row in rows:
        print(row.as_json() if options.json else row.as_text())
    if not options.json:
        print(_summary(profile.name, rows))
    return 0


def run_search(host: Host, options: Namespace) -> int:
    library, search = Library(host.store), LibrarySearch(host.store)
    progress = SokobanProgress(host.store.profile(host.player(options)))
    matches = search.find(" ".join(options.words))
    sets = {match.levels.reference: match.levels for match in matches}
    names = {reference: library.name_of(levels) for reference, levels in sets.items()}
    solved = {key for levels in sets.values() for key in progress.solved_in(levels)}
    name_width = max(map(width, names.values()), default=0)
    for levels, number, title, author, key in matches:
        name = names[levels.reference]
        if options.json:
            facts = {"collection": name, "number": number, "title": title, "author": author}
            print(json.dumps({**facts, "solved": key in solved}))
        else:
            remarks = "; ".join(filter(None, (author, "solved" if key in solved else "")))
            padded = title + " " * (24 - width(title))
            print(printable(f"{fit(name, name_width)}  {number:>5}  {padded}  {remarks}".rstrip()))
    if not (matches or options.json):
        print("Nothing matches.")
    return 0


def _list_collections(library: Library, profile: Profile, as_json: bool) -> None:
    sets = library.everything()
    names = list(map(library.name_of, sets))
    name_width = max(map(width, names))
    for levels, name, done in zip(sets, names, SokobanProgress(profile).counts(sets), strict=True):
        count = len(levels.keys)
        if as_json:
            facts = {"name": name, "levels": count, "builtin": levels.builtin}
            print(json.dumps({**facts, "title": levels.title, "solved": done}))
        else:
            name, origin = fit(name, name_width), " (built in)" if levels.builtin else ""
            print(f"{name}  {plural(count, 'level'):>13}  {done:>5} solved  {levels.title}{origin}")
    if not as_json:
        print(f"This is {profile.name}'s progress.")


def _rows(profile: Profile, levels: LevelSet) -> Iterator[_Row]:
    allowance = Allowance()
    replayed: list[tuple[Level, Solving]] = []
    for number, level in enumerate(levels.levels, 1):
        unreadable: list[ArcadeError] = []
        blocks = solving_blocks(level, unreadable, allowance) if level.move_blocks else ()
        replayed.append((level, list(blocks)))
        for error in unreadable:
            complain(f"Level {number}: {error}")
    keyed = list(zip(levels.keys, replayed, strict=True))
    if levels.stored_as:  # Stored levels have their shapes already, which are slow to compute.
        known = best_known_by_key(profile.database, set(levels.keys))
    else:
        known = best_known_of_levels(profile.database, ((key, *each) for key, each in keyed if key))
    progress = SokobanProgress(profile)
    bests = progress.bests_in(levels, progress.solved_in(levels))
    for number, (key, (level, solving)) in enumerate(keyed, 1):
        problem = None if key else level.problem(number)
        yield _Row(number, level, problem, solving, known.get(key, BestKnown()), bests.get(key))


def _summary(name: str, rows: list[_Row]) -> str:
    records = [row.record for row in rows if row.record]
    summary = f"{name} has solved {len(records):,} of {len(rows):,}."
    return (
        f"{summary} In total: {_against_the_best(Record.total(records))}." if records else summary
    )


def _against_the_best(record: Record) -> str:
    """Compares moves and pushes separately, since two solutions may hold the two records."""
    moves = _beside(record.moves, record.known_moves)
    pushes = _beside(record.pushes, record.known_pushes)
    return f"fewest moves {moves}; fewest pushes {pushes}"


def _beside(own: int, known: int) -> str:
    if own == known:
        return f"{own} (the best known)"
    return f"{own} (best known {known}, gap {signed(own - known)})"
