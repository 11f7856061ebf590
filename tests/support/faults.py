"""Kills and full disks, at any step of a save."""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

_STEPS = [(os, "fsync"), (Path, "replace"), (Path, "unlink"), (Path, "rename")]


@contextmanager
def before_each_step(notice):
    """Calls `notice` with the step's name before anything on disk is synced, renamed or removed."""

    def watched(name, real):
        def step(*arguments, **options):
            notice(name)
            return real(*arguments, **options)

        return step

    with ExitStack() as stack:
        for owner, name in _STEPS:
            stack.enter_context(patch.object(owner, name, watched(name, getattr(owner, name))))
        yield


def every_moment_of(action, home, scratch):
    """Copies of the data folder, as a kill at each step of the action would have left it."""
    copies = []

    def photograph(_step):
        copies.append(shutil.copytree(home, scratch / f"moment-{len(copies)}"))

    with before_each_step(photograph):
        action()
    assert copies
    return copies


def full_disk(after=0):
    """Nothing more can be written after that many syncs, though files can still be removed."""
    syncs = 0

    def fail(step):
        nonlocal syncs
        syncs += step == "fsync"
        if step == "fsync" and syncs > after:
            raise OSError(28, "No space left on device")

    return before_each_step(fail)
