"""Runs `arcade import`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from arcade.errors import ArcadeError, LimitError
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.checking import check_level
from arcade.sokoban.commands.output import (
    complain_above_progress,
    print_above_progress,
    with_progress,
)
from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.formats.reading import STANDARD_INPUT, Reader, files_in
from arcade.sokoban.formats.signatures import exporter_of, with_exporter
from arcade.sokoban.library.changes import replace_collection
from arcade.sokoban.library.library import Library, checked_name, usable_name
from arcade.sokoban.library.merging import Merged, merge_into, same_boards
from arcade.sokoban.progress.changed_levels import follow_replacement
from arcade.sokoban.progress.lines_in_files import claim_lines
from arcade.sokoban.progress.ownership import Claim, claim_in, take_back_solutions, take_solutions
from arcade.sokoban.rules.level import Collection
from arcade.storage.profile import Profile
from arcade.storage.store import Store
from arcade.text import listed, plural, printable

_MOST_FAULTS_NAMED = 20  # for one collection


def run_import(host: Host, options: Namespace) -> int:
    failures: list[ArcadeError] = []
    chosen = None if options.new_name is None else checked_name(options.new_name)
    reader = Reader(options.encoding, failures.append, complain)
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
            _import_collection(host, options, wanted, collection, replace)
        except ArcadeError as error:
            failures.append(error)
    if not (asked_for or failures):
        raise ArcadeError(f"No levels were found in {', '.join(options.paths)}.")
    if files := reader.not_unicode:
        which = f"{files[0]} and {len(files) - 1:,} more were" if files[1:] else f"{files[0]} was"
        remedy = "If titles look wrong, import again with --encoding NAME --replace."
        complain(f"{which} read as Windows-1252. {remedy}")
    for failure in failures:
        complain(str(failure))
    return 1 if failures else 0


def _collections_in(arguments: list[str], reader: Reader) -> Iterator[tuple[str, Collection]]:
    if STANDARD_INPUT in arguments:
        yield from reader.standard_input()
    paths = [Path(each) for each in arguments if each != STANDARD_INPUT]
    files = list(dict.fromkeys(file for path in paths for file in files_in(path)))
    yield from reader.collections(with_progress(files, len(files), "file"), set(paths))


def _import_collection(
    host: Host, options: Namespace, wanted: str, found: Collection, replace: bool
) -> None:
    """Imports one collection in a single transaction, and reports what happened."""
    store, allowance = host.store, Allowance()
    profile = store.profile(host.player(options))
    claim = claim_in(found, profile.name, allowance) if options.mine else None
    collection = with_exporter(found, None)
    library, name = Library(store), usable_name(wanted)
    with store.database.transaction():
        messages = []
        if options.not_mine:
            count = plural(take_back_solutions(profile, found, allowance), "solution")
            messages.append(f"Took back {count} that {profile.name} had claimed.")
        alike = same_boards(store, collection, or_some=bool(exporter_of(found)))
        namesakes = [each for each in alike if each.reference == wanted]
        if namesakes or options.new_name:
            alike = namesakes
        if replace and name in library.imported_names():
            messages += _replace(store, name, collection)
        elif alike:
            merged = merge_into(store.database, alike[0], collection, Allowance())
            messages += _describe(merged, library.name_of(alike[0]), alike[0].builtin, options.mine)
            name = wanted  # Faults use the file's name, since its level numbers may differ.
        else:
            name, is_new = library.add(wanted, collection, exactly=bool(options.new_name))
            messages.append(
                f"Imported {name}: {_size(collection)}." if is_new else _already_in_library(name)
            )
            if is_new and name != usable_name(wanted) and not options.replace:
                messages.append(
                    f"The name {usable_name(wanted)} was taken. If this file is a new version of "
                    f"that collection, remove {name} and import it again with --replace."
                )
        if claim:
            messages += _claim(profile, claim, collection)
    for line in messages:
        print_above_progress(printable(line))
    checking = Allowance()
    _report_faults(name, collection, checking)
    if allowance.complaint:
        raise LimitError(allowance.complaint)
    if checking.complaint:
        complain_above_progress(f"{name}: {checking.complaint}")


def _report_faults(name: str, collection: Collection, allowance: Allowance) -> None:
    faults = []
    for number, level in enumerate(collection.levels, 1):
        check = check_level(level, number, allowance)
        faults += [*check.problems, *check.warnings]
    for fault in faults[:_MOST_FAULTS_NAMED]:
        complain_above_progress(f"{name}: {fault}")
    if others := faults[_MOST_FAULTS_NAMED:]:
        count = plural(len(others), "more fault")
        complain_above_progress(f"{name} has {count}; 'arcade verify' lists them all.")


def _replace(store: Store, name: str, collection: Collection) -> list[str]:
    old = Library(store).named(name).whole
    if not replace_collection(store, name, collection):
        return [_already_in_library(name)]
    messages = follow_replacement(store, old, Library(store).named(name))
    return [f"Replaced {name}: {_size(collection)}.", *messages]


def _describe(merged: Merged, name: str, is_built_in: bool, is_claimed: bool) -> list[str]:
    messages = [_already_in_library(name)]
    if merged.new:
        held = f"; it already had {merged.held:,}" if merged.held else ""
        messages = [f"Merged into {name}: {plural(merged.new, 'new solution')}{held}."]
    left = []
    if merged.not_solutions and not is_claimed:
        count = plural(merged.not_solutions, "move list")
        left.append(f"{count} without a win (--mine imports saved games)")
    if merged.described_otherwise:
        count = plural(merged.described_otherwise, "level")
        remedy = "--as NAME" if is_built_in else f"--as {name} --replace"
        left.append(f"different titles or notes for {count} ({remedy} imports them)")
    if left:
        messages.append(f"Not imported: {listed(left)}.")
    return messages


def _claim(profile: Profile, claim: Claim, collection: Collection) -> list[str]:
    taken = take_solutions(profile, claim)
    lines = claim_lines(profile, collection)
    boards = {key for key, _ in claim.solutions}
    solved = f"{profile.name} has solved {plural(len(boards), 'level')} in it"
    messages = [f"{solved}, with {plural(taken, 'new solution')}."]
    if taken:
        messages.append("To undo this, import the file again with --not-mine.")
    if lines:
        messages.append(
            f"Added {plural(lines, 'saved game')}. Type :lines in a level to see or delete them."
        )
    if claim.left:
        count = plural(claim.left, "solution")
        messages.append(f"Not counted as yours: {count} that came with the levels or from others.")
    return messages


def _size(collection: Collection) -> str:
    broken = sum(bool(level.fault) for level in collection.levels)
    size = plural(len(collection.levels), "level")
    return f"{size}, {broken} of them broken" if broken else size


def _already_in_library(name: str) -> str:
    return f"{name} is already in the library."
