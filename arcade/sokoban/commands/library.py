"""Runs `arcade rename` and `arcade remove`."""

from argparse import Namespace

from arcade.kit.game import Host
from arcade.sokoban.library.changes import remove_collection, rename_collection
from arcade.text import printable


def run_rename(host: Host, options: Namespace) -> int:
    name = rename_collection(host.store, options.collection, options.new_name)
    print(printable(f"Renamed {options.collection.lower()} to {name}."))
    return 0


def run_remove(host: Host, options: Namespace) -> int:
    place = remove_collection(host.store, options.collection)
    name = options.collection.lower()
    print(printable(f"Removed {name}. Your progress is kept, and its levels are in {place}."))
    return 0
