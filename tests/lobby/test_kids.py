"""The kids' corner holds a child, and keeps the child's games and nothing else."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from arcade.kit.keys import Keymap
from arcade.kit.kids.scene import KidsScene
from arcade.kit.settings import NAME
from arcade.lobby.kids import KidsCornerScene
from arcade.lobby.kids_trophy import KidsTrophyScene
from arcade.lobby.kids_win import KidsWinScene
from arcade.pairs.screens.navigation import set_up
from arcade.screen.events import NAMED_KEYS, Button, Click, Key, Paste, Wheel

AGAIN, NEXT = Click(17, 30), Click(17, 62)
CAT, DUCK, OWL = Click(4, 16), Click(4, 40), Click(15, 16)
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


def test_the_bulb_leads_up_the_whole_ladder_to_the_trophy(play):
    child = play.kids().press("enter")
    for _ in range(11):
        assert isinstance(win_sokoban(child.walk("rdru")).scene, KidsWinScene)
        child.press("enter")
    assert isinstance(win_sokoban(child).scene, KidsTrophyScene)
    assert child.press("enter", *["down"] * 11, "enter").shows("[★]" + " ★ " * 10)
    assert isinstance(win_sokoban(child).scene, KidsWinScene)


def test_each_animal_is_a_player_who_is_remembered(play):
    play.animals().send(OWL).press("enter").walk("rrr").interrupt()
    assert play.animals().send(DUCK).press("enter").shows("[☆] ☆")
    assert play.animals().send(OWL).press("enter").shows("★ [☆]")
    again = play.animals()
    assert again.shows("Duck", "Owl")
    assert again.press("enter", "enter").shows("★ [☆]")
    assert again.app.store.names() == ["Owl", "Duck"]


def test_a_child_starts_at_the_bottom_and_the_menu_keeps_its_player(play):
    parent = play.menu()
    parent.app.change_player("Ann")
    parent.click("Sokoban").walk("rrr").interrupt()
    session = play.menu(name="Ann").click("Kids' corner").press("enter", "enter")
    assert session.shows("[☆] ☆")
    assert session.walk("rrr").type("grownup").shows("Playing as Ann")
    assert session.app.settings[NAME] == "Ann"


def test_a_new_child_never_takes_a_name_that_is_in_use(play):
    play.menu(name="cat").click("Sokoban").walk("rrr").interrupt()
    child = play.animals(name="Cat 2").send(CAT)
    assert child.shows("Cat 3")
    assert child.press("enter").shows("[☆] ☆")


def test_a_renamed_child_keeps_the_animal_and_a_removed_one_frees_it(play):
    play.animals().send(DUCK).press("enter").walk("rrr").interrupt()
    parent = play.menu().press("n", "tab", "r", "ctrl-u").type("Mia").press("enter", "y")
    assert play.animals().shows("Mia")
    assert play.animals().send(DUCK).press("enter").shows("★ [☆]")
    parent.press("x", "y")
    assert play.animals().send(DUCK).press("enter").shows("[☆] ☆")


def test_a_child_who_came_in_by_name_is_among_the_animals(play):
    play.animals().send(CAT).interrupt()
    play.kids(name="Mia").press("enter").walk("rrr").interrupt()
    play.kids(name="Mia").interrupt()
    child = play.animals()
    assert child.app.store.names_by_animal() == {"cat": "Cat", "duck": "Mia"}
    assert child.send(DUCK).press("enter").shows("★ [☆]")


def test_a_player_with_stars_is_not_put_among_the_animals(play):
    play.menu().click("Sokoban").walk("rrr").interrupt()
    assert play.kids().app.store.names_by_animal() == {}


def test_a_seventh_child_comes_in_by_name(play):
    for name in "ABCDEFG":
        child = play.kids(name=name)
    assert sorted(child.app.store.names_by_animal().values()) == list("ABCDEF")
    assert child.press("enter").walk("rrr").wait(2).send(NEXT).shows("★ [☆]")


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


@pytest.mark.parametrize("keys", [[], ["enter"], ["enter"] * 2, ["enter", "right", "enter"]])
def test_the_word_in_the_corner_leads_back_to_the_menu(play, keys):
    session = play.menu().click("Kids' corner").press(*keys)
    assert session.shows("To leave, type grownup")
    assert session.terminal.held
    assert session.type("grogrownup").shows("Playing as Sam")
    assert not session.terminal.held


def test_the_word_sends_no_key_to_the_game(play):
    session = play.menu()
    session.app.keymap = Keymap({"right": tuple("grownup")})
    session.click("Kids' corner").press("enter", "enter")
    game = session.scene.game
    assert session.type("grownup").shows("Playing as Sam")
    assert game.moves == 0


def test_the_word_goes_on_when_a_win_changes_the_screen(play):
    session = play.menu().click("Kids' corner").press("enter", "enter").walk("rrr")
    assert session.type("gr").wait(2).type("ownup").shows("Playing as Sam")


def test_a_small_window_is_no_way_out(play):
    child = play.menu().click("Kids' corner").press("enter", "enter").resize(5, 20)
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


@pytest.mark.parametrize("way_in", ["menu", "--kids", "--kids --name"])
def test_a_monkey_never_leaves_and_changes_only_its_own_progress(play, way_in):
    play.menu(name="Ann").click("Sokoban").walk("rrr").interrupt()
    play.menu().click("Sokoban").walk("r").interrupt()
    play.pairs(16).turn(1, 2).interrupt()
    play.kids(name="Sister").press("enter").walk("r").interrupt()
    before, random = everything_saved(play.home), Random(1)
    child = {
        "menu": lambda: play.menu().click("Kids' corner").send(DUCK),
        "--kids": lambda: play.animals().send(DUCK),
        "--kids --name": lambda: play.kids(name="Duck"),
    }[way_in]()
    win_pairs(child.click("boat")).press("escape")
    for _ in range(2500):
        child.terminal.time += 0.2
        if random.random() < 0.01:
            child.resize(*random.choice([(24, 80)] * 4 + [(48, 160), (8, 30)]))
        assert isinstance(child.send(random_input(random)).scene, KidsScene)
    duck = child.app.store.profile("Duck").id
    child.resize(24, 80).type("grownup")
    assert not child.terminal.held
    child.manager.close()
    after = everything_saved(play.home)
    assert before <= after
    changed = {table for table, _ in after - before}
    assert {"arrival", "pairs_game"} <= changed <= {*ITS_OWN, "board", "line", "preference"}
    assert {row[0] for table, row in after - before if table == "preference"} <= {"kids_animal"}
    assert all(duck in row for table, row in after - before if table in ITS_OWN)
