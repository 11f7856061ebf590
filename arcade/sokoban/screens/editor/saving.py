"""Saves the editor's drawing, and makes sure that it is never lost unless the player agrees."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Prompt, Question
from arcade.screen.text_field import TextField
from arcade.sokoban.editing.document import Document
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.progress.drawings import Drawings, KeptDrawing
from arcade.sokoban.screens.editor.verdict import Verdict
from arcade.text import printable

Action = Callable[[], object]

_RESCUE_FILE = "rescued-levels.sok"


class Saving:
    def __init__(self, app: App, document: Document, verdict: Verdict, saved: Action) -> None:
        self._app = app
        self._document = document
        self._verdict = verdict
        self._saved = saved
        self._drawings = Drawings(app.profile)
        self._identity = os.urandom(8).hex()
        self._kept: KeptDrawing | None = None

    def keep_drawing(self) -> None:
        """Stores an unsaved drawing in case the program is killed, and drops it once saved."""
        drawing = self._document.to_keep(self._identity) if self._document.unsaved else None
        if drawing != self._kept:
            self._kept = drawing
            self._drawings.keep(self._identity, drawing)

    def offer_kept_drawing(self, restored: Action) -> None:
        def restore() -> None:
            assert kept
            self._document.restore(kept)
            # This window keeps its own copy, because the other window may still be open.
            self.keep_drawing()
            forget()
            restored()

        if kept := self._drawings.latest(self._document.full_path):
            forget = partial(self._drawings.keep, kept.identity, None)
            options = [
                Option("Continue it", restore, SokobanKeys.YES),
                Option("Not now", lambda: None, SokobanKeys.NO),
                Option("Discard it", forget, SokobanKeys.DISCARD),
            ]
            self._app.manager.push(Question(self._app, "You have an unsaved drawing", options))

    def confirm_then(self, action: Action) -> None:
        """Runs the action, but first asks what to do with any unsaved changes."""

        def discard() -> None:
            self._document.open(self._document.index)
            action()

        if not self._document.unsaved:
            action()
            return
        options = [
            Option("Save", partial(self.save, action), SokobanKeys.SAVE),
            Option("Discard the changes", discard, SokobanKeys.DISCARD),
            Option("Keep editing", lambda: None, SokobanKeys.KEEP_EDITING),
        ]
        self._app.manager.push(Question(self._app, "This level has unsaved changes", options))

    def save(self, then: Action = lambda: None) -> None:
        def save_to(path: Path) -> None:
            self._document.save(path, self._verdict.solution)
            self._saved()
            then()

        def save_as(name: str) -> None:
            path = Path(os.path.expanduser(name.strip()))  # noqa: PTH111 - Path's raises on ~nobody
            if path.name in ("", ".."):
                raise ArcadeError("Type the name of a file.")
            save_to(path if path.suffix else path.with_name(f"{path.name}.sok"))

        if self._document.path:
            try:
                save_to(self._document.path)
            except ArcadeError as error:  # The prompt below then offers another file.
                self._app.manager.alerts.append(str(error))
            else:
                return
        field = TextField(printable(str(self._document.suggested_path)), longest=1000)
        question = "File (if it exists, the level is added to it):"
        self._app.manager.push(Prompt(self._app, "Save", question, field, save_as))

    def rescue(self) -> None:
        """Writes an unsaved level to a file, since Ctrl-C or a hang-up leaves no time to ask."""
        self.keep_drawing()
        if not self._document.unsaved:
            return
        database, alerts = self._app.store.database, self._app.manager.alerts
        try:
            with database.keeping_others_out():
                self._document.save(database.folder / _RESCUE_FILE, "")
        except (ArcadeError, OSError) as error:
            alerts.append(f"The unsaved level could not be kept: {error}")
        else:
            alerts.append(f"The unsaved level was kept in {database.folder / _RESCUE_FILE}.")
