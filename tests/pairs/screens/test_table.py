"""Pairs as a family meets it: the choices, the table and the result."""

from random import Random

import pytest

from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.par import stars
from arcade.pairs.screens.navigation import set_up
from arcade.pairs.screens.table.grid import step
from tests.support.cells import styles_of

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)


def finish(session):
    game = session.scene.game
    return session.turn(*sorted(game.on_table, key=game.family)).wait(0.5)


@pytest.mark.parametrize(
    ("choice", "keys", "words"),
    [
        ("Kids", [], ["12 picture cards"]),
        ("Quick", [], ["16 cards, by rank"]),
        ("Classic", [], ["52 cards, by rank"]),
        ("Against the computer", ["right", "enter"], ["Sam: 0", "Medium Bot: 0"]),
        ("Friends", ["enter"], ["Sam: 0", "Player 2: 0"]),
        ("Custom", ["left", "enter"], ["48 cards, by rank"]),
    ],
)
def test_each_choice_starts_its_game_and_is_remembered(play, choice, keys, words):
    assert play.start(set_up).click(choice).press(*keys).shows(*words)
    assert play.start(set_up).shows(f"► {choice}")


def test_friends_and_their_rule_are_remembered_after_other_games(play):
    form = play.start(set_up).click("Friends").press("n").type("Rosie").press("enter")
    form.press("end", "right", "enter", "q")
    play.start(set_up).click("Kids").press("q")
    play.start(set_up).click("Against the computer").press("enter", "q")
    game = play.start(set_up).click("Friends").press("enter")
    assert game.shows("Rosie: 0")
    assert game.scene.game.setup.go_again


def test_another_window_leaves_the_friends_as_they_were(play):
    other = play.start(set_up)
    play.start(set_up).click("Friends").press("n").type("Rosie").press("enter", "enter", "q")
    other.click("Kids").press("q")
    assert play.start(set_up).click("Friends").press("enter").shows("Rosie: 0")


def test_an_unfinished_practice_game_says_that_it_is_one(play):
    play.start(set_up, seed=3).click("Quick").turn(1).press("q")
    assert play.menu().shows("16 cards, by rank, practice: 0 attempts so far.")


def test_a_custom_game_is_remembered_after_other_games(play):
    play.start(set_up).click("Custom").press("left").click("Jokers").press("enter", "q")
    play.start(set_up).click("Against the computer").press("enter", "q")
    setup = play.start(set_up).click("Custom").press("enter").scene.game.setup
    assert (setup.variant, setup.is_solo) == (Variant(48, jokers=True), True)


def test_a_custom_game_for_several_leaves_the_friends_as_they_were(play):
    play.start(set_up).click("Friends").press("n").type("Rosie").press("enter", "enter", "q")
    form = play.start(set_up).click("Custom").press("r", "end", "right")
    assert form.press("enter").shows("Player 4: 0")
    form.press("q")
    assert play.start(set_up).shows("► Custom")
    assert play.start(set_up).click("Friends").press("enter").shows("Rosie: 0")


@pytest.mark.parametrize(("key", "waits"), [("enter", True), ("n", True), ("x", False)])
def test_an_unfinished_game_waits_for_a_new_one_unless_it_is_given_up(play, key, waits):
    play.pairs(16).turn(1, 2).press("q")
    asked = play.start(set_up).click("Quick")
    assert asked.shows("You have an unfinished game (16 cards, by rank)")
    finish(asked.press(key))
    assert play.menu().shows("Continue Pairs") is waits


def test_the_unfinished_game_can_be_continued_instead(play):
    play.pairs(16).turn(1, 2).press("q")
    assert play.start(set_up).click("Quick").press("c").shows("16 cards", "Attempts 1")


def test_the_question_takes_the_place_of_the_choices(play):
    play.pairs(16).turn(1, 2).press("q")
    asked = play.start(set_up).click("Quick")
    assert not asked.shows("Custom")
    assert asked.press("q").shows("Custom")


def test_nothing_is_asked_about_a_game_of_other_cards_or_players(play):
    play.pairs(52).turn(1, 2).press("q")
    play.pairs(16, players=("Sam", "Bob")).turn(1, 2).press("q")
    assert play.start(set_up).click("Quick").shows("16 cards", "Turn a card.")
    assert play.menu().shows("2 unfinished games.")


def test_a_waiting_game_is_given_up_from_its_table(play):
    play.pairs(52).turn(1, 2).press("q")
    play.menu().click("Continue Pairs").press("r", "y", "q")
    assert not play.menu().shows("Continue Pairs")


def test_a_long_game_outlasts_any_number_of_later_ones(play):
    play.pairs(52).turn(1, 2, 1, 2).press("q")
    for _ in range(30):
        play.start(set_up).click("Kids").press("enter").turn(1).press("q")
    menu = play.menu()
    assert menu.shows("31 unfinished games.")
    assert menu.click("Continue Pairs").press("end", "enter").shows("52 cards", "Attempts 2")


