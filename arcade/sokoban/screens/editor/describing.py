"""The dialogs for the words around a level: its title, author and notes."""

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Prompt
from arcade.kit.scenes.text_editor import TextEditor
from arcade.screen.text_field import TextField
from arcade.sokoban.formats.in_place.notes import typed_notes
from arcade.sokoban.screens.editor.state import EditorState


def ask_for(app: App, state: EditorState, field: str) -> None:
    level = state.draft.level
    described = {"title": level.title, "author": level.author}

    def accept(text: str) -> None:
        state.draft.describe(**described | {field: text.strip()})
        state.refresh()

    question = f"The level's {field}:"
    app.manager.push(Prompt(app, field.title(), question, TextField(described[field]), accept))


def edit_notes(app: App, state: EditorState) -> None:
    """Each key reaches the draft at once, so that it is autosaved. A visit is one undo step."""

    def changed(lines: list[str]) -> None:
        state.draft.annotate(typed_notes(lines))
        state.refresh()

    state.draft.end_run()
    app.manager.push(TextEditor(app, "Notes", state.draft.level.notes, changed))
