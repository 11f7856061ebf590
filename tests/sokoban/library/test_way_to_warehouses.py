from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.library.library import Library
from tests.support.levels import THREE_LEVELS

LAST_LESSON = built_in("loading-bay").levels[-1].move_blocks[0].moves
FIRST_WAREHOUSE = "Level 1: The Chimney Flue"


def test_winning_the_last_lesson_leads_on_to_the_first_warehouse(play, store):
    game = play.collection(Library(store).open("loading-bay"), 2).walk(LAST_LESSON).wait(3)
    assert game.shows("You won in 61 moves!", "next level")
    assert game.press("enter").shows("Warehouses", FIRST_WAREHOUSE)


def test_continue_opens_the_first_warehouse_after_the_last_lesson(play, store):
    play.collection(Library(store).open("loading-bay"), 2).walk(LAST_LESSON).wait(3).press("q")
    assert play.menu().click("Continue Sokoban").shows("The Chimney Flue")


def test_spoken_play_leads_on_too(replies):
    heard = replies(["level 3", "next"], "sokoban", "loading-bay")[-1]
    assert "Warehouses, 54 levels." in heard
    assert "The Chimney Flue" in heard


def test_the_list_says_how_hard_only_the_built_in_collections_are(arcade, play, store, write):
    arcade("import", write("trio.sok", THREE_LEVELS))
    game = play.collection(Library(store).open("loading-bay")).press("tab", "tab")
    rows = [row.partition("─")[0].strip(" │").split() for row in game.text.splitlines()]
    first = rows.index(["Loading", "Bay", "easy"])
    assert rows[first + 1 : first + 3] == [["Warehouses", "hard"], ["Trio"]]
