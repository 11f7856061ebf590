"""Countdown, a whole game in one file: reach 0 exactly, by taking 1 or by halving."""

from dataclasses import dataclass
from typing import NamedTuple

from arcade.kit.game import ArcadeGame, GameScreens, MenuItem, Panel, Subcommand
from arcade.kit.keys import Command, Keys
from arcade.kit.options import add_playing_options
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.playback import PlaybackScene
from arcade.lazy import Lazy
from arcade.storage.entries import Entry
from arcade.storage.records import Format, get
from arcade.storage.results import record_result, stamp
from arcade.storage.settings import switch

SHOUT = switch("shout", False, "Shout the number", "Countdown adds an exclamation mark.")


class CountdownKeys(Keys):
    TAKE_ONE = Command("t", "countdown")
    HALVE = Command("2", "countdown")


class Count(NamedTuple):
    steps: str = ""

    @property
    def number(self):
        number = 10
        for step in self.steps:
            number = number - 1 if step == "t" else (number + 1) // 2
        return number

    def to_record(self):
        return self._asdict()

    @classmethod
    def from_record(cls, record):
        return cls(get(record, "steps", str))


def saved_game(profile):
    return profile.file("countdown", Format("countdown"), Count.from_record)


@dataclass(frozen=True)
class CountdownEntry(Entry):
    game, contest, rule = "Countdown", "from 10", "Fewest steps first."
    count: Count

    merit = property(lambda self: (-len(self.count.steps),))
    figures = property(lambda self: {"steps": len(self.count.steps)})
    result = property(lambda self: f"{len(self.count.steps)} steps")

    def own_record(self):
        return self.count.to_record()

    @classmethod
    def read_own(cls, record):
        if Count.from_record(record).number != 0:
            raise ValueError("the steps do not reach 0")
        return {"count": Count.from_record(record)}


class CountdownScene(ArcadeScene):
    title = "Countdown"

    def __init__(self, app):
        super().__init__(app)
        self.file = saved_game(app.profile)
        self.count = self.file.read_one() or Count()

    def own_bindings(self):
        return [
            self.bind(CountdownKeys.TAKE_ONE, lambda: self.step("t"), "Take one", "take"),
            self.bind(CountdownKeys.HALVE, lambda: self.step("h"), "Halve", "halve"),
        ]

    def draw(self, canvas):
        text = f"{self.count.number} to go" + "!" * self.app.settings[SHOUT]
        canvas.centre(10, (text, self.theme.title))

    def step(self, letter):
        app, self.count = self.app, Count(self.count.steps + letter)
        if self.count.number:
            self.file.write_one(self.count)
            return
        entry = CountdownEntry(app.profile.name, stamp(app.now()), 0, "", self.count)
        with app.store.together():
            placing = record_result(app.store, app.profile, entry)
            self.file.write_one(None)
        self.back()
        app.show_hall_of_fame(placing.table)


class CountdownReplay(PlaybackScene):
    def __init__(self, app, entry):
        super().__init__(app, len(entry.count.steps))
        self.recording, self.count = entry.count.steps, Count()

    def show_step(self, step):
        self.count = Count(self.recording[:step])

    def draw(self, canvas):
        canvas.centre(10, (f"{self.count.number} to go", self.theme.title))
        self.draw_progress(canvas, 12)


def play(app):
    app.manager.push(CountdownScene(app))


def unfinished(app):
    count = saved_game(app.profile).read_one()
    return count and MenuItem("Continue Countdown", f"{count.number} to go.", play)


def statistics(app, profile):
    text = f"{profile.name} is at {(saved_game(profile).read_one() or Count()).number}"
    return Panel([lambda canvas, area: canvas.write(*area[:2], (text, app.theme.text))], 5)


def run(host, options):
    return host.full_screen(options, play)


SCREENS = GameScreens(
    menu=[MenuItem("Countdown", "Reach 0 in the fewest steps.", play)],
    unfinished=unfinished,
    picture=None,
    replay=CountdownReplay,
    daily=None,
    statistics=statistics,
)
COUNTDOWN = ArcadeGame(
    name="Countdown",
    settings=[SHOUT],
    keys=CountdownKeys,
    commands=[
        Subcommand("countdown", "play Countdown", add_playing_options, Lazy(f"{__name__}:run"))
    ],
    entry_type=Lazy(f"{__name__}:CountdownEntry"),
    screens=Lazy(f"{__name__}:SCREENS"),
    spoken=None,
)
