import pytest

from arcade.errors import ArcadeError
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import Bookmark, bookmark_of, keep_bookmark
from tests.support.levels import ROOM, THREE_LEVELS, TWO_BOXES


@pytest.fixture
def library(arcade, write, store):
    arcade("import", write("trio.sok", THREE_LEVELS), write("room.sok", ROOM))
    return Library(store)


def test_every_players_bookmark_follows_a_rename(arcade, library, store):
    for name in ("Sam", "Kim"):
        keep_bookmark(store.profile(name), Bookmark.at(library.named("trio"), 2))
    assert arcade("rename", "Trio", "My Best") == (0, "Renamed trio to my-best.\n", "")
    assert library.imported_names() == ["my-best", "room"]
    for name in ("Sam", "Kim"):
        assert bookmark_of(store.profile(name))[:3] == ("my-best", "Trio", 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("rename", "trio", "room"), "already a collection"),
        (("rename", "trio", "daily"), "reserved"),
        (("rename", "trio", "../up"), "letters, digits"),
        (("rename", "trio", ""), "letters, digits"),
        (("rename", "campaign", "mine"), "built in"),
        (("remove", "campaign"), "built in"),
        (("remove", "trio.sok"), "no imported collection"),
        (("remove", "\x1b[2J"), "no imported collection"),
        (("import", "room.sok", "--as", "trio"), "--replace"),
        (("import", "room.sok", "trio.sok", "--as", "both"), "2 were found"),
        (("import", "-"), "Standard input contains no levels"),
        (("import", "nope/trio.sok", "--replace"), "cannot be read"),
        (("export", "trio", "--level", "4"), "no level 4"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(arcade, library, arguments, cause):
    before = [(each.reference, each.whole) for each in library.everything()]
    status, _, errors = arcade(*arguments)
    assert (status, cause in errors, "\x1b" in errors) == (1, True, False)
    assert [(each.reference, each.whole) for each in library.everything()] == before


def test_a_removal_keeps_the_progress_and_puts_the_levels_aside(arcade, library, play, home):
    play.sokoban(ROOM).walk("rrrurd")
    assert arcade("remove", "room")[0] == 0
    assert library.imported_names() == ["trio"]
    assert ROOM in (home / "removed/room.sok").read_text()
    arcade("import", "room.sok")
    assert "solved" in arcade("levels", "room", "--name", "Sam")[1]


def test_replace_updates_a_collection_even_while_it_is_open(arcade, library, write):
    still_open = library.named("trio")
    assert still_open.has_at(2, parse_sok(ROOM).levels[0].key)
    write("trio.sok", f"{TWO_BOXES}\n{ROOM}")
    assert arcade("import", "trio.sok", "--replace")[1] == "Replaced trio: 2 levels.\n"
    assert "already" in arcade("import", "trio.sok", "--replace")[1]
    assert still_open.levels[2].rows == tuple(ROOM.splitlines())
    assert "no longer there" in still_open.levels[0].fault


def test_one_import_does_not_replace_its_own_files(arcade, write, store):
    arcade(
        "import",
        write("a/set.sok", THREE_LEVELS),
        write("b/set.sok", f"{ROOM}\n{TWO_BOXES}"),
        "--replace",
    )
    assert Library(store).imported_names() == ["set", "set-2"]


def test_standard_input_is_named_after_its_title(arcade):
    assert arcade("import", "-", typed=THREE_LEVELS)[1].startswith("Imported trio: 3 levels")


def test_one_level_is_exported(arcade, library):
    levels = parse_sok(arcade("export", "trio", "--level", 3)[1]).levels
    assert [level.title for level in levels] == ["Three"]


def test_a_pasted_level_is_kept_once(store):
    room, broken, corridor = reversed(parse_sok(THREE_LEVELS).levels)
    library = Library(store)
    first, index = library.keep_level(room)
    assert (first.reference, index) == ("pasted", 0)
    assert library.keep_level(corridor)[1] == 1
    assert library.keep_level(room._replace(title="Again"))[1] == 0
    assert (first.levels[0], list(library.named("pasted").levels)) == (room, [room, corridor])
    with pytest.raises(ArcadeError, match="any boxes"):
        library.keep_level(broken)


def test_a_level_in_play_can_be_won_after_its_collection_is_removed(arcade, library, play, store):
    game = play.collection(library.named("trio")).walk("r")
    arcade("remove", "trio")
    assert game.walk("r").shows("You won")
    assert len(store.hall.entries()) == 1


def test_continue_finds_a_collection_that_was_renamed_while_open(arcade, library, play):
    game = play.collection(library.named("trio"))
    arcade("rename", "trio", "three")
    game.walk("r").press("q")
    assert play.menu().click("Continue Sokoban").press("tab").shows("Broken")
