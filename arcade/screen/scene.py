"""What the manager needs from a screen."""

from collections.abc import Sequence
from enum import Enum, auto

from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Input


class Typing(Enum):
    """What a prompt expects."""

    WORDS = auto()
    PASTES = auto()  # text of several lines, such as a solution


class Scene:
    """Handles events and draws. The manager draws the last row, the footer, from the bindings."""

    # The window that it needs, in rows and columns.
    smallest = (12, 40)
    # An overlay is drawn on top of the scene below it.
    overlay = False

    @property
    def bindings(self) -> Sequence[Binding]:
        """A key runs the first binding that has it and whose `when` is true.

        The last binding must be the one that leaves the scene.
        """
        raise NotImplementedError

    @property
    def typing(self) -> Typing | None:
        """The kind of text that is being typed, or None if keys are commands just now."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def intercept(self, event: Input) -> bool:
        """Sees every input before the bindings do, and returns True to keep it from them."""
        return False

    def shown(self) -> None:
        """Is called when the player can see and use the scene. It may open or close scenes."""

    def hidden(self) -> None:
        """Is called when the scene is covered, no longer fits the window, or is about to close."""

    def close(self) -> None:
        """Is called when the scene closes, for any reason. This is the time to save."""
