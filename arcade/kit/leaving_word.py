"""The word that an adult types to leave the kids' corner."""

from collections.abc import Callable

from arcade.screen.canvas import Canvas
from arcade.screen.theme import Theme

_WORD = "grownup"


class LeavingWord:
    """Tracks how much of the word has been typed.

    All the corner's screens share one, because a win can change the screen in mid-word.
    """

    def __init__(self, leave: Callable[[], object]) -> None:
        self._leave = leave
        self._letters_typed = 0

    def takes(self, key: str) -> bool:
        """Returns True if the key begins or continues the word.

        Such a key must not reach a game.
        """
        if key != _WORD[self._letters_typed]:
            self._letters_typed = 0
        if key != _WORD[self._letters_typed]:
            return False
        self._letters_typed += 1
        if self._letters_typed == len(_WORD):
            self._leave()
        return True

    def draw(self, canvas: Canvas, theme: Theme) -> None:
        typed, rest = _WORD[: self._letters_typed], _WORD[self._letters_typed :]
        words = ("To leave, type ", theme.dim), (typed, theme.good), (rest, theme.dim)
        canvas.write_right(canvas.height - 1, canvas.width - 2, *words)
