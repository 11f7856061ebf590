"""What must hold on every screen: its snapshot, any window size, plain ASCII, and a monkey."""

from pathlib import Path
from random import Random

import pytest

from arcade.kit.leaving_word import LeavingWord
from arcade.lobby.choose_player import ChoosePlayerScene
from arcade.lobby.kids_trophy import KidsTrophyScene
from arcade.screen.events import NAMED_KEYS, Button, Click, Key, Paste, Wheel
from arcade.screen.theme import THEMES, Abilities, Colours
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.library import Library
from arcade.sokoban.screens.navigation import choose_level
from arcade.sokoban.solver import Result, Status
from tests.support.cells import characters_of
from tests.support.levels import (
    ROOM,
    ROOM_SOLUTION,
    THREE_LEVELS,
    TWO_BOXES,
    TWO_BOXES_THE_LONG_WAY,
)

SNAPSHOTS = Path(__file__).parent / "snapshots"
NOTES = "Title: Room\nAuthor: Kim\nWalk round the box before the last push.\n"
GAME_WITH_A_SLIP = (1, 2, 3, 4, 1, 3, 2, 4, 5, 7, 6, 8)


def collections(play, **options):
    menu = play.menu(**options)
    Library(menu.app.store).add("trio", parse_sok(THREE_LEVELS))
    return menu.press("enter", "q").press("enter")


def search(play, **options):
    library = Library(play.menu(**options).app.store)
    library.add("trio", parse_sok(THREE_LEVELS))
    play.collection(library.named("trio"), 2).walk("r").press("q")
    return play.start(choose_level, **options).press("tab")


def statistics(play, **options):
    play.pairs().turn(*GAME_WITH_A_SLIP)
    return play.menu(**options).click("Statistics")


def family(play, **options):
    for name in ("Ann", "Sam", "Zoe"):
        play.sokoban(ROOM, name=name).walk(ROOM_SOLUTION)
    return play.menu(**options)


def won(play, **options):
    return play.sokoban(THREE_LEVELS, 2, **options).walk(ROOM_SOLUTION)


def kids_trophy(play, **options):
    return play.scene(lambda app: KidsTrophyScene(app, LeavingWord(print), 12, "owl"), **options)


