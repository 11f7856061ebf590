"""Checking a collection, publishing it, and working on many of its levels at once."""

import json
import shutil

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.formats.saved_games import saved_games_of
from arcade.sokoban.library.credit.table import Credit, Solution
from arcade.sokoban.rules import limits
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import progress_of

ROOM_LEVEL = parse_sok(ROOM).levels[0]
LONG_WAY = "udrRRurD"
BLOCKED = f"{CORRIDOR}\nSolution\nRuR\n"
TWO_ROOMS = f"{CORRIDOR}\nSolution\nRlrR\n\n{ROOM}\nSolution\n{LONG_WAY}\n"
DATE = "2021-05-06T07:08:09+02:00"


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def blocks(output):
    return [block for level in parse_sok(output).levels for block in level.move_blocks]


def test_verify_passes_a_sound_collection_and_counts_what_it_checked(arcade, write):
    write("a.sok", f"{CORRIDOR}\nSolution\nRR\n\nSaved game\nR\n\n{ROOM}")
    said = "Checked 2 levels: 1 solution works. 1 level has no solution to check.\n"
    assert arcade("verify", "a.sok") == (0, said, "")
    assert arcade("verify", "campaign")[0] == 0


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("Solution\nRuR", 'Level 1, "Solution": Move 2 (u) is blocked.'),
        ("Solution\nRR\n\nSolution\nRRR", '"Solution" (2 of 2): Move 3 (R) is blocked.'),
        ("Solution\nRu\n\nSolution\nRu", '"Solution" (2 of 2): Move 2 (u) is blocked.'),
        ("Solution\nRxR", "Level 1: The move list contains 'x', which is not l, u, r or d."),
        ("Solution: RR.", "contains '.'"),
        ("Solution\nRR\n\nBest Solution 4/2\nR1IrR1rlrlrlrl", "contains 'I'"),
        ("Solution\nRlx\nr", "contains 'x'"),
        ("Solution\nR", "The moves leave the level unfinished."),
        ("Solution\n2(R", "has a '(' without its ')'."),
        ("Solution\n[rr]LU", "Move 2 (U) is blocked."),
        ("Solution\n[u]L", "The worker cannot stand where the jump ends."),
    ],
)
def test_verify_and_import_name_a_solution_that_fails(arcade, write, moves, fault):
    status, output, errors = arcade("verify", write("a.sok", f"{CORRIDOR}\n{moves}\n"))
    assert (status, errors) == (1, "arcade: 1 of 1 level failed.\n")
    assert fault in output
    status, _, errors = arcade("import", "a.sok", "--mine")
    assert (status, fault in errors) == (0, True)


@pytest.mark.parametrize(
    "note", ["Solution: hard", "Solution: ruled out", "Solution\nunknown", "Solution: 230/97"]
)
def test_a_note_about_the_solution_is_no_fault_and_is_published(arcade, write, note):
    assert arcade("verify", write("a.sok", f"One\n\n{CORRIDOR}\n{note}\n"))[0] == 0
    assert note in arcade("export", "a.sok", "--solutions", "none")[1]


@pytest.mark.parametrize("moves", ["Solution\nRxR", "Solution: RxR", "Solution\nRxR\nrl"])
def test_a_mistyped_solution_is_not_published(arcade, write, moves):
    write("a.sok", f"{CORRIDOR}Tip: Push.\n\n{moves}\n")
    (level,) = parse_sok(arcade("export", "a.sok", "--solutions", "none")[1]).levels
    assert (level.notes, level.move_blocks) == (("Tip: Push.",), ())


def test_a_saved_game_that_is_blocked_is_named_but_fails_nothing(arcade, write):
    status, output, _ = arcade("verify", write("a.sok", f"{CORRIDOR}\nSnapshot\nRu\n"))
    assert (status, "Move 2 (u) is blocked" in output) == (0, True)


def test_verify_gives_json_for_each_level(arcade):
    status, output, _ = arcade("verify", "-", "--json", typed=THREE_LEVELS)
    assert status == 1
    assert [(each["number"], each["solved"], each["problems"]) for each in objects(output)] == [
        (1, True, []),
        (2, False, ["Level 2 does not contain any boxes."]),
        (3, False, []),
    ]


