"""One par for a board, and whose each solution is."""

import json
import shutil

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.boards import par_of
from arcade.sokoban.library.known import solution_at_par
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.results import record_par
from tests.support.headless import IN_THE_PAST, Arcade
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION
from tests.support.stores import exported_from, progress_of, store_at, tables

LEVEL = parse_sok(ROOM).levels[0]
LONG_WAY, MIDDLING_WAY = "ud" * 8 + ROOM_SOLUTION, "ud" * 3 + ROOM_SOLUTION
SOLVED_PAIR = f"{CORRIDOR}\nSolution\nRR\n\n{ROOM}\nSolution\n{MIDDLING_WAY}\n"


@pytest.fixture
def sam(arcade):
    return lambda *arguments, **options: arcade(*arguments, "--name", "Sam", **options)[1]


def own(store):
    return [each.moves for each in progress_of(store).solutions_for(LEVEL)]


def collections(arcade):
    lines = map(json.loads, arcade("levels", "--json", "--name", "Sam")[1].splitlines())
    return {each["name"]: each["solved"] for each in lines if each["solved"] or not each["builtin"]}


def test_the_command_and_the_game_give_one_par(sam, write, store, play):
    path = write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n")
    record_par(store, LEVEL, ROOM_SOLUTION)
    assert "par 6" in sam("levels", path)
    assert play.sokoban(path.read_text()).shows("Par 6")


@pytest.mark.parametrize("whose", [[], ["--mine"]])
@pytest.mark.parametrize("par", [None, 6])
def test_an_exported_win_does_not_become_par(sam, write, store, play, home, whose, par):
    if par:
        record_par(store, LEVEL, ROOM_SOLUTION)
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    text = sam("export", write("a.sok", ROOM))
    shutil.rmtree(home)
    sam("import", "-", *whose, typed=text)
    assert par_of(store.database, LEVEL) == par
    assert (own(store), store.profile("Sam").count_stars()) == ([LONG_WAY] * len(whose), len(whose))


def test_solutions_claimed_from_another_program_do_not_become_par(sam, write, store):
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n"), "--mine")
    assert (own(store), par_of(store.database, LEVEL)) == ([LONG_WAY], None)


def test_a_friends_word_for_par_is_not_taken(arcade, write, store, tmp_path):
    friend, campaign = Arcade(tmp_path / "friend", IN_THE_PAST), Library(store).named("campaign")
    friend.collection(campaign, name="Kim").walk("rl" * 20 + "rrr")
    data = exported_from(store_at(friend.home))
    arcade("scores", "--import", write("in", data.replace(b'"hints"', b'"par":99999,"hints"')))
    assert [[row.stars for row in table.rows] for table in tables(store)] == [[1], [1]]


