"""`arcade levels`, `arcade rename` and `arcade remove`."""

import json
from argparse import Namespace

from arcade.errors import ArcadeError
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.formats.lurd import Allowance, solutions_of
from arcade.sokoban.library.boards import par_of
from arcade.sokoban.library.changes import remove_collection, rename_collection
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.storage.database import Database
from arcade.text import fit, plural, printable, width


def run_levels(host: Host, options: Namespace) -> int:
    progress = SokobanProgress(host.store.profile(host.player(options)))
    if options.collection:
        levels = Library(host.store).open(options.collection, options.encoding)
        follow_the_file(host.store, levels)
        _list_levels(host.store.database, levels, progress.solved_in(levels), options.json)
    else:
        _list_collections(Library(host.store), progress, options.json)
    return 0


def _list_collections(library: Library, progress: SokobanProgress, as_json: bool) -> None:
    sets = library.everything()
    names = list(map(library.name_of, sets))
    name_width = max(map(width, names))
    for levels, name, done in zip(sets, names, progress.counts(sets), strict=True):
        count = len(levels.keys)
        if as_json:
            facts = {"name": name, "levels": count, "builtin": levels.builtin}
            print(json.dumps({**facts, "title": levels.title, "solved": done}))
        else:
            name, origin = fit(name, name_width), " (built in)" * levels.builtin
            print(f"{name}  {plural(count, 'level'):>13}  {done:>5} solved  {levels.title}{origin}")


def _list_levels(database: Database, levels: LevelSet, solved: set[str], as_json: bool) -> None:
    allowance, for_par = Allowance(), Allowance()
    for number, level in enumerate(levels.levels, 1):
        unreadable: list[ArcadeError] = []
        solutions, problem = solutions_of(level, unreadable, allowance), level.problem(number)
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
        par = par_of(database, level, for_par)
        remarks = [
            level.author,
            problem,
            f"par {par}" * bool(par),
            "solved" * (level.key in solved),
        ]
        title = level.title + " " * (24 - width(level.title))
        print(f"{number:>5}  {size:>7}  {title}  {'; '.join(filter(None, remarks))}".rstrip())


def run_rename(host: Host, options: Namespace) -> int:
    name = rename_collection(host.store, options.collection, options.new_name)
    print(printable(f"Renamed {options.collection.lower()} to {name}."))
    return 0


def run_remove(host: Host, options: Namespace) -> int:
    place = remove_collection(host.store, options.collection)
    print(
        printable(f"Removed {options.collection.lower()}; all progress stays. It is now {place}.")
    )
    return 0