def test_verify_does_not_pass_what_a_limit_kept_it_from_checking(arcade, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES_A_COLLECTION", 3)
    status, output, errors = arcade("verify", "-", typed=f"{CORRIDOR}\nSolution\nRR\n\n" * 3)
    assert (status, errors) == (1, "arcade: 2 of 3 levels failed.\n")
    assert "Level 3 was not checked in full." in output


def test_import_names_only_the_first_faults(arcade, write):
    errors = arcade("import", write("a.sok", f"{BLOCKED}\n" * 23))[2].splitlines()
    assert errors[19:] == [
        'arcade: a: Level 20, "Solution": Move 2 (u) is blocked.',
        "arcade: a has 3 more faults; 'arcade verify' lists them all.",
    ]


def test_a_revised_file_that_gets_a_number_is_told_of_replace(arcade, write):
    assert "--replace" not in arcade("import", write("a.sok", CORRIDOR))[1]
    assert (
        "remove a-2 and import it again with --replace" in arcade("import", write("a.sok", ROOM))[1]
    )


def test_a_published_file_has_nothing_private(arcade, write, store):
    progress_of(store).add_solution(ROOM_LEVEL, Solution(ROOM_SOLUTION))
    write("a.sok", f"{THREE_LEVELS}Tip: Go round.\n\nSaved game\nr*R\n")
    private = arcade("export", "a.sok", "--name", "Sam")[1]
    public = arcade("export", "-", "--solutions", "none", "--name", "Sam", typed=private)[1]
    assert ("Sam" in private, "Sam" in public) == (True, False)
    bare = tuple(level._replace(move_blocks=()) for level in parse_sok(private).levels)
    assert parse_sok(public) == (bare, "Trio", "Kim", ())


def test_best_is_the_best_by_moves_and_by_pushes_each_with_its_owner(arcade, write, store):
    by_moves, by_pushes = "urDldRRRdrU", "udududududududRRR"
    board = "#######\n#     #\n#     #\n#@$  .#\n#     #\n#     #\n#######\n"
    write("a.sok", f"{board}\nSolution\n{by_pushes}\n\nSolution\nud{by_pushes}\n\nSaved game\nR\n")
    progress_of(store).add_solution(parse_sok(board).levels[0], Solution(by_moves))
    output = arcade("export", "a.sok", "--solutions", "best", "--name", "Sam")[1]
    assert [(each.moves, each.notes) for each in blocks(output)] == [
        (by_moves, ("Own solution of: Sam",)),
        (by_pushes, ("Supplied with the level",)),
    ]


def test_dates_come_back_with_mine_and_stay_with_their_players(arcade, write, store, home):
    progress_of(store).add_solution(ROOM_LEVEL, Solution(LONG_WAY, date=DATE))
    kims = "Own solution of: Kim", "Date: 2019-01-02"
    write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\n\n{kims[0]}\n{kims[1]}\n\n;\n\n{CORRIDOR}")
    first = arcade("export", "a.sok", "--name", "Sam")[1]
    assert blocks(first)[0].notes == (*kims, "Own solution of: Sam", f"Date: {DATE}")
    shutil.rmtree(home)
    arcade("import", "-", "--mine", "--name", "Sam", typed=first)
    assert [each.date for each in progress_of(store).solutions_for(ROOM_LEVEL)] == [DATE]
    assert arcade("export", "a", "--name", "Sam")[1] == first


@pytest.mark.parametrize(
    ("note", "date"),
    [
        ("2019-01-02", "2019-01-02"),
        ("2007-10-30  14:08:25", "2007-10-30 14:08:25"),
        ("last spring", ""),
    ],
)
def test_another_programs_date_is_taken_if_it_can_be_read(arcade, write, store, note, date):
    write("a.sok", f"{ROOM}\nSolution\n{LONG_WAY}\nDate: {note}\n")
    arcade("import", "a.sok", "--mine", "--name", "Sam")
    assert progress_of(store).solutions_for(ROOM_LEVEL)[0].date == date


def test_an_optimised_solution_is_titled_with_its_own_counts(arcade, write, store):
    write("a.sok", ROOM)
    text = arcade("optimise", "a.sok", "--moves", LONG_WAY, "--sok", "--name", "Sam")[1]
    assert blocks(text)[0].title == "Solution 6/3 (Optimised from 8 moves, 3 pushes)"
    arcade("import", "-", "--mine", "--name", "Sam", typed=text)
    (kept,) = progress_of(store).solutions_for(ROOM_LEVEL)
    assert (kept.title, kept.credit) == ("Optimised from 8 moves, 3 pushes", Credit.WITH_HELP)
    assert blocks(arcade("export", "a", "--name", "Sam")[1]) == blocks(text)


@pytest.mark.parametrize("moves", ["[rrrr]UldLL", "[4r]Uld2Lu"])
def test_a_complete_game_in_reverse_arrives_as_a_solution(arcade, write, store, moves):
    text = f"{ROOM}\nBackwards\n{moves}\n"
    output = arcade("import", write("a.sok", text), "--mine", "--name", "Sam")[1]
    assert "saved game" not in output
    assert [each.moves for each in progress_of(store).solutions_for(ROOM_LEVEL)] == [ROOM_SOLUTION]
    assert blocks(arcade("export", "a", "--name", "Sam")[1])[0].moves == ROOM_SOLUTION


def test_pulls_that_leave_the_worker_cut_off_from_the_start_are_a_saved_game():
    (level,) = parse_sok("#######\n#@ .$ #\n#######\n\nBackwards\n[rrr]R\n").levels
    assert (solutions_of(level), len(saved_games_of(level))) == ([], 1)


@pytest.mark.parametrize("command", ["verify", "solve", "optimise"])
def test_level_takes_a_range(arcade, command):
    output = arcade(command, "campaign", "--level", "2-3", "--json")[1]
    assert [each["number"] for each in objects(output)] == [2, 3]


def test_a_range_of_an_imported_collection_is_exported(arcade):
    arcade("import", "-", typed=THREE_LEVELS)
    levels = parse_sok(arcade("export", "trio", "--level", "2-3")[1]).levels
    assert [level.title for level in levels] == ["Broken", "Three"]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("export - --level 3-2", 2, "write 2-3"),
        ("export - --level 2-", 2, "not a number or a range"),
        ("export - --level 2-99999999999999999999", 1, "has levels 1 to 3"),
        ("export - --level 0-2", 1, "There is no level 0"),
        ("verify - --level 1-2 --moves RR", 2, "Say with --level"),
        ("verify - --level 1 --moves -", 2, "not both"),
        ("sokoban - --plain", 2, "arcade import -"),
    ],
)
def test_a_choice_that_cannot_be_met_is_explained(arcade, arguments, status, words):
    result = arcade(*arguments.split(), typed=THREE_LEVELS)
    assert (result[:2], words in result[2]) == ((status, ""), True)


