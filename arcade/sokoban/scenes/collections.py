"""The library's collections, with the player's progress in each."""

from collections.abc import Callable, Iterable

from arcade.kit.app import App
from arcade.kit.lists import ListScene
from arcade.screen.canvas import Canvas, Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel, progress_bar
from arcade.sokoban.saves.library import LevelSet, Library
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.text import fit


def progress_row(theme: Theme, levels: LevelSet, done: int, room: int) -> list[Span]:
    total, bar = len(levels.keys), room // 4
    return [
        (fit(f" {levels.title}", room - bar - 13) + " ", theme.text),
        *progress_bar(theme, done, total, bar),
        (f"{done}/{total} ".rjust(12), theme.dim),
    ]


class CollectionsScene(ListScene):
    title = "Collections"
    about = ("'arcade import' adds level files and folders to this list.",)

    def __init__(
        self, app: App, open_set: Callable[[LevelSet], object], current: LevelSet | None = None
    ) -> None:
        self._sets = Library(app.store).everything()
        references = [levels.reference for levels in self._sets]
        if current and current.reference not in references:
            self._sets.append(current)
            references.append(current.reference)
        mark = SokobanProgress(app.profile).bookmark.read_one()
        last = current.reference if current else mark.reference if mark else ""
        super().__init__(app, len(self._sets), references.index(last) if last in references else 0)
        self._open_set = open_set
        self._done: list[int] = []

    def search_texts(self) -> Iterable[str]:
        return (f"{each.title} {each.reference} {each.author}" for each in self._sets)

    def choose(self, item: int) -> None:
        self._open_set(self._sets[item])

    def shown(self) -> None:
        solved = SokobanProgress(self.app.profile).solved()
        self._done = [levels.count_solved(solved) for levels in self._sets]

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        area = body(canvas).centred(max(8, len(self._sets) + 3), 72)
        inside = draw_panel(canvas, theme, area)
        for row, index, selected in self.rows(canvas, inside):
            title, *rest = progress_row(theme, self._sets[index], self._done[index], inside.width)
            canvas.write(row, inside.left, (title[0], theme.selected) if selected else title, *rest)
        draw_message(canvas, "Add your own with: arcade import FILE_OR_FOLDER", theme.dim)
