"""Counts box lines and box changes, which players compare after moves and pushes."""

import re

_STEPS = {"l": -1, "r": 1, "u": -1j, "d": 1j}
_RUN = re.compile(r"(.)\1*")


def box_counts(moves: str) -> tuple[int, int]:
    """Counts the straight runs of pushes, and the changes of box. The first box is a change."""
    lines = changes = 0
    worker, last_box = 0j, None
    for run in _RUN.finditer(moves):
        step = _STEPS[run[1].lower()]
        ahead, worker = worker + step, worker + step * len(run[0])
        if run[1].isupper():
            lines += 1
            if ahead != last_box:
                changes += 1
            last_box = worker + step
    return lines, changes
