import os
import time
from functools import partial
from pathlib import Path

import pytest

from arcade import jobs


def answer_of(process):
    try:
        while not ((report := process.poll()) and report[0]):
            time.sleep(0.01)
        return report[1]
    finally:
        process.close()


def report_and_wait():
    yield "half way"
    time.sleep(60)


def test_progress_arrives_while_the_work_goes_on(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1])
    process = jobs.Process(report_and_wait)
    while not (report := process.poll()):
        time.sleep(0.01)
    process.close()
    assert report == (False, "half way")


def test_work_is_done_in_another_process():
    assert answer_of(jobs.Process(os.getpid)) != os.getpid()


def test_an_error_over_there_is_raised_here_with_its_traceback():
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        answer_of(jobs.Process(partial(divmod, 1, 0)))


def test_a_process_that_dies_is_reported_and_not_waited_for():
    with pytest.raises(jobs.JobError):
        answer_of(jobs.Process(partial(os._exit, 3)))
