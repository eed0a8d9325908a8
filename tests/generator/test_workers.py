import multiprocessing
import os
import time

import pytest

from generator.workers import Workers
from model.errors import Cancelled, Refusal


@pytest.mark.parametrize("jobs", [0, 2])
def test_results_keep_the_order_of_the_tasks(jobs):
    with Workers(jobs) as workers:
        assert list(workers.map(abs, range(0, -20, -1))) == list(range(20))


def test_cancel_leaves_no_process():
    def cancel():
        raise Cancelled

    before = set(multiprocessing.active_children())
    with pytest.raises(Cancelled), Workers(2, cancel) as workers:
        list(workers.map(time.sleep, [600] * 9))
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_reported_and_the_next_job_runs():
    with Workers(1) as workers:
        with pytest.raises(Refusal, match="background process was stopped"):
            list(workers.map(os._exit, [1]))
        assert list(workers.map(abs, [-3])) == [3]
