"""Shares scores among several installations, through a folder that all of them can reach.

Each writes one file there and reads the others'. This runs in a process of its own, since the
folder may be slow.
"""

import os
import platform
import stat
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from arcade.digest import digest
from arcade.errors import ArcadeError, OutOfReachError, cause_of
from arcade.storage.database.versions import VERSION
from arcade.storage.profile import Profile
from arcade.storage.safe_write import write_safely
from arcade.storage.sharing.exchange import export_scores, import_scores
from arcade.storage.store import Contents, Store
from arcade.text import listed

# These are the names of two preferences and a setting.
INSTALLATION = "installation"
_FILES_READ = "shared_files_read"
OF_THIS_INSTALLATION = INSTALLATION, _FILES_READ
SHARED_FOLDER_KEY = "shared_folder"
_MOST_FILES = 1000

WHO_IS_SENT_IT = "Everyone who can open the folder gets:"
WHAT_IS_SENT = (
    "Your name, and a random number that stands for you.",
    "Your games in the Hall of Fame, including earlier ones.",
    "For each game: the date, the exact time, your time zone, how long it took, "
    "your hints and every move.",
    'Each "This is me" that you say here, and when you said it.',
)
WHAT_IS_KEPT = (
    "If a level is not built in, its board and title stay private. "
    "Friends keep what they have, even if you leave."
)


def joined_names(store: Store) -> list[str]:
    return store.database.column("SELECT name FROM player WHERE shares ORDER BY rowid")


def has_left(profile: Profile) -> bool:
    return bool(profile.database.value("SELECT has_left FROM player WHERE id = ?", profile.id))


def show_friends_again(store: Store) -> None:
    """Shows friends to players who left a folder, since importing scores asks to see them."""
    store.database.write(lambda: store.database.run("UPDATE player SET has_left = FALSE"))


def join(store: Store, profile: Profile, *, is_another_folder: bool) -> None:
    """Starts sharing a player's scores.

    If the folder is a new one, everyone else must join again.
    """
    database = store.database
    with database.transaction():
        if is_another_folder:
            if others := [name for name in joined_names(store) if name != profile.name]:
                database.report(
                    f"{listed(others)} joined another folder, and must join this one too."
                )
            database.run("UPDATE player SET shares = FALSE")
        statement = "UPDATE player SET shares = TRUE, has_left = FALSE WHERE id = ?"
        profile.write(lambda me: database.run(statement, me))


def leave(store: Store, profile: Profile) -> None:
    with store.database.transaction():
        statement = "UPDATE player SET shares = FALSE, has_left = TRUE WHERE id = ?"
        store.database.run(statement, profile.id)


def withdraw(store: Store, folder: str) -> bool:
    """Deletes this installation's file from a shared folder. Returns whether it is gone."""
    path = Path(folder, _own_file_name(store))
    with suppress(OSError):
        path.unlink(missing_ok=path.parent.is_dir())
        return True
    store.database.report(
        f"{folder} cannot be reached, so your scores are still there, in {path.name}."
    )
    return False


def read_everything_again(store: Store) -> None:
    store.preferences.remember(_FILES_READ, [])


def share(data: Path, contents: Contents, shared: str, now: datetime) -> list[str]:
    """Writes this installation's file and imports the others. Returns messages for the player."""
    folder = Path(shared)
    if not os.path.isdir(folder):  # noqa: PTH112 - Path's raises where it may not look
        return [f"The shared folder {folder} is missing. Scores are kept here until it is back."]
    messages: list[str] = []
    with closing(Store(data, contents, messages.append)) as store:
        try:
            _exchange(store, folder, now)
        except OutOfReachError as error:
            messages.append(str(error))
    return messages


def _exchange(store: Store, folder: Path, now: datetime) -> None:
    own_file, report = folder / _own_file_name(store), store.database.report
    try:
        _publish(store, own_file)
    except OSError as error:
        report(f"Could not write to the shared folder {folder}: {cause_of(error)}.")
    read_before, read = store.preferences.value(_FILES_READ) or [], []
    for path in sorted(folder.glob("scores-*.jsonl"))[:_MOST_FILES]:
        if path != own_file and (fingerprint := _fingerprint(path)):
            # A file with an entry that is dated in the future is read again each day.
            for_today = f"{fingerprint} {now.date()}"
            if for_today in read_before or (
                fingerprint not in read_before and _import_file(store, path, now)
            ):
                fingerprint = for_today
            read.append(fingerprint)
    store.preferences.remember(_FILES_READ, read)


def _own_file_name(store: Store) -> str:
    with store.database.transaction():
        installation = store.preferences.value(INSTALLATION) or os.urandom(8).hex()
        store.preferences.remember(INSTALLATION, installation)
    # A data folder that was copied to another machine is another installation.
    own = f"{installation} {platform.node()} {store.database.folder}".encode(errors="replace")
    return f"scores-{digest(own, 8)}.jsonl"


def _publish(store: Store, path: Path) -> None:
    joined = set(map(str.casefold, joined_names(store)))
    entries = [e for e in store.hall.file.entries() if not e.imported and e.who in joined]
    data = export_scores(store, entries)
    if path.read_bytes() != data if path.is_file() else entries:
        write_safely(path, data, through_links=False)


def _fingerprint(path: Path) -> str:
    """Returns a hash that changes when the file does, or "" if it is not a plain file.

    It also changes with an upgrade, since a new release may understand more of the file.
    """
    try:
        facts = path.stat()
    except OSError:
        return ""
    fingerprint = f"{VERSION} {path} {facts.st_size} {facts.st_mtime_ns} {facts.st_mode}"
    return digest(fingerprint.encode(errors="replace"), 8) if stat.S_ISREG(facts.st_mode) else ""


def _import_file(store: Store, path: Path, now: datetime) -> bool:
    """Imports a friend's file. Returns whether it had an entry that is dated in the future."""
    try:
        summary = import_scores(store.hall, path, now)
    except OutOfReachError:
        raise
    except ArcadeError as error:
        store.database.report(str(error))
        return False
    if summary.refusal:
        store.database.report(f"In {path}, {summary.refusal}")
    return summary.came_early
