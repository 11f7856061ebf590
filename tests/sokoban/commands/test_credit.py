"""One par for a board, and whose each solution is."""

import json
import shutil
from datetime import timedelta

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.library import Library
from arcade.sokoban.solver import Result, Status
from tests.support.daily import finish_daily
from tests.support.headless import IN_THE_PAST, Arcade
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION
from tests.support.stores import exported_from, progress_of, store_at, tables

LEVEL = parse_sok(ROOM).levels[0]
LONG_WAY, MIDDLING_WAY = "ud" * 8 + ROOM_SOLUTION, "ud" * 3 + ROOM_SOLUTION
SOLVED_PAIR = f"{CORRIDOR}\nSolution\nRR\n\n{ROOM}\nSolution\n{MIDDLING_WAY}\n"


@pytest.fixture
def sam(arcade):
    return lambda *arguments, **options: arcade(*arguments, "--name", "Sam", **options)[1]


def record_par(store, level, moves):
    with store.database.transaction():
        arrivals.add_from_solver(store.database, level, moves)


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
    sam("import", write("a.sok", SOLVED_PAIR))
    play.sokoban(CORRIDOR).walk("rr").interrupt()
    play.sokoban(ROOM).walk(MIDDLING_WAY).interrupt()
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
    assert "with 0 new solutions." in sam("import", write(f"{name}.sok", text), "--mine")
    assert collections(arcade) == ({} if new_machine and name != "a" else {"a": 0})


def test_mine_says_how_to_take_it_back(arcade, sam, write, store, play):
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    said = sam("import", write("a.sok", SOLVED_PAIR), "--mine")
    assert ("with 2 new solutions." in said, "--not-mine" in said) == (True, True)
    assert "Took back 2 solutions that Sam had claimed." in sam("import", "a.sok", "--not-mine")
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
    assert "Merged into a: 1 new solution; it already had 3." in said
    assert (
        "Not counted as yours: 2" if whose else "Not imported: 1 move list without a win"
    ) in said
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
    assert "different titles or notes for 1 level" in sam(
        "import", write("a.sok", f"Uno\n\n{ROOM}")
    )


def test_not_mine_takes_back_only_what_that_file_gave(sam, write, store):
    sam("import", write("one.sok", f"{ROOM}\nSolution\n{MIDDLING_WAY}\n"), "--mine")
    assert "with 1 new solution." in sam("import", write("two.sok", SOLVED_PAIR), "--mine")
    assert "Took back 1 solution that Sam had claimed." in sam("import", "two.sok", "--not-mine")
    assert own(store) == [MIDDLING_WAY]


def test_a_friends_solution_is_theirs_again_after_not_mine(sam, write):
    write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n\nOwn solution of: Kim\n")
    sam("import", "a.sok", "--mine"), sam("import", "a.sok", "--not-mine")
    [block] = parse_sok(sam("export", "a")).levels[0].move_blocks
    assert block.notes == ("Own solution of: Kim",)


def test_a_replacement_keeps_the_solution_that_is_par(sam, write, store):
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n"))
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n"), "--replace")
    assert arrivals.known_solutions(store.database, LEVEL) == [ROOM_SOLUTION, LONG_WAY]


def test_mine_says_that_it_took_saved_games(sam, write):
    assert "Added 1 saved game." in sam(
        "import", write("a.sok", f"{ROOM}\nSavegame\nr*R\n"), "--mine"
    )


def credits(store):
    return {each.moves: each.credit for each in progress_of(store).solutions_for(LEVEL)}


def test_not_mine_leaves_a_pasted_win_and_stars_earned_by_play(sam, write, store, play):
    text = f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n"
    play.sokoban(text).press("m").type(ROOM_SOLUTION).press("enter").interrupt()
    play.sokoban(text).walk("ud" + ROOM_SOLUTION).interrupt()
    sam("import", write("a.sok", text), "--mine"), sam("import", "a.sok", "--not-mine")
    assert credits(store) == {ROOM_SOLUTION: "With help", "ud" + ROOM_SOLUTION: "Played"}
    assert store.profile("Sam").count_stars() == 2


