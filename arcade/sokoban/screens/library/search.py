"""Searches the whole library as the player types. Before that, it lists the begun levels."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.scenes.lists import ListScene
from arcade.screen.canvas import Canvas, Span
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.search import FoundLevel, LibrarySearch
from arcade.sokoban.progress.bookmark import Bookmark
from arcade.sokoban.progress.places import BegunLevel, begun_levels, level_at
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.screens.play.level_scene import OpenLevel
from arcade.text import fit, plural

_MOST_MATCHES = 500
_WIDEST = 120


class _Item(NamedTuple):
    collection: str
    number: int
    title: str
    author: str
    key: str
    locate: Callable[[], tuple[LevelSet, int] | None]


class SearchScene(ListScene):
    title = "Find a level"
    about = ("Type words from a title, an author or a collection. Case and accents are ignored.",)
    choose_word = "play"
    if_empty = ""  # The message row already says that nothing matches.

    def __init__(self, app: App, play: OpenLevel) -> None:
        super().__init__(app, 0)
        self._play = play
        self._items: list[_Item] = []
        self._summary = ""
        self._is_solved = lru_cache(_MOST_MATCHES)(SokobanProgress(app.profile).is_solved)
        self._library = LibrarySearch(app.store)
        self.begin_search()

    def shown(self) -> None:
        """Searches again, since a level may have been won or the library may have changed."""
        self._is_solved.cache_clear()
        self._library = LibrarySearch(self.app.store)
        self.search_again()

    def matching(self, wanted: str) -> Sequence[int]:
        if wanted.strip():
            matches = self._library.find(wanted, _MOST_MATCHES + 1)
            self._items = list(map(_found, matches[:_MOST_MATCHES]))
            self._summary = plural(len(matches), "level") if matches else "Nothing matches."
            if len(matches) > _MOST_MATCHES:
                self._summary = f"The first {_MOST_MATCHES} levels. Type more to find others."
        else:
            titles = {levels.reference: levels.title for levels in self._library.sets}
            self._items = [self._begun(each, titles) for each in begun_levels(self.app.profile)]
            begun = "Levels you have begun, latest first. " if self._items else ""
            self._summary = f"{begun}Type a title, author or collection."
        return range(len(self._items))

    def end_search(self) -> None:
        self.back()

    def choose(self, item: int) -> None:
        if place := self._items[item].locate():
            self._play(*place)
        else:
            self.manager.alerts.append("That level is no longer there.")

    def draw(self, canvas: Canvas) -> None:
        theme, room = self.theme, body(canvas)
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        area = room.centred(room.height, min(_WIDEST, room.width - 4))
        for row, index, selected in self.rows(canvas, area):
            spans = self._row(self._items[index], area.width)
            if selected:
                spans = [(text, theme.selected) for text, _ in spans]
            canvas.write(row, area.left, *spans)
        draw_message(canvas, self._summary, theme.dim)

    def _row(self, item: _Item, room: int) -> list[Span]:
        theme, quarter = self.theme, room // 4
        title = fit(item.title or f"Level {item.number}", room - 2 * quarter - 12)
        return [
            (" ✓ " if self._is_solved(item.key) else "   ", theme.good),
            (f"{title} ", theme.text),
            (f"{fit(item.author, quarter)} ", theme.dim),
            (f"{fit(item.collection, quarter)}{item.number:>6} ", theme.dim),
        ]

    def _begun(self, level: BegunLevel, titles: dict[str, str]) -> _Item:
        collection = titles.get(level.reference) or _name_outside_the_library(level.reference)
        mark = Bookmark(level.reference, collection, level.number - 1, level.key)
        locate = partial(level_at, self.app.store, self.app.profile, mark)
        return _Item(collection, level.number, level.title, level.author, level.key, locate)


def _found(match: FoundLevel) -> _Item:
    levels, number, title, author, key = match
    return _Item(levels.title, number, title, author, key, lambda: (levels, number - 1))


def _name_outside_the_library(reference: str) -> str:
    """Returns the file's name, or a word such as Endless for a level that has no file."""
    path = Path(reference)
    return path.name if path.is_absolute() else reference.partition(":")[0].capitalize()