SCREENS = {
    "welcome": lambda play, **o: play.scene(lambda app: ChoosePlayerScene(app, "Welcome!"), **o),
    "change-player": lambda play, **o: family(play, **o).press("n"),
    "players": lambda play, **o: family(play, **o).press("n", "tab"),
    "menu": lambda play, **o: play.menu(**o),
    "settings": lambda play, **o: play.menu(**o).click("Settings"),
    "collections": collections,
    "search-begun": search,
    "search": lambda play, **o: search(play, **o).type("kim"),
    "records": lambda play, **o: play.sokoban(THREE_LEVELS, **o).walk("rlrr").press("tab", "b"),
    "picker": lambda play, **o: play.sokoban(THREE_LEVELS, 2, **o).press("tab"),
    "sokoban": lambda play, **o: play.sokoban(THREE_LEVELS, 2, **o).walk("r"),
    "sokoban-help": lambda play, **o: play.sokoban(THREE_LEVELS, **o).press("?"),
    "sokoban-commands": lambda play, **o: play.sokoban(THREE_LEVELS, **o).press(":"),
    "editor-block": lambda play, **o: play.sokoban(THREE_LEVELS, 2, **o).press("e", "b", "left"),
    "editor-notes": lambda play, **o: play.sokoban(THREE_LEVELS, 2, **o).press("e", "N"),
    "editor-levels": lambda play, **o: play.sokoban(THREE_LEVELS, 2, **o).press(
        "e", "s", "enter", "tab"
    ),
    "sokoban-lines": lambda play, **o: (
        play.sokoban(ROOM, **o).walk("rr").press("r").walk("u").command("lines")
    ),
    "sokoban-timeline": lambda play, **o: play.sokoban(ROOM, **o).walk("rru").press("home", "Y"),
    "sokoban-placing": lambda play, **o: play.sokoban(ROOM, **o).command("reverse"),
    "sokoban-reverse": lambda play, **o: play.sokoban(ROOM, **o).command("reverse").press("enter"),
    "sokoban-copied": lambda play, **o: play.sokoban(ROOM, **o).command("copy level"),
    "sokoban-hint": lambda play, **o: play.sokoban(THREE_LEVELS, **o).press("i"),
    "sokoban-stuck": lambda play, **o: play.sokoban(ROOM, **o).walk("rdru"),
    "sokoban-cursor": lambda play, **o: play.sokoban(ROOM, **o).press("c", "l", "l", "enter"),
    "sokoban-paste": lambda play, **o: play.sokoban(ROOM, **o).press("m"),
    "sokoban-watch": lambda play, **o: play.sokoban(THREE_LEVELS, **o).press("v"),
    "sokoban-solutions": lambda play, **o: won(play, **o).command("solutions"),
    "sokoban-notes": lambda play, **o: play.sokoban(ROOM + NOTES, **o).command("notes"),
    "sokoban-broken": lambda play, **o: play.sokoban(THREE_LEVELS, 1, **o),
    "sokoban-won": won,
    "sokoban-optimising": lambda play, **o: won(play, **o).command("optimise"),
    "sokoban-optimised": lambda play, **o: (
        play.sokoban(TWO_BOXES, **o).walk(TWO_BOXES_THE_LONG_WAY).command("optimise").wait(2)
    ),
    "sokoban-replay": lambda play, **o: won(play, **o).press("f", "enter", "right"),
    "hall": lambda play, **o: won(play, **o).press("f"),
    "hall-front": lambda play, **o: family(play, **o).press("f"),
    "hall-tables": lambda play, **o: won(play, **o).press("f", "tab"),
    "hall-empty": lambda play, **o: play.menu(**o).press("f"),
    "pairs-setup": lambda play, **o: play.menu(**o).click("Pairs"),
    "pairs-custom": lambda play, **o: play.menu(**o).click("Pairs").click("Custom"),
    "pairs-friends": lambda play, **o: play.menu(**o).click("Pairs").click("Friends"),
    "pairs-kids": lambda play, **o: (
        play.menu(**o | {"seed": 1}).click("Pairs").click("Kids").turn(1)
    ),
    "pairs-rivals": lambda play, **o: play.pairs(8, ("Sam", "Ann"), **o).turn(*GAME_WITH_A_SLIP),
    "chapters": lambda play, **o: play.menu(**o).click("Sokoban").walk("rrr").press("tab"),
    "pairs": lambda play, **o: play.pairs(52, **o).turn(1, 14, 10, 26).wait(0.5),
    "pairs-players": lambda play, **o: play.pairs(12, ("Sam", "cpu:easy"), **o).turn(2).wait(1),
    "pairs-paused": lambda play, **o: play.pairs(**o).press("p"),
    "pairs-result": lambda play, **o: play.pairs(**o).turn(*GAME_WITH_A_SLIP),
    "pairs-coach": lambda play, **o: play.pairs(**o).turn(*GAME_WITH_A_SLIP).press("c"),
    "kids-animals": lambda play, **o: play.animals(**o),
    "kids-trophy": kids_trophy,
    "kids": lambda play, **o: play.kids(**o),
    "kids-sokoban": lambda play, **o: play.kids(**o).press("enter", "enter"),
    "kids-pairs": lambda play, **o: play.kids(**o | {"seed": 1}).press("right", "enter", "enter"),
    "kids-won": lambda play, **o: play.kids(**o).press("enter").walk("rrr").wait(2),
    "statistics": statistics,
    "daily": lambda play, **o: play.menu(**o).click("Daily"),
    "friends": lambda play, **o: play.hall(**o).press("n"),
    "endless": lambda play, **o: play.menu(**o).click("Endless").press("enter").wait(1),
    "editor": lambda play, **o: play.sokoban(THREE_LEVELS, 2, **o).press("e"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(play, name, request):
    # Without colours, the pieces are drawn in characters that a snapshot can show.
    screen = SCREENS[name](play, theme="default", abilities=Abilities(Colours.NONE)).text + "\n"
    path = SNAPSHOTS / f"{name}.txt"
    if request.config.getoption("--update-snapshots"):
        path.write_text(screen, encoding="utf-8")
    assert screen == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SCREENS)
def test_any_window_size_loses_nothing(play, name):
    session = SCREENS[name](play, theme="default")
    before, (rows, columns) = session.text, session.scene.smallest
    for size in [(1, 1), (1, 300), (100, 1), (rows - 1, columns), (rows, columns), (100, 300)]:
        session.resize(*size)
        canvas = session.manager.draw()
        assert [len(row) for row in characters_of(canvas)] == [size[1]] * size[0]
    assert session.resize(rows, columns - 1).shows("too small")
    assert session.resize(24, 80).text == before


@pytest.mark.parametrize("name", SCREENS)
def test_ascii_has_a_stand_in_for_everything(play, name):
    plain = SCREENS[name](play, theme="contrast", abilities=Abilities(Colours.EIGHT, False)).text
    assert plain.isascii()
    assert "??" not in plain


@pytest.mark.parametrize("name", SCREENS)
def test_every_key_belongs_to_a_command(play, name):
    bindings = SCREENS[name](play).scene.bindings
    assert [each.keys for each in bindings if each.keys and not each.names] == []


def random_event(random, session):
    rows, columns = session.terminal.window
    own_keys = [key for binding in session.scene.bindings[:-1] for key in binding.keys]
    return random.choices(
        [
            Key(random.choice(own_keys)),
            Key(random.choice([*NAMED_KEYS, *"abcxyz019#$.@?/é山"])),
            Click(random.randrange(rows), random.randrange(columns), random.choice(list(Button))),
            Wheel(random.choice([-3, 3])),
            Paste(random.choice(["rrud", "\x1b[2J", "3(ul", ""])),
        ],
        weights=[12, 4, 4, 1, 0.3],
    )[0]


def monkey(session, random, events):
    """Yields each screen that random input leads to."""
    for _ in range(events):
        if not session.running:
            return
        if random.random() < 0.03:
            small = random.randint(1, 30), random.randint(1, 90)
            session.resize(
                *random.choice([(24, 80), (24, 80), (48, 160), session.scene.smallest, small])
            )
        elif random.random() < 0.05:
            session.wait(random.choice([0.05, 0.3, 1]))
        else:
            session.send(random_event(random, session))
        if session.running:
            yield session.text


@pytest.fixture(autouse=True)
def quick_jobs(mocker):
    def give_up(*_arguments, **_options):
        return Result(Status.TIMEOUT)

    mocker.patch("arcade.sokoban.solver.solving.solve", give_up)
    mocker.patch("arcade.sokoban.screens.play.endless.generate", small_level)


def small_level(_difficulty, _seed, _style):
    return parse_sok(ROOM).levels[0]


@pytest.mark.parametrize("name", SCREENS)
def test_a_monkey_breaks_nothing(play, name):
    random = Random(name)
    abilities = Abilities(random.choice(list(Colours)), random.random() < 0.8)
    session = SCREENS[name](
        play, theme=random.choice(THEMES), abilities=abilities, seed=1, animation=True
    )
    for screen in monkey(session, random, 150):
        assert screen.replace("\n", "").isprintable()
    session.manager.close()
    assert all(job.closed for job in session.jobs)
    assert not list(play.home.rglob("*damaged*"))
