"""Real processes, racing and being killed."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from tests.support.stores import progress_of, store_at
from tests.support.winning import corridor, win

PROJECT = Path(__file__).parents[2]


def test_eight_processes_finishing_at_once_lose_nothing(home, store, reports):
    names = [f"P{number}" for number in range(8)]
    command = [sys.executable, "-m", "tests.support.winning", str(home)]
    processes = [subprocess.Popen([*command, name, "4"], cwd=PROJECT) for name in names]
    assert [process.wait() for process in processes] == [0] * 8
    assert len(store.hall.entries()) == 8 * 4
    assert [len(progress_of(store, name).solved()) for name in names] == [4] * 8
    assert (sorted(store.players.names()), reports) == (names, [])


def win_until_killed(home, name, report):
    try:
        for pushes in range(1, 200):
            win(store_at(home, print), name, pushes)
            os.write(report, b".")
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starting 200 interpreters would be too slow")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_200_kills_while_saving_lose_no_earlier_score(tmp_path):
    random, reports = Random(1), []
    for kill in range(200):
        home, name = tmp_path / f"home{kill // 4}", f"P{kill}"
        store = store_at(home, reports.append)
        win(store, "First")
        before = set(store.hall.entries())
        reader, writer = os.pipe()
        if not (child := os.fork()):
            win_until_killed(home, name, writer)
        os.close(writer)
        os.read(reader, 1)  # it is now in the middle of saving one win after another
        time.sleep(random.uniform(0, 0.01))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        finished = 1 + len(os.read(reader, 200))
        os.close(reader)
        after = store.hall.entries()
        assert before <= set(after)
        assert sum(entry.name == name for entry in after) >= finished
        for pushes in range(1, finished + 1):
            assert progress_of(store, name).solutions(corridor(pushes).key)
        store.choices.read()
    assert reports == []
