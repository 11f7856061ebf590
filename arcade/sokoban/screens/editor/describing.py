"""The dialogs for the words around a level: its title, author and notes."""

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Prompt
from arcade.kit.scenes.text_editor import TextEditor
from arcade.screen.text_field import TextField
from arcade.sokoban.formats.in_place.notes import typed_notes
from arcade.sokoban.screens.editor.state import Desk


def ask_for(app: App, desk: Desk, field: str) -> None:
    level = desk.draft.level
    described = {"title": level.title, "author": level.author}

    def accept(text: str) -> None:
        desk.draft.describe(**described | {field: text.strip()})
        desk.refresh()

    question = f"The level's {field}:"
    app.manager.push(Prompt(app, field.title(), question, TextField(described[field]), accept))


def edit_notes(app: App, desk: Desk) -> None:
    """Each key reaches the draft at once, so that it is autosaved. A visit is one undo step."""

    def changed(lines: list[str]) -> None:
        desk.draft.annotate(typed_notes(lines))
        desk.refresh()

    desk.draft.end_run()
    app.manager.push(TextEditor(app, "Notes", desk.draft.level.notes, changed))
