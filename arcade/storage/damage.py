"""What is done about lines that cannot be read: the player is told once, and a copy is kept."""

from arcade.digest import digest
from arcade.storage.disk import Disk

# Each damaged line, by its number.
Damage = dict[int, bytes]


def copy_ending(damage: Damage) -> str:
    return ".damaged-" + digest(b"\n".join(damage.values()), 4)


def report_damage(disk: Disk, name: str, data: bytes, damage: Damage) -> None:
    """The copy is also the note that this damage has been told of."""
    ending = copy_ending(damage)
    kept = f"The original is kept as {name.rpartition('/')[2]}{ending}."
    try:
        if not disk.keep_copy(name, ending, data):
            return
    except OSError:
        kept = "The file is left as it is."
    more = f" (and {len(damage) - 1} more)" if len(damage) > 1 else ""
    disk.report(f"Line {min(damage)}{more} of {disk.path(name)} is damaged and was skipped. {kept}")
