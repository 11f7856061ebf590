import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.errors import ArcadeError
from arcade.sokoban.formats import parse_collection, parse_sok, read_collection, write_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.rules.level import Collection, Level, MoveBlock, tidy_rows

A, B = "#####\n#@$.#\n#####", "######\n#@$ .#\n######"
ROWS_A, ROWS_B = tuple(A.split("\n")), tuple(B.split("\n"))
FULL = f"""\
:: hidden
Collection: Café
Author: Zoë

A note.

First

{A}
Author: Renée
About the first.

Best 1/1
R

Second

{B}

Unfinished
r

Split count
1r(
1r)
"""


def titles(text):
    levels = parse_sok(text).levels
    assert [level.rows for level in levels] == [ROWS_A, ROWS_B]
    return [level.title for level in levels]


def test_a_full_sok_file():
    collection = parse_sok(FULL)
    first, second = collection.levels
    assert collection[1:] == ("Café", "Zoë", ("A note.",))
    assert first == Level(
        ROWS_A, "First", "Renée", ("About the first.",), (MoveBlock("R", "Best 1/1"),)
    )
    assert (second.author, len(second.move_blocks), solutions_of(second)) == ("Zoë", 2, ["RR"])


@pytest.mark.parametrize(
    "text",
    [
        f"; 1\n\n{A}\n\n; 2\n\n{B}",
        f"; 1\n'Subtitle'\n\n{A}\n\n; 2\n{B}",
        f"; Set\n\n; Copyright: Kim\n; Some prose.\n\n{A}\n; 1\n\n{B}\n; 2\n",
        f"; Set\n\n{A}\n; 1\n\n\n{B}\n; 2",
        f"; Set\n{A}\n; 1\n{B}\n; 2",
        f";MAXLEVEL 2\n;1\n{A}\n;2\n;COMMENT Harder.\n{B}",
        f";Level 1\n{A}\nTitle: 1\n\n;Level 2\n{B}\nTitle: 2",
        f"{A}\nTitle: 1\n\n{B}\nTitle: 2",
        f"Title: 1\nAuthor: Kim\n{A}\n\nTitle: 2\n{B}",
        f"'1'\n{A}\n\n'2'\n{B}",
        f"1\n-----\n{A}\n-----\n2\n-----\n{B}\n-----",
    ],
)
def test_titles_wherever_they_stand(text):
    assert titles(text) == ["1", "2"]


@pytest.mark.parametrize(
    "title", ["#50 (3)", "Dull", "Lull 2", "#1", "### 12", "@ home", "$5 bill", "Bob"]
)
def test_titles_that_look_like_something_else(title):
    assert titles(f"One\n\n{A}\n\n{title}\n\n{B}") == ["One", title]


@pytest.mark.parametrize(
    "prose",
    [
        "#####",
        "*****",
        "# of boxes: 3\n@ is the worker\n$ is a box",
        "##########\n# My set #\n##########",
        f"Comment:\n{A}\n\nrrr\nComment-End:",
        "Comment:\nNever ended.",
        "....",
    ],
)
def test_prose_is_not_a_level(prose):
    assert titles(f"{prose}\n\n1\n\n{A}\n\n{prose}\n\n2\n\n{B}") == ["1", "2"]


@pytest.mark.parametrize(
    "text",
    [
        "5#|#@$.#|5#\n6#|#@$-.#|6#",
        "5#\n#pb.#\n5#|\n\n2(3#)|#@=_.#|3(2#)",
        f"{A}\n-----\n{B}",
        f"\t{A}\n\n{B}".replace("\n", "\n\t"),
        f"{A}\n\n{B}".replace("\n", "\n\n"),
        "\n".join(f"    {line}" for line in f"{A}\n\n{B}".split("\n")),
    ],
)
def test_other_ways_to_write_boards(text):
    assert titles(text) == ["", ""]


@pytest.mark.parametrize(
    "rows",
    [
        ("#####", "#@$.#", "#####", "", "###"),
        ("## ##", " @$.", "#####"),
        ("@$.",),
        ("####", "#@$.", "####"),
    ],
)
def test_empty_rows_and_gaps_in_the_wall(rows):
    assert parse_sok("\n".join(row or "-" for row in rows)).levels[0].rows == rows


