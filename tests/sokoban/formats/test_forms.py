"""Forms that levels have in other programs' files, in mail and on forums."""

import pytest

from arcade.errors import LimitError
from arcade.screen.events import Paste
from arcade.sokoban.formats import parse_collection, parse_sok, write_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.rules.level import Collection, Level
from tests.sokoban.formats.test_text import ROWS_A, A, B, titles

INDENTED = "  ###\n### #\n#@$.#\n#####"
POST = f":: hidden\nPorch\n\n{INDENTED}\n\nSolution\nR"


def quoted(text, mark):
    return "\n".join((mark + line).rstrip() for line in text.split("\n"))


@pytest.mark.parametrize(
    ("heading", "title", "notes"),
    [
        ("Level {0}\n'Hall {0}'\n", "Level {0}", ["'Hall {0}'"]),
        ("Level {0}\n; tricky\n'Hall {0}'\n\n", "Level {0}", ["; tricky", "'Hall {0}'"]),
        ("Hall {0}\nfor Kim\n", "Hall {0}", ["for Kim"]),
        ("{0}\n'Hall {0}'\n\n", "{0}", ["'Hall {0}'"]),
        (";;Hall {0}\n", "Hall {0}", []),
        ("Hall {0}\nby Kim\n\n", "Hall {0}", ["by Kim"]),
        ("; Hall {0}\n; easy\n\n", "Hall {0}", ["; easy"]),
    ],
)
@pytest.mark.parametrize("header", ["", "Halls\n\n"])
def test_a_heading_stays_whole_with_the_board_below(header, heading, title, notes):
    text = f"{header}{heading.format(1)}{A}\n\n{heading.format(2)}{B}"
    assert [(level.title, list(level.notes)) for level in parse_sok(text).levels] == [
        (title.format(number), [note.format(number) for note in notes]) for number in (1, 2)
    ]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_header_that_touches_the_first_board_is_not_its_heading(gap):
    collection = parse_sok(f"Halls\n{gap}Easy ones\nAuthor: Kim\n{A}\n\nTwo\n{B}")
    assert [level[1:3] for level in collection.levels] == [("", "Kim"), ("Two", "Kim")]


def test_a_title_of_one_letter_is_not_a_move():
    assert titles(f"C\n{A}\n\nD\n{B}") == ["C", "D"]


def test_a_paragraph_with_a_title_label_stays_with_the_board_above():
    assert titles(f"{A}\n\nEasy\nTitle: 1\n{B}\n\nHard\nTitle: 2") == ["1", "2"]


@pytest.mark.parametrize(
    "text",
    [
        *(quoted(POST, mark) for mark in ("> ", ">", "> > ", ">>> ", ">>", " > >")),
        f"On Monday, Kim wrote:\n{quoted(POST, '> ')}",
        f"```\n{POST}\n```",
        f"~~~text\n{POST}\n~~~",
        f"## Porch\n```sokoban\n{INDENTED}\n```\n**Solution**\n```\nR\n```",
        f"Porch\n```{INDENTED}```\nSolution\nR",
        quoted(f"```\n{POST}\n```", "> "),
        f"## Porch ##\n~~~\n{INDENTED}\n~~~\nSolution\nR",
        f'Porch\n```text title="porch"\n{INDENTED}\n```\nSolution\n```lurd\nR\n```',
        f"Porch ```{INDENTED}``` \nSolution\n```R\n```",
        f"Porch\n[code]{INDENTED}[/code]\nSolution\n[code]\nR\n[/code]",
    ],
)
def test_quoted_or_fenced(text):
    assert parse_sok(text) == parse_sok(POST)


def test_a_markdown_heading_is_the_title_and_the_prose_below_it_a_note():
    page = f"# Halls\n\n## Hall #1\n\nEasy.\n\n```\n{A}\n```\n\n## Hall #2\nHard.\n```\n{B}\n```"
    collection = parse_sok(page)
    assert collection.title == "Halls"
    assert [(level.title, level.notes) for level in collection.levels] == [
        ("Hall #1", ("Easy.",)),
        ("Hall #2", ("Hard.",)),
    ]


def test_a_markdown_heading_over_several_boards_leaves_them_their_titles():
    assert titles(f"## Halls\n\nOne\n```\n{A}\n```\n\nTwo\n```\n{B}\n```") == ["One", "Two"]


def test_a_reply_and_the_boards_that_it_quotes_are_all_read():
    levels = parse_sok(f"{quoted(A, '>> ')}\n{quoted(B, '> ')}\n{INDENTED}").levels
    assert ["\n".join(level.rows) for level in levels] == [A, B, INDENTED]


def test_a_quoted_remark_is_only_a_note():
    assert parse_sok(f"One\n{A}\n> Nice!").levels[0].notes == ("> Nice!",)


def test_notes_and_titles_are_not_written_as_wrapping():
    level = Level(ROWS_A, "```", notes=tuple(quoted(B, "> ").split("\n")))
    assert [each[:2] for each in parse_sok(write_sok(Collection((level,)))).levels] == [level[:2]]


@pytest.mark.parametrize("text", ["> Solution\n> RR", "```\nRR\n```"])
def test_wrapped_moves_can_be_pasted(play, text):
    assert play.sokoban(B).send(Paste(text)).press("enter").scene.__class__.__name__ == "WinScene"


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("#####\n#mbo#\n#####", A),
        ("#####\n#@$o#\n#####", A),
        ("5#|#mbo#|5#", A),
        ("7#\n#mb2-o#\n7#", "#######\n#@$  .#\n#######"),
        ("########\n#Mbbboo#\n########", "########\n#+$$$..#\n########"),
        ("-#|\n2-|\n5#|\n#@$.#|\n5#|", f" #\n\n{A}"),
    ],
)
def test_yasc_letters_and_empty_run_length_rows(written, rows):
    collection = parse_sok(f"One\n\n{written}\n\nTwo\n\n{B}")
    assert ["\n".join(level.rows) for level in collection.levels] == [rows, B]
    assert parse_sok(write_sok(collection)) == collection


