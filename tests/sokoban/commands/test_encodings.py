import pytest

from arcade.sokoban.library.library import Library
from tests.sokoban.commands.test_library import listing
from tests.support.levels import CORRIDOR

DEPOT = f"{CORRIDOR}Title: 货仓\n".encode("gbk")
COMMANDS = [
    ("sokoban", "--plain"),
    ("levels",),
    ("import",),
    ("export",),
    ("verify", "--level", 1, "--moves", "rr"),
    ("solve",),
    ("edit",),
]


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("货仓", "gbk"), ("そうこ", "shift_jis"), ("Склад", "cp1251"), ("Café", "utf-16-le")],
)
def test_the_encoding_that_is_named_is_used(arcade, write, title, encoding):
    write("a.txt", f"{CORRIDOR}Title: {title}\n".encode(encoding))
    assert listing(arcade, "a.txt", "--encoding", encoding)[0]["title"] == title


def test_it_overrules_an_xml_declaration_but_not_a_byte_order_mark(arcade, write):
    slc = '<?xml version="1.0" encoding="GBK"?><Level Id="货仓"><L>#@$.#</L></Level>'
    for data in (slc.encode("gbk"), slc.encode("utf-8-sig")):
        assert listing(arcade, write("a.slc", data), "--encoding", "gbk")[0]["title"] == "货仓"


@pytest.mark.parametrize("command", COMMANDS)
def test_bytes_that_do_not_fit(arcade, write, command):
    status, _, errors = arcade(*command, write("a.txt", DEPOT), "--encoding", "ascii")
    assert status == 1
    assert "a.txt is not ascii text (see line 4); try another --encoding." in errors


@pytest.mark.parametrize("name", ["klingon", "hex", "\x1b[2J"])
def test_an_unknown_name(arcade, write, name):
    status, _, errors = arcade("levels", write("a.txt", DEPOT), "--encoding", name)
    assert (status, "is not a known text encoding" in errors, "\x1b" in errors) == (2, True, False)


def test_import_says_when_it_falls_back_and_its_advice_works(arcade, write):
    status, _, errors = arcade("import", write("a.txt", DEPOT))
    assert status == 0
    assert "a.txt was read as Windows-1252" in errors
    assert "--encoding NAME --replace" in errors
    assert arcade("import", "a.txt", "--encoding", "gbk", "--replace")[::2] == (0, "")
    assert listing(arcade, "a")[0]["title"] == "货仓"


def test_continue_reads_a_file_as_it_was_played_while_that_fits(arcade, write, store):
    path = write("a.txt", DEPOT)
    arcade("sokoban", path, "--plain", "--encoding", "gbk", typed="q\n")
    assert Library(store).reopen(str(path)).levels[0].title == "货仓"
    write("a.txt", f"{CORRIDOR}Title: 仓\n")
    assert Library(store).reopen(str(path)).levels[0].title == "仓"
