"""The first screen of the kids' corner, where a child picks the animal that stands for them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain, count

from arcade.errors import OutOfReachError
from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.kids.animals import ANIMALS, draw_animal
from arcade.kit.kids.pictures import draw_frame, scale_of
from arcade.kit.kids.scene import LockedScene
from arcade.kit.leaving_word import LeavingWord
from arcade.kit.settings import NAME
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.storage.profile import Profile
from arcade.text import clip

_ACROSS, _DOWN = 3, 2
_LAST_CHOSEN = "kids_animal"


class AnimalsScene(LockedScene):
    def __init__(self, app: App, word: LeavingWord, enter: Callable[[Profile], object]) -> None:
        super().__init__(app, word)
        self._enter = enter
        self._names: dict[str, str] = {}
        self._chosen = 0

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_steps(self._move),
            self.bind(Keys.SELECT, lambda: self._choose(ANIMALS[self._chosen])),
        ]

    def shown(self) -> None:
        self._names = self.app.store.names_by_animal()
        last = self.app.store.preferences.value(_LAST_CHOSEN)
        self._chosen = ANIMALS.index(last) if last in ANIMALS else 0

    def draw(self, canvas: Canvas) -> None:
        theme, scale = self.theme, scale_of(canvas)
        above_the_word = canvas.area._replace(height=canvas.height - 1)
        room = above_the_word.centred((12 * scale - 1) * _DOWN, 24 * scale * _ACROSS)
        height, width = room.height // _DOWN, room.width // _ACROSS
        for index, animal in enumerate(ANIMALS):
            row, column = divmod(index, _ACROSS)
            tile = Area(room.top + row * height, room.left + column * width, height, width)
            frame = tile._replace(height=height - 1).inset(0, 1)
            draw_frame(canvas, theme, frame, lit=index == self._chosen)
            draw_animal(canvas, theme, frame.inset(1, 2), animal)
            name = clip(self._names.get(animal, ""), frame.width)
            canvas.centre(frame.bottom, (name, theme.title), within=frame)
            canvas.on_click(tile, partial(self._choose, animal))
        self.word.draw(canvas, theme)

    def _move(self, rows: int, columns: int) -> None:
        row, column = divmod(self._chosen, _ACROSS)
        if 0 <= row + rows < _DOWN and 0 <= column + columns < _ACROSS:
            self._chosen += rows * _ACROSS + columns

    def _choose(self, animal: str) -> None:
        store = self.app.store
        child = store.profile(store.names_by_animal().get(animal) or self._new_name(animal))
        child.take_animal(animal)
        store.preferences.remember(_LAST_CHOSEN, animal)
        self.manager.pop()
        self._enter(child)

    def _new_name(self, animal: str) -> str:
        """Returns a free name for the animal's player, such as Cat or Cat 2.

        The current player's name counts as taken, even if nothing is saved under it yet.
        """
        app, plain = self.app, animal.capitalize()
        in_use = *app.store.names(), app.profile.name, app.settings[NAME] or ""
        taken = {name.casefold() for name in in_use}
        names = chain([plain], (f"{plain} {number}" for number in count(2)))
        return next(name for name in names if name.casefold() not in taken)


def give_free_animal(app: App, child: Profile) -> None:
    """Gives an animal to a child who came in by name, so that they can pick it next time.

    A player who has earned stars outside the corner gets no animal, since any child could then pick
    it and play on their record.
    """
    with suppress(OutOfReachError):  # the child can play without one
        taken = app.store.names_by_animal()
        free = [animal for animal in ANIMALS if animal not in taken]
        if free and not child.animal and not child.stars():
            child.take_animal(free[0])