@pytest.mark.parametrize(
    ("row", "stray"), [("#@$x.#", "'x'"), ("#@$\t.#", "'\\t'"), ("#@$\x1b.#", "'\\ufffd'")]
)
def test_a_slip_in_a_row_breaks_only_its_level(row, stray):
    broken, sound = parse_sok(f"######\n{row}\n######\n\n{A}").levels
    assert (broken.problem(1), sound.fault) == (
        f"Level 1 contains the unknown character {stray}.",
        None,
    )


@pytest.mark.parametrize(
    "saved",
    [
        FULL.replace("\n", "\r\n").encode(),
        FULL.replace("\n", "\r").encode(),
        FULL.replace("\n", "\r\r\n").encode(),
        FULL.replace("\n", "  \t\n").encode(),
        ("\n\n" + FULL.replace("\n\n", "\n\n\n\n") + "\n\n").encode(),
        FULL.rstrip().encode(),
        FULL.encode() + b"\x1a",
        FULL.encode("utf-8-sig"),
        FULL.encode("utf-16"),
        FULL.encode("cp1252"),
    ],
    ids=range(10),
)
def test_however_it_is_saved(saved):
    assert parse_collection(saved) == parse_sok(FULL)


def test_a_title_line_that_gives_way_to_a_title_note_is_kept_as_a_note():
    collection = parse_sok(f";Level 1\n{A}\nTitle: Dawn")
    assert collection.levels == (Level(ROWS_A, "Dawn", notes=("Level 1",)),)
    assert write_sok(collection) == f"Dawn\n\n{A}\nLevel 1\n"


def test_control_codes_never_get_through():
    text = f"Collection: \x1b]0;x\x07\n\n\x1b[2J\x9b\u202e\n\n{A}\nAuthor: \x00\n\x08note"
    collection = parse_collection(text.encode())
    assert collection.levels[0].title == "\ufffd[2J\ufffd\ufffd"
    assert write_sok(collection).replace("\n", "").isprintable()


words = st.text("#@$.*-;:'| ()3lurdDé山", max_size=8).map(str.strip)
labels = words | st.sampled_from(["Title: x", "Author: y", "::", "Comment:", "5#|#@$.#|5#", "; 1"])
inner_rows = st.lists(st.text("#@+$*. ", max_size=5), max_size=3)
boards = inner_rows.map(
    lambda rows: tidy_rows(["####", "#@$.#", *(f"#{row}#" for row in rows), "###"])
)
blocks = st.builds(
    MoveBlock,
    st.text("lurdLURD", min_size=1, max_size=90),
    st.sampled_from(["", "Best", "Dud"]),
    st.sampled_from([(), ("Solver: me",)]),
)
notes = st.lists(
    st.sampled_from(["A note.", "Title: other", "Author: other", "Tip: go"]), max_size=2
).map(tuple)
levels = st.builds(
    Level,
    boards,
    labels,
    st.sampled_from(["Kim", "Lee"]),
    notes,
    st.lists(blocks, max_size=2).map(tuple),
    st.none(),
)


@given(st.lists(levels, min_size=1, max_size=3), words, notes)
def test_what_is_written_reads_back_the_same(levels, title, notes):
    collection = Collection(tuple(levels), title, "Kim", notes)
    assert parse_sok(write_sok(collection)) == collection


fragments = st.sampled_from(
    [A, B, *FULL.split("\n"), "\n", "\n\n", "|", "(", ")", "9", "; 1", "-", "Comment-End:"]
)


@given(st.lists(fragments | st.text(max_size=3)).map("".join).map(str.encode) | st.binary())
def test_any_bytes_give_levels_or_a_message(data):
    try:
        collection = parse_collection(data)
    except ArcadeError as error:
        message = str(error)
    else:
        message = "".join(level.title + "".join(solutions_of(level)) for level in collection.levels)
    assert "\x1b" not in message


def test_gzip_is_known_by_its_content(write):
    assert read_collection(write("LEVELS.TXT", gzip.compress(FULL.encode()))) == parse_sok(FULL)


@pytest.mark.parametrize("title", ["<!-- draft -->", "<?xml?>", "<!DOCTYPE x>", "<SokobanLevels>"])
def test_a_first_title_that_looks_like_xml_loads_again(title):
    collection = Collection((Level(ROWS_A, title),))
    assert parse_collection(write_sok(collection).encode()) == collection
