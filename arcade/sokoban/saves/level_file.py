"""A file that the editor saves into, one level at a time, keeping everything else in it."""

from pathlib import Path

from arcade.errors import ArcadeError, cause_of
from arcade.sokoban.draft import walled_in
from arcade.sokoban.formats import parse_sok, read_collection, read_text, write_sok
from arcade.sokoban.level import Collection, Level
from arcade.storage.safe_write import write_safely

_NOT_TEXT = (".slc", ".xml", ".gz")


def can_hold_sok(path: Path) -> bool:
    return path.suffix.lower() not in _NOT_TEXT


def load(path: Path) -> Collection:
    """A file that is missing or empty has no levels yet. Any other must be a level file."""
    try:
        is_new = not path.exists() or (path.is_file() and not path.stat().st_size)
    except (OSError, ValueError) as error:
        raise ArcadeError(f"{path} cannot be used as a file name ({error}).") from None
    return Collection((), path.stem) if is_new else read_collection(path)


def save_level(path: Path, level: Level, replacing: tuple[int, Level] | None) -> tuple[int, Level]:
    """Returns the level's index in the file, and the level as it will load.

    The file is read again first. If the level to be replaced is no longer in its place, the new
    one is added at the end, so that nothing written meanwhile is lost.
    """
    if not can_hold_sok(path):
        raise ArcadeError(f"Levels are saved as .sok text, which {path.name} cannot hold.")
    if not level.rows:
        raise ArcadeError("There is nothing to save yet.")
    collection = load(path)
    levels = list(collection.levels)
    in_place = replacing and replacing[1].rows in [each.rows for each in levels[replacing[0] :][:1]]
    index = replacing[0] if replacing and in_place else len(levels)
    level = level._replace(author=level.author or collection.author)
    hidden = (
        [line for line in read_text(path).splitlines() if line.startswith("::")] if levels else []
    )
    # Rows without walls at their ends can be taken for prose, but never inside a frame.
    for form in (level, walled_in(level)):
        levels[index : index + 1] = [form]
        text = "\n".join([*hidden, write_sok(collection._replace(levels=tuple(levels)))])
        if [each.rows for each in parse_sok(text).levels] == [each.rows for each in levels]:
            try:
                write_safely(path, text.encode())
            except OSError as error:
                raise ArcadeError(f"Could not save {path}: {cause_of(error)}.") from None
            return index, form
    raise ArcadeError("This drawing would not load again. Give it walls and a box first.")
