"""A line of text being typed."""

from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input, Key, Paste
from arcade.screen.scene import Typing
from arcade.screen.theme import Theme
from arcade.text import fit, printable, width

_LONGEST_TYPED = 1000  # a field with room for more is meant to be pasted into


class TextField:
    """A field starts with its text selected, so that typing replaces a suggestion."""

    def __init__(self, text: str = "", longest: int = 200) -> None:
        self.text = text
        self.typing = Typing.PASTES if longest > _LONGEST_TYPED else Typing.WORDS
        self._longest = longest
        self._selected = bool(text)

    def handle(self, event: Input) -> bool:
        """Types the event's text into the field. Returns False if the event has no text."""
        if isinstance(event, Paste):
            self._type(" ".join(event.text.split()))
        elif isinstance(event, Key) and event.text:
            self._type(event.text)
        else:
            return False
        return True

    def erase(self) -> None:
        self.text = "" if self._selected else self.text[:-1]
        self.deselect()

    def clear(self) -> None:
        self.text = ""
        self.deselect()

    def deselect(self) -> None:
        self._selected = False

    def _type(self, text: str) -> None:
        self.text = (("" if self._selected else self.text) + printable(text))[: self._longest]
        self.deselect()

    def draw(self, canvas: Canvas, theme: Theme, area: Area) -> None:
        shown = self.text[-area.width :]
        while shown and width(shown) >= area.width:
            shown = shown[1:]
        canvas.write(area.top, area.left, (fit("", area.width), theme["field"]))
        style = theme.selected if self._selected else theme["field"]
        canvas.write(area.top, area.left, (shown, style), (" ", theme["caret"]))
