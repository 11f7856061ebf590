"""The ways into Sokoban from the menu."""

from contextlib import suppress

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.sokoban.level import Collection, Level
from arcade.sokoban.saves.library import CAMPAIGN, DAILY, ENDLESS, LevelSet
from arcade.sokoban.scenes.collections import CollectionsScene
from arcade.sokoban.scenes.level_scene import Course, open_level
from arcade.sokoban.scenes.picker import PickerScene
from arcade.storage.daily import daily_level
from arcade.storage.profile import Bookmark


def choose_level(app: App) -> None:
    def pick_from(levels: LevelSet) -> None:
        app.manager.push(PickerScene(app, levels))

    if app.store.library.imported_names():
        app.manager.push(CollectionsScene(app, pick_from))
    else:
        pick_from(app.store.library.named(CAMPAIGN))


def resume(app: App, mark: Bookmark) -> None:
    """Returns to the bookmark. A saved game has its own board, so its file may have gone."""
    with suppress(ArcadeError):
        today = app.now().date()
        levels = (
            daily_level(today)
            if mark.reference == DAILY
            else app.store.library.reopen(mark.reference)
        )
        index = mark.index_in_collection
        if mark.key in levels.keys:
            moved = not levels.has_at(index, mark.key)
            open_level(app, Course(levels), levels.keys.index(mark.key) if moved else index)
            return
    saved = app.profile.sokoban.unfinished(mark.key)
    if mark.reference.startswith(ENDLESS):
        _resume_endless(app, mark.reference.removeprefix(ENDLESS), saved.level if saved else None)
    elif saved:
        levels = LevelSet.of(mark.reference, Collection((saved.level,), mark.collection))
        open_level(app, Course(levels), 0)
    else:
        app.manager.alerts.append(f"That level of {mark.collection} is no longer there.")
        choose_level(app)


def _resume_endless(app: App, difficulty: str, level: Level | None) -> None:
    from arcade.sokoban.generator import Difficulty
    from arcade.sokoban.scenes.endless import EndlessScene

    known = {each.value: each for each in Difficulty}
    scene = EndlessScene(app, known.get(difficulty, Difficulty.EASY))
    app.manager.push(scene)
    if level:
        scene.play(level)
