import pytest

from arcade.sokoban.progress.entries import SokobanEntry
from tests.support.cells import characters_of, styles_of
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import tables

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)


def beat(play, *players):
    return play.pairs(players=players, go_again=True).turn(*PERFECT)


def line_with(session, text):
    return " ".join(session.text.splitlines()[session.locate(text)[0]].split())


def test_a_player_with_no_scores_is_invited(play):
    hall = play.hall().press("enter", "tab", "right", "down")
    assert hall.shows("could be yours", "Win any Sokoban level.", "Finish a game of Pairs alone.")


def test_the_front_page_shows_leaders_latest_entries_and_records(play):
    play.pairs().turn(*PERFECT)
    play.sokoban(THREE_LEVELS, name="Ann").walk("rr")
    beat(play, "Sam", "cpu:easy")
    hall = play.hall()
    assert line_with(hall, "points") == "│ 1 Ann 175 points ││ 8 cards, by rank Sam 4 attempts │"
    assert line_with(hall, "Today") == "│ Today Ann Sokoban: Trio, Level 1: One 2 moves ★★★ │"
    assert line_with(hall, "Easy Bot") == "│ Pairs against Easy Bot 1 won, 0 lost │"
    assert line_with(hall, "Expert Bot") == "│ Pairs against Expert Bot not played yet │"


@pytest.mark.parametrize(
    ("line", "table"),
    [
        ("175 points", "Sokoban champions"),
        ("4 attempts", "Pairs: 8 cards, by rank"),
        ("Level 1", "Sokoban: Trio, Level 1: One"),
        ("Easy Bot", "Pairs against Easy Bot"),
    ],
)
def test_each_line_leads_to_its_table_and_back(play, line, table):
    play.pairs().turn(*PERFECT)
    play.sokoban(THREE_LEVELS).walk("rr")
    beat(play, "Sam", "cpu:easy")
    hall = play.hall().click(line)
    assert hall.shows(f"◄ {table} ►")
    assert hall.press("q").shows("Latest")


def test_a_champion_far_down_the_table_still_sees_their_place(play):
    play.sokoban(THREE_LEVELS).walk("rlrr")
    for name in ("Ann", "Bob", "Cy", "Di"):
        play.sokoban(THREE_LEVELS, name=name).walk("rr")
    assert play.hall().shows("5  Sam")


def test_a_removed_entry_leaves_the_front_page(play):
    play.sokoban(CORRIDOR).walk("rr")
    hall = play.hall().click("Today").press("x", "y")
    assert hall.shows("No scores yet")
    assert hall.press("right", "tab", "q").shows("could be yours")


def test_the_front_page_replays_only_the_tables_that_it_shows(play, mocker):
    for length in range(1, 13):
        play.sokoban(f"#@${' ' * length}.#").walk("r" * (length + 1))
    replays = mocker.spy(SokobanEntry, "replayed")
    assert play.hall().shows("13 moves", "10 moves")
    assert replays.call_count == 4


def test_no_empty_table_is_listed(play):
    play.pairs().turn(*PERFECT)
    hall = play.sokoban(THREE_LEVELS).press("f")
    assert hall.shows("Level 1: One", "Win this level, where par is 2 moves,")
    assert hall.press("right").shows("Pairs: 8 cards", "Table 1 of 1")


def test_a_table_shows_par_as_the_mark_to_beat(play):
    hall = play.sokoban(THREE_LEVELS).walk("rlrr").press("f")
    assert line_with(hall, "Par") == "│ Par 2 moves, the mark to beat │"


@pytest.mark.parametrize(
    ("players", "table"),
    [
        (("Sam",), "Pairs: 8 cards, by rank"),
        (("Sam", "cpu:medium"), "Pairs against Medium Bot"),
        (("Sam", "Ann"), "Pairs among friends"),
        (("Sam", "Ann", "cpu:easy"), "Pairs among friends"),
    ],
)
def test_during_and_after_a_game_the_scores_are_that_games(play, players, table):
    play.sokoban(CORRIDOR).walk("rr")
    game = play.pairs(players=players, go_again=True)
    assert game.press("f").shows(f"◄ {table} ►", "No scores yet")
    assert game.press("q").turn(*PERFECT).press("f").shows(f"◄ {table} ►", "1  Sam")


def test_records_count_wins_losses_and_ties(play):
    beat(play, "Ann", "Sam")
    play.pairs(players=("Sam", "Ann")).turn(*PERFECT)
    hall = play.hall()
    assert line_with(hall, "among") == "│ Pairs among friends Ann leads 0 won, 1 lost, 1 tied │"
    assert "1 Ann 1 won, 0 lost, 1 tied" in line_with(hall.click("among"), "Ann")


def test_the_latest_entry_is_selected_in_its_table(play):
    play.pairs().turn(*PERFECT)
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    play.sokoban(ROOM, name="Bob").walk("ud" + ROOM_SOLUTION)
    hall = play.hall().click("Today")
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
    replay = play.hall().click("Today").press("enter")
    assert replay.wait(0.45).shows("Moves 2")
    assert replay.press("space").wait(5).shows("Paused", "Moves 2")
    assert replay.press("right", "right", "left").shows("#   @=#", "Moves 3")
    assert replay.press("up", "space").wait(0.25).shows("Moves 5")
    assert replay.wait(1).shows("The end", "#    *#")
    assert replay.press("home").shows("#@ =  #")


def test_a_pairs_entry_plays_back(play):
    play.pairs().turn(1, 2, 1, 3, 2, 4, 5, 7, 6, 8)
    replay = play.hall().click("Today").press("enter")
    assert replay.wait(1.9).shows("A♥", "2♥", "No match.")
    assert replay.wait(20).shows("The end", "Attempts 5")


def test_wide_names_keep_the_columns_straight(play):
    for name in ("山田太郎", "Zoë", "नमस्ते", "x" * 40):
        play.sokoban(CORRIDOR, name=name).walk("rr")
    canvas = play.hall().click("Today").manager.draw()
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
    hall = play.hall().click("Today")
    assert not hall.shows("Ann")
    assert hall.press("b").shows("Each player's best", "2  Ann")


def test_the_list_of_tables_is_grouped_by_game_and_collection(play):
    play.sokoban(THREE_LEVELS).walk("rr")
    play.sokoban(THREE_LEVELS, 2).walk(ROOM_SOLUTION)
    hall = play.hall().press("tab")
    assert hall.text.count("Sokoban: Trio") == 1
    assert hall.press("/").type("trio three").shows("Sokoban: Trio", "Level 3: Three")
    assert not hall.shows("Level 1")
