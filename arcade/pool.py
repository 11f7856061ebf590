"""The standard process pool, set up so that Ctrl-C and a kill leave no process behind."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from threading import Thread
from typing import Any

from arcade.errors import ArcadeError


@contextmanager
def parallel_map(processes: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` that uses this many processes."""
    if processes == 1:
        yield map
        return
    pool = ProcessPoolExecutor(processes, initializer=_follow_the_parent)
    try:
        yield pool.map
    except BrokenProcessPool:
        raise ArcadeError("A background process stopped.") from None
    finally:
        for process in multiprocessing.active_children():
            process.kill()
        pool.shutdown()


def _follow_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=end_with_it, daemon=True).start()
