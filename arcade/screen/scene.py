"""What the manager needs from a screen."""

from collections.abc import Sequence
from enum import Enum, auto

from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Input


class Typing(Enum):
    """What a prompt expects."""

    WORDS = auto()
    PASTES = auto()  # of several lines, such as a solution


class Scene:
    """Handles events and draws. The manager draws the last row, the footer, from the bindings."""

    # The window that it needs, in rows and columns.
    smallest = (12, 40)
    # An overlay is drawn on top of the scene below it.
    overlay = False

    @property
    def bindings(self) -> Sequence[Binding]:
        """The first that has the key, and whose `when` holds, gets it. The last leads back."""
        raise NotImplementedError

    @property
    def typing(self) -> Typing | None:
        """None unless keys type text just now."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def intercept(self, event: Input) -> bool:
        """Sees every input before the bindings do, and returns True to keep it from them."""
        return False

    def shown(self) -> None:
        """The player can now see the scene and act on it. It may open or close scenes."""

    def hidden(self) -> None:
        """The scene was covered, the window became too small, or it is about to close."""

    def close(self) -> None:
        """The scene is gone, by whatever way out: the time to save."""
