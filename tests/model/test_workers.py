import itertools
import multiprocessing
import os
import pickle
import time
from functools import partial

import pytest

from model.errors import Cancelled, Refusal
from model.workers import Workers, WorkerStopped, call_with_limits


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


@pytest.mark.parametrize("polls", [4, 6, 8, 10])
def test_a_worker_killed_while_it_sends_a_large_result_does_not_hang(polls):
    before, countdown = set(multiprocessing.active_children()), itertools.count(polls, -1)

    def kill_in_time():
        if next(countdown) == 0:
            for process in set(multiprocessing.active_children()) - before:
                process.kill()

    with pytest.raises(Refusal), Workers(1, kill_in_time) as workers:
        sum(map(len, workers.map(bytes, [20_000_000] * 20)))


def test_an_error_in_a_task_comes_back_with_its_traceback_and_the_process_carries_on():
    with Workers(1) as workers:
        with pytest.raises(FileNotFoundError) as raised:
            workers.call(os.stat, "no such file")
        assert "Traceback" in raised.value.__notes__[0]
        with pytest.raises((AttributeError, pickle.PicklingError)):
            workers.call(lambda task: task, 1)
        assert workers.call(abs, -3) == 3


def test_a_task_within_its_limits_gives_its_result():
    assert call_with_limits(abs, -3, most_bytes=10**9, most_seconds=60) == 3


@pytest.mark.parametrize(("most_bytes", "most_seconds"), [(1_000_000, 600), (10**9, 0.1)])
def test_a_task_over_a_limit_is_stopped(most_bytes, most_seconds):
    before = set(multiprocessing.active_children())
    with pytest.raises(WorkerStopped):
        call_with_limits(time.sleep, 600, most_bytes, most_seconds)
    assert set(multiprocessing.active_children()) <= before


def test_a_function_that_a_process_ran_last_is_not_sent_again():
    count = partial(next, iter(range(9)))  # a fresh copy would start from 0
    with Workers(1) as workers:
        assert [workers.call(count, None) for _ in range(3)] == [0, 1, 2]
        assert workers.call(abs, -3) == 3
        assert workers.call(count, None) == 0


def test_a_function_that_did_not_arrive_is_never_taken_for_the_one_before():
    class Unreadable:
        def __reduce__(self):
            return int, ("no number",)

    with Workers(1) as workers:
        assert workers.call(abs, -3) == 3
        with pytest.raises(ValueError, match="no number"):
            workers.call(str, Unreadable())
        assert workers.call(str, -3) == "-3"
