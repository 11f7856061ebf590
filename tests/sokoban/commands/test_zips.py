import gzip
import io
import zipfile
from pathlib import Path

import pytest

from arcade.cli import main
from arcade.sokoban.formats import read_collection
from arcade.sokoban.rules.limits import MAX_TEXT
from tests.sokoban.commands.test_library import listing
from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS, TWO_BOXES


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def encrypted(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


PACK = zipped(
    {
        "pack/": "",
        "pack/deep/trio.sok.gz": gzip.compress(THREE_LEVELS.encode()),
        "pack/hall10.xsb": TWO_BOXES,
        "pack/hall9.xsb": CORRIDOR,
        "pack/hall9.sol": "rr",
        "pack/README.txt": ROOM,
        "pack/licence.txt": "Free to share.",
        "pack/index.html": "<!DOCTYPE html><p>",
        "pack/.hidden": ROOM,
        "__MACOSX/pack/hall9.xsb": ROOM,
    }
)


def test_a_zip_is_imported_as_a_folder_is(arcade, write):
    said = "Imported hall: 2 levels.\nImported trio: 3 levels, 1 of them broken.\n"
    named = "arcade: trio: Level 2 does not contain any boxes.\n"
    assert arcade("import", write("pack.zip", PACK)) == (0, said, named)
    assert [level["solutions"] for level in listing(arcade, "hall")] == [["RR"], []]


def test_other_commands_take_it_as_one_collection(arcade, write):
    titles = [level["title"] for level in listing(arcade, write("pack.zip", PACK))]
    assert titles == ["hall9", "hall10", "One", "Broken", "Three"]
    assert arcade("verify", "pack.zip", "--level", 3, "--moves", "rr")[0] == 0


def test_a_lone_collection_is_called_after_its_zip_and_nothing_is_unpacked(arcade, write, tmp_path):
    write("in/Sheds.zip", zipped({"../../levels.txt": ROOM}))
    write("in/letter.docx", zipped({"word/document.xml": "<?xml"}))
    assert arcade("import", "in") == (0, "Imported sheds: 1 level.\n", "")
    assert not list(tmp_path.rglob("levels.txt"))


def test_a_zip_on_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(zipped({"shed.txt": ROOM}))))
    assert (main(["import", "-"]), capsys.readouterr().out) == (0, "Imported shed: 1 level.\n")


TWO = {"bad\x1b.sok": CORRIDOR, "good.sok": ROOM}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (encrypted(zipped(TWO)), "is encrypted"),
        (zipped(TWO, zipfile.ZIP_STORED).replace(b"@$ .", b"@ $."), "is damaged"),
        (zipped(TWO | {"bad\x1b.sok": PACK}), "is a zip inside a zip"),
    ],
    ids=range(3),
)
def test_a_bad_member_is_named_and_the_others_are_imported(arcade, write, data, cause):
    write("pack.zip", data)
    status, output, errors = arcade("import", "pack.zip")
    assert (status, output) == (1, "Imported good: 1 level.\n")
    assert f"bad\ufffd.sok {cause}" in errors
    assert arcade("levels", "pack.zip") == (1, "", errors)


HALF = MAX_TEXT // 2 + 1
REFUSED = {
    "is a damaged zip file": lambda: PACK[:-30],
    "contains no levels": lambda: zipped({}),
    "other than Deflate": lambda: zipped({"a": ROOM}, zipfile.ZIP_BZIP2),
    "pack.zip is past the limit of 32 MB": lambda: zipped(dict.fromkeys("ab", " " * HALF)),
    "zip is past the limit of 32 MB": lambda: zipped(
        dict.fromkeys("ab", gzip.compress(b" " * HALF, 1))
    ),
    "pack.zip is past the limit of 100,000 levels": lambda: zipped(dict.fromkeys("abc", ROOM)),
    "50,000 files": lambda: zipped(dict.fromkeys("abcdefghijklmnop", "")),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_zip_that_is_refused_whole(arcade, write, monkeypatch, cause):
    monkeypatch.setattr("arcade.sokoban.rules.limits.MAX_LEVELS", 2)
    monkeypatch.setattr("arcade.sokoban.formats.archives.MAX_ZIP_FILES", 15)
    status, output, errors = arcade("import", write("pack.zip", REFUSED[cause]()))
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors


def test_what_else_a_pack_holds_does_not_stop_it(write):
    extras = {"Thumbs.db": b"\xd0\xcf\xff\xff", "manual.odt": zipped({"content.xml": "<a/>"})}
    pack = write("pack.zip", zipped({"three.sok": THREE_LEVELS, **extras}))
    assert len(read_collection(Path(pack), "gbk").levels) == 3


def test_numbered_collections_come_in_counting_order(write):
    sets = {f"set{n}.sok": f"{n}a\n\n5#|#@$.#|5#\n\n{n}b\n\n5#|#@$.#|5#" for n in (10, 2)}
    levels = read_collection(Path(write("pack.zip", zipped(sets)))).levels
    assert [level.title for level in levels] == ["2a", "2b", "10a", "10b"]
