"""Lists the library's collections, with the player's progress in each."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.dialogs import Option, Prompt, Question
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.text_field import TextField
from arcade.screen.theme import Theme
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel, progress_bar
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.changes import remove_collection, rename_collection
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import bookmark_of
from arcade.sokoban.progress.places import needs_only_the_campaign
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.level import name_from
from arcade.sokoban.screens.library.search import SearchScene
from arcade.sokoban.screens.play.level_scene import LevelScene, OpenLevel
from arcade.text import clip, fit, width


class Caption(NamedTuple):
    title: str
    name: str  # This is empty if the title is enough.
    levels: int
    is_ambiguous: bool  # Another collection has the same title.

    def within(self, room: int) -> str:
        both = f"{self.title} ({self.name})"
        if not self.name or (width(both) > room and not self.is_ambiguous):
            return self.title
        if width(both) <= room:
            return both
        # Similar names tend to differ at the end, so the start is cut off.
        name = f" ({clip(self.name[::-1], room // 2)[::-1]})"
        return clip(self.title, room - width(name)) + name


def captions(sets: list[LevelSet]) -> list[Caption]:
    uses = Counter(name_from(levels.title) for levels in sets)

    def caption(levels: LevelSet) -> Caption:
        title = name_from(levels.title)
        name = "built in" if levels.builtin else Path(levels.reference).name
        is_plain = uses[title] == 1 and (levels.builtin or title == name)
        return Caption(levels.title, "" if is_plain else name, len(levels.keys), uses[title] > 1)

    return list(map(caption, sets))


def progress_row(
    theme: Theme, caption: Caption, done: int, room: int, count_width: int = 12
) -> list[Span]:
    total, bar = caption.levels, room // 4
    space = room - bar - 1 - count_width
    return [
        (fit(f" {caption.within(space - 1)}", space) + " ", theme.text),
        *progress_bar(theme, done, total, bar),
        (f"{done}/{total} ".rjust(count_width), theme.dim),
    ]


class CollectionsScene(ListScene):
    title = "Collections"
    about = ("'arcade import' adds level files and folders to this list.",)

    def __init__(
        self,
        app: App,
        open_set: Callable[[LevelSet], object],
        play: OpenLevel,
        current: LevelSet | None = None,
    ) -> None:
        super().__init__(app, 0)
        self._open_set = open_set
        self._play = play
        self._in_play = current
        self._sets: list[LevelSet] = []
        self._captions: list[Caption] = []
        self._done: list[int] = []
        mark = bookmark_of(app.profile)
        self._read_library(current.reference if current else mark.reference if mark else "")

    def own_bindings(self) -> list[Binding]:
        footer = "" if needs_only_the_campaign(self.app.store, self.app.profile) else "find a level"
        return [
            *super().own_bindings(),
            self.bind(SokobanKeys.FIND_LEVEL, self._find_level, footer=footer),
            self.bind(Keys.RENAME, self._ask_name, footer="rename", when=self._imported),
            self.bind(Keys.REMOVE, self._ask_to_remove, footer="remove", when=self._imported),
        ]

    def search_texts(self) -> Iterable[str]:
        return (f"{each.title} {each.reference} {each.author}" for each in self._sets)

    def choose(self, item: int) -> None:
        self._open_set(self._sets[item])

    def shown(self) -> None:
        # A list that was opened on top of this one may have changed the library.
        self._read_library("" if self.current is None else self._sets[self.current].reference)
        self._done = SokobanProgress(self.app.profile).counts(self._sets)

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        area = body(canvas).centred(max(8, len(self._sets) + 3), 72)
        inside = draw_panel(canvas, theme, area)
        for row, index, selected in self.rows(canvas, inside):
            title, *rest = progress_row(
                theme, self._captions[index], self._done[index], inside.width
            )
            canvas.write(row, inside.left, (title[0], theme.selected) if selected else title, *rest)
            if how_hard := self._sets[index].how_hard:  # Built-in titles leave room for it.
                end = inside.left + width(title[0]) - 1
                canvas.write_right(row, end, (how_hard, theme.selected if selected else theme.dim))
        draw_message(canvas, "Add your own with: arcade import FILE_OR_FOLDER", theme.dim)

    def _read_library(self, reference: str) -> None:
        """Reads the library. If it has changed, the cursor goes to the collection `reference`."""
        before, self._sets = self._sets, Library(self.app.store).everything()
        if self._in_play and not self._in_play.is_named:
            self._sets.append(self._in_play)
        self._captions = captions(self._sets)
        self._done = self._done if len(self._done) == len(self._sets) else [0] * len(self._sets)
        references = [levels.reference for levels in self._sets]
        if references != [levels.reference for levels in before]:
            row = self.current or 0
            self.recount(len(references))
            self.select(references.index(reference) if reference in references else max(row - 1, 0))

    def _find_level(self) -> None:
        self.manager.push(SearchScene(self.app, self._play))

    def _imported(self) -> LevelSet | None:
        levels = None if self.current is None else self._sets[self.current]
        return levels if levels and levels.is_named and not levels.builtin else None

    def _ask_name(self) -> None:
        if levels := self._imported():
            field, rename = TextField(levels.reference), partial(self._rename, levels)
            question = f"A new name for {levels.reference}:"
            self.manager.push(Prompt(self.app, "Rename", question, field, rename))

    def _ask_to_remove(self) -> None:
        if levels := self._imported():
            options = [
                Option("Keep it", lambda: None, Keys.NO),
                Option("Remove it; all progress stays", partial(self._remove, levels), Keys.YES),
            ]
            self.manager.push(Question(self.app, f"Remove {levels.reference}?", options))

    def _rename(self, levels: LevelSet, wanted: str) -> None:
        name = rename_collection(self.app.store, levels.reference, wanted)
        if name != levels.reference:
            self._read_library(name)
            self._reopen_level(levels, Library(self.app.store).named(name))

    def _remove(self, levels: LevelSet) -> None:
        try:
            remove_collection(self.app.store, levels.reference)
        except ArcadeError as error:
            self.manager.alerts.append(str(error))
        else:
            self._read_library("")
            self._reopen_level(levels, None)

    def _reopen_level(self, old: LevelSet, new: LevelSet | None) -> None:
        """Reopens a level of a renamed or removed collection, if one is open below this list."""
        for scene in reversed(self.manager.stack):
            if isinstance(scene, LevelScene) and scene.levels.reference == old.reference:
                news = f"is now called {new.reference}" if new else "has been removed"
                self.manager.alerts.append(f"{old.reference} {news}.")
                scene.reopen_in(new)
                return
