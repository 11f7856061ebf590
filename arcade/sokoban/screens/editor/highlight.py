"""Tints the selected squares, including walls, on a board that is already drawn."""

from functools import cache

from arcade.screen.canvas import DEFAULT_COLOUR, Area, Canvas, Line, Style
from arcade.screen.theme import Colours, Theme
from arcade.sokoban.screens.board.view import BoardView

# xterm has 16 named colours, then a cube with six steps a side, and then greys.
_CUBE, _GREYS = 16, 232
_BLUE = (0, 3, 5)
_BLUE_SHARE = 0.45


def highlight(canvas: Canvas, theme: Theme, view: BoardView, squares: Area) -> None:
    board = view.board
    top, left = view.pixel_of(board.square(squares.top, squares.left))
    last = board.square(squares.bottom - 1, squares.right - 1)
    bottom, right = view.pixel_of(last + board.stride)[0], view.pixel_of(last + 1)[1]
    can_tint = theme.colours is Colours.FULL and theme.palette
    for row in range(max(top // 2, 0), min((bottom + 1) // 2, canvas.height)):
        characters, styles = canvas.line(row)
        has_upper, has_lower = top <= 2 * row, 2 * row + 1 < bottom
        for column in range(max(left, 0), min(right, canvas.width)):
            if not view.square_at(row, column):
                continue  # The square is scrolled out of view.
            if has_upper != has_lower:  # Half of this cell belongs to another square.
                upper = styles[column].background
                lower = upper if characters[column] == " " else styles[column].foreground
                own = upper if has_upper else lower
                own = _bluer(own) if can_tint else theme["caret"].background
                characters[column] = "▄"
                styles[column] = Style(lower, own) if has_upper else Style(own, upper)
            elif can_tint:
                styles[column] = _tinted(styles[column])
            else:  # In reverse video, a solid wall would look like floor.
                styles[column] = theme["caret"]
                characters[column] = characters[column].replace("█", "#")
        canvas.put(row, 0, Line(characters, styles))


@cache
def _tinted(style: Style) -> Style:
    ink = style.foreground
    return style._replace(
        foreground=ink if ink == DEFAULT_COLOUR else _bluer(ink),
        background=_bluer(style.background),
    )


def _bluer(colour: int) -> int:
    steps: tuple[float, ...] = (1, 1, 1)  # The 16 named colours vary, so assume dark grey.
    if colour >= _GREYS:
        steps = (max(0, colour - _GREYS - 4) / 4,) * 3
    elif colour >= _CUBE:
        steps = tuple((colour - _CUBE) // unit % 6 for unit in (36, 6, 1))
    red, green, blue = (
        round(step + (tint - step) * _BLUE_SHARE) for step, tint in zip(steps, _BLUE, strict=True)
    )
    return _CUBE + 36 * red + 6 * green + blue