def test_fewer_moves_never_earn_fewer_points(arcade, write, store, play, tmp_path):
    friend = Arcade(tmp_path / "friend", IN_THE_PAST)
    friend.sokoban(f"{ROOM}\nSolution\n{LONG_WAY}\n", name="Kim").walk(LONG_WAY)
    play.sokoban(f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n").walk(MIDDLING_WAY)
    arcade("scores", "--import", write("in", exported_from(store_at(friend.home))))
    assert [(row.name, row.points) for row in tables(store)[1].rows] == [("Sam", 125), ("Kim", 125)]


def test_the_list_and_the_menu_count_stars_alike_and_they_never_fall(sam, write, store, play):
    sam("import", path := write("a.sok", SOLVED_PAIR))
    sam("import", path, "--mine")
    record_par(store, LEVEL, ROOM_SOLUTION)
    assert play.menu().shows("★ 6 stars")
    assert play.collection(Library(store).named("a")).press("tab").text.count("★") == 6


def test_a_par_that_comes_later_brings_its_stars(sam, write, store, play):
    play.sokoban(ROOM).walk(ROOM_SOLUTION).interrupt()
    assert store.profile("Sam").count_stars() == 1
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n"))
    assert store.profile("Sam").count_stars() == 3


@pytest.mark.parametrize("new_machine", [False, True])
@pytest.mark.parametrize("name", ["a", "campaign"])
def test_only_ones_own_come_back_as_ones_own(arcade, sam, write, home, name, new_machine):
    kims = f"\nSolution\n{LONG_WAY}\n\nOwn solution of: Kim\n"
    sam("import", write("a.sok", SOLVED_PAIR + kims))
    text = sam("export", name)
    if new_machine:
        shutil.rmtree(home)
    assert "0 new solutions taken" in sam("import", write(f"{name}.sok", text), "--mine")
    assert collections(arcade) == ({} if new_machine and name != "a" else {"a": 0})


def test_mine_says_how_to_take_it_back(arcade, sam, write, store, play):
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    said = sam("import", write("a.sok", SOLVED_PAIR), "--mine")
    assert ("2 new solutions taken" in said, "--not-mine" in said) == (True, True)
    assert "Taken back from Sam: 2 solutions." in sam("import", "a.sok", "--not-mine")
    assert (collections(arcade), own(store)) == ({"a": 1}, [LONG_WAY])
    assert (store.profile("Sam").count_stars(), par_of(store.database, LEVEL)) == (1, 12)


@pytest.mark.parametrize("file_name", ["a.sok", "from-jsoko.sok"])
@pytest.mark.parametrize("whose", [[], ["--mine"]])
def test_what_another_program_added_to_an_export_is_merged(
    arcade, sam, write, store, play, file_name, whose
):
    sam("import", write("a.sok", SOLVED_PAIR))
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    added = f"\nSolution\n{ROOM_SOLUTION}\n\nSolution\nrRRR\n"
    said = sam("import", write(file_name, sam("export", "a") + added), *whose)
    assert "Merged into a: 1 new solution; 3 it had already." in said
    assert ("Not made yours: 2" if whose else "Not taken: 1 move list without a win") in said
    assert (collections(arcade), own(store)) == (
        {"a": 1},
        [LONG_WAY, *[ROOM_SOLUTION] * len(whose)],
    )
    assert ROOM_SOLUTION in sam("export", "a").split()
    assert "already in the library" in sam("import", file_name, *whose)


def test_a_solution_added_to_the_campaign_joins_the_campaign(arcade, sam, write):
    text = sam("export", "campaign", "--level", 1) + "\nSolution\nrlrRR\n"
    assert "Merged into campaign" in sam("import", write("campaign.sok", text), "--mine")
    assert collections(arcade) == {"campaign": 1}


def test_other_titles_are_not_passed_over_in_silence(sam, write):
    sam("import", write("a.sok", f"One\n\n{ROOM}"))
    assert "other titles or notes for 1 level" in sam("import", write("a.sok", f"Uno\n\n{ROOM}"))


def test_not_mine_takes_back_only_what_that_file_gave(sam, write, store):
    sam("import", write("one.sok", f"{ROOM}\nSolution\n{MIDDLING_WAY}\n"), "--mine")
    assert "1 new solution taken" in sam("import", write("two.sok", SOLVED_PAIR), "--mine")
    assert "Sam: 1 solution." in sam("import", "two.sok", "--not-mine")
    assert own(store) == [MIDDLING_WAY]


def test_a_friends_solution_is_theirs_again_after_not_mine(sam, write):
    write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n\nOwn solution of: Kim\n")
    sam("import", "a.sok", "--mine"), sam("import", "a.sok", "--not-mine")
    [block] = parse_sok(sam("export", "a")).levels[0].move_blocks
    assert block.notes == ("Own solution of: Kim",)


def test_a_replacement_keeps_the_solution_that_is_par(sam, write, store):
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n"))
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n"), "--replace")
    assert solution_at_par(store.database, LEVEL) == ROOM_SOLUTION


def test_mine_says_that_it_took_saved_games(sam, write):
    assert "1 saved game joined" in sam(
        "import", write("a.sok", f"{ROOM}\nSavegame\nr*R\n"), "--mine"
    )