def test_any_of_several_games_can_be_continued_or_given_up_before_a_deal(play):
    play.pairs(16).turn(1, 2, 1, 2).press("q")
    play.pairs(16).turn(1, 2).press("q")
    asked = play.start(set_up).click("Quick")
    assert asked.shows("You have 2 unfinished games")
    assert asked.press("c").click("2 attempts").shows("Attempts 2")
    asked.press("q")
    assert play.start(set_up).click("Quick").press("x").click("1 attempt").shows("Attempts 0")
    assert play.menu().shows("16 cards, by rank: 2 attempts so far.")


def test_a_waiting_game_of_several_players_names_them(play):
    play.pairs(24, players=("Sam", "Bob")).turn(1, 2).press("q")
    assert play.menu().shows("24 cards, by rank: 1 attempt so far, by Sam and Bob.")
    play.pairs(8).turn(1, 3).press("q")
    assert play.menu().click("Continue Pairs").click("by Sam and Bob").shows("Bob's turn.")


@pytest.mark.parametrize("cards", [12, 24, 52])
def test_the_grid_keeps_its_rows_and_columns_at_any_size(play, cards):
    def rows(game):
        lines = game.text.splitlines()[2:-2]
        numbers = ("".join(c if c.isdigit() else " " for c in line).split() for line in lines)
        return [row for row in numbers if row]

    game = play.pairs(cards)
    shape = rows(game)
    assert all(rows(game.resize(*size)) == shape for size in [(16, 70), (48, 160), (60, 80)])


@pytest.mark.parametrize("seed", range(20))
def test_the_cursor_rests_on_no_gap_and_reaches_every_card(seed):
    random = Random(seed)
    cards = random.randrange(8, 56, 2)
    left = set(random.sample(range(1, cards + 1), random.randrange(2, cards + 1, 2)))
    reached, ways = [min(left)], [(0, 1), (0, -1), (1, 0), (-1, 0)]
    for place in reached:
        reached += {step(cards, left, place, *way) for way in ways} - set(reached)
    assert set(reached) == left


def test_after_a_match_the_cursor_moves_to_a_card(play):
    assert play.pairs().turn(1, 3).wait(1).press("enter").shows("Card 4 is")


def test_the_top_line_the_message_and_the_felt_agree_on_whose_turn_it_is(play):
    game, random = play.pairs(24, ("Ann", "Bob", "cpu:easy"), theme="default", seed=1), Random(1)
    theme, seen = game.app.theme, set()
    for _ in range(60):
        if not game.scene.game.player.strength and random.random() < 0.6:
            game.turn(random.choice(sorted(game.scene.game.on_table)))
        canvas = game.wait(random.choice([0.1, 1])).manager.draw()
        [seat] = [seat for seat in (1, 2, 3) if theme[f"seat_{seat}"] in styles_of(canvas)[1]]
        assert styles_of(canvas)[-2][0] == theme[f"seat_{seat}"]
        assert styles_of(canvas)[-3][0] == theme[f"felt_{seat}"]
        message = canvas.text().splitlines()[-2]
        assert (
            "turn." not in message or f"{('Ann', 'Bob', 'Easy Bot')[seat - 1]}'s turn." in message
        )
        seen.add(seat)
    assert seen == {1, 2, 3}


def test_each_rematch_starts_with_the_next_player_who_keeps_their_mark(play):
    game = play.pairs(players=("Ann", "Bob", "Cy"))
    for turn in ("▲ Bob's turn.", "■ Cy's turn.", "● Ann's turn."):
        assert finish(game).press("enter").shows(turn)


def test_the_next_player_starts_even_if_the_cards_are_changed_first(play):
    result = finish(play.start(set_up).click("Friends").press("enter"))
    assert result.shows("Player 2 starts next.")
    again = result.press("o").click("Friends").click("Cards").press("enter")
    assert again.shows("Player 2's turn.")


def test_a_resumed_rematch_knows_who_began(play):
    finish(play.pairs(players=("Sam", "Bob"))).press("enter").turn(1).press("q")
    assert play.menu().press("enter").shows("Bob's turn.")


def test_wins_between_the_same_players_are_counted_through_a_rename(play, store):
    play.pairs(players=("Sam", "Bob"), go_again=True).turn(*PERFECT)
    play.pairs(players=("Sam", "Bob", "Cy"), go_again=True).turn(*PERFECT)
    play.pairs(players=("Bob", "Sam")).turn(*PERFECT)
    store.rename_player("Bob", "Rob")
    result = play.pairs(players=("sam", "Rob"), go_again=True).turn(*PERFECT)
    assert result.shows("2 wins so far", "0 wins so far", "1 tie so far")
    rows = [line.split()[1:5] for line in play.menu().click("Statistics").text.splitlines()]
    assert ["Rob", "2", "0", "1"] in rows


