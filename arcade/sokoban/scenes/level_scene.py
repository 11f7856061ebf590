"""A level's place among others, and the ways to move on from it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.screen.bindings import Binding
from arcade.sokoban.saves.library import LevelSet
from arcade.storage.profile import Bookmark


class Course(NamedTuple):
    levels: LevelSet
    trial: bool = False  # a test in the editor, which leaves no record
    supply_next: Callable[[], object] | None = None  # for levels that are made as they are needed


class LevelScene(ArcadeScene):
    """What a playable level and a broken one have in common."""

    title = "Sokoban"

    def __init__(self, app: App, course: Course, index: int) -> None:
        super().__init__(app)
        self.course = course
        self.levels = course.levels
        self.index = index
        self.level = self.levels.levels[index]
        self.label = self.level.label(index + 1) if self.has_others() else self.level.title

    @property
    def is_secret(self) -> bool:
        """The day's solution is not to be seen, nor worked out in the editor, before a finish."""
        day = self.levels.daily
        return bool(day) and not self.app.profile.has_finished_daily(day, "Sokoban")

    def has_next(self) -> bool:
        return bool(self.course.supply_next) or self.index + 1 < len(self.levels.keys)

    def travel_bindings(self) -> list[Binding]:
        others = self.has_others
        return [
            self.bind(Command.LEVELS, self._pick_level, "Choose a level", "levels", others),
            self.bind(Command.NEXT_LEVEL, self.next_level, "Next level", "next", self.has_next),
            self.bind(
                Command.PREVIOUS_LEVEL, partial(self._go_by, -1), "Previous level", "", others
            ),
            self.bind(Command.RANDOM_LEVEL, self._random_level, "A random level", "", others),
            self.bind(Command.EDIT, self._edit_copy, "Edit a copy", "", self._can_edit),
        ]

    def back(self) -> None:
        """Leaves the level, and the win or the picker that may be over it."""
        self.manager.uncover(self)
        self.manager.pop()

    def start_afresh(self) -> None:
        self._go_to(self.course, self.index)

    def next_level(self) -> None:
        if self.course.supply_next:
            self.back()
            self.course.supply_next()
        else:
            self._go_by(1)

    def keep_place(self, index: int) -> None:
        levels = self.levels
        if levels.keys[index] and not self.course.trial:
            bookmark = Bookmark(levels.reference, levels.title, index, levels.keys[index])
            if self.app.profile.bookmark.read_one() != bookmark:
                self.app.profile.bookmark.write_one(bookmark)

    def has_others(self) -> bool:
        return len(self.levels.keys) > 1

    def _can_edit(self) -> bool:
        return bool(self.level.rows) and not self.course.trial and not self.is_secret

    def _go_by(self, way: int) -> None:
        if 0 <= self.index + way < len(self.levels.keys):
            self._go_to(self.course, self.index + way)

    def _go_to(self, course: Course, index: int) -> None:
        self.back()  # first, since the same board may be opened again and must be saved
        open_level(self.app, course, index)

    def _random_level(self) -> None:
        others = [
            index for index, key in enumerate(self.levels.keys) if key and index != self.index
        ]
        if others:
            self._go_to(self.course, self.app.random.choice(others))

    def _pick_level(self) -> None:
        from arcade.sokoban.scenes.picker import PickerScene

        def go(levels: LevelSet, index: int) -> None:
            self._go_to(Course(levels), index)

        self.manager.push(PickerScene(self.app, self.levels, go, self.index))

    def _edit_copy(self) -> None:
        from arcade.sokoban.editor.scene import edit_copy

        edit_copy(self.app, self.level)


def open_level(app: App, course: Course, index: int) -> None:
    from arcade.sokoban.scenes.broken import BrokenLevelScene
    from arcade.sokoban.scenes.play import SokobanScene

    scene = BrokenLevelScene if course.levels.levels[index].fault else SokobanScene
    app.manager.push(scene(app, course, index))


def where_to_start(app: App, levels: LevelSet) -> int:
    """The level that was left unfinished, or else the first unsolved."""
    progress, mark = app.profile.sokoban, app.profile.bookmark.read_one()
    if mark and mark.reference == levels.reference:
        is_open = not progress.solutions(mark.key) or progress.unfinished(mark.key)
        if is_open and levels.has_at(mark.index_in_collection, mark.key):
            return mark.index_in_collection
    return levels.first_unsolved(progress.solved())
