"""Runs CPU work in spawned processes, which can be stopped at once and never outlive the app."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, Self, TypeVar

from model.errors import Refusal

Task = TypeVar("Task")
Result = TypeVar("Result")

POLL_SECONDS = 0.03
MOST_JOBS = 61  # the most that Windows can wait for


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


class Workers:
    """With `jobs` 0 the work runs in this process. `poll` is called while waiting, and may raise Cancelled."""

    def __init__(self, jobs: int, poll: Callable[[], None] = lambda: None) -> None:
        self.jobs = jobs
        self.poll = poll
        self._context = _RecordingContext()
        self._pool: ProcessPoolExecutor | None = None

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results come in the tasks' order, so that nothing depends on the number of jobs."""
        if not self.jobs:
            for task in tasks:
                self.poll()
                yield function(task)
            return
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self.jobs, self._context, _follow_parent)
        try:
            for future in [_submit(self._pool, function, task) for task in tasks]:
                yield self._result(future)
        except BrokenProcessPool:
            self.close()
            raise Refusal("A background process was stopped, perhaps for lack of memory; try again.") from None

    def shared_out(self, tasks: list[Task], turns: int = 1) -> list[list[Task]]:
        """In order, in runs that give each process about this many turns. For tasks that are costly to send singly."""
        size = -(-len(tasks) // (max(self.jobs, 1) * turns)) or 1
        return [tasks[start : start + size] for start in range(0, len(tasks), size)]

    def _result(self, future: Future[Result]) -> Result:
        self.poll()
        while not wait([future], POLL_SECONDS).done:
            self.poll()
            if any(process.exitcode for process in self._context.processes):
                raise BrokenProcessPool  # the executor misses a death in the middle of a result
        return future.result()

    def close(self) -> None:
        """Stop all work now. A later map starts new processes."""
        if self._pool:
            for process in self._context.processes:
                if process.pid:
                    process.kill()
            # Otherwise the executor waits for ever for the rest of a half-sent result.
            if results := self._pool._result_queue:
                results._writer.close()  # type: ignore[attr-defined]
            self._pool.shutdown()
            self._context.processes.clear()
            self._pool = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _submit(pool: ProcessPoolExecutor, function: Callable[[Task], Result], task: Task) -> Future[Result]:
    try:
        return pool.submit(function, task)
    except OSError as error:  # one process died while another was starting, or none can be started
        raise BrokenProcessPool from error


class _RecordingContext(SpawnContext):
    """The executor has no public way to stop its processes before Python 3.14."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **arguments: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(SpawnProcess(**arguments))
        return self.processes[-1]


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()
