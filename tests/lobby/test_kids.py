"""The kids' corner holds a child, and keeps the child's games and nothing else."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from arcade.kit.kids.scene import KidsScene
from arcade.lobby.kids import KidsCornerScene
from arcade.lobby.kids_win import KidsWinScene
from arcade.pairs.screens.navigation import set_up
from arcade.screen.events import NAMED_KEYS, Button, Click, Key, Paste, Wheel

AGAIN, NEXT = Click(17, 30), Click(17, 62)
UNDO, BULB = Click(10, 5), Click(17, 5)
ITS_OWN = "player", "arrival", "position", "bookmark", "pairs_game", "pairs_seat"
ANY_KEY = [*NAMED_KEYS, *map(chr, range(33, 127))]


def win_sokoban(child):
    """By the bulb alone: it marks a push, and the child clicks where the trail ends."""
    scene = child.scene
    while not scene.game.won:
        child.send(BULB)
        child.send(Click(*scene.view.cell_of(scene.play.hints.trail[-1])))
    return child.wait(2)


def win_pairs(child):
    game = child.scene.game
    for place in sorted(game.on_table, key=game.family):
        child.click(f" {place} ", right_by=1)
    return child.wait(2)


def test_a_win_offers_again_and_next_and_its_star_lasts(play):
    child = play.kids().press("enter").walk("rrr").wait(2)
    assert child.send(AGAIN).shows("[★] ☆")
    assert child.walk("rrr").wait(2).send(NEXT).shows("★ [☆]")
    child.interrupt()
    assert play.kids().press("enter").shows("★ [☆]")
    assert play.kids().press("down", "enter").shows("[★] ☆")
    assert play.kids(name="Ann").press("enter").shows("[☆] ☆")


def test_the_bulb_leads_up_the_whole_ladder(play):
    child = play.kids().press("enter")
    for _ in range(12):
        win_sokoban(child.walk("rdru")).press("enter")
    assert child.shows("[★]" + " ★ " * 10)


def test_a_stuck_box_comes_back_by_itself_or_by_the_bent_arrow(play):
    child = play.kids().press("enter").walk("rrr").wait(2).send(NEXT).walk("rrr")
    game = child.scene.game
    assert child.wait(1).walk("ud").scene.game.pushes == 1
    assert child.wait(1.5).scene.game.pushes == 0
    assert child.walk("r").send(UNDO).scene.game.pushes == 0
    assert game.position.boxes == game.board.start.boxes


def test_ctrl_c_keeps_a_half_played_game(play):
    play.kids().press("enter").walk("r").interrupt()
    play.kids().click("boat").press("enter").interrupt()
    assert play.kids().press("enter").scene.game.moves == 1
    assert play.kids().click("boat").scene.game.turns == [1]


def test_the_house_leads_back_to_the_pictures(play):
    child = play.kids().click("boat")
    assert isinstance(child.send(Click(3, 5)).scene, KidsCornerScene)


def test_pairs_deals_more_after_each_win_here_and_in_the_ordinary_choice(play):
    child = win_pairs(play.kids().click("boat"))
    assert isinstance(child.scene, KidsWinScene)
    win_pairs(child.press("enter")).interrupt()
    assert len(play.kids().click("boat").scene.game.deal) == 20
    assert play.start(set_up).shows("20 picture cards")
    assert len(play.start(set_up).click("Kids").scene.game.deal) == 20
    assert play.start(set_up).shows("► Kids")


@pytest.mark.parametrize("keys", [[], ["enter"], ["right", "enter"]])
def test_the_word_in_the_corner_leads_back_to_the_menu(play, keys):
    session = play.menu().click("Kids' corner").press(*keys)
    assert session.shows("To leave, type grownup")
    assert session.terminal.held
    assert session.type("grogrownup").shows("Playing as Sam")
    assert not session.terminal.held


def test_a_small_window_is_no_way_out(play):
    child = play.menu().click("Kids' corner").press("enter").resize(5, 20)
    child.press("q", "escape", "escape", "q").resize(24, 80)
    assert isinstance(child.scene, KidsCornerScene)


def test_kids_takes_no_command(arcade):
    status, _, error = arcade("--kids", "pairs")
    assert status == 2
    assert "--kids takes no command" in error


def everything_saved(home):
    """Each row of the database with its table, and each other file with its content."""
    with closing(sqlite3.connect(home / "arcade.db")) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = {(t, row) for (t,) in tables for row in database.execute(f"SELECT * FROM {t}")}
    files = (path for path in home.rglob("*") if path.is_file() and path.name != "arcade.db")
    return rows | {(path.name, path.read_bytes()) for path in files}


def random_input(random):
    return random.choices(
        [
            Key(random.choice(ANY_KEY)),
            Key(random.choice(["up", "down", "left", "right", "enter"])),
            Click(random.randrange(24), random.randrange(80)),
            Click(random.randrange(24), random.randrange(80), random.choice(list(Button))),
            random.choice([Wheel(3), Paste("grownup"), Paste("rRR")]),
        ],
        weights=[10, 10, 3, 1, 0.5],
    )[0]


def test_a_monkey_never_leaves_and_changes_only_its_own_progress(play):
    play.menu(name="Ann").click("Sokoban").walk("rrr").interrupt()
    play.menu().click("Sokoban").walk("r").interrupt()
    play.pairs(16).turn(1, 2).interrupt()
    child, random = play.menu(name="Mia").click("Kids' corner"), Random(1)
    before = everything_saved(play.home)
    win_pairs(child.click("boat")).press("escape")
    for _ in range(5000):
        child.terminal.time += 0.2
        if random.random() < 0.01:
            child.resize(*random.choice([(24, 80)] * 4 + [(48, 160), (8, 30)]))
        assert isinstance(child.send(random_input(random)).scene, KidsScene)
    mia = child.app.profile.id
    child.interrupt()
    after = everything_saved(play.home)
    assert before <= after
    changed = {table for table, _ in after - before}
    assert {"arrival", "pairs_game"} <= changed <= {*ITS_OWN, "board", "line"}
    assert all(mia in row for table, row in after - before if table in ITS_OWN)
