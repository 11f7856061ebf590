"""Countdown, a whole game in one file: reach 0 exactly, by taking 1 or by halving."""

from pathlib import Path
from typing import NamedTuple

from arcade.kit.game import ArcadeGame, GameScreens, MenuItem, Panel, Subcommand
from arcade.kit.keys import Command, Keys
from arcade.kit.options import add_playing_options
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.playback import PlaybackScene
from arcade.lazy import Lazy
from arcade.storage.hall.entries import Entry, new_identity, stamp
from arcade.storage.results import record_result
from arcade.storage.settings import switch

SHOUT = switch("shout", False, "Shout the number", "Countdown adds an exclamation mark.")


class CountdownKeys(Keys):
    TAKE_ONE = Command("t", "countdown", help="Take one")
    HALVE = Command("2", "countdown", help="Halve")


class Count(NamedTuple):
    steps: str = ""

    @property
    def number(self):
        number = 10
        for step in self.steps:
            number = number - 1 if step == "t" else (number + 1) // 2
        return number


def saved_count(profile):
    query = "SELECT steps FROM countdown WHERE player = ?"
    return Count(profile.database.value(query, profile.id) or "")


def save_count(profile, count):
    statement = "REPLACE INTO countdown VALUES (?, ?)"
    profile.write(lambda player: profile.database.run(statement, player, count.steps))


class CountdownEntry(Entry, frozen=True, kw_only=True, tag="countdown"):
    game, contest, rule = "Countdown", "from 10", "Fewest steps first."
    steps: str

    merit = property(lambda self: (-len(self.steps),))
    figures = property(lambda self: {"steps": len(self.steps)})
    result = property(lambda self: f"{len(self.steps)} steps")

    def replayed(self):
        if Count(self.steps).number != 0:
            raise ValueError("the steps do not reach 0")
        return self


class CountdownScene(ArcadeScene):
    title = "Countdown"

    def __init__(self, app):
        super().__init__(app)
        self.count = saved_count(app.profile)

    def own_bindings(self):
        return [
            self.bind(CountdownKeys.TAKE_ONE, lambda: self.step("t"), footer="take"),
            self.bind(CountdownKeys.HALVE, lambda: self.step("h"), footer="halve"),
        ]

    def draw(self, canvas):
        text = f"{self.count.number} to go" + "!" * self.app.settings[SHOUT]
        canvas.centre(10, (text, self.theme.title))

    def step(self, letter):
        app, self.count = self.app, Count(self.count.steps + letter)
        if self.count.number:
            save_count(app.profile, self.count)
            return
        entry = CountdownEntry(
            identity=new_identity(app.now()),
            name=app.profile.name,
            date=stamp(app.now()),
            seconds=0,
            daily="",
            steps=self.count.steps,
        )
        placing = record_result(
            app.store, app.profile, entry, lambda _: save_count(app.profile, Count())
        )
        self.back()
        app.show_hall_of_fame(placing.table)


class CountdownReplay(PlaybackScene):
    def __init__(self, app, entry):
        super().__init__(app, len(entry.steps))
        self.recording, self.count = entry.steps, Count()

    def show_step(self, step):
        self.count = Count(self.recording[:step])

    def draw(self, canvas):
        canvas.centre(10, (f"{self.count.number} to go", self.theme.title))
        self.draw_progress(canvas, 12)


def play(app):
    app.manager.push(CountdownScene(app))


def unfinished(app):
    count = saved_count(app.profile)
    return MenuItem("Continue Countdown", f"{count.number} to go.", play) if count.steps else None


def statistics(app, profile):
    text = f"{profile.name} is at {saved_count(profile).number}"
    return Panel([lambda canvas, area: canvas.write(*area[:2], (text, app.theme.text))], 5)


def restore(merge):
    merge.copy("countdown")


def run(host, options):
    return host.full_screen(options, play)


SCREENS = GameScreens(
    menu=[MenuItem("Countdown", "Reach 0 in the fewest steps.", play)],
    unfinished=unfinished,
    picture=None,
    replay=CountdownReplay,
    daily=None,
    statistics=statistics,
    kids=None,
)
COUNTDOWN = ArcadeGame(
    name="Countdown",
    settings=[SHOUT],
    keys=CountdownKeys,
    commands=[
        Subcommand("countdown", "play Countdown", add_playing_options, Lazy(f"{__name__}:run"))
    ],
    schema=Path(__file__).with_name("schema"),
    entry_type=Lazy(f"{__name__}:CountdownEntry"),
    restore=Lazy(f"{__name__}:restore"),
    refresh=None,
    screens=Lazy(f"{__name__}:SCREENS"),
    spoken=None,
)
