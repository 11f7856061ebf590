import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.sokoban.screens.editor.test_editor import editor
from tests.sokoban.screens.editor.test_saving import BOARD, OTHER
from tests.storage.test_upgrades import FORMAT_4

FOUND = [
    ("Miller’s Pond", "miller's"),
    ("Miller's Pond", "miller’s"),
    ("Miller´s Pond", "miller's"),
    ("East—West", "east-west"),
    ("Łódź", "lodz"),
    ("Smørrebrød", "SMORREBROD"),
    ("Cœur", "coeur"),
    ("Straße", "strasse"),
    ("Ёлка", "елка"),
    ("倉庫番", "倉庫"),
    ("ｿｳｺ", "ソウコ"),
]


def found(arcade, words):
    lines = arcade("search", words, "--json")[1].splitlines()
    return [json.loads(line)["title"] for line in lines]


@pytest.mark.parametrize(("title", "typed"), FOUND)
def test_the_library_and_a_list_find_a_title_however_it_is_typed(arcade, play, write, title, typed):
    path = write("set.sok", f"Plain\n\n{BOARD}\n\n{title}\n\n{OTHER}\n")
    arcade("import", path)
    assert title in found(arcade, typed)
    assert editor(play, path).press("tab", "/").type(typed).press("enter").shows("2/2")


@pytest.mark.parametrize(("title", "typed"), [("是", "市"), ("Щука", "шчука"), ("はし", "ハシ")])
def test_words_of_other_scripts_that_only_sound_alike_stay_apart(arcade, write, title, typed):
    arcade("import", write("set.sok", f"{title}\n\n{BOARD}\n"))
    assert (found(arcade, title), found(arcade, typed)) == ([title], [])


def test_a_quoted_name_below_a_number_is_found_but_other_notes_are_not(arcade, write):
    arcade("import", write("set.txt", f"; 1\n'Zither'\n\n{BOARD}\n\n; 2\n\n{OTHER}\nNo zither.\n"))
    assert found(arcade, "zither") == ["1"]


def test_levels_imported_by_an_older_release_are_found_in_the_same_ways(arcade, home):
    shutil.copytree(FORMAT_4, home)
    with closing(sqlite3.connect(home / "arcade.db")) as database, database:
        statement = "UPDATE level SET title = ?, words = ?, notes = ?"
        database.execute(statement, ("Łeba’s", "łeba’s ", "'Zither'\n"))
    assert set(found(arcade, "leba's zither")) == {"Łeba’s"}
