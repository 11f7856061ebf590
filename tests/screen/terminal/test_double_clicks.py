import pytest

from arcade.screen.events import Button, Click, Key
from arcade.screen.terminal.double_clicks import DoubleClicks

PRESS, RELEASE = Click(3, 4), Click(3, 4, Button.RELEASE)


@pytest.mark.parametrize(
    ("between", "gap", "is_repeat"),
    [
        ([RELEASE], 0.2, True),
        ([], 0.2, True),
        ([RELEASE], 0.6, False),
        ([RELEASE, Key("u")], 0.2, False),
        ([Click(3, 9, Button.DRAG), RELEASE], 0.2, False),
        ([RELEASE, Click(3, 5)], 0.2, False),
    ],
)
def test_a_second_press_is_one_that_follows_soon_in_the_same_place(between, gap, is_repeat):
    clicks, work_ends = DoubleClicks(), 10
    assert not clicks.mark(PRESS, 0).is_repeat
    for event in [*between, PRESS]:
        clicks.listening(work_ends)
        marked = clicks.mark(event, work_ends + gap)
    assert marked.is_repeat is is_repeat
