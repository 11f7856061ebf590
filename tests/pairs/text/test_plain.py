import json

import pytest

from arcade.pairs.rules.cards import Variant
from arcade.pairs.screens.navigation import set_up

FULL_TABLE = " 1  2  3  4  5  6  7  8\n"


@pytest.fixture
def unshuffled(mocker):
    mocker.patch.object(Variant, "deal", lambda variant, _random: variant.deck)


def attempt(first, face, second, other):
    return f"First card: Card {first} is {face}.\nSecond card: Card {second} is {other}.\n"


@pytest.mark.usefixtures("unshuffled")
def test_a_whole_solo_game(arcade):
    typed = "Sam 0 9 x 1 1 2 1 3 3 2 4 5 7 6 8 n".replace(" ", "\n")
    out_of_range = "First card: Invalid value. Choose a card between 1 and 8.\n"
    assert arcade("pairs", "--plain", "--cards", 8, typed=typed) == (
        0,
        f"Welcome to Pairs!\nWhat is your name? {FULL_TABLE}{out_of_range * 3}"
        "First card: Card 1 is AH.\nSecond card: Invalid value. Card 1 is already face up.\n"
        "Second card: Card 2 is 2H.\nNo match.\n"
        f"{FULL_TABLE}{attempt(1, 'AH', 3, 'AD')}Well done Sam!\n"
        "    2     4  5  6  7  8\nFirst card: Invalid value. Card 3 has already been taken.\n"
        f"{attempt(2, '2H', 4, '2D')}Well done Sam!\n"
        f"             5  6  7  8\n{attempt(5, 'AS', 7, 'AC')}Well done Sam!\n"
        f"                6     8\n{attempt(6, '2S', 8, '2C')}Well done Sam!\n"
        "You found 4 pairs in 5 attempts.\nPar is 5.4 attempts.\n"
        "Play again? (y/n) Thanks for playing!\n",
        "",
    )
    entry = json.loads(arcade("scores", "--json")[1])
    assert (entry["table"], entry["name"], entry["attempts"]) == (
        "Pairs: 8 cards, by rank",
        "Sam",
        5,
    )


def test_the_table_has_13_to_a_row(arcade):
    rows = arcade("pairs", "--plain", "--name", "Sam", "--jokers")[1].splitlines()[1:6]
    assert (rows[0], rows[4]) == (" 1  2  3  4  5  6  7  8  9 10 11 12 13", "53 54")


@pytest.mark.usefixtures("unshuffled")
@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ([], "Ann: 2 pairs\nBob: 2 pairs\nIt's a tie!\n"),
        (["--go-again"], "Bob: 0 pairs\nAnn wins!\n"),
    ],
)
def test_several_players(arcade, options, ending):
    typed = "\n".join("13245768")
    output = arcade(
        "pairs", "--plain", "--cards", 8, "--players", "Ann, Bob", *options, typed=typed
    )[1]
    assert output.startswith(f"Welcome to Pairs!\n{FULL_TABLE}Ann's turn.\nFirst card: ")
    assert ending in output


def test_computers_need_no_input(arcade):
    output = arcade("pairs", "--plain", "--players", "cpu:easy,cpu:expert", "--seed", 1)[1]
    assert "Well done Expert!" in output
    assert "Expert wins!" in output
    assert "Bot" not in output


def test_one_seed_gives_the_same_deal_as_the_full_screen(arcade, play):
    game = play.start(set_up, seed=7).click("Classic").scene.game
    output = arcade("pairs", "--plain", "--name", "Sam", "--seed", 7, typed="1\n52\n")[1]
    assert f"Card 1 is {game.card(1)}.\nSecond card: Card 52 is {game.card(52)}." in output


def test_a_name_cannot_carry_control_codes(arcade):
    assert "\x1b" not in arcade("pairs", "--plain", "--players", "\x1b[2JAnn,Bob")[1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--cards", 9], "multiple of 4 from 8 to 52"),
        (["--cards", 0], "multiple of 4 from 8 to 52"),
        (["--players", "A,B,C,D,E"], "1 to 4 players"),
        (["--players", "Ann,ann"], "different name"),
        (["--players", "Ann,"], "1 to 40 characters"),
        (["--players", "cpu:hard"], "cpu:easy, cpu:medium, cpu:expert"),
        (["--match", "suit"], "rank"),
    ],
)
def test_bad_options_say_what_is_allowed(arcade, options, words):
    status, output, errors = arcade("pairs", "--plain", *options)
    assert (status, output) == (2, "")
    assert words in errors


@pytest.mark.parametrize("typed", ["q", "1\nQ", "quit"])
def test_q_leaves(arcade, typed):
    status, output, _ = arcade("pairs", "--plain", "--name", "Sam", typed=f"{typed}\n5\n")
    assert (status, output.endswith(" card: Thanks for playing!\n")) == (0, True)
    assert "Invalid" not in output
