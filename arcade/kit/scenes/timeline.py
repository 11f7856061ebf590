"""Lets the player jump to a step, by clicking on a bar or by typing its number."""

from collections.abc import Callable
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Prompt
from arcade.screen.canvas import Area, Canvas
from arcade.screen.text_field import TextField


def make_clickable(canvas: Canvas, bar: Area, steps: int, go: Callable[[int], object]) -> None:
    for cell in range(bar.width):
        step = round(steps * cell / max(1, bar.width - 1))
        canvas.on_click(Area(bar.top, bar.left + cell, 1, 1), partial(go, step))


def ask_for_step(app: App, steps: int, go: Callable[[int], object]) -> None:
    def accept(text: str) -> None:
        number = text.strip().replace(",", "")
        if not (number.isdecimal() and int(number) <= steps):
            raise ArcadeError(f"Type a number from 0 to {steps}.")
        go(int(number))

    question = f"Which move, from 0 to {steps}?"
    app.manager.push(Prompt(app, "Go to a move", question, TextField(longest=12), accept))
