"""The thread in which a long job runs, where it can be watched and cancelled."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal

from desktop.window.state.background import WORK
from desktop.window.state.memory import return_free_memory
from model.errors import Cancelled
from model.progress import Progress
from model.workers import Workers, all_cores

Task = TypeVar("Task")
Result = TypeVar("Result")
Job = Callable[[Workers, Progress], Result]


class _JobWorkers(Workers):
    """They take the place of the background process, so that a long list is not held by both."""

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        WORK.make_room(self.poll)
        return super().map(function, tasks)


class JobThread(QThread):
    progressed = Signal(int, int)

    def __init__(self, job: Job[Any], writes: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._job, self._writes = job, writes
        self._cancelled = False
        self._reported = (0, 0)
        self._outcome: Future[Any] = Future()

    def cancel(self) -> None:
        self._cancelled = True

    def result(self) -> Any:
        """The job's result, or its exception raised. After Cancel that is Cancelled, unless it has written files."""
        result = self._outcome.result()
        if not self._writes:
            self._poll()
        return result

    def run(self) -> None:
        try:
            with _JobWorkers(all_cores(), self._poll) as workers:
                self._outcome.set_result(self._job(workers, self._progress))
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # whose variables may hold a long list's words
            self._outcome.set_exception(error)
        return_free_memory()

    def _poll(self) -> None:
        if self._cancelled:
            raise Cancelled

    def _progress(self, done: int, total: int) -> None:
        self._poll()
        if (done, total) != self._reported:
            self._reported = (done, total)
            self.progressed.emit(done, total)
