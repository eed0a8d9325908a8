"""Quiet work in another process, such as a preview, where only the newest request counts."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from desktop.core.pickling import send_projects_as_msgpack
from model.errors import Cancelled, Refusal
from model.workers import POLL_SECONDS, Workers

Task = TypeVar("Task")
Result = TypeVar("Result")

PATIENCE_SECONDS = 1.5  # unwanted work that has run this long is killed; a new process costs less than waiting
MOST_BESIDE_A_JOB = 230_000_000  # bytes, of the window and one background process; more leaves no room for workers


class BackgroundProcess:
    """One process, started on first use and shared by every view, that does their work in turn."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._workers = Workers(1)
        self._thread = ThreadPoolExecutor(1)
        self._stopping = False

    def submit(self, function: Callable[[Task], Result], task: Task, is_wanted: Callable[[], bool]) -> Future[Result]:
        return self._thread.submit(self._call, function, task, is_wanted)

    def run_job(self, work: Callable[[Workers], Result], poll: Callable[[], None]) -> Result:
        """For a job's thread: do the work after all that was submitted before it. `poll` may raise Cancelled."""
        future = self._thread.submit(self._run, work, poll)
        while not (future.running() or wait([future], POLL_SECONDS).done):
            poll()
        return future.result()

    def make_room(self, poll: Callable[[], None]) -> None:
        """For a job's thread: if memory is running high, let the process finish its work, and end it."""
        import psutil

        if (used := self._workers.memory_used()) and used + psutil.Process().memory_info().rss > MOST_BESIDE_A_JOB:
            self.run_job(Workers.close, poll)

    def stop(self) -> None:
        """End the process now, and drop its work."""
        self._stopping = True
        self._thread.submit(self._workers.close).result()
        self._stopping = False

    def _call(self, function: Callable[[Task], Result], task: Task, is_wanted: Callable[[], bool]) -> Result:
        deadline = time.monotonic() + self._patience

        def poll() -> None:
            if self._stopping or (not is_wanted() and time.monotonic() > deadline):
                raise Cancelled

        if not is_wanted():
            raise Cancelled
        return self._run(lambda workers: workers.call(function, task), poll)

    def _run(self, work: Callable[[Workers], Result], poll: Callable[[], None]) -> Result:
        poll()
        self._workers.poll = poll
        try:
            return work(self._workers)
        except Cancelled:
            self._workers.close()
            raise


send_projects_as_msgpack()
WORK, PICTURES = BackgroundProcess(), BackgroundProcess()  # two, so that turning a page never waits for a layout
CONSTRUCT = BackgroundProcess(math.inf)  # its work comes in short turns, and a new one would read the words again


def stop() -> None:
    WORK.stop()
    PICTURES.stop()
    CONSTRUCT.stop()


class BackgroundTask(QObject):
    """Runs `function(task)` in a background process on `request`, and hands over only the newest result.

    Both must be picklable, and the function's module should not import Qt. The callbacks run in the window's thread.
    """

    def __init__(
        self,
        parent: QObject,
        on_result: Callable[[Any], object],
        on_refusal: Callable[[str], object] = lambda message: None,
        process: BackgroundProcess = WORK,
    ) -> None:
        super().__init__(parent)
        self._on_result, self._on_refusal, self._process = on_result, on_refusal, process
        self._wanted: object = None  # stands for the newest request
        _deliveries.arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def pending(self) -> bool:
        return self._wanted is not None

    def request(self, function: Callable[[Task], Result], task: Task) -> Future[Result]:
        ticket = self._wanted = object()
        future = self._process.submit(function, task, lambda: self._wanted is ticket and isValid(self))
        future.add_done_callback(partial(_deliveries.arrived.emit, ticket))
        return future

    def cancel(self) -> None:
        self._wanted = None

    def _receive(self, ticket: object, outcome: Future[Any]) -> None:
        if ticket is self._wanted:
            self._wanted = None
            if isinstance(outcome.exception(), Refusal):
                self._on_refusal(str(outcome.exception()))
            elif not isinstance(outcome.exception(), Cancelled):
                self._on_result(outcome.result())


class _Deliveries(QObject):
    """Carries results to the window's thread. It outlives every view, so a process never signals a deleted one."""

    arrived = Signal(object, object)


_deliveries = _Deliveries()
