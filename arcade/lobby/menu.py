"""The title menu. Each screen behind it is imported only when it is chosen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from arcade.kit.app import App
from arcade.kit.banner import draw_banner
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.lobby.showcase import Showcase
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.widgets import draw_message
from arcade.storage.profile import Bookmark
from arcade.text import clip, fit, plural

if TYPE_CHECKING:
    from arcade.pairs.saves.progress import SavedPairs

_LIST_WIDTH = 22


class Entry(NamedTuple):
    label: str
    note: str
    open: Callable[[], object]


class MenuScene(ArcadeScene):
    title = "Menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._showcase = Showcase(app)
        self._selection = Selection(0)
        self._entries: list[Entry] = []

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_both_ways(Command.UP, Command.DOWN, self._selection.cycle, "Move", "move"),
            self.bind(Command.SELECT, self._open, "Choose", "choose"),
            Binding(("n",), self._change_player, "Change player", "player"),
            self.bind(Command.HALL_OF_FAME, self.show_hall_of_fame, "Hall of Fame"),
        ]

    def shown(self) -> None:
        label = self._entries[self._selection.index].label if self._entries else ""
        self._entries = [
            *self._unfinished(),
            Entry("Sokoban", "Push every box onto a goal.", self._sokoban),
            Entry("Pairs", "Find the matching cards, alone or with others.", self._pairs),
            Entry(
                "Hall of Fame", "The ten best of everything, with replays.", self.show_hall_of_fame
            ),
            Entry("Daily challenge", "Today's level and deal, the same for everyone.", self._daily),
            Entry("Endless Sokoban", "New levels, made as you play.", self._endless),
            Entry("Level editor", "Draw a level, and have the solver check it.", self._editor),
            Entry("Statistics", "Your games against par, and your progress.", self._statistics),
            Entry("Settings", "Player, theme, warnings and animation.", self._settings),
            Entry("Quit", "Everything is saved.", self.back),
        ]
        labels = [entry.label for entry in self._entries]
        self._selection.count = len(labels)
        self._selection.go(labels.index(label) if label in labels else 0)

    def draw(self, canvas: Canvas) -> None:
        theme, count = self.theme, len(self._entries)
        rows = min(canvas.height - 3, max(count, self._showcase.rows(canvas)))
        top = draw_banner(canvas, theme, rows_below=rows + 3)
        canvas.centre(top, (clip(f"Playing as {self.app.profile.name}", canvas.width), theme.dim))
        room = Area(top + 2, 0, min(rows, canvas.height - 4 - top), canvas.width)
        area = room.centred(count, _LIST_WIDTH)
        self._showcase.draw(canvas, room, area)
        for row, index in self._selection.rows(canvas, theme, area):
            selected = index == self._selection.index
            text = fit(f" {'►' if selected else ' '} {self._entries[index].label}", area.width)
            canvas.write(row, area.left, (text, theme.selected if selected else theme.text))
            canvas.on_click(Area(row, area.left, 1, area.width), partial(self._open, index))
        draw_message(canvas, self._entries[self._selection.index].note, theme.accent)

    def _open(self, index: int | None = None) -> None:
        self._selection.go(self._selection.index if index is None else index)
        self._entries[self._selection.index].open()

    def _unfinished(self) -> list[Entry]:
        entries = []
        if saved := self.app.profile.pairs.unfinished().read_one():
            note = (
                f"{saved.game.setup.variant}: {plural(len(saved.game.attempts), 'attempt')} so far."
            )
            entries.append(Entry("Continue Pairs", note, partial(self._continue_pairs, saved)))
        if mark := self.app.profile.bookmark.read_one():
            note = f"{mark.collection}, level {mark.index_in_collection + 1}."
            entries.append(Entry("Continue Sokoban", note, partial(self._continue_sokoban, mark)))
        return entries

    def _continue_pairs(self, saved: "SavedPairs") -> None:
        from arcade.pairs.scenes.play import PairsScene

        self.manager.push(PairsScene(self.app, saved))

    def _continue_sokoban(self, mark: Bookmark) -> None:
        from arcade.sokoban.scenes.entry import resume

        resume(self.app, mark)

    def _sokoban(self) -> None:
        from arcade.sokoban.scenes.entry import choose_level

        choose_level(self.app)

    def _pairs(self) -> None:
        from arcade.pairs.scenes.setup import SetupScene

        self.manager.push(SetupScene(self.app))

    def _daily(self) -> None:
        from arcade.lobby.daily import DailyScene

        self.manager.push(DailyScene(self.app))

    def _endless(self) -> None:
        from arcade.sokoban.scenes.endless import choose_difficulty

        choose_difficulty(self.app)

    def _editor(self) -> None:
        from arcade.sokoban.editor.scene import EditorScene

        self.manager.push(EditorScene(self.app))

    def _statistics(self) -> None:
        from arcade.lobby.statistics import StatisticsScene

        self.manager.push(StatisticsScene(self.app))

    def _settings(self) -> None:
        from arcade.lobby.settings import SettingsScene

        self.manager.push(SettingsScene(self.app))

    def _change_player(self) -> None:
        from arcade.lobby.welcome import WelcomeScene

        self.manager.push(WelcomeScene(self.app, "Change player"))
