"""The `arcade backup` and `arcade restore` commands."""

from argparse import Namespace
from pathlib import Path

from arcade.cli.wiring import all_settings
from arcade.errors import ArcadeError
from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.kit.settings import SHARED_FOLDER
from arcade.storage.backups.backup import restore_files, write_backup
from arcade.storage.backups.restoring import restore
from arcade.storage.backups.sources import SETTINGS_FILE, opened_source
from arcade.storage.settings import read_settings_file
from arcade.text import listed, plural, printable


def run_backup(host: Host, options: Namespace) -> int:
    write_backup(host.store, host.folders, path := Path(options.file).absolute())
    print(printable(f"Everything is backed up in {path}. To load it, use 'arcade restore'."))
    return 0


def run_restore(host: Host, options: Namespace) -> int:
    store, path = host.store, Path(options.file)
    with opened_source(path, host.folders.data, store.contents, complain) as source:
        # Players who joined the backup's shared folder have not agreed to one that is set here.
        merge = restore(source, store, may_share=not host.settings[SHARED_FOLDER])
        store.note_new_scores()
        _leave_out_bad_settings(host, source.database.folder / SETTINGS_FILE)
        files = restore_files(source.database.folder, host.folders)
    if news := [plural(count, word) for word, count in merge.added.items() if count]:
        print(f"Restored {listed(news)}.")
    elif merge.rows_copied:
        print("Restored what was not here already.")
    elif not files:
        print("Everything in it is here already.")
    for target, place in files:
        beside = f", beside your own {target.name}, which is unchanged" if place != target else ""
        print(printable(f"Restored {place}{beside}."))
    return 0


def _leave_out_bad_settings(host: Host, path: Path) -> None:
    """Leaves out a settings file that cannot be read, since it would stop every command."""
    try:
        read_settings_file(path, all_settings(host.games))
    except ArcadeError as error:
        path.unlink()
        complain(f"The settings were left out. {str(error).replace(str(path), path.name)}")
