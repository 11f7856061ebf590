"""Motion, on the scripted clock."""

import pytest

from arcade.kit.scenes.effects import Effect
from tests.support.cells import styles_of
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS, TWO_BOXES

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)
FLAKES = "•●○■"


def frames_in(session, seconds):
    before = session.terminal.frames
    return session.wait(seconds).terminal.frames - before


def test_an_effect_runs_from_0_to_1_after_its_delay(play):
    session = play.menu(animation=True)
    effect = Effect(session.app, 2, delay=1)
    assert [session.wait(wait) and effect.progress() for wait in (0.5, 1, 1, 9)] == [
        0,
        0.25,
        0.75,
        1,
    ]


def test_with_animation_off_nothing_moves(play):
    game = play.sokoban(THREE_LEVELS).click("=").click("#@", right_by=4)
    still = game.text
    assert "★★★" in still
    assert all(game.wait(0.1).text == still for _ in range(10))


def test_the_worker_walks_the_route_of_a_click(play):
    game = play.sokoban("#@        $ .#", animation=True).click("#@", right_by=9)
    assert game.shows("Moves 8")
    columns = [game.wait(0.05).locate("@")[1] for _ in range(8)]
    assert columns == sorted(columns)
    assert len(set(columns)) > 5
    assert game.shows("@= .#")


def test_a_key_acts_at_once_on_the_true_position(play):
    game = play.sokoban("#@        $ .#", animation=True).press("shift-right", "right")
    assert game.shows("@=.#", "Moves 9")


def test_a_box_reacts_on_reaching_a_goal(play):
    game = play.sokoban(TWO_BOXES, animation=True).walk("rrr")
    row, column = game.locate("*")
    assert styles_of(game.terminal.canvas)[row][column].reverse
    assert not styles_of(game.wait(0.3).manager.draw())[row][column].reverse


def test_stars_arrive_one_by_one_and_then_the_screen_rests(play):
    game = play.sokoban(THREE_LEVELS, animation=True).walk("rr")
    assert [stars_on(game.wait(wait)) for wait in (0, 0.4, 0.35, 0.35)] == [0, 1, 2, 3]
    game.wait(3 - 1.1)
    assert not set(FLAKES) & set(game.text)
    assert frames_in(game, 60) == 1


def stars_on(game):
    return 3 - game.text.count("☆")


def test_a_first_place_gets_more_confetti(play):
    def flakes(moves):
        game = play.sokoban(ROOM, animation=True).walk(moves).wait(0.9)
        return sum(map(game.text.count, FLAKES))

    first, second = flakes(ROOM_SOLUTION), flakes("ud" + ROOM_SOLUTION)
    assert first > 2 * second > 0


@pytest.mark.parametrize(("animation", "unseen"), [(False, 0), (True, 1.1)])
def test_a_result_ignores_enter_for_half_a_second(play, animation, unseen):
    pairs = play.pairs(animation=animation).turn(*PERFECT).wait(unseen + 0.4).press("enter")
    assert pairs.shows("You found 4 pairs")
    assert pairs.wait(0.2).press("enter").shows("Attempts 0")
    assert (
        play.sokoban(THREE_LEVELS, animation=animation).walk("rr").press("enter").shows("You won")
    )


def test_a_match_flashes_and_a_miss_does_not(play):
    def looks(second):
        game = play.pairs(theme="default", animation=True).turn(1).wait(0.3).turn(second).wait(0.3)
        return {str(styles_of(game.wait(0.06).manager.draw())[4:-2]) for _ in range(7)}

    assert (len(looks(3)), len(looks(2))) == (2, 1)


def test_a_match_travels_to_its_winners_pile(play):
    game = (
        play.pairs(players=("Ann", "Bob"), animation=True).turn(1, 2).wait(2).turn(5, 7).wait(0.91)
    )
    tops = []
    for _ in range(5):
        rows = styles_of(game.wait(0.06).manager.draw())
        lit = game.app.theme["card_matched"]
        tops.append(next((top, row.index(lit)) for top, row in enumerate(rows[2:-2]) if lit in row))
    assert tops[0][0] > tops[-1][0]
    assert tops[0][1] < tops[-1][1]  # Bob sits on the right


def test_the_bell_is_off_unless_it_is_asked_for(play):
    assert play.sokoban(CORRIDOR).walk("rr").terminal.rings == 0
    assert play.sokoban(CORRIDOR, bell=True).walk("rr").terminal.rings == 1
    assert play.pairs(bell=True).turn(1, 2, 1, 3).terminal.rings == 1
