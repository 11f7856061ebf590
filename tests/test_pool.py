import os
import time
from functools import partial

import pytest

from arcade.errors import ArcadeError
from arcade.pool import Pool


@pytest.mark.parametrize("processes", [1, 3])
def test_answers_come_back_in_order(processes):
    with Pool(processes) as pool:
        assert list(pool.answers(partial(pow, 2, n) for n in range(4))) == [1, 2, 4, 8]


def test_a_process_that_dies_is_reported():
    with pytest.raises(ArcadeError, match="stopped"), Pool(2) as pool:
        list(pool.answers([partial(os._exit, 3)]))


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)
    return "done"


def report_then_wait(path):
    yield "half way"
    path.touch()
    time.sleep(60)


def test_work_that_is_left_unfinished_keeps_its_latest_report(tmp_path):
    tasks = [partial(each, tmp_path / "reported") for each in (wait_for, report_then_wait)]
    with Pool(2) as pool:
        assert next(pool.answers(tasks)) == "done"
        assert pool.unfinished() == ["half way"]


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 64)])
def test_windows_is_asked_for_no_more_processes_than_it_allows(mocker, platform, workers):
    mocker.patch("arcade.pool.sys", platform=platform)
    executor = mocker.patch("arcade.pool.ProcessPoolExecutor")
    assert list(Pool(64).answers([])) == []
    assert executor.call_args.args == (workers,)
