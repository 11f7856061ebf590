"""The screen for winning every round of a game. It shows the stars, the animal and a trophy."""

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.kids.animals import ANIMALS, draw_animal
from arcade.kit.kids.pictures import draw_ladder, draw_trophy, scale_of
from arcade.kit.kids.scene import KidsCelebration
from arcade.kit.leaving_word import LeavingWord
from arcade.kit.scenes.effects import Effect
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas

_SECONDS_TO_LIGHT_UP = 1.5
_STAGE_ROWS = 13


class KidsTrophyScene(KidsCelebration):
    def __init__(self, app: App, word: LeavingWord, rungs: int, animal: str) -> None:
        super().__init__(app, word)
        self._rungs = rungs
        self._animal = animal
        self._lighting_up = Effect(app, _SECONDS_TO_LIGHT_UP)

    def own_bindings(self) -> list[Binding]:
        return [self.bind(Keys.SELECT, self.back, when=self.accepts_keys)]

    def draw(self, canvas: Canvas) -> None:
        theme, scale = self.theme, scale_of(canvas)
        room = self.draw_buttons(canvas).centred(23 * scale, 66 * scale)
        stars = room._replace(height=room.height - _STAGE_ROWS * scale)
        lit = int(self._lighting_up.progress() * self._rungs)
        draw_ladder(canvas, theme, stars, [rung < lit for rung in range(self._rungs)], None)
        stage = Area(stars.bottom, room.left, _STAGE_ROWS * scale, room.width)
        canvas.on_click(stage, self.back)
        if self._animal in ANIMALS:
            stage = stage.centred(stage.height, 58 * scale)
            card = stage._replace(width=26 * scale)
            draw_animal(canvas, theme, card, self._animal)
            stage = stage._replace(left=card.right, width=stage.width - card.width)
        draw_trophy(canvas, theme, stage, 2 * scale)
        self.draw_confetti(canvas, room)