@pytest.mark.parametrize("command", ["levels", "export", "verify", "solve", "optimise"])
def test_a_collection_can_come_from_standard_input(arcade, command):
    assert arcade(command, "-", typed=TWO_ROOMS)[0] == 0
    status, _, errors = arcade(command, "-", typed="")
    assert (status, "Standard input contains no levels" in errors) == (1, True)


def test_optimise_ends_with_totals_that_stay_out_of_json_and_sok(arcade):
    totals = (
        "Shortened 2 of 2 solutions. In total: 8 moves, 5 pushes (was 12 moves, 5 pushes), "
        "with 2 proved the fewest moves.\n"
    )
    assert arcade("optimise", "-", typed=TWO_ROOMS)[1].endswith(totals)
    assert len(objects(arcade("optimise", "-", "--json", typed=TWO_ROOMS)[1])) == 2
    _, output, errors = arcade("optimise", "-", "--sok", typed=TWO_ROOMS)
    assert ("Shortened" in output, errors) == (False, totals)


def test_levels_gives_the_best_known_in_json(arcade, store):
    def known(text):
        rows = objects(arcade("levels", "-", "--json", "--name", "Sam", typed=text)[1])
        return [(each["known_moves"], each["known_pushes"]) for each in rows]

    assert known(THREE_LEVELS) == [(2, 2), (None, None), (None, None)]
    progress_of(store).add_solution(ROOM_LEVEL, Solution(ROOM_SOLUTION))
    assert known(TWO_ROOMS) == [(4, 2), (6, 3)]
