"""Quiet work in another process, such as a preview, where only the newest request counts."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from model.errors import Cancelled, Refusal
from model.workers import Workers

Task = TypeVar("Task")

PATIENCE_SECONDS = 1.5  # unwanted work that has run this long is killed; a new process costs less than waiting


class Request(NamedTuple):
    owner: "Latest"
    function: Callable[[Any], Any]
    task: Any

    @property
    def wanted(self) -> bool:
        return self.owner.wanted is self and isValid(self.owner)


class Lane:
    """One process, started on first use and shared by every view, that takes requests in turn."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._waiting: dict[Latest, Request] = {}
        self._wake = threading.Condition()
        self._thread: threading.Thread | None = None
        self._stopping = False

    def add(self, request: Request) -> None:
        with self._wake:
            self._waiting[request.owner] = request
            self._wake.notify()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        if self._thread:
            with self._wake:
                self._stopping = True
                self._waiting.clear()
                self._wake.notify()
            self._thread.join()
            self._thread, self._stopping = None, False

    def _serve(self) -> None:
        with Workers(1) as workers:
            while request := self._next():
                if request.wanted:
                    self._work(request, workers)

    def _next(self) -> Request | None:
        with self._wake:
            self._wake.wait_for(lambda: self._waiting or self._stopping)
            return None if self._stopping else self._waiting.pop(next(iter(self._waiting)))

    def _work(self, request: Request, workers: Workers) -> None:
        deadline = time.monotonic() + self._patience

        def poll() -> None:
            if self._stopping or (not request.wanted and time.monotonic() > deadline):
                raise Cancelled

        workers.poll = poll
        outcome: Future[Any] = Future()
        try:
            outcome.set_result(next(workers.map(request.function, [request.task])))
        except Cancelled:
            workers.close()
            return
        except Exception as error:
            outcome.set_exception(error)
        _deliveries.arrived.emit((request, outcome))


WORK, PICTURES = Lane(), Lane()  # two, so that turning a page never waits for a layout
CONSTRUCT = Lane(math.inf)  # its work comes in short turns, and a new process would have to read the words again


def stop() -> None:
    WORK.stop()
    PICTURES.stop()
    CONSTRUCT.stop()


class Latest(QObject):
    """Runs `function(task)` in a background process on `request`, and hands over only the newest result.

    Both must be picklable, and the function's module should not import Qt. The callbacks run in the window's thread.
    """

    def __init__(
        self,
        parent: QObject,
        on_result: Callable[[Any], object],
        on_refusal: Callable[[str], object] = lambda message: None,
        lane: Lane = WORK,
    ) -> None:
        super().__init__(parent)
        self._on_result, self._on_refusal, self._lane = on_result, on_refusal, lane
        self.wanted: Request | None = None
        _deliveries.arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def pending(self) -> bool:
        return self.wanted is not None

    def request(self, function: Callable[[Task], Any], task: Task) -> None:
        self.wanted = Request(self, function, task)
        self._lane.add(self.wanted)

    def cancel(self) -> None:
        self.wanted = None

    def _receive(self, delivery: tuple[Request, Future[Any]]) -> None:
        request, outcome = delivery
        if request is self.wanted:
            self.wanted = None
            if isinstance(outcome.exception(), Refusal):
                self._on_refusal(str(outcome.exception()))
            else:
                self._on_result(outcome.result())


class _Deliveries(QObject):
    """Carries results to the window's thread. It outlives every view, so a lane never signals a deleted one."""

    arrived = Signal(object)


_deliveries = _Deliveries()
