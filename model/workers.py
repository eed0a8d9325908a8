"""Runs CPU work in spawned processes, which can be stopped at once and never outlive the app.

Each process has a pipe of its own, and a thread here that waits on it. The processes share no queue and no lock, so
one can be killed at any moment, even halfway through a result: its thread simply finds the pipe closed. The standard
ProcessPoolExecutor, and the libraries modelled on it, can wait for ever in that case.
"""

import atexit
import contextlib
import io
import math
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from multiprocessing import connection
from multiprocessing.reduction import ForkingPickler
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

from model.errors import Refusal
from model.garbage import collect_garbage_seldom, return_large_buffers_when_freed

Task = TypeVar("Task")
Result = TypeVar("Result")

POLL_SECONDS = 0.01  # short, because a damaged workbook can take memory very fast
MOST_JOBS = 61  # the most that Windows can wait for
READY = b"ready"  # a process sends this before each task


class WorkerStopped(Refusal):
    """A process ended before it gave its result."""

    def __init__(self, message: str = "A background process was stopped, perhaps for lack of memory; try again."):
        super().__init__(message)


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


class Workers:
    """Up to `jobs` processes, started on first use. With `jobs` 0 the work runs in this process.

    `poll` is called while waiting, and may raise Cancelled. With `calls_here`, `call` runs its one task in this
    process, which is quicker for a caller that has no window or page to keep alive.
    """

    def __init__(self, jobs: int, poll: Callable[[], None] = lambda: None, calls_here: bool = False) -> None:
        self._calls_here = calls_here
        self.jobs = jobs
        self.poll = poll
        self._pool: _Pool | None = None

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results come in the tasks' order, so that nothing depends on the number of jobs.

        A process that ran this very function last is not sent it again, so it may carry much data that never changes.
        """
        if not self.jobs:
            for task in tasks:
                self.poll()
                yield function(task)
            return
        pool = self._pool = self._pool or _Pool(self.jobs)
        try:
            for future in [pool.submit(function, task) for task in tasks]:
                self.poll()
                while not wait([future], POLL_SECONDS).done:
                    self.poll()
                yield future.result()
        except WorkerStopped:
            self.close()
            raise

    def call(self, function: Callable[[Task], Result], task: Task) -> Result:
        """Run one task, and wait for its result."""
        return function(task) if self._calls_here else next(self.map(function, [task]))

    def shared_out(self, tasks: list[Task], turns: int = 1) -> list[list[Task]]:
        """Split tasks that are costly to send singly into runs, in order: about `turns` runs for each process."""
        size = math.ceil(len(tasks) / (max(self.jobs, 1) * turns)) or 1
        return [tasks[start : start + size] for start in range(0, len(tasks), size)]

    def memory_used(self) -> int:
        """The bytes of memory that the processes hold now."""
        import psutil

        pool = self._pool  # which another thread may be closing
        try:
            return sum(psutil.Process(pid).memory_info().rss for pid in (pool.pids() if pool else ()))
        except psutil.NoSuchProcess:  # its thread is about to report that
            return 0

    def close(self) -> None:
        """Stop all work now. A later map starts new processes."""
        if self._pool:
            self._pool.close()
            self._pool = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def call_with_limits(function: Callable[[Task], Result], task: Task, most_bytes: int, most_seconds: float) -> Result:
    """Run one task in a process of its own. Raises WorkerStopped if it crashes, or takes too much memory or time."""
    deadline = time.monotonic() + most_seconds

    def check_limits() -> None:  # watching works on every system, as a limit set on the process does not
        if workers.memory_used() > most_bytes or time.monotonic() > deadline:
            raise WorkerStopped

    with Workers(1, check_limits) as workers:
        return workers.call(function, task)


class _Pool:
    """Starts a process whenever a task finds none idle. There are never more processes than threads."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._started: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._starting = threading.Lock()
        self._closed = False
        atexit.register(self.close)  # or Python would wait at exit for idle processes

    def submit(self, function: Callable[[Task], Result], task: Task) -> Future[Result]:
        return self._threads.submit(self._run, function, task)

    def pids(self) -> list[int]:
        return [worker.process.pid for worker in self._started if worker.process.pid]

    def close(self) -> None:
        with self._starting:
            self._closed = True
        for worker in self._started:
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._started:
            worker.process.join()
            worker.pipe.close()
        atexit.unregister(self.close)

    def _run(self, function: Callable[[Task], Result], task: Task) -> Result:
        try:
            worker = self._take_worker()
            try:
                result, error = worker.exchange(function, task)
            finally:
                self._idle.put(worker)
        except (EOFError, OSError):
            raise WorkerStopped from None
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def _take_worker(self) -> "_Worker":
        try:
            return self._idle.get_nowait()
        except Empty:
            with self._starting:
                if self._closed:
                    raise WorkerStopped from None
                self._started.append(_Worker())
                return self._started[-1]


class _Worker:
    """One process, and this end of its pipe."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, their_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(their_end,))  # not a daemon, which could not start another
        with their_end:
            self.process.start()
        self._function: object = None  # that the process is known to hold

    def exchange(self, function: object, task: object) -> tuple[Any, Exception | None]:
        """Send a task once the process says that it is ready, and return its result and its error."""
        request = (None if function is self._function else function, task)
        # On Windows the pipe stays open if the process is killed while it starts, so watch the process too.
        if self.pipe not in connection.wait([self.pipe, self.process.sentinel]):
            raise EOFError
        message = ForkingPickler.dumps(request)  # first, so that an error here leaves the two sides in step
        self.pipe.recv_bytes()
        self.pipe.send_bytes(message)
        del message  # it may be megabytes, and the wait may be long
        self._function = None
        result, error = pickle.load(_Frames(self.pipe.recv_bytes()))
        if not error:
            self._function = function
        return result, error


class _Frames(io.BytesIO):
    """Unpickling stops every other thread, such as the window's, except when it calls Python code for its next part."""

    def read(self, size: int | None = -1) -> bytes:
        return super().read(size)


def _serve(pipe: connection.Connection) -> None:
    """The whole life of a worker process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    collect_garbage_seldom()
    return_large_buffers_when_freed()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    server = _Server()
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        while True:
            pipe.send_bytes(READY)
            pipe.send_bytes(server.reply_to(pipe.recv_bytes()))


class _Server:
    """Runs tasks in a worker process, and keeps the last one's function for the next."""

    _function: Callable[[Any], object]

    def reply_to(self, message: bytes) -> memoryview:
        """The pickled pair of a task's result and its error, one of which is None."""
        try:
            function, task = ForkingPickler.loads(message)
            del message
            if function is not None:
                self._function = function
            return ForkingPickler.dumps((self._function(task), None))
        except Exception as error:
            if not isinstance(error, Refusal):
                error.add_note(traceback.format_exc())  # pickling drops the traceback
            return ForkingPickler.dumps((None, error))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
