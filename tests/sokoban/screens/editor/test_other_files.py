"""Files that the editor must not damage: zips, mail, and other encodings."""

from pathlib import Path

import pytest

from arcade.errors import ArcadeError
from arcade.sokoban.editing.document import Document
from arcade.sokoban.formats import read_collection
from arcade.sokoban.progress.drawings import Drawings
from tests.sokoban.commands.test_zips import zipped
from tests.support.levels import CORRIDOR, ROOM

TWO = f"一\n\n{CORRIDOR}\n二\n\n{ROOM}"


def retitle(document, title):
    document.draft.replace_with(document.draft.level._replace(title=title))
    return document


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"two.sok": TWO}), "is a zip file"),
        (("> " + TWO.replace("\n", "\n> ")).encode(), "has mail quotes"),
        (f"```\n{TWO}```".encode(), "Markdown fences"),
    ],
    ids=range(3),
)
def test_it_opens_but_is_never_written(write, content, cause):
    path = write("set.txt", content)
    document = retitle(Document("Sam", path), "New")
    for change in (
        lambda: document.save(path, ""),
        lambda: document.move_level(0, 1),
        lambda: document.delete_level(0, print),
    ):
        with pytest.raises(ArcadeError, match=cause):
            change()
    document.save(document.suggested_path, "")
    assert (path.read_bytes(), read_collection(Path("set.sok")).levels[0].title) == (content, "New")


@pytest.mark.parametrize("encoding", ["gbk", "shift_jis", "utf-8-sig"])
def test_a_file_keeps_the_encoding_that_is_named(write, encoding):
    codec = encoding.removesuffix("-sig")
    path = write("set.sok", TWO.encode(codec))
    retitle(Document("Sam", path, encoding=encoding), "三").save(path, "")
    assert path.read_bytes() == TWO.replace("一", "三").encode(codec)


def test_a_kept_drawing_remembers_it_and_another_file_is_utf_8(write, store):
    path = write("set.sok", TWO.encode("gbk"))
    kept = retitle(Document("Sam", path, encoding="gbk"), "三").to_keep("window")
    document = Document("Sam")
    drawings = Drawings(store.profile("Sam"))
    drawings.keep("window", kept)
    document.restore(drawings.latest())
    document.save(path, "")
    assert path.read_bytes() == TWO.replace("一", "三").encode("gbk")
    document.save(Path("other.sok"), "")
    assert "三" in Path("other.sok").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        f"Level 1\n'Porch'\n{CORRIDOR}\nLevel 2\n'Hall'\n{ROOM}",
        f"Title: Porch\nSolution\nRR\n{CORRIDOR}",
        f"Comment:\nComment-End:\n\n{CORRIDOR}A note.\n",
        f"{CORRIDOR}\0\n{ROOM}\0\n",
    ],
    ids=range(4),
)
def test_other_forms_are_edited_in_place(write, text):
    path = write("set.txt", text)
    first, *others = read_collection(path).levels
    retitle(Document("Sam", path), "New").save(path, "")
    assert read_collection(path).levels == (first._replace(title="New"), *others)
