"""`arcade levels`, `arcade import` and `arcade export`."""

import json
from argparse import Namespace
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.board import count_pushes
from arcade.sokoban.commands.output import print_above_progress, print_sok, with_progress
from arcade.sokoban.level import Collection, Level, MoveBlock
from arcade.sokoban.lurd import solutions_of
from arcade.sokoban.saves.importing import files_in, gather
from arcade.sokoban.saves.library import LevelSet, Library
from arcade.sokoban.saves.progress import SokobanProgress, Solution
from arcade.text import fit, plural, printable, width


def run_levels(host: Host, options: Namespace) -> int:
    solved = SokobanProgress(host.store.profile(host.player(options))).solved()
    if options.collection:
        _list_levels(Library(host.store).open(options.collection), solved, options.json)
    else:
        _list_collections(Library(host.store).everything(), solved, options.json)
    return 0


def _list_collections(sets: list[LevelSet], solved: set[str], as_json: bool) -> None:
    name_width = max(width(levels.reference) for levels in sets)
    for levels in sets:
        count, done = len(levels.keys), levels.count_solved(solved)
        if as_json:
            facts = {"name": levels.reference, "levels": count, "builtin": levels.builtin}
            print(json.dumps({**facts, "title": levels.title, "solved": done}))
        else:
            name, origin = fit(levels.reference, name_width), " (built in)" * levels.builtin
            print(f"{name}  {plural(count, 'level'):>13}  {done:>5} solved  {levels.title}{origin}")


def _list_levels(levels: LevelSet, solved: set[str], as_json: bool) -> None:
    for number, level in enumerate(levels.levels, 1):
        unreadable: list[ArcadeError] = []
        solutions, problem = solutions_of(level, unreadable), level.problem(number)
        for error in unreadable:
            complain(f"Level {number}: {error}")
        if as_json:
            facts = {"number": number, "title": level.title, "author": level.author}
            print(
                json.dumps(
                    {**facts, "rows": level.rows, "problem": problem, "solutions": solutions}
                )
            )
            continue
        size = f"{max(map(len, level.rows), default=0)}x{len(level.rows)}"
        par = f"par {min(map(len, solutions))}" if solutions else ""
        remarks = [level.author, problem, par, "solved" * (level.key in solved)]
        title = level.title + " " * (24 - width(level.title))
        print(f"{number:>5}  {size:>7}  {title}  {'; '.join(filter(None, remarks))}".rstrip())


def run_import(host: Host, options: Namespace) -> int:
    failures: list[ArcadeError] = []
    paths = [Path(path) for path in options.paths]
    files = list(dict.fromkeys(file for path in paths for file in files_in(path)))
    found = 0
    for wanted, collection in gather(
        with_progress(files, len(files), "file"), set(paths), failures.append
    ):
        found += 1
        name, is_new = Library(host.store).add(wanted, collection)
        facts = plural(len(collection.levels), "level")
        if broken := sum(bool(level.fault) for level in collection.levels):
            facts += f", {broken} of them broken"
        done = f"Imported {name}: {facts}." if is_new else f"{name} is already in the library."
        print_above_progress(printable(done))
    if not found and not failures:
        raise ArcadeError(f"No levels were found in {', '.join(options.paths)}.")
    for failure in failures:
        complain(str(failure))
    return 1 if failures else 0


def run_export(host: Host, options: Namespace) -> int:
    levels = Library(host.store).open(options.collection)
    profile = host.store.profile(host.player(options))
    progress = SokobanProgress(profile)
    solved = progress.solved()
    exported = (
        _with_solutions(level, progress.solutions(level.key), profile.name)
        if level.key in solved
        else level
        for level in levels.levels
    )
    print_sok(Collection(tuple(exported), levels.title, levels.author, levels.notes))
    return 0


def _with_solutions(level: Level, solutions: list[Solution], name: str) -> Level:
    present = solutions_of(level)
    blocks = (
        MoveBlock(
            moves, f"Solution {len(moves)}/{count_pushes(moves)} ({name}{', with help' * assisted})"
        )
        for moves, assisted in solutions
        if moves not in present
    )
    return level._replace(move_blocks=(*level.move_blocks, *blocks))
