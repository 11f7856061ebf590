"""The kids' corner's menu, with a big picture for each game and the stars won in the chosen one."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Games, KidsActivity, KidsRound
from arcade.kit.keys import Keys
from arcade.kit.kids.pictures import draw_frame, draw_ladder, scale_of
from arcade.kit.kids.scene import KidsScene, LockedScene
from arcade.kit.leaving_word import LeavingWord
from arcade.lobby.kids_animals import AnimalsScene, give_free_animal
from arcade.lobby.kids_trophy import KidsTrophyScene
from arcade.lobby.kids_win import KidsWinScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.storage.profile import Profile
from arcade.text import clip


def open_kids_corner(games: Games, app: App) -> None:
    """Opens the corner at the choice of animals. The app's current player does not change."""
    word = LeavingWord(partial(_leave, app))
    app.manager.push(AnimalsScene(app, word, partial(_enter, games, app, word)))


def open_kids_corner_by_name(games: Games, app: App) -> None:
    """Opens the corner with the app's current player as the child."""
    give_free_animal(app, app.profile)
    _enter(games, app, LeavingWord(partial(_leave, app)), app.profile)


def _enter(games: Games, app: App, word: LeavingWord, child: Profile) -> None:
    activities = [activity for game in games if (activity := game.screens.load().kids)]
    app.manager.push(KidsCornerScene(app, word, activities, child))


def _leave(app: App) -> None:
    while app.manager.stack and isinstance(app.manager.stack[-1], KidsScene):
        app.manager.pop()


class KidsCornerScene(LockedScene):
    """No key leads back to the animals, so a child cannot wander into another child's games."""

    def __init__(
        self, app: App, word: LeavingWord, activities: list[KidsActivity], child: Profile
    ) -> None:
        super().__init__(app, word)
        self._child = child
        self._activities = activities
        self._pictures = [activity.picture(app) for activity in activities]
        self._ladders: list[list[bool]] = []
        self._chosen = self._rung = 0

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_steps(self._move),
            self.bind(Keys.SELECT, lambda: self._open(self._chosen, self._rung)),
        ]

    def shown(self) -> None:
        self._ladders = [activity.ladder(self._child) for activity in self._activities]
        self._rung = _next_rung(self._ladders[self._chosen])

    def draw(self, canvas: Canvas) -> None:
        theme, scale, count = self.theme, scale_of(canvas), len(self._activities)
        room = canvas.area._replace(height=canvas.height - 1).centred(
            23 * scale, 40 * scale * count
        )
        width, for_stars = room.width // count, 10 * scale
        for index, (picture, ladder) in enumerate(zip(self._pictures, self._ladders, strict=True)):
            tile = Area(room.top, room.left + index * width, room.height - for_stars, width)
            picture(canvas, tile.inset(1, 2))
            draw_frame(canvas, theme, tile.inset(0, 1), lit=index == self._chosen)
            if index != self._chosen and any(ladder):
                won = " ★" * sum(ladder) + " "
                canvas.centre(tile.bottom - 1, (won, theme["star"]), within=tile)
            canvas.on_click(tile, partial(self._open, index, len(ladder)))
        stars = room._replace(top=room.bottom - for_stars, height=for_stars)
        open_rung = partial(self._open, self._chosen)
        draw_ladder(canvas, theme, stars, self._ladders[self._chosen], self._rung, open_rung)
        name = clip(self._child.name, canvas.width // 2)
        canvas.write(canvas.height - 1, 2, (name, theme.title))
        self.word.draw(canvas, theme)

    def _move(self, rows: int, columns: int) -> None:
        self._chosen = max(0, min(self._chosen + columns, len(self._activities) - 1))
        highest = _next_rung(self._ladders[self._chosen])
        self._rung = highest if columns else max(0, min(self._rung - rows, highest))

    def _open(self, index: int, rung: int) -> None:
        """Plays the rung if it has been won before, and otherwise the first rung that has not."""
        self._chosen, ladder = index, self._ladders[index]
        is_won = rung < len(ladder) and ladder[rung]
        self._play(rung if is_won else _next_rung(ladder))

    def _play(self, rung: int) -> None:
        activity = self._activities[self._chosen]
        ladder = activity.ladder(self._child)
        celebrate = partial(self._celebrate, rung, ladder)
        kids_round = KidsRound(self._child, rung, ladder, celebrate, self.word)
        self.manager.uncover(self)
        self.manager.push(activity.play(self.app, kids_round))

    def _celebrate(self, rung: int, ladder_before: list[bool]) -> None:
        ladder = self._activities[self._chosen].ladder(self._child)
        self.manager.uncover(self)
        # The trophy is shown for the win that completes the ladder, and for later top-rung wins.
        if all(ladder) and (not all(ladder_before) or rung == len(ladder) - 1):
            self.manager.push(KidsTrophyScene(self.app, self.word, len(ladder), self._child.animal))
        else:
            self.manager.push(KidsWinScene(self.app, self.word, ladder, rung, self._play))


def _next_rung(ladder: list[bool]) -> int:
    return len(ladder) - 1 if all(ladder) else ladder.index(False)
