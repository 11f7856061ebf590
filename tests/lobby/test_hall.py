from tests.support.cells import characters_of, styles_of
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import tables


def test_empty_tables_say_how_to_get_on_them(play):
    hall = play.hall()
    assert hall.shows("Hall of Fame", "Win any Sokoban level")
    assert hall.press("right").shows("Finish a game of Pairs alone")


def test_it_opens_on_the_table_last_played_with_the_new_entry_selected(play):
    play.pairs().turn(1, 3, 2, 4, 5, 7, 6, 8)
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    play.sokoban(ROOM, name="Bob").walk("ud" + ROOM_SOLUTION)
    hall = play.hall()
    row, column = hall.locate("Bob")
    assert hall.shows("Sokoban: Tests, Level 1", "8 moves, 3 pushes  2030-03-14 new")
    assert styles_of(hall.terminal.canvas)[row][column] == hall.app.theme.selected


def test_only_levels_with_entries_are_listed(play):
    play.sokoban(THREE_LEVELS, 2).walk(ROOM_SOLUTION)
    hall = play.hall().press("tab")
    assert hall.shows("Level 3: Three")
    assert not hall.shows("Level 1")
    assert hall.press("/").type("champ").press("enter").shows("125 points, 1 level, 1 star")


def test_a_sokoban_entry_plays_back_with_pause_step_and_speed(play):
    play.sokoban(ROOM).walk(ROOM_SOLUTION)
    replay = play.hall().press("enter")
    assert replay.wait(0.45).shows("Moves 2")
    assert replay.press("space").wait(5).shows("Paused", "Moves 2")
    assert replay.press("right", "right", "left").shows("#   @=#", "Moves 3")
    assert replay.press("up", "space").wait(0.25).shows("Moves 5")
    assert replay.wait(1).shows("The end", "#    *#")
    assert replay.press("home").shows("#@ =  #")


def test_a_pairs_entry_plays_back(play):
    play.pairs().turn(1, 2, 1, 3, 2, 4, 5, 7, 6, 8)
    replay = play.hall().press("enter")
    assert replay.wait(1.9).shows("A♥", "2♥", "No match.")
    assert replay.wait(20).shows("The end", "Attempts 5")


def test_wide_names_keep_the_columns_straight(play):
    for name in ("山田太郎", "Zoë", "नमस्ते", "x" * 40):
        play.sokoban(CORRIDOR, name=name).walk("rr")
    canvas = play.hall().manager.draw()
    dated = [row for row in characters_of(canvas) if "2030" in "".join(row)]
    assert len(dated) == 4
    assert len({row.index("-") for row in dated}) == 1


def test_a_damaged_line_is_reported_and_the_rest_show(play, home):
    play.sokoban(CORRIDOR).walk("rr")
    with (home / "hall-of-fame.jsonl").open("a") as file:
        file.write("{oops\n")
    assert play.hall(size=(24, 200)).shows("was damaged, and is kept", "2 moves")


def test_pushes_break_ties_between_equal_moves(play, store):
    play.sokoban(ROOM, name="Few").walk("ud" * 4 + ROOM_SOLUTION)
    play.sokoban(ROOM, name="Many").walk("urrrdLulDldRRR")
    rows = tables(store)[1].rows
    assert [(row.name, row.figures["moves"]) for row in rows] == [("Few", 14), ("Many", 14)]


def test_a_key_switches_to_each_players_best(play):
    for detours in range(10):
        play.sokoban(ROOM).walk("ud" * detours + ROOM_SOLUTION)
    play.sokoban(ROOM, name="Ann").walk("ud" * 20 + ROOM_SOLUTION)
    hall = play.hall()
    assert not hall.shows("Ann")
    assert hall.press("b").shows("Each player's best", "2  Ann")


def test_the_list_of_tables_is_grouped_by_game_and_collection(play):
    play.sokoban(THREE_LEVELS).walk("rr")
    play.sokoban(THREE_LEVELS, 2).walk(ROOM_SOLUTION)
    hall = play.hall().press("tab")
    assert hall.text.count("Sokoban: Trio") == 1
    assert hall.press("/").type("trio three").shows("Sokoban: Trio", "Level 3: Three")
    assert not hall.shows("Level 1")
