import json

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.credit.table import Credit, Solution
from arcade.sokoban.progress.progress import SokobanProgress
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, TWO_BOXES

SET = f"""Collection: Città Vecchia
Author: Zoë

Café 100%

{CORRIDOR}
Solution
RR

Room

{ROOM}
Solution
rRRurD

Boxes

{TWO_BOXES}"""
MIRRORED_CORRIDOR = "######\n#. $@#\n######\n"


def objects(arcade, *arguments):
    status, output, errors = arcade(*arguments, "--json", "--name", "Sam")
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in output.splitlines()]


def solve(store, board, *solutions):
    SokobanProgress(store.profile("Sam")).add_solution(parse_sok(board).levels[0], *solutions)


@pytest.fixture
def imported(arcade, write):
    arcade("import", write("town.sok", SET))


@pytest.mark.parametrize("collection", ["town", "town.sok"])
def test_levels_gives_bests_gaps_and_totals(arcade, store, imported, collection):
    solve(store, MIRRORED_CORRIDOR, Solution("LL"))
    solve(store, ROOM, Solution("ududrRRurD"), Solution("udrRRurD", Credit.WITH_HELP))
    listed = objects(arcade, "levels", collection, "--sort", "gap")
    assert [(e["number"], e["par"], e["best_moves"], e["best_pushes"]) for e in listed] == [
        (2, 6, 8, 3),
        (1, 2, 2, 2),
        (3, None, None, None),
    ]
    text = arcade("levels", collection, "--name", "Sam")[1]
    assert (
        "par 6; solved with help; fewest moves 8 (best known 6, gap +2); fewest pushes 3 (" in text
    )
    assert "Sam has solved 2 of 3. In total: fewest moves 10 (best known 8, gap +2); " in text


def test_the_collections_say_whose_progress_they_show(arcade, store, imported):
    solve(store, MIRRORED_CORRIDOR, Solution("LL"))
    assert objects(arcade, "levels")[-1]["solved"] == 1
    assert "Ann's progress" in arcade("levels", "--name", "Ann")[1]


@pytest.mark.parametrize(
    ("words", "numbers"),
    [("CAFE", [1]), ("citta room", [2]), ("zoe", [1, 2, 3]), ("%", [1]), ("r__m", []), ("';", [])],
)
def test_search_ignores_case_and_accents_and_has_no_wildcards(arcade, imported, words, numbers):
    found = objects(arcade, "search", *words.split())
    assert [each["number"] for each in found if each["collection"] == "town"] == numbers


def test_search_says_what_is_solved(arcade, store, imported):
    solve(store, CORRIDOR, Solution("RR"))
    assert objects(arcade, "search", "town", "café") == [
        {"collection": "town", "number": 1, "title": "Café 100%", "author": "Zoë", "solved": True}
    ]


def test_search_covers_the_built_in_collections(arcade):
    title = objects(arcade, "levels", "curiosities")[2]["title"]
    found = objects(arcade, "search", title)
    assert ("curiosities", 3) in [(each["collection"], each["number"]) for each in found]


def test_search_takes_bytes_that_are_not_text(arcade, imported):
    assert arcade("search", "\udcff") == (0, "Nothing matches.\n", "")


def test_a_players_own_solutions_are_best_known_though_they_set_no_par(arcade, write):
    text = f"{ROOM}\nSolution\nud{ROOM_SOLUTION}\n"
    arcade("import", write("a.sok", text), "--mine", "--name", "Ann")
    arcade("import", write("a.sok", text.replace("ud", "udud")), "--mine", "--name", "Sam")
    assert "fewest moves 10 (best known 8, gap +2)" in arcade("levels", "a", "--name", "Sam")[1]
