"""A save reads only an excerpt of a long file, and writes what reading all of it would."""

from contextlib import suppress

import pytest

from arcade.errors import ArcadeError
from arcade.sokoban.editing.document import Document
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.in_place import sok_file
from arcade.sokoban.formats.in_place.excerpts import SplitFile

COUNT = 60
STYLES = {
    "above": "Level {0}\n\n{1}A note.\n\n",
    "below": "{1}; {0}\n\n",
    "labelled": "Title: No. {0}\n{1}\n",
    "bare": "{1}\n",
    "solved": "; {0}\n{1}:: hidden\n\nSolution\nR\n\n",
}


def long_text(style):
    boards = (f"{'#' * (5 + number)}\n#@$.#\n#####\n" for number in range(COUNT))
    return "".join(STYLES[style].format(*each) for each in enumerate(boards, 1))


def edit_and_save(document, index):
    document.open(index)
    level = document.draft.level
    notes = ("New.",) * (index < COUNT - 1)
    document.draft.replace_with(level._replace(rows=("#@ $.#",), title="Café", notes=notes))
    document.save(document.path, "rR")


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("encoding", "end"), [("cp1252", "\r\n"), ("utf-16", "\n")])
def test_the_result_is_that_of_reading_the_whole_file(write, monkeypatch, style, encoding, end):
    data = long_text(style).replace("#" * 20 + "\n#@$.#\n#####\n", "#####\n#@$.#\n#####\n:: é\n", 1)
    results = []
    for name in ("quick.sok", "whole.sok"):
        document = Document("Sam", write(name, data.replace("\n", end).encode(encoding)))
        for index in (40, 0, 41, COUNT - 1, COUNT, 30):
            edit_and_save(document, index)
            assert document.collection.levels == read_collection(document.path).levels
        results.append(document.path.read_bytes())
        monkeypatch.setattr(SplitFile, "_changed_in_excerpt", lambda *_: None)
    assert results[0] == results[1]


@pytest.mark.parametrize("style", STYLES)
def test_most_levels_are_not_read_again(write, monkeypatch, style):
    document = Document("Sam", write("long.sok", long_text(style)))
    counts, read = [], sok_file.collection_of

    def counted(items):
        counts.append(sum(bool(item.level) for item in items))
        return read(items)

    monkeypatch.setattr(sok_file, "collection_of", counted)
    for index in (30, 31, COUNT):
        edit_and_save(document, index)
    assert 0 < max(counts) < COUNT / 2


def test_what_another_program_changed_far_away_stays(write):
    document = Document("Sam", write("long.sok", long_text("above")))
    write("long.sok", long_text("above").replace("Level 15\n", "Level XV\n"))
    edit_and_save(document, 40)
    levels = read_collection(document.path).levels
    assert (levels[14].title, levels[40].title) == ("Level XV", "Café")


def test_a_note_does_not_open_a_comment_that_a_far_level_closes(write):
    text = long_text("above").replace("A note.\n\nLevel 45", "Comment-End:\n\nLevel 45")
    document = Document("Sam", write("long.sok", text))
    document.open(20)
    document.draft.annotate(("Comment:",))
    with suppress(ArcadeError):
        document.save(document.path, "")
    assert len(read_collection(document.path).levels) == COUNT