@pytest.mark.parametrize(
    ("board", "letter"),
    [
        ("########\n#o o o #\n#. . .@#\n########", "o"),
        ("########\n#@ xxx #\n########", "x"),
        ("########\n# xyz  #\n#@$.   #\n########", "x"),
        ("#######\n#W x g#\n#######", "W"),
        ("#######\n#W x  #\n#  g  #\n#######", "W"),
        ("##xxx##\n#@$.  #\n#######", "x"),
        ("#######\n#@$.  #\nx#   #x\n#######", "x"),
        ("#####\n#@$.#\n#   x\n#   #\n#####", "x"),
        ("#####\n#@$.#\nx   x\n#   #\n#####", "x"),
        ("####x\n#@$.#\n####x", "x"),
        ("XXXXX\nX@$.X\nXXXXX", "X"),
        ("  XXXX\nXXX  X\nX@* .X\nXXXXXX", "X"),
        ("%%%%%\n%@$.%\n%%%%%", "%"),
    ],
)
def test_a_board_with_unknown_letters_stays_whole_in_its_place(board, letter):
    collection = parse_sok(f"One\n\n{board}\n\nTwo\n\n{B}")
    odd, sound = collection.levels
    assert ("\n".join(odd.rows), odd.title, sound.title) == (board, "One", "Two")
    assert odd.fault.endswith(f"contains the unknown character '{letter}'.")
    assert parse_sok(write_sok(collection)) == collection


@pytest.mark.parametrize(
    "words", ["kim@example.org", "Bob", "E A S Y", "No. 12", "1994", "Mom", "$5 a set", "小仓库"]
)
@pytest.mark.parametrize("padding", ["", "#    #\n"])
def test_a_banner_is_not_a_board(words, padding):
    assert titles(f"######\n{padding}# {words} #\n{padding}######\n\n1\n{A}\n\n2\n{B}") == [
        "1",
        "2",
    ]


def test_a_banner_in_another_frame_is_not_a_board():
    assert titles(f"%%%%%%%%%%%\n% a@b.org * %\n%%%%%%%%%%%\n\n1\n{A}\n\n2\n{B}") == ["1", "2"]


@pytest.mark.parametrize("title", ["### Level 2 ###", "## 1.234 ##x", "Mom"])
def test_a_title_parts_two_boards_that_it_touches(title):
    assert titles(f"One\n{A}\n{title}\n{B}") == ["One", title]


@pytest.mark.parametrize("solution", ["Solution (2 moves):\nR\nR", "Solution: RR"])
def test_a_solution_above_the_first_board(solution):
    collection = parse_sok(f"Title: Porch\nAuthor: Kim\n{solution}\n{B}")
    (level,) = collection.levels
    assert (level.title, level.notes, solutions_of(level)) == ("Porch", (), ["RR"])
    assert parse_sok(write_sok(collection)) == collection


@pytest.mark.parametrize("text", ["5#|#mbo#|5#\n6#|#mb-o#|6#", f"{A}\n---\n{B}".replace("@", "m")])
def test_boards_in_yasc_letters_are_parted_as_others_are(text):
    assert titles(text) == ["", ""]


def test_a_paste_past_a_limit_says_so_and_the_game_goes_on(play, monkeypatch):
    game = play.sokoban(B)
    monkeypatch.setattr("arcade.sokoban.rules.limits.MAX_LEVELS", 1)
    assert game.send(Paste(f"{A}\n\n{A}")).shows("past the limit")


def test_too_many_one_line_boards_are_refused_before_any_is_read(monkeypatch, mocker):
    monkeypatch.setattr("arcade.sokoban.rules.limits.MAX_LEVELS", 3)
    assert len(parse_collection(b"5#|#@$.#|5#\n" * 3).levels) == 3
    reading = mocker.patch("arcade.sokoban.formats.sok.items.level_from")
    with pytest.raises(LimitError, match="levels"):
        parse_collection(b"5#|#@$.#|5#\n" * 4)
    reading.assert_not_called()


def test_a_line_of_nul_parts_levels():
    assert titles(f"{A}\n\0\n{B}\n\0\n\0") == ["", ""]


SLC_LEVEL = "<Level><L>#@$.#</L></Level>"


@pytest.mark.parametrize(
    ("limit", "piece", "message"),
    [
        ("MAX_LEVELS", f"{A}\n\n", "100,000 levels"),
        ("MAX_MOVE_BLOCKS", f"{A}\nR\n\n", "200,000 move blocks"),
        ("MAX_LINES", "#@$.#\n", "2,000,000 lines"),
        ("MAX_LEVELS", SLC_LEVEL, "100,000 levels"),
    ],
)
def test_the_totals_of_a_file_are_limited(monkeypatch, limit, piece, message):
    monkeypatch.setattr(f"arcade.sokoban.rules.limits.{limit}", 3)
    file = "<SokobanLevels>{}</SokobanLevels>" if piece == SLC_LEVEL else "{}"
    assert parse_collection(file.format(piece * 3).encode()).levels
    with pytest.raises(LimitError, match=message):
        parse_collection(file.format(piece * 4).encode())


def test_the_rules_own_checks_come_before_an_unknown_letter():
    fault = Level(("#######", "#@ o .#", "#######")).fault
    assert fault == "does not contain any boxes. It contains the unknown character 'o'."
