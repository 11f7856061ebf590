"""Plays the real manager and the real scenes on a scripted terminal."""

import pickle
from datetime import datetime
from functools import partial

from arcade.cli.wiring import all_settings, open_hall, open_menu, open_store
from arcade.games import GAMES
from arcade.jobs import reports_of
from arcade.kit.app import App
from arcade.lobby.kids import open_kids_corner, open_kids_corner_by_name
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Setup, parse_players
from arcade.pairs.screens import navigation as pairs
from arcade.screen.copying import Copying
from arcade.screen.events import Button, Click, Key, Notice
from arcade.screen.manager import Manager
from arcade.screen.theme import Abilities, Theme
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.screens.navigation import open_level
from arcade.storage.settings import Settings

IN_THE_PAST = datetime(2024, 3, 14, 12)  # for play that a command, on the real clock, will judge
ARROWS = {"l": "left", "u": "up", "r": "right", "d": "down"}


class ScriptedClipboard:
    text = None
    state = Copying.DONE

    def copy(self, text):
        self.text = text

    def poll(self):
        return self.state


class ScriptedTerminal:
    def __init__(self, size, abilities):
        self.abilities = abilities
        self.window = size
        self.time = 0.0
        self.idle_until = 0.0
        self.events = []
        self.frames = 0
        self.rings = 0
        self.held = False
        self.clipboard = ScriptedClipboard()

    def size(self):
        return self.window

    def now(self):
        return self.time

    def pause(self, seconds):
        """Between the events before and those after."""
        self.events.append(seconds)

    def read(self, timeout):
        if self.events and isinstance(pause := self.events[0], float):
            if timeout is not None and timeout < pause:
                self.time += timeout
                self.events[0] -= timeout
                return None
            self.time += self.events.pop(0)
        if self.events:
            return self.events.pop(0)
        wake = self.idle_until if timeout is None else self.time + timeout
        self.time = max(self.time, min(wake, self.idle_until))
        return None

    def hold(self, *, held):
        self.held = held

    def ring(self):
        self.rings += 1

    def show(self, canvas):
        self.canvas = canvas
        self.frames += 1


class InlineJob:
    """Does its work as it is polled, after the same pickling as a real job."""

    def __init__(self, work):
        self.reports = reports_of(pickle.loads(pickle.dumps(work)))
        self.closed = False

    def poll(self):
        return next(self.reports)

    def close(self):
        self.closed = True


class Session:
    """One run of the program."""

    def __init__(self, home, today, *, name="Sam", size=(24, 80), theme="classic", **options):
        abilities = options.pop("abilities", Abilities())
        seed, in_threads = options.pop("seed", None), options.pop("in_threads", False)
        self.games = games = options.pop("games", GAMES)
        options.setdefault("animation", False)  # so that a test sees the result of a key at once
        checks = {setting.key: setting.check for setting in all_settings(games)}
        in_file = {key: checks[key](key, value) for key, value in options.items()}
        self.terminal = ScriptedTerminal(size, abilities)
        self.jobs = []
        alerts = []
        self.manager = Manager(self.terminal, Theme(theme, abilities), alerts)
        self.told = []  # every report, including those that the screen has shown and cleared
        store = open_store(games, home, lambda news: (alerts.append(news), self.told.append(news)))
        if not in_threads:
            store.database.in_background = lambda work: work()
        self.app = App(
            self.manager,
            store,
            Settings(in_file, store.preferences),
            name,
            partial(open_hall, games),
            seed=seed,
            wall_clock=lambda: today.timestamp() + self.terminal.time,
            start_process=self._start_job,
        )

    def _start_job(self, work):
        self.jobs.append(InlineJob(work))
        return self.jobs[-1]

    @property
    def running(self):
        return bool(self.manager.stack)

    @property
    def scene(self):
        return self.manager.stack[-1]

    @property
    def text(self):
        return self.manager.draw().text()

    def shows(self, *texts):
        screen = self.text
        missing = [text for text in texts if text not in screen]
        if missing:
            print(f"{missing} not on the screen:\n{screen}")
        return not missing

    def send(self, *events):
        for event in events:
            self.manager.draw()
            self.terminal.events.append(event)
            self.manager.step()
        return self

    def press(self, *keys):
        return self.send(*map(Key, keys))

    def type(self, text):
        return self.press(*("space" if character == " " else character for character in text))

    def command(self, words):
        return self.press(":").type(words).press("enter")

    def walk(self, moves):
        return self.press(*(ARROWS[letter] for letter in moves.lower()))

    def turn(self, *places):
        for place in places:
            self.type(str(place)).press("enter")
        return self

    def locate(self, text):
        rows = enumerate(self.text.splitlines())
        return next((row, line.index(text)) for row, line in rows if text in line)

    def click(self, text, right_by=0, down_by=0, button=Button.LEFT):
        row, column = self.locate(text)
        return self.send(Click(row + down_by, column + right_by, button))

    def double_click(self, text, right_by=0, down_by=0):
        row, column = self.locate(text)
        place = row + down_by, column + right_by
        release = Click(*place, Button.RELEASE)
        return self.send(Click(*place), release, Click(*place, is_repeat=True), release)

    def wait(self, seconds):
        self.terminal.idle_until = self.terminal.time + seconds
        while self.running and self.terminal.time < self.terminal.idle_until:
            self.manager.draw()
            self.manager.step()
        return self

    def resize(self, rows, columns):
        self.terminal.window = rows, columns
        return self.send(Notice.REDRAW)

    def interrupt(self):
        return self.send(Notice.QUIT)


class Arcade:
    """Starts sessions that share one data folder."""

    def __init__(self, home, today=datetime(2030, 3, 14, 12)):
        self.home = home
        self.today = today

    def start(self, begin, **options):
        session = Session(self.home, self.today, **options)
        begin(session.app)
        return session

    def scene(self, make, **options):
        return self.start(lambda app: app.manager.push(make(app)), **options)

    def menu(self, **options):
        return self.start(partial(open_menu, options.get("games", GAMES)), **options)

    def kids(self, **options):
        return self.start(partial(open_kids_corner_by_name, GAMES), **options)

    def animals(self, **options):
        return self.start(partial(open_kids_corner, GAMES), **options)

    def hall(self, **options):
        return self.start(App.show_hall_of_fame, **options)

    def daily(self, **options):
        return self.menu(**options).click("Daily challenge")

    def sokoban(self, text, index=0, **options):
        return self.collection(LevelSet.of("", parse_sok(text), "Tests"), index, **options)

    def collection(self, levels, index=0, **options):
        return self.start(lambda app: open_level(app, levels, index), **options)

    def pairs(self, cards=8, players=("Sam",), go_again=False, jokers=False, **options):
        """Unshuffled: with 8 cards, places 1 to 8 hold AH 2H AD 2D AS 2S AC 2C."""
        setup = Setup(Variant(cards, jokers=jokers), parse_players(players), go_again)
        saved = SavedPairs.new(PairsGame(setup, setup.variant.deck))
        return self.start(lambda app: pairs.play(app, saved), **options)
