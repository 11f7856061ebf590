"""Connects Sokoban's screens. Each is given callbacks that open the others."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.game import DailyPuzzle, Drawing, GameScreens, MenuItem
from arcade.lazy import Lazy
from arcade.screen.scene import Scene
from arcade.sokoban.library.built_in import CAMPAIGN
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.level_set import ENDLESS, LevelSet, Trial
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import bookmark_of
from arcade.sokoban.progress.entries import SokobanEntry
from arcade.sokoban.progress.places import (
    level_at,
    needs_only_the_campaign,
    unfinished_endless_level,
)
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.unfinished import Unfinished
from arcade.sokoban.rules.board import Board, Direction
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.library.collections import CollectionsScene
from arcade.sokoban.screens.library.picker import PickerScene
from arcade.sokoban.screens.library.statistics import panel
from arcade.sokoban.screens.play.endless import EndlessScene, ask_kind
from arcade.sokoban.screens.play.kids import KIDS_SOKOBAN
from arcade.sokoban.screens.play.level_scene import BrokenLevelScene, LevelExits, OpenLevel
from arcade.sokoban.screens.play.scene import SokobanScene
from arcade.sokoban.screens.workbench.replay import SokobanReplay
from arcade.text import plural

if TYPE_CHECKING:
    from arcade.sokoban.editing.document import Document
    from arcade.sokoban.screens.editor.scene import EditorScene

_DOCUMENT: Lazy[type["Document"]] = Lazy("arcade.sokoban.editing.document:Document")
_EDITOR: Lazy[type["EditorScene"]] = Lazy("arcade.sokoban.screens.editor.scene:EditorScene")


def open_level(
    app: App, levels: LevelSet, index: int, ask_for_next: Callable[[], object] | None = None
) -> None:
    exits = LevelExits(
        open_level=partial(open_level, app, ask_for_next=ask_for_next),
        pick_level=partial(_pick_level, app),
        edit_copy=partial(_edit_copy, app),
        ask_for_next=ask_for_next,
    )
    if levels.levels[index].fault:
        app.manager.push(BrokenLevelScene(app, levels, index, exits))
    else:
        app.manager.push(SokobanScene(app, levels, index, exits))


def choose_level(app: App) -> None:
    def pick_from(levels: LevelSet) -> None:
        _pick_level(app, levels, None, partial(open_level, app))

    library, progress = Library(app.store), SokobanProgress(app.profile)
    if not (bookmark_of(app.profile) or progress.count_won(at_most=1)):
        open_level(app, library.named(CAMPAIGN), 0)
    elif needs_only_the_campaign(app.store, app.profile):
        pick_from(library.named(CAMPAIGN))
    else:
        app.manager.push(CollectionsScene(app, pick_from, partial(open_level, app)))


def play_daily(app: App, day: date) -> None:
    open_level(app, daily_level(day), 0)


def resume(app: App) -> None:
    mark = bookmark_of(app.profile)
    if mark is None:  # Another window has cleared the bookmark.
        choose_level(app)
        return
    place = level_at(app.store, app.profile, mark)
    if mark.reference.startswith(ENDLESS):
        _play_endless(app, mark.reference.removeprefix(ENDLESS), place and place[0].levels[0])
    elif place:
        open_level(app, *place)
    else:
        app.manager.alerts.append(f"That level of {mark.collection} is no longer there.")
        choose_level(app)


def choose_endless(app: App) -> None:
    ask_kind(
        app, lambda kind: _play_endless(app, kind, unfinished_endless_level(app.profile, kind))
    )


def open_editor(app: App, document: "Document | None" = None, *, is_copy: bool = False) -> None:
    document = document or _DOCUMENT.load()(app.profile.name)
    editor = _EDITOR.load()(app, document, partial(_test_play, app))
    app.manager.push(editor)
    if not is_copy:
        editor.offer_kept_drawing()


def _edit_copy(app: App, level: Level) -> None:
    copy = level._replace(title=f"{level.title} (copy)".strip(), notes=(), move_blocks=())
    open_editor(app, _DOCUMENT.load()(app.profile.name, copy_of=copy), is_copy=True)


def _test_play(app: App, level: Level, trial: Trial) -> None:
    open_level(app, LevelSet.of("", Collection((level,), "Test"))._replace(trial=trial), 0)


def _pick_level(app: App, levels: LevelSet, start: int | None, play: OpenLevel) -> None:
    app.manager.push(PickerScene(app, levels, play, start))


def _play_endless(app: App, kind: str, first: Level | None = None) -> None:
    app.manager.push(EndlessScene(app, kind, first, partial(open_level, app)))


def _unfinished(app: App) -> MenuItem | None:
    mark = bookmark_of(app.profile)
    return mark and MenuItem("Continue Sokoban", mark.summary, resume)


def _describe_daily(app: App, day: date) -> str:
    level = daily_level(day).levels[0]
    saved = Unfinished(app.profile, level.key).load()
    begun = (
        f" · {plural(saved.forwards.at, 'move')} so far"
        if saved and saved.forwards.line.moves
        else ""
    )
    return f"{level.note('Difficulty')}, par {par_of(app.store.database, level)}{begun}"


def _picture(app: App) -> Drawing:
    view = BoardView(app, Board(("######", "# *  #", "#@$ .#", "#   ##", "#####")))
    return lambda canvas, room: view.draw(
        canvas, room.inset(0, 1), view.board.start, Direction.RIGHT
    )


def _replay(app: App, entry: SokobanEntry) -> Scene:
    detail = f"{entry.name}: {entry.level.label(entry.number)}"
    return SokobanReplay(app, entry.level, entry.moves, "Replay", detail)


SCREENS = GameScreens(
    menu=[
        MenuItem("Sokoban", "Push every box onto a goal.", choose_level),
        MenuItem("Endless Sokoban", "New levels, made as you play.", choose_endless),
        MenuItem("Level editor", "Draw a level, and have the solver check it.", open_editor),
    ],
    unfinished=_unfinished,
    picture=_picture,
    replay=_replay,
    daily=DailyPuzzle(play_daily, _describe_daily),
    statistics=panel,
    kids=KIDS_SOKOBAN,
)
