"""Files from web pages, solvers, other games and other systems."""

import unicodedata

import pytest

from arcade.errors import ArcadeError
from arcade.sokoban.formats import parse_collection, parse_sok, write_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.formats.saved_games import move_blocks, saved_games_of, titled_for_jsoko
from arcade.sokoban.formats.sok.lines import VisibleLines
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Collection, Level, MoveBlock, name_from
from tests.sokoban.commands.test_library import listing
from tests.sokoban.formats.test_text import ROWS_A, ROWS_B, A, B, titles

LEFTWARDS = "#####\n#.$@#\n#####"
HEXAGONS = " # # # #\n# @ $ . #\n # # # #"


def solutions(text):
    return [solutions_of(level) for level in parse_sok(text).levels]


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (HEXAGONS, "Hexoban"),
        (f"Game: Trioban\n\nOne\n\n{A}", "Trioban"),
        (f"{A}\n; game: Multiban", "Multiban"),
    ],
)
def test_a_level_of_another_game_is_listed_with_the_reason(text, game):
    collection = parse_collection(text.encode())
    assert f"is for {game}" in collection.levels[0].fault
    assert parse_sok(write_sok(collection)) == collection


@pytest.mark.parametrize(
    "text",
    [f"Game: Sokoban\n\n{A}", f"Game: 1\n{A}", " # # #\n# # # #\n # @ #\n# $ . #\n # # #"],
)
def test_sokoban_is_not_taken_for_another_game(text):
    assert parse_sok(text).levels[0].fault is None


@pytest.mark.parametrize(
    "start", ["<html>", "<!DOCTYPE html>\n", "<?xml version='1.0'?>\n<!-- saved -->\n<html>"]
)
@pytest.mark.parametrize(
    "markup",
    [
        lambda board: f"<pre class=level>\n{board}\n</pre>",
        lambda board: "<pre>" + "".join(f"<b>{each}</b>" for each in board) + "</pre>",
        lambda board: "<p>" + board.replace(" ", "&nbsp;").replace("\n", "<BR />\n    "),
        lambda board: "\n".join(f"  <div>{row}</div>" for row in board.split("\n")),
    ],
)
def test_a_web_page(start, markup):
    page = f"{start}<style>#a{{}}</style><h2>A &amp; Z</h2>\n{markup(A)}<h2>Two</h2>{markup(B)}"
    levels = parse_collection(page.encode()).levels
    assert [level[:2] for level in levels] == [(ROWS_A, "A & Z"), (ROWS_B, "Two")]


@pytest.mark.parametrize("rule", ["~", "~~", "=", "--"])
def test_a_short_rule_between_levels(rule):
    assert titles(f"One\n{A}\n{rule}\nTwo\n{B}\n{rule}") == ["One", "Two"]


def test_a_header_of_comments_that_runs_into_the_first_title():
    assert titles(f"; By Kim.\n;\n; One\n{A}\n\n; Two\n{B}") == ["One", "Two"]


@pytest.mark.parametrize("label", ["Best Solution", "; Solution", "Решение", "Moves (2)"])
def test_moves_that_solve_are_a_solution_whatever_their_label(label):
    collection = parse_sok(f"One\n{A}\n{label}: R\n\nTwo\n{B}\n{label}: 2r")
    assert list(map(solutions_of, collection.levels)) == [["R"], ["RR"]]
    assert parse_sok(write_sok(collection)) == collection


def test_labelled_moves_may_be_wrapped():
    assert solutions(f"{B}\nBest: R{'lr' * 30}\nR") == [[f"R{'lr' * 30}R"]]


@pytest.mark.parametrize(
    "text", ["Mood: dull", "Title: R", "Author: R", f"\nPart 2: R\n\n{B}", "\nSaved game: R\nl"]
)
def test_other_words_after_a_label_are_not_moves(text):
    assert solutions(f"One\n\n{A}\n{text}")[0] == []


@pytest.mark.parametrize("top", ["RR\nPushes: 2", "R\nR", "Found: RR\nTime: 1"])
def test_a_solvers_moves_above_the_board(top):
    (level,) = parse_sok(f"{top}\n\n{B}").levels
    assert (level.title, solutions_of(level)) == ("", ["RR"])


def test_a_row_of_spaces_is_an_empty_row_unless_it_parts_whole_boards():
    text = "#####\n#@$.#\n     \n#   #\n#####"
    assert [level.rows[2] for level in parse_sok(text).levels] == [""]
    assert VisibleLines(text).numbers == [0, 1, 2, 3, 4]
    assert titles(f"#####\n      \n{A}\n      \n{B}") == ["", ""]
    assert len(parse_sok("#@$.#\n     \n#.$@#\n#####").levels) == 2


@pytest.mark.parametrize(
    ("boards", "moves", "expected"),
    [
        ([A, B], "R\n\nRR", [["R"], ["RR"]]),
        ([LEFTWARDS, A], "1\nR\n2\nL", [["L"], ["R"]]),
        ([A, B, LEFTWARDS], "Level 3: L\nLevel 2: R\nR", [[], ["RR"], ["L"]]),
        ([B], "RR\n\nRlrR", [["RR", "RlrR"]]),
        ([B], "RR\nRlrR", [["RR", "RlrR"]]),
        ([B], "; by Kim\n2\nr", [["RR"]]),
    ],
)
def test_each_solution_in_a_sol_file_goes_to_its_board(arcade, write, boards, moves, expected):
    write("in/set.xsb", "\n\n".join(boards))
    write("in/set.sol", moves)
    assert arcade("import", "in")[::2] == (0, "")
    assert [level["solutions"] for level in listing(arcade, "set")] == expected


