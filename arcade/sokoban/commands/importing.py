"""`arcade import`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from arcade.errors import ArcadeError, LimitError
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.output import print_above_progress, with_progress
from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.formats.reading import Reader, files_in
from arcade.sokoban.library.changes import replace_collection
from arcade.sokoban.library.library import Library, checked_name, usable_name
from arcade.sokoban.progress.lines_in_files import claim_lines
from arcade.sokoban.progress.ownership import claim_solutions
from arcade.sokoban.rules.level import Collection
from arcade.storage.profile import Profile
from arcade.storage.store import Store
from arcade.text import plural, printable

_STANDARD_INPUT = "-"


def run_import(host: Host, options: Namespace) -> int:
    failures: list[ArcadeError] = []
    chosen = None if options.new_name is None else checked_name(options.new_name)
    reader = Reader(options.encoding, failures.append)
    found = _collections_in(options.paths, reader)
    if chosen:
        every = list(found)
        if len(every) > 1:
            raise ArcadeError(f"--as names one collection, but {len(every)} were found.")
        found = ((chosen, collection) for _, collection in every)
    asked_for: set[str] = set()
    for wanted, collection in found:
        try:
            # Of two files with one name, the second must not replace the first.
            replace = options.replace and wanted not in asked_for
            asked_for.add(wanted)
            _say(_shelve(host.store, wanted, collection, replace=replace, exactly=bool(chosen)))
            if options.mine:
                _claim(host.store.profile(host.player(options)), collection)
        except ArcadeError as error:
            failures.append(error)
    if not asked_for and not failures:
        raise ArcadeError(f"No levels were found in {', '.join(options.paths)}.")
    if files := reader.not_unicode:
        which = f"{files[0]} and {len(files) - 1:,} more were" if files[1:] else f"{files[0]} was"
        remedy = "If titles look wrong, import again with --encoding NAME --replace."
        complain(f"{which} read as Windows-1252. {remedy}")
    for failure in failures:
        complain(str(failure))
    return 1 if failures else 0


def _collections_in(arguments: list[str], reader: Reader) -> Iterator[tuple[str, Collection]]:
    if _STANDARD_INPUT in arguments:
        yield from reader.standard_input()
    paths = [Path(each) for each in arguments if each != _STANDARD_INPUT]
    files = list(dict.fromkeys(file for path in paths for file in files_in(path)))
    yield from reader.collections(with_progress(files, len(files), "file"), set(paths))


def _claim(profile: Profile, collection: Collection) -> None:
    allowance = Allowance()
    solved = plural(claim_solutions(profile, collection, allowance), "level")
    claim_lines(profile, collection)
    _say(f"{profile.name} has solved {solved} of it.")
    if allowance.complaint:
        raise LimitError(allowance.complaint)


def _shelve(
    store: Store, wanted: str, collection: Collection, *, replace: bool, exactly: bool
) -> str:
    """Returns what to tell the player."""
    library, name = Library(store), usable_name(wanted)
    if replace and name in library.imported_names():
        verb, is_new = "Replaced", replace_collection(store, name, collection)
    else:
        verb, (name, is_new) = "Imported", library.add(wanted, collection, exactly=exactly)
    facts = plural(len(collection.levels), "level")
    if broken := sum(bool(level.fault) for level in collection.levels):
        facts += f", {broken} of them broken"
    return f"{verb} {name}: {facts}." if is_new else f"{name} is already in the library."


def _say(line: str) -> None:
    print_above_progress(printable(line))