def test_a_claim_takes_par_away_whichever_command_came_first(sam, write, store):
    (
        sam("import", write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n")),
        sam("import", "a.sok", "--mine"),
    )
    assert (par_of(store.database, LEVEL), store.profile("Sam").count_stars()) == (None, 1)


def test_a_claim_goes_with_its_player(sam, write, store):
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n"), "--mine")
    store.remove_player("Sam")
    assert par_of(store.database, LEVEL) == len(LONG_WAY)


def test_the_same_moves_under_two_titles_earn_the_same_anywhere(sam, write, store, home):
    text = f"{ROOM}\nSolution A\n{LONG_WAY}\n\nSolution B\n{LONG_WAY}\n"
    sam("import", write("a.sok", text), "--mine")
    exported = sam("export", "a")
    shutil.rmtree(home)
    sam("import", "-", "--mine", typed=exported)
    assert ("Supplied" in exported, store.profile("Sam").count_stars()) == (False, 1)


def test_an_export_says_who_found_each_solution(sam, write, store, play):
    record_par(store, LEVEL, ROOM_SOLUTION)
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    blocks = parse_sok(sam("export", write("a.sok", ROOM))).levels[0].move_blocks
    assert [each.notes for each in blocks] == [
        ("Found by the solver",),
        ("Own solution of: Sam", "Date: 2030-03-14T12:00:00+00:00"),
    ]


def test_a_win_in_the_kids_corner_never_earns_stars(sam, write, store, play):
    play.kids().press("enter").walk("rrr").interrupt()
    sam("import", write("a.sok", SOLVED_PAIR))
    [name] = store.names()
    assert (progress_of(store, name).count_won(), store.profile(name).count_stars()) == (1, 0)


def test_a_daily_level_earns_its_stars_once(play, store):
    finish_daily(play)
    assert [key.split()[0] for key in store.profile("Sam").stars()] == ["daily"]


def test_a_hinted_win_that_is_played_again_is_no_longer_hinted(play, store):
    record_par(store, LEVEL, ROOM_SOLUTION)
    play.sokoban(ROOM).press("i").walk(LONG_WAY).interrupt()
    assert [each.hinted for each in progress_of(store).solutions_for(LEVEL)] == [True]
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    assert [each.hinted for each in progress_of(store).solutions_for(LEVEL)] == [False]


def test_keep_keeps_what_it_cannot_shorten(sam, write, store):
    sam("optimise", write("a.sok", ROOM), "--keep")
    assert (par_of(store.database, LEVEL), credits(store)) == (6, {})
    assert ROOM_SOLUTION in sam("export", "a.sok")
    sam("optimise", "a.sok", "--keep", "--moves", ROOM_SOLUTION)
    assert credits(store) == {ROOM_SOLUTION: "With help"}


def test_an_optimised_solution_improves_the_record(sam, write, play):
    play.sokoban(ROOM).walk(LONG_WAY).interrupt()
    sam("optimise", write("a.sok", ROOM), "--keep")
    assert "solved with help; fewest moves 6 (the best known)" in sam("levels", "a.sok")


def test_a_restore_keeps_the_first_finish_of_a_daily(arcade, store, home, tmp_path):
    moves = solutions_of(daily_level(IN_THE_PAST.date()).levels[0])[0]
    for folder, hours, hints in (tmp_path / "earlier", 0, 1), (home, 1, 0):
        game = Arcade(folder, IN_THE_PAST + timedelta(hours=hours)).daily().press("enter")
        game.scene.game.hints = hints
        game.walk(moves).app.store.close()
    arcade("restore", tmp_path / "earlier")
    [finish], [entry] = store.profile("Sam").dailies(), store.hall.entries()
    assert ("(help)" in finish.result, entry.hints) == (True, 1)


def test_a_restore_tells_of_a_longer_saved_game(arcade, play, tmp_path):
    play.sokoban(ROOM).walk("u").interrupt()
    Arcade(tmp_path / "other").sokoban(ROOM).walk("urr").interrupt()
    assert arcade("restore", tmp_path / "other")[1] == "Restored 1 saved game.\n"


def test_stars_from_a_par_that_was_found_at_the_win_stay(play, store, mocker):
    found = Result(Status.SOLVED, LONG_WAY)
    mocker.patch("arcade.sokoban.solver.solve_rows", return_value=found)
    mocker.patch("tests.support.headless.pickle", dumps=lambda work: work, loads=lambda work: work)
    play.sokoban(ROOM).walk(LONG_WAY).wait(1)
    record_par(store, LEVEL, ROOM_SOLUTION)
    assert store.profile("Sam").count_stars() == 3


def test_a_signature_outlasts_an_import_without_mine(sam, write):
    sam("import", write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n\nOwn solution of: Sam\n"))
    [block] = parse_sok(sam("export", "a")).levels[0].move_blocks
    assert block.notes == ("Own solution of: Sam",)