@pytest.mark.parametrize(
    ("moves", "message"), [("uu", "1 move list that solves none"), ("2 4 x", "has no moves")]
)
def test_a_sol_file_is_never_passed_over_in_silence(arcade, write, moves, message):
    write("in/set.xsb", f"{A}\n\n{B}")
    write("in/set.sol", moves)
    _, output, errors = arcade("import", "in")
    assert ("2 levels" in output, message in errors) == (True, True)


def test_a_lettered_variant_stays_in_its_series(arcade, write):
    for name, board in {"lot10": A, "lot9b": B, "lot9": LEFTWARDS}.items():
        write(f"in/{name}.txt", board)
    arcade("import", "in")
    assert [level["title"] for level in listing(arcade, "lot")] == ["lot9", "lot9b", "lot10"]


@pytest.mark.parametrize("command", ["export", "import"])
def test_a_stray_byte_in_utf_8_is_named_and_the_rest_is_read(arcade, write, command):
    path = write("a.txt", f"Été\n{A}\n".encode() + b"\xff")
    status, _, errors = arcade(command, path, "--encoding", "utf-8")
    assert (status, "on line 5" in errors) == (0, True)
    assert parse_collection(path.read_bytes(), "utf-8").levels[0].title == "Été"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"111\n142\n111", "numbers for its squares.*SLC"),
        (b'[\n"#####",\n"#@$.#",\n"#####"\n]', "JSON.*SLC"),
        (b"%PDF-1.4", "a document.*SLC"),
        (b"<?xml version='1.0'?>\n<a>&</a>", "line 2 is damaged"),
        (b"<?xml version='1.0' encoding='GBK'?><a/>", "needs --encoding"),
    ],
)
def test_a_file_that_is_not_read_says_what_it_is(data, message):
    with pytest.raises(ArcadeError, match=message):
        parse_collection(data)


@pytest.mark.parametrize("name", ["forêt", "창고", "गोदाम"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_name_in_either_form_of_unicode(arcade, write, name, form):
    typed, decomposed = (unicodedata.normalize(each, name) for each in (form, "NFD"))
    assert f"Imported {name}:" in arcade("import", write(f"{decomposed}.sok", A))[1]
    assert listing(arcade, typed)
    assert f"to {name}-b." in arcade("rename", typed, f"{typed} B")[1]


def test_a_mark_without_a_letter_is_no_part_of_a_name():
    assert name_from("\u0301I \u2764\ufe0f boxes") == "i-boxes"


@pytest.mark.parametrize("kind", ["Saved game", "Marked position"])
@pytest.mark.parametrize("rest", ["", ": Far", ": dull (with help)", ": a (snapshot)"])
def test_older_titles_read_back_and_are_written_for_jsoko(kind, rest):
    def games(block):
        text = write_sok(Collection((Level(ROWS_B, move_blocks=(block,)),)))
        return saved_games_of(parse_sok(text).levels[0], as_own=True)

    old = MoveBlock("R", kind + rest)
    (game,) = games(old)
    history = History(marks=(game.line,)) if game.is_mark else History(others=(game.line,))
    (new,) = move_blocks(history, [])
    assert (new.title, games(new)) == (f"{kind} (snapshot){rest}", [game])
    assert ("snapshot" in titled_for_jsoko(old).title, games(titled_for_jsoko(old))) == (
        True,
        [game],
    )


def test_a_files_own_saved_game_is_exported_for_jsoko(arcade, write):
    output = arcade("export", write("a.sok", f"{B}\n\nSaved game: Far\nR"))[1]
    assert "Saved game (snapshot): Far\nR" in output


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"Name: Set\n{A}\nName: One\n{B}\nAuthor: Jo\nName: Two\n", ["One", "Two"]),
        (f"Name: Set\nDifficulty: 2\n{A}\n\n{B}\nName: Two\n{A}\nName: 3\n", ["", "Two", "3"]),
        (f"Name: Set\n{A}\nDifficulty: 2\n{B}\nName: Two\n", ["", "Two"]),
        (f"Name: Set\n\nName: One\n{A}\n\nName: Two\n{B}\n", ["One", "Two"]),
        (f"Name: Jo\nTitle: Set\n\n{A}\nName: Jo\nTitle: One\n", ["One"]),
    ],
)
def test_name_gives_a_title_where_no_title_label_does(text, names):
    collection = parse_sok(text)
    assert (collection.title, [level.title for level in collection.levels]) == ("Set", names)


@pytest.mark.parametrize("title", ["", "One", "Name: One"])
def test_a_note_that_starts_with_name_is_still_a_note_after_an_export(title):
    collection = Collection((Level(ROWS_A, title, notes=("Name: Jo",)),))
    assert parse_sok(write_sok(collection)) == collection
