"""`arcade scores --export` and `--import`."""

import sys
from pathlib import Path

from arcade.errors import ArcadeError, cause_of
from arcade.kit.dialogue import complain
from arcade.storage.exchange import export_scores, import_scores, may_be_replaced
from arcade.storage.safe_write import write_safely
from arcade.storage.store import Store
from arcade.text import plural, printable


def export_file(store: Store, name: str) -> int:
    entries = store.hall.file.entries()
    data, path = export_scores(entries), Path(name)
    if name == "-":
        sys.stdout.write(data.decode())
        return 0
    try:
        if not may_be_replaced(path):
            raise ArcadeError(f"{path} exists and is not an earlier export; choose another name.")
        write_safely(path, data)
    except OSError as error:
        raise ArcadeError(f"Could not write {path}: {cause_of(error)}.") from None
    print(printable(f"Exported {plural(len(entries), 'entry', 'entries')} to {path}."))
    return 0


def import_files(store: Store, names: list[str]) -> int:
    failed = False
    for name in names:
        try:
            intake = import_scores(store.hall, Path(name))
        except ArcadeError as error:
            complain(str(error))
            failed = True
            continue
        rest = f"; {intake.passed_over:,} already here or too low to count"
        added = plural(intake.added, "entry", "entries")
        print(printable(f"Imported {added} from {name}{rest * bool(intake.passed_over)}."))
        if intake.refusal:
            complain(f"In {name}, {intake.refusal}")
            failed = True
    return int(failed)
