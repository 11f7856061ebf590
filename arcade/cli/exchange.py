"""The options of `arcade scores` that export, import and share scores."""

import sys
from argparse import Namespace
from datetime import datetime
from pathlib import Path

from arcade.errors import ArcadeError, cause_of
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.kit.sharing import existing_folder, join_folder, leave_folder
from arcade.storage.safe_write import write_safely
from arcade.storage.sharing.exchange import export_scores, import_scores, may_be_replaced
from arcade.storage.sharing.folder import (
    WHAT_IS_KEPT,
    WHAT_IS_SENT,
    WHO_IS_SENT_IT,
    show_friends_again,
)
from arcade.storage.store import Store
from arcade.text import listed, plural, printable


def join_or_leave(host: Host, options: Namespace, seconds: float) -> int:
    profile = host.store.profile(host.player(options))
    if options.leave:
        leave_folder(host.store, host.settings, profile)
        print(f"{profile.name}'s scores are no longer shared.")
    else:
        join_folder(host.store, host.settings, profile, folder := existing_folder(options.join))
        print(printable(f"{profile.name} has joined {folder}."), WHO_IS_SENT_IT, sep="\n")
        print(*(f"- {each}" for each in WHAT_IS_SENT), WHAT_IS_KEPT, sep="\n", flush=True)
    host.share_scores(seconds)
    return 0


def export_file(store: Store, name: str) -> int:
    entries = store.hall.file.entries()
    data, path = export_scores(store, entries), Path(name)
    if name == "-":
        sys.stdout.buffer.write(data)
        return 0
    try:
        if not may_be_replaced(path):
            raise ArcadeError(f"{path} exists and is not an earlier export; choose another name.")
        write_safely(path, data)
    except OSError as error:
        raise ArcadeError(f"Could not write {path}: {cause_of(error)}.") from None
    print(printable(f"Exported {plural(len(entries), 'entry', 'entries')} to {path}."))
    if names := list(dict.fromkeys(entry.name for entry in entries)):
        print(
            printable(
                f"The file has the names, dates, times, time zones and moves of {listed(names)}."
            )
        )
    if private := sum(bool(entry.for_others().needs) for entry in entries):
        count = plural(private, "entry", "entries")
        print(f"Your own levels stay private: the board and title are left out of {count}.")
    return 0


def import_files(store: Store, names: list[str]) -> int:
    failed = False
    for name in names:
        try:
            summary = import_scores(store.hall, Path(name), datetime.now())
        except ArcadeError as error:
            complain(str(error))
            failed = True
            continue
        show_friends_again(store)
        rest = f"; {summary.passed_over:,} already here or too low to count"
        added = plural(summary.added, "entry", "entries")
        print(printable(f"Imported {added} from {name}{rest if summary.passed_over else ''}."))
        if summary.unchecked:
            count = plural(summary.unchecked, "entry", "entries")
            print(f"{count} cannot be checked or shown until you have the level.")
        if summary.is_cut_short:
            complain(f"{name} is incomplete. Import it again once it has been fully copied.")
            failed = True
        if summary.refusal:
            complain(f"In {name}, {summary.refusal}")
            failed = True
    return int(failed)
