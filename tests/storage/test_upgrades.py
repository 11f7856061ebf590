"""The steps from one format version to the next."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import arcade
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.par import pars_of
from arcade.storage.database.connection import connect
from arcade.storage.database.copies import copies_in
from arcade.storage.database.versions import VERSION, Schema, UpgradeError
from tests.legacy.old_files import level_of
from tests.support.faults import every_moment_of, full_disk, read_only
from tests.support.levels import CORRIDOR, ROOM
from tests.support.stores import store_at

FORMAT_4 = Path(__file__).parents[1] / "fixtures" / "format-4"


@pytest.fixture(autouse=True)
def _saved_data(home):
    shutil.copytree(FORMAT_4, home)


def rows_in(folder):
    with closing(sqlite3.connect(folder / "arcade.db")) as connection:
        connection.row_factory = lambda cursor, row: dict(sqlite3.Row(cursor, row))
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            each["name"]: connection.execute(f"SELECT * FROM {each['name']}").fetchall()
            for each in names.fetchall()
        }


@pytest.fixture
def upgrade_with(store, home, write):
    """Upgrades with one more script in the last step."""

    def upgrade(script):
        folders = [*store.contents.schema.folders, write(f"step/{VERSION}.sql", script).parent]
        with closing(connect(home / "arcade.db")) as connection:
            Schema(folders).upgrade(connection, home)

    return upgrade


def test_the_real_steps_keep_every_row(store, home):
    before = rows_in(home)
    store.names()
    after = rows_in(home)
    old, new = (
        {(row["board"], row["player"], row["moves"], row["title"], row["date"]) for row in rows}
        for rows in (before.pop("solution"), after["arrival"])
    )
    assert (len(old), old <= new, len(before["pairs_seat"]) > 0) == (3, True, True)
    for row in (*before["board"], *after["board"]):
        del row["par"], row["fewest_moves"], row["fewest_pushes"]  # these are now worked out
    del before["star"]  # the next test counts them
    for table, rows in before.items():
        kept = zip(after[table], rows, strict=True)
        assert [{column: new[column] for column in old} for new, old in kept] == rows


def test_every_star_and_par_stays(store, home):
    with closing(connect(home / "arcade.db")) as connection:  # as a removed collection left it
        connection.execute("UPDATE board SET par = 5 WHERE key = ?", [level_of(ROOM).key])
    before = rows_in(home)
    stars = {(row["table_key"], row["stars"]) for row in before["star"]}
    assert all(store.profile("Zoë").stars_in(table) >= count for table, count in stars)
    pars = {row["key"]: row["par"] for row in before["board"]}
    assert (pars_of(store.database, pars), any(pars.values())) == (pars, True)


def test_an_old_claims_stars_go_when_it_is_taken_back(store):
    before = store.profile("Zoë").count_stars()
    with store.database.transaction():
        claims = arrivals.arrivals_on(store.database, level_of(CORRIDOR), store.profile("Zoë").id)
        arrivals.remove(store.database, [claim for claim, _ in claims])
    assert store.profile("Zoë").count_stars() == before - 1


def test_a_level_that_was_edited_before_the_upgrade_has_its_stars_once(store, home, tmp_path):
    unedited = store_at(shutil.copytree(home, tmp_path / "unedited")).profile("Zoë").count_stars()
    old, new = level_of(ROOM), level_of(ROOM.replace("#######", "##### #", 1))
    with closing(connect(home / "arcade.db")) as connection:
        run = connection.execute
        run("INSERT INTO board (key, rows) VALUES (?, '')", [new.key])
        run(
            """INSERT INTO solution SELECT NULL, ?, player, moves, origin, help, title, date, batch
            FROM solution WHERE board = ?""",
            [new.key, old.key],
        )
        run("UPDATE star SET table_key = replace(table_key, ?, ?)", [old.key, new.key])
    assert store.profile("Zoë").count_stars() == unedited


def test_the_data_is_copied_first(store, home, tmp_path):
    before = rows_in(home)
    store.names()
    shutil.unpack_archive(*copies_in(home), tmp_path / "copy")
    assert rows_in(tmp_path / "copy") == before


def test_a_table_can_be_rebuilt_as_sqlite_documents(upgrade_with, home):
    before = rows_in(home)
    with closing(sqlite3.connect(home / "arcade.db")) as connection:
        [sql] = connection.execute(
            "SELECT sql FROM sqlite_master WHERE name = 'pairs_game'"
        ).fetchone()
    upgrade_with(f"""{sql.replace("pairs_game", "new")};
        INSERT INTO new SELECT * FROM pairs_game; DROP TABLE pairs_game;
        ALTER TABLE new RENAME TO pairs_game""")
    after = rows_in(home)
    assert [after[t] for t in ("pairs_game", "pairs_seat")] == [
        before[t] for t in ("pairs_game", "pairs_seat")
    ]


@pytest.mark.parametrize(
    "script",
    ["DELETE FROM pairs_seat WHERE seat = 1;", "UPDATE pairs_seat SET game = game || '!';"],
)
def test_a_step_that_would_lose_a_row_changes_nothing(upgrade_with, home, script):
    before = rows_in(home)
    with pytest.raises(UpgradeError):
        upgrade_with(script)
    assert rows_in(home) == before


def test_every_insert_names_its_columns_so_that_a_step_can_add_one():
    code = "".join(path.read_text("utf-8") for path in Path(arcade.__file__).parent.rglob("*.py"))
    targets = re.findall(r"(?:INSERT|IGNORE|REPLACE) INTO \S+\s+(\S+)", code)
    assert len(targets) > 20
    assert [each for each in targets if each in ("VALUES", "SELECT")] == []


def test_a_kill_at_any_step_leaves_data_that_opens(home, tmp_path):
    for moment in every_moment_of(lambda: store_at(home).names(), home, tmp_path, stride=15):
        assert store_at(moment, pytest.fail).names() == ["Zoë", "Sam"]


@pytest.mark.parametrize("no_writing", [lambda _: full_disk(), read_only])
def test_data_that_cannot_be_upgraded_yet_still_shows(store, home, no_writing):
    with no_writing(home):
        assert store.names() == ["Zoë", "Sam"]
        store.profile("Al").enrol()
    store.close()
    assert store_at(home).names() == ["Zoë", "Sam", "Al"]
