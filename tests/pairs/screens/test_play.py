import pytest

from arcade.pairs.rules.cards import DECK_SIZES
from arcade.pairs.screens.navigation import set_up

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)


def test_cards_turn_by_cursor_by_number_and_by_mouse(play):
    game = play.pairs().press("right", "enter")
    assert game.shows("Card 2 is 2♥.")
    assert game.turn(4).shows("Well done Sam!", "Attempts 1")
    assert game.wait(1).click("  7  ", right_by=2).shows("Card 7 is A♣.")


@pytest.mark.parametrize("number", [0, 53])
def test_a_number_out_of_range_costs_nothing(play, number):
    game = play.pairs(52).turn(number)
    assert game.shows("  Choose a card between 1 and 52.", "Attempts 0")


@pytest.mark.parametrize(("number", "face"), [(1, "A♥"), (52, "K♣")])
def test_the_first_and_last_cards_turn(play, number, face):
    assert play.pairs(52).turn(number).shows(f"Card {number} is {face}.")


def test_a_gap_and_the_same_card_are_refused(play):
    game = play.pairs().turn(1, 3, 1)
    assert game.shows("Card 1 has already been taken.")
    assert game.turn(2, 2).shows("Card 2 is already face up.", "Attempts 1")


def test_a_mismatch_stays_up_for_the_set_delay(play):
    game = play.pairs(mismatch_delay=3).turn(1, 2)
    assert game.wait(2.8).shows("A♥", "No match.")
    assert not game.wait(0.5).shows("A♥")


def test_the_next_key_turns_a_mismatch_back_and_still_counts(play):
    game = play.pairs(animation=False).turn(1, 2).press("right")
    assert not game.shows("A♥")
    assert game.press("enter").shows("Card 3 is A♦.")


def test_a_card_turns_over_only_with_animation_on(play):
    def faces_shown(game):
        return game.text.count("A♥") - 1  # one is in the message

    moving = play.pairs(animation=True).turn(1)
    assert faces_shown(moving) == 0
    assert faces_shown(moving.wait(0.3)) == 1
    assert faces_shown(play.pairs(animation=False).turn(1)) == 1


def test_the_end_has_par_a_rank_and_another_game(play, store):
    game = play.pairs().turn(*PERFECT)
    assert len(store.hall.entries()) == 1
    assert game.shows(
        "You found 4 pairs in 4 attempts.",
        "Par is 5 attempts",
        "No memory mistakes",
        "Saved in the Hall of Fame",
    )
    assert game.wait(0.5).press("enter").shows("Attempts 0", "0 of 4 pairs")


def test_a_game_from_a_chosen_seed_is_not_ranked(play, store):
    game = play.start(set_up, seed=5).click("Quick")
    deal = game.scene.game
    game.turn(*sorted(deal.on_table, key=deal.family))
    assert game.shows("Not ranked: a game with --seed is practice.")
    assert store.hall.entries() == []


def test_the_clock_starts_with_the_first_card(play):
    assert play.pairs().wait(9).turn(1).wait(61).shows("Time 1:01")


def test_pausing_hides_the_cards_and_stops_the_clock(play):
    game = play.pairs().turn(1).wait(5).press("p").wait(60)
    assert game.shows("Paused", "Time 0:05")
    assert not game.shows("A♥")
    assert game.press("p").wait(2).shows("A♥", "Time 0:07")


def test_a_small_window_and_the_help_stop_the_clock_too(play):
    game = play.pairs().turn(1).wait(5).resize(5, 20).wait(60).resize(24, 80)
    assert game.press("?").wait(60).press("q").shows("Time 0:05")


@pytest.mark.parametrize("leave", [lambda game: game.press("q"), lambda game: game.interrupt()])
def test_a_game_that_is_left_continues_with_nothing_taken_back(play, leave):
    leave(play.pairs().turn(1, 2, 3).wait(7))
    game = play.menu().press("enter")
    assert game.shows("Attempts 1", "Time 0:07", "A♦")


def test_each_card_is_saved_without_waiting_for_a_way_out(play):
    play.pairs().turn(1, 2)
    assert play.menu().shows("Continue Pairs", "1 attempt so far")