@pytest.mark.parametrize("size", [(24, 80), (48, 160)])
def test_the_average_is_of_every_game_however_many_bars_fit(play, size):
    play.pairs().turn(*[1, 2] * 10, *PERFECT)
    for _ in range(9):
        play.pairs().turn(*PERFECT)
    assert play.menu().click("Statistics").resize(*size).shows("10 games", "average 5.0")


def test_practice_alone_has_no_best_or_average(play):
    finish(play.start(set_up, seed=3).click("Quick"))
    assert play.menu().click("Statistics").shows("Only practice so far")


@pytest.mark.parametrize("below_a_chart", [False, True])
def test_statistics_names_every_rival_where_there_is_room(play, below_a_chart):
    if below_a_chart:
        finish(play.pairs())
    finish(play.pairs(players=("Sam", "Grandma", "Alexandria", "Bartholomew")))
    assert play.menu().click("Statistics").shows("Grandma", "Alexandria", "Bartholomew")


def test_statistics_says_when_it_shows_only_some_of_the_rivals(play):
    finish(play.pairs())
    for rival in ("Ann", "Bob", "Cy"):
        finish(play.pairs(players=("Sam", rival)))
    statistics = play.menu().click("Statistics")
    assert statistics.shows("Against (2 of 3)")
    assert statistics.press("tab").shows("Against   ", "Ann", "Bob", "Cy")


def test_a_tall_window_shows_more_rivals_below_the_chart(play):
    finish(play.pairs())
    for rival in ("Ann", "Bob", "Cy"):
        finish(play.pairs(players=("Sam", rival)))
    statistics = play.menu().click("Statistics").resize(48, 160)
    assert statistics.shows("lower is better", "Ann", "Bob", "Cy")


def test_wins_against_each_computer_are_counted(play):
    play.pairs(players=("Sam", "cpu:expert"), go_again=True).turn(*PERFECT)
    rows = [line.split()[1:6] for line in play.menu().click("Statistics").text.splitlines()]
    assert ["Expert", "Bot", "1", "0", "0"] in rows


@pytest.mark.parametrize(("attempts", "earned"), [(6, 3), (12, 3), (13, 2), (17, 2), (18, 1)])
def test_stars_against_par(attempts, earned):
    assert stars(Variant(12, pictures=True), attempts) == earned


def test_a_personal_best_and_the_next_size_up(play):
    slow = play.pairs().turn(*[1, 2] * 5, *PERFECT)
    assert slow.shows(
        "Two stars! Finish in 7 attempts for another star.", "That is your personal best."
    )
    assert not slow.shows("Ready for")
    quick = play.pairs().turn(*PERFECT)
    assert quick.shows(
        "Three stars!", "A new personal best! Your old one was 9 attempts.", "Ready for 12"
    )
    assert quick.press("b").shows("12 cards", "Attempts 0")


def test_a_mismatch_can_stay_up_until_a_key(play):
    play.menu().click("Settings").click("A mismatch").press("right", "right")
    game = play.pairs().turn(1, 2).wait(600)
    assert game.shows("No match. Press a key.")
    assert game.press("enter").shows("Attempts 1")
    assert game.scene.game.first is None


def test_statistics_compares_only_games_of_one_kind(play):
    play.pairs().turn(*[1, 2] * 18, *PERFECT)
    finish(play.pairs(52).turn(*[1, 2] * 20))
    statistics = play.menu().click("Statistics")
    assert statistics.shows("52 cards, by rank", "lower is better", "par 40", "Best 46")
    assert not statistics.shows(" 22 ")
    assert statistics.press("tab").shows("8 cards, by rank", "par 5", "Best 22")


def test_an_extra_enter_does_not_turn_the_next_players_card(play):
    game = play.pairs(players=("Ann", "Bob")).turn(1, 2).press("enter")
    assert (game.scene.game.first, game.shows("Bob's turn.")) == (None, True)


def test_the_result_cheers_the_winner_and_not_whoever_took_the_last_pair(play):
    game = play.pairs(players=("Ann", "Bob")).turn(1, 3, 2, 5, 2, 4, 5, 6, 5, 7, 6, 8)
    assert game.shows("Ann wins!", "Well done Ann!")


def test_a_computers_win_gets_no_confetti(play):
    game = play.pairs(players=("cpu:expert", "cpu:easy"), animation=True, seed=1)
    while hasattr(game.scene, "game"):
        game.press("enter")
    assert not any("•" in game.wait(0.2).text for _ in range(15))
    assert game.shows("Good game!")


def test_the_last_pair_is_seen_before_the_result(play):
    game = play.pairs(animation=True).turn(*PERFECT)
    assert not game.wait(0.6).press("enter").shows("You found")
    assert game.wait(0.6).press("enter").shows("You found")
