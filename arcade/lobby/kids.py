"""The kids' corner: a big picture for each game, above the stars of its ladder."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Games, KidsActivity, KidsRound
from arcade.kit.keys import Keys
from arcade.kit.kids.pictures import draw_frame, draw_ladder, scale_of
from arcade.kit.kids.scene import KidsScene
from arcade.lobby.kids_win import KidsWinScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas


def kids_activities(games: Games) -> list[KidsActivity]:
    return [activity for game in games if (activity := game.screens.load().kids)]


def open_kids_corner(games: Games, app: App) -> None:
    app.manager.push(KidsCornerScene(app, kids_activities(games)))


class KidsCornerScene(KidsScene):
    def __init__(self, app: App, activities: list[KidsActivity]) -> None:
        super().__init__(app, self._let_go)
        self._activities = activities
        self._pictures = [activity.picture(app) for activity in activities]
        self._ladders: list[list[bool]] = []
        self._chosen = self._rung = 0
        app.manager.terminal.hold(held=True)

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_steps(self._move, "", ""),
            self.bind(Keys.SELECT, lambda: self._open(self._chosen, self._rung)),
        ]

    def closing_bindings(self) -> list[Binding]:
        """The way back has no key, so not even a window that is too small has one."""
        return [self.bind((), self._let_go)]

    def shown(self) -> None:
        self._ladders = [activity.ladder(self.app.profile) for activity in self._activities]
        self._rung = _next_rung(self._ladders[self._chosen])

    def close(self) -> None:
        self.manager.terminal.hold(held=False)

    def draw(self, canvas: Canvas) -> None:
        theme, scale, count = self.theme, scale_of(canvas), len(self._activities)
        room = canvas.area._replace(height=canvas.height - 1).centred(
            23 * scale, 40 * scale * count
        )
        width, for_stars = room.width // count, 4 + 4 * scale
        for index, (picture, ladder) in enumerate(zip(self._pictures, self._ladders, strict=True)):
            tile = Area(room.top, room.left + index * width, room.height - for_stars, width)
            is_chosen = index == self._chosen
            picture(canvas, tile.inset(1, 2))
            draw_frame(canvas, theme, tile.inset(0, 1), lit=is_chosen)
            canvas.on_click(tile, partial(self._open, index, len(ladder)))
            stars = tile._replace(top=tile.bottom, height=for_stars)
            marked = self._rung if is_chosen else None
            draw_ladder(canvas, theme, stars, ladder, marked, partial(self._open, index))
        self.draw_leaving_word(canvas)

    def _move(self, rows: int, columns: int) -> None:
        self._chosen = max(0, min(self._chosen + columns, len(self._activities) - 1))
        highest = _next_rung(self._ladders[self._chosen])
        self._rung = highest if columns else max(0, min(self._rung - rows, highest))

    def _open(self, index: int, rung: int) -> None:
        """A rung that is out of reach stands for the next one to win."""
        self._chosen, ladder = index, self._ladders[index]
        is_won = rung < len(ladder) and ladder[rung]
        self._play(rung if is_won else _next_rung(ladder))

    def _play(self, rung: int) -> None:
        activity = self._activities[self._chosen]
        ladder, celebrate = activity.ladder(self.app.profile), partial(self._celebrate, rung)
        self.manager.uncover(self)
        self.manager.push(activity.play(self.app, KidsRound(rung, ladder, celebrate, self._let_go)))

    def _celebrate(self, rung: int) -> None:
        ladder = self._activities[self._chosen].ladder(self.app.profile)
        self.manager.uncover(self)
        self.manager.push(KidsWinScene(self.app, ladder, rung, self._play, self._let_go))

    def _let_go(self) -> None:
        self.manager.uncover(self)
        self.manager.pop()


def _next_rung(ladder: list[bool]) -> int:
    return len(ladder) - 1 if all(ladder) else ladder.index(False)
