from functools import partial

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import bookmark_of
from arcade.sokoban.screens.library.collections import CollectionsScene
from arcade.sokoban.screens.library.picker import PickerScene
from arcade.sokoban.screens.navigation import open_level
from tests.support.levels import CORRIDOR, ROOM, TWO_BOXES

HALL = "#" * 40 + "\n#@$.#\n#####\n"
SET = f"Collection: Set\n\nBoxes\n\n{TWO_BOXES}\nRoom\n\n{ROOM}\nHall\n\n{HALL}\nLane\n\n{CORRIDOR}"


@pytest.fixture
def library(store):
    Library(store).add("set", parse_sok(SET))
    return Library(store)


def level(play, library, index):
    return play.start(lambda app: open_level(app, library.named("set"), index))


def picker(play, library):
    return play.scene(lambda app: PickerScene(app, library.named("set"), partial(open_level, app)))


def collections(play):
    return play.scene(lambda app: CollectionsScene(app, print, print)).press("end")


def titles(screen):
    listed = " ".join(line[:36] for line in screen.text.splitlines()).split()
    return [word for word in listed if word in ("Boxes", "Room", "Hall", "Lane")]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("show unsolved", "Room Hall Lane"),
        ("show begun", "Lane"),
        ("show small", "Boxes Room Lane"),
        ("show medium", "Hall"),
        ("show large", ""),
        ("sort by size", "Lane Room Boxes Hall"),
        ("sort unsolved", "Room Hall Lane Boxes"),
        ("sort begun", "Lane Boxes Room Hall"),
    ],
)
def test_the_picker_filters_and_sorts(play, library, command, expected):
    level(play, library, 0).walk("rrrlldrr")
    level(play, library, 3).walk("r").press("q")
    assert titles(picker(play, library).command(command)) == expected.split()


def test_a_filter_holds_through_a_search_and_a_win(play, library):
    screen = picker(play, library).press("u").click("Show unsolved").press("/").type("lane")
    screen.press("enter").walk("rr").press("q")
    assert titles(screen) == ["Boxes", "Room", "Hall"]
    assert screen.command("show all").shows("2/2")


def test_an_empty_list_does_nothing(play, library):
    assert picker(play, library).command("show large").press("enter", "g").shows("Nothing matches")


def test_next_unsolved_passes_solved_levels_and_goes_round(play, library):
    level(play, library, 0).walk("rrrlldrr")
    assert level(play, library, 3).command("next unsolved").shows("Level 2: Room")


def test_next_unsolved_says_when_there_is_none(play):
    play.sokoban(CORRIDOR).walk("rr")
    game = play.sokoban(f"{CORRIDOR}\n{ROOM}", 1)
    assert game.command("next unsolved").shows("Every other level here is solved.")


def test_collections_with_one_title_show_their_names(play, library):
    assert not collections(play).shows("(set)")
    library.add("set", parse_sok(f"Collection: Set\n\n{ROOM}"))
    assert collections(play).shows("Set (set)", "Set (set-2)")


def test_long_names_keep_the_end_that_tells_them_apart(play, library):
    for board in (ROOM, CORRIDOR):
        library.add(
            "a-name-that-is-far-too-long-to-show", parse_sok(f"Collection: Same\n\n{board}")
        )
    assert collections(play).shows("to-show)", "to-show-2)")


def test_renaming_asks_again_after_a_bad_name(play, library):
    screen = collections(play).press("r").type("daily").press("enter")
    assert screen.shows("reserved")
    assert screen.type("-bread").press("enter").shows("Set (daily-bread)")


def test_removing_asks_first_and_spares_the_campaign(play, library):
    screen = collections(play).press("x", "enter")
    assert library.imported_names() == ["set"]
    screen.press("x", "y")
    assert library.imported_names() == []
    assert not screen.press("x").shows("Remove")


def test_an_open_level_follows_a_rename(play, library, store):
    game = level(play, library, 1).walk("r").press("tab", "tab", "r").type("mine").press("enter")
    assert game.shows("Moves 1", "is now called mine")
    game.wait(2)
    assert bookmark_of(store.profile("Sam")).reference == "mine"


def test_an_open_level_outlives_its_collection(play, library):
    game = level(play, library, 1).walk("r").press("tab", "tab", "x", "y")
    assert game.shows("Moves 1", "has been removed")


def test_the_picker_of_a_removed_collection_closes(play, library):
    screen = play.menu()
    screen.app.manager.push(PickerScene(screen.app, library.named("set"), print))
    screen.press("tab", "x", "y", "q")
    assert screen.shows("Hall of Fame")
    assert not screen.shows("broken")
