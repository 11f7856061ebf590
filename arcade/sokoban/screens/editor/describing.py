"""Opens the dialogs that edit titles, authors and notes."""

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Prompt
from arcade.kit.scenes.text_editor import TextEditor
from arcade.screen.text_field import TextField
from arcade.sokoban.editing.document import Document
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


def ask_for_collection(app: App, state: EditorState, document: Document, field: str) -> None:
    """The answer is written to the file at once."""
    old, write = {
        "title": (document.collection.title, document.set_collection_title),
        "author": (document.collection.author, document.set_collection_author),
    }[field]

    def accept(text: str) -> None:
        if text.strip() != old:
            write(text.strip())
            state.refresh()
            state.remark = f"The collection's {field} is saved."

    question = f"The collection's {field}:"
    app.manager.push(Prompt(app, f"Collection {field}", question, TextField(old), accept))


def edit_notes(app: App, state: EditorState) -> None:
    """Updates the draft at every key, so that it is autosaved. One undo reverts all the typing."""

    def changed(lines: list[str]) -> None:
        state.draft.annotate(typed_notes(lines))
        state.refresh()

    state.draft.end_run()
    app.manager.push(TextEditor(app, "Notes", state.draft.level.notes, changed))