def test_a_second_window_cannot_take_attempts_back(play):
    play.pairs().turn(1).press("q")
    first, second = play.menu().press("enter"), play.menu().press("enter")
    first.turn(2, 3, 4).press("q")
    assert second.turn(3).shows("went on in another window", "Attempts 2")


def test_a_finished_or_abandoned_game_is_not_offered_again(play):
    play.pairs().turn(*PERFECT).press("q")
    assert not play.menu().shows("Continue Pairs")
    play.pairs().turn(1).press("r", "y", "q")
    assert not play.menu().shows("Continue Pairs")


def test_players_take_turns_and_can_tie(play):
    game = play.pairs(players=("Ann", "Bob"))
    assert game.shows("Ann's turn.")
    assert game.turn(1, 3).shows("Well done Ann!", "● Ann: 1", "▲ Bob: 0")
    assert game.wait(1).shows("▲ Bob's turn.")
    assert game.turn(*PERFECT[2:]).shows("It's a tie!")


def test_go_again_keeps_the_turn_after_a_match(play):
    game = play.pairs(players=("Ann", "Bob"), go_again=True).turn(*PERFECT)
    assert game.shows("Ann wins!", "4 pairs", "0 pairs")


def test_a_computer_is_paced_and_a_key_hurries_it(play):
    game = play.pairs(52, players=("cpu:expert", "Sam"))
    turns = game.scene.game.turns
    game.wait(0.5)
    assert len(turns) == 0
    game.wait(0.5)
    assert len(turns) == 1
    game.press("enter")
    assert len(turns) == 2
    game.press("enter")  # one too many only turns the computer's cards back
    assert len(turns) == 2


def test_computers_play_each_other_to_the_end(play, store):
    game = play.pairs(players=("cpu:easy", "cpu:easy"), animation=False, seed=1).wait(200)
    assert game.shows("Easy Bot 2", "play again")
    assert store.hall.entries() == []


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("cards", DECK_SIZES)
@pytest.mark.parametrize("size", [(24, 80), (16, 70)])
def test_every_layout_shows_every_number(play, cards, jokers, size):
    table = play.pairs(cards, jokers=jokers, size=size).text.splitlines()[2:-2]
    words = "".join(c if c.isdigit() else " " for c in " ".join(table)).split()
    assert sorted(map(int, words)) == list(range(1, cards + 2 * jokers + 1))


def test_the_coach_jumps_to_a_slip_and_shows_the_partner(play):
    game = play.pairs(animation=False).turn(1, 2, 3, 4, *PERFECT)
    assert game.shows("1 memory mistake")
    assert game.press("c").shows("the partner, card 1 (A♥), was seen in attempt 1", "Attempts 2")


def test_a_newcomers_first_enter_starts_a_quick_game(play):
    assert play.start(set_up).press("enter").shows("16 cards, by rank", "0 of 8 pairs")


def test_the_computer_has_a_name_on_every_screen(play):
    game = play.pairs(players=("Sam", "cpu:easy"), go_again=True).turn(1, 3).press("q")
    assert play.menu().shows("by Sam and Easy Bot")
    game = play.menu().click("Continue Pairs").turn(2, 4, 5, 7, 6, 8)
    assert game.shows("Easy Bot   0 pairs", "Easy Bot starts next.")
    assert game.press("v").shows("Sam, Easy Bot")


def test_the_set_up_is_remembered(play):
    game = play.start(set_up).click("Custom").press("left").click("Match by").click("Jokers")
    game.press("down", "down", "down", "left", "enter", "q")
    again = play.start(set_up).press("enter", "enter")
    assert again.shows("48 cards and jokers, by rank and c", "Sam: 0", "Expert Bot: 0")


def test_two_players_with_one_name_are_refused(play):
    game = play.start(set_up).click("Friends").press("n").type("sam").press("enter", "enter")
    assert game.shows("each needs a different name")


def test_the_result_explains_par_and_grows_with_the_window(play):
    def panel_size():
        (top, left), (bottom, right) = game.locate("╭"), game.locate("╯")
        return bottom - top, right - left

    game = play.pairs().turn(*PERFECT).wait(3)
    assert game.shows("Par is 5 attempts, the average for a perfect memory.")
    rows, columns = panel_size()
    game.resize(48, 160)
    assert panel_size()[0] > rows
    assert panel_size()[1] > 1.4 * columns
