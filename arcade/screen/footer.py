"""Draws the screen's last row, which lists the keys that matter now. Each can be clicked."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.screen.bindings import Binding, shared_label
from arcade.screen.canvas import Area, Canvas, ClickTarget, Line
from arcade.screen.theme import Theme

# A scene's last three bindings are the command list, help and back. A full footer keeps these.
_ALWAYS_KEPT = 3
_MARGIN = 2


def draw_footer(canvas: Canvas, theme: Theme, bindings: Sequence[Binding]) -> None:
    active = tuple(binding for binding in bindings if binding.footer and binding.when())
    if not active:
        return
    line, targets = _layout(active, theme, canvas.height - 1, canvas.width)
    canvas.put(canvas.height - 1, 0, line)
    canvas.click_targets += targets


@lru_cache(maxsize=4)  # a scene keeps its bindings, so the same ones come with every frame
def _layout(
    bindings: tuple[Binding, ...], theme: Theme, row: int, width: int
) -> tuple[Line, list[ClickTarget]]:
    groups: dict[str, list[Binding]] = {}
    taken: set[str] = set()
    for binding in bindings:
        if binding.keys and binding.keys[0] not in taken:
            groups.setdefault(binding.footer, []).append(binding)
            taken.add(binding.keys[0])
    items = [
        (
            Line.of(
                (shared_label(binding.keys[0] for binding in group), theme.bar_key),
                (f" {word}", theme.bar_dim),
            ),
            group,
        )
        for word, group in groups.items()
    ]
    room = width - 2 * _MARGIN
    while len(items) > _ALWAYS_KEPT and sum(line.width + 2 for line, _ in items) - 2 > room:
        del items[-_ALWAYS_KEPT - 1]
    used = sum(line.width for line, _ in items)
    gap = 3 if used + 3 * len(items) - 3 <= room else 2
    strip = Canvas(1, width, theme.bar)
    column = max(0, width - used - gap * (len(items) - 1)) // 2
    targets = []
    for line, group in items:
        if len(group) == 1:
            area = Area(row, column, 1, line.width)
            targets.append(ClickTarget(area, group[0].action, group[0].repeats))
        column = strip.put(0, column, line) + gap
    return strip.line(0), targets
