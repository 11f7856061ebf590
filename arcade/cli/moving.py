"""`arcade backup` and `arcade restore`."""

from argparse import Namespace
from pathlib import Path

from arcade.kit.game import Host
from arcade.kit.settings import SHARED_FOLDER
from arcade.storage.backup import opened_backup, restore_files, write_backup
from arcade.storage.restoring import restore
from arcade.text import listed, plural, printable


def run_backup(host: Host, options: Namespace) -> int:
    write_backup(host.store, host.folders, path := Path(options.file).absolute())
    print(printable(f"Everything is backed up in {path}. 'arcade restore' takes it in anywhere."))
    return 0


def run_restore(host: Host, options: Namespace) -> int:
    with opened_backup(Path(options.file), host.store) as source:
        games = [game.restore.load() for game in host.games]
        # Those who joined a folder there have not agreed to one that is set here.
        added = restore(source, host.store, games, may_share=not host.settings[SHARED_FOLDER])
        files = restore_files(source.database.folder, host.folders)
    news = [plural(count, word) for word, count in added.items()]
    if news or not files:
        print(f"Restored {listed(news)}." if news else "It has nothing that is not here already.")
    for target, place in files:
        beside = f", beside your own {target.name}, which stays as it is" * (place != target)
        print(printable(f"Restored {place}{beside}."))
    return 0
