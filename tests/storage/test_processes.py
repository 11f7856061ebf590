"""Real processes, racing and being killed."""

import os
import signal
import time
from functools import partial
from random import Random

import pytest

from tests.support.faults import Child, at_once
from tests.support.stores import store_at, won_by
from tests.support.winning import corridor, win, win_and_leave


@pytest.mark.parametrize("is_new", [True, False])
def test_eight_processes_finishing_at_once_lose_nothing(home, store, reports, is_new):
    names = [f"P{number}" for number in range(8)]
    if not is_new:
        assert store.names() == []
    assert at_once(partial(win_and_leave, home, name, 4) for name in names) == [[]] * 8
    assert len((home / "hall-of-fame.jsonl").read_text().splitlines()) == 1 + 8 * 4
    assert len(store.hall.entries()) == 8 * 4
    assert [len(won_by(store, name)) for name in names] == [4] * 8
    assert (sorted(store.names()), reports) == (names, [])


def win_until_killed(home, name, pipe):
    store = store_at(home, pytest.fail)
    for pushes in range(1, 200):
        win(store, name, pushes)
        os.write(pipe, b".")


def test_kills_while_saving_lose_no_earlier_score(tmp_path):
    random, reports = Random(1), []
    for kill in range(60):
        home, name = tmp_path / f"home{kill // 4}", f"P{kill}"
        store = store_at(home, reports.append)
        reports += win_and_leave(home, "First")
        before = {entry.identity for entry in store.hall.entries()}
        reader, writer = os.pipe()
        child = Child(partial(win_until_killed, home, name, writer))
        os.close(writer)
        os.read(reader, 1)  # it is now in the middle of saving one win after another
        time.sleep(random.uniform(0, 0.01))
        os.kill(child.pid, signal.SIGKILL)
        assert child.result() == signal.SIGKILL
        finished = 1 + len(os.read(reader, 200))
        os.close(reader)
        after = store.hall.entries()
        assert before <= {entry.identity for entry in after}
        assert sum(entry.name == name for entry in after) in (finished, finished + 1)
        for pushes in range(1, finished + 1):
            assert corridor(pushes).key in won_by(store, name)
        assert len(won_by(store, name)) == sum(each.name == name for each in after)
        store.close()
    assert reports == []
