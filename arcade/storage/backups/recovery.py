"""Puts a sound database in the place of a damaged or missing one.

The new one starts as whatever can still be read of the old, which has the latest names and choices.
If that is not everything, the newest copy is restored into it, and then the Hall of Fame's wins.

The new database is built aside and takes its place in one step, so a kill changes nothing.
"""

import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import cache
from itertools import count
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.storage.backups.restoring import restore
from arcade.storage.backups.salvage import salvage
from arcade.storage.backups.sources import opened_source
from arcade.storage.database import copies
from arcade.storage.database.connection import DATABASE_FILE
from arcade.storage.database.copies import HALL_FILE
from arcade.storage.database.versions import TableFacts
from arcade.storage.hall.file import FORMAT, hall_version_in
from arcade.storage.safe_write import PRIVATE, move_into_place
from arcade.storage.sharing.folder import INSTALLATION, joined_names
from arcade.storage.store import Contents, Store
from arcade.text import listed

_UNKNOWN = "Unknown player"
_MOST_KINDS_NAMED = 4


def recover(folder: Path, contents: Contents) -> str:
    """Replaces the folder's database, and returns what to tell the player."""
    path = folder / DATABASE_FILE
    has_file = path.exists() and path.stat().st_size > 0
    with copies.scratch_folder(folder) as scratch, ExitStack() as stack:
        new = Store(scratch, contents, lambda _: None, is_scratch=True)
        stack.callback(new.database.close)
        with suppress(FileNotFoundError):
            shutil.copyfile(folder / HALL_FILE, scratch / HALL_FILE)
        copy, copy_name = _newest_copy(folder, contents, stack)
        lost = None
        if has_file:
            damaged = shutil.copyfile(path, scratch / "damaged.db")
            lost = salvage(damaged, new.database.path, contents.schema, _name_finder(copy))
        news = ["All that it held could still be read."]
        if lost != []:
            more = list(_fill_gaps(new, copy))
            news = [_what_is_back(copy_name, new), _what_is_lost(contents, lost, copy), *more]
        with new.database.transaction():
            new.refresh_caches()
        stack.close()
        return " ".join([_replace(path, new.database.path, has_file=has_file), *news])


def _newest_copy(folder: Path, contents: Contents, stack: ExitStack) -> tuple[Store | None, str]:
    """Opens the newest sound copy, and returns it with its name for a message.

    If there is none, it tries the files of older releases.
    """
    for path in *copies.copies_in(folder), folder:
        with suppress(ArcadeError):
            copy = stack.enter_context(opened_source(path, folder, contents, lambda _: None))
            return (
                copy,
                "your old saves" if path == folder else f"the copy of {copies.day_of(path)}",
            )
    return None, ""


def _name_finder(copy: Store | None) -> Callable[[str], str]:
    names = dict(copy.database.query("SELECT id, name FROM player")) if copy else {}
    numbers = count(1)
    return cache(lambda player: names.get(player) or f"{_UNKNOWN} {next(numbers)}")


def _fill_gaps(new: Store, copy: Store | None) -> Iterator[str]:
    """Restores the copy and then the Hall of Fame's wins. Yields messages for the player."""
    if copy:
        _bring_up_to_date(copy, new)
        # Someone may have left the shared folder since the copy was made.
        restore(copy, new, may_share=False)
        if set(joined_names(copy)) - set(joined_names(new)):
            yield "Sharing with friends is off until you join again."
        # This names the installation's file in a shared folder, which joining must replace.
        if installation := copy.preferences.value(INSTALLATION):
            new.preferences.remember(INSTALLATION, installation)
    with new.database.transaction():
        new.database.run("DELETE FROM backup")  # an earlier backup may hold what is lost
        for entry in (each for each in new.hall.file.entries_as_they_are() if not each.imported):
            with suppress(ValueError, ArcadeError):
                entry.checked().restore_win(new.profile(entry.name))
    if unknown := [name for name in new.names() if name.startswith(_UNKNOWN)]:
        yield f"Some players' names were lost. Their saves are now under {listed(unknown)}."


def _bring_up_to_date(copy: Store, new: Store) -> None:
    """Applies to the copy the removals and renamings of players that came after it."""
    later = {each.identity: each for each in new.hall.file.entries_as_they_are()}
    removed = new.database.query("SELECT id FROM friend WHERE removed")
    with copy.database.transaction():
        copy.database.run_for_each("DELETE FROM player WHERE id = ?", removed)
        for old in copy.hall.file.entries_as_they_are():
            if not old.imported and (now := later.get(old.identity, old)).edition > old.edition:
                statement = "UPDATE OR IGNORE player SET name = ?, folded = ? WHERE folded = ?"
                copy.database.run(statement, now.name, now.name.casefold(), old.name.casefold())


def _what_is_back(copy_name: str, new: Store) -> str:
    news = (
        f"Your games are back from {copy_name}."
        if copy_name
        else "There was no copy to go back to."
    )
    if hall_version_in(new.database.folder) == FORMAT.version:
        return f"{news} Your ranked wins are back from the Hall of Fame."
    return f"{news} The Hall of Fame's file is missing or damaged too."


def _what_is_lost(contents: Contents, lost: list[str] | None, copy: Store | None) -> str:
    """Says what may be lost. `lost` lists the damaged tables, or is None if there was no file."""
    facts = [contents.schema.tables.get(table, TableFacts()) for table in lost or ()]
    kinds = list(dict.fromkeys(each.holds for each in facts))
    if 0 < len(kinds) <= _MOST_KINDS_NAMED:
        return f"{'Later changes to' if copy else 'Some'} {listed(kinds)} may be lost."
    return "Other play since then may be lost." if copy else "Other play may be lost."


def _replace(path: Path, new: Path, *, has_file: bool) -> str:
    """Moves the new database into place. Returns a sentence on what became of the old one."""
    if not has_file:
        move_into_place(new, path, PRIVATE)
        return f"{path} was missing or empty."
    kept = copies.keep_damaged(path)
    with suppress(FileNotFoundError):  # or SQLite would apply it to the new file
        Path(f"{path}-journal").replace(f"{kept}-journal")
    move_into_place(new, path, stat.S_IMODE(path.stat().st_mode))
    return f"{path} was damaged, and is kept as {kept.name}."
