"""One open book: the only way to change it, and the only way to run a long job on it."""

import contextlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from desktop.core.history import History, Step
from model.errors import Cancelled, Refusal
from model.project import Project

if TYPE_CHECKING:
    from desktop.window.state.jobs import Job, JobThread

Result = TypeVar("Result")

SHORT_LIST = 2000  # rows that can be worked through without the window feeling it
BACKED_UP = "What it replaced is under File > Backups."


class Session(QObject):
    changed = Signal()  # read .project; parts that did not change are the same objects as before
    interrupting = Signal()  # before an undo, a redo or a job: the last moment to apply what is being typed
    busy_changed = Signal(bool)
    progressed = Signal(int, int)
    notified = Signal(str)
    refused = Signal(str)
    reported = Signal(str, str)  # a heading, and news that must not be missed
    # Emit these to take the user somewhere. The window brings the view up before the view hears of it.
    show_step = Signal(str)  # "words", "puzzles", "book", "export", or "clues" for the clue table
    go_back = Signal()  # to the step before this one
    show_entry = Signal(int)  # an entry's id
    show_puzzle = Signal(int)  # an index
    show_word = Signal(int)  # an index, in the puzzle that is on show
    next_volume_asked = Signal()
    show_page = Signal(int)  # from 1

    def __init__(self, project: Project | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history = History(project or Project())
        self.path: Path | None = None  # of the saved book
        self.job_label = ""
        self.design_editable = False  # during this job
        self._job: JobThread | None = None
        self._holding = self._finished = False

    @property
    def project(self) -> Project:
        return self._history.project

    @property
    def past(self) -> list[Step]:
        return self._history.past

    @property
    def future(self) -> list[Step]:
        return self._history.future

    def start(self, project: Project, path: Path | None) -> None:
        """Begin with this book, and nothing to undo."""
        self.path, self._history = path, History(project)
        self.changed.emit()

    def ready(self) -> bool:
        """Whether the book may be edited. During a job, whose result would undo the edit, tell the user to wait."""
        if self.busy:
            self.notify("Gridpress is still working. Wait for it, or press Cancel.")
        return not self.busy

    def apply(self, label: str, project: Project, merge: Hashable = None) -> None:
        """One undo step, shown as "Undo {label}". Edits that follow quickly with the same `merge` share a step."""
        if not self._may_become(project):
            self.changed.emit()  # so that the control goes back to what the book has
        elif self._history.apply(label, project, merge):
            self.changed.emit()

    def amend(self, project: Project) -> None:
        """A change that Gridpress makes by itself, which is no step to undo."""
        self._history.amend(project)
        self.changed.emit()

    def _may_become(self, project: Project) -> bool:
        now = self.project
        is_design = self.design_editable and replace(project, book=now.book, cover=now.cover, poster=now.poster) == now
        return is_design or self.ready()

    def update_puzzles(self) -> None:
        """Bring the outdated puzzles into line with the word list."""
        from generator.book.making import repair  # not at start-up, since it loads every kind

        job = partial(repair, self.project)
        self.run("Updating puzzles", job, lambda outcome: self.apply_updates(outcome.project, outcome.notes))

    def apply_updates(self, project: Project, notes: Sequence[str]) -> None:
        """Take the project with its outdated puzzles updated. Anything beyond a plain correction must be read."""
        self.apply("update of the puzzles", project)
        if notes[1:]:
            self.reported.emit("The update changed some grids", "\n\n".join(notes))
        elif notes:
            self.notify(notes[0])

    def undo(self) -> None:
        self.interrupting.emit()
        if not self.busy and self._history.undo():
            self.changed.emit()

    def redo(self) -> None:
        self.interrupting.emit()
        if not self.busy and self._history.redo():
            self.changed.emit()

    def notify(self, text: str) -> None:
        """Show a passing remark at the foot of the window."""
        self.notified.emit(text)

    def notify_saved(self, text: str, backed_up: bool) -> None:
        self.notify(f"{text} {BACKED_UP}" if backed_up else text)

    def refuse(self, refusal: Refusal | str) -> None:
        """Tell the user what is wrong, in a dialog."""
        self.refused.emit(str(refusal))

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self,
        label: str,
        job: "Job[Result]",
        on_done: Callable[[Result], object],
        writes: bool = False,
        design_editable: bool = False,
    ) -> None:
        """Run `job(workers, progress)` in a thread, under a label such as "Making puzzles".

        `on_done` gets the result in the window's thread, straight after `busy_changed(False)`. It is not called
        after a Refusal, or after Cancel unless the job `writes` files and has done so all the same. The job must touch
        no widget, and should hand heavy work to `workers.map`.

        With `design_editable` the title, design and cover may be edited meanwhile, and `on_done` must keep those edits.
        """
        from desktop.window.state.jobs import JobThread  # not at start-up, since it loads multiprocessing

        if not self.ready():
            return
        self.interrupting.emit()
        self.job_label, self._on_done, self.design_editable = label, on_done, design_editable
        self._job = JobThread(job, writes, self)
        self._job.progressed.connect(self.progressed)
        self._job.finished.connect(self._finish)
        self._job.start()
        self.busy_changed.emit(True)

    def work_through(
        self,
        rows: int,
        label: str,
        work: Callable[[], Result],
        on_done: Callable[[Result], object],
        short: int = SHORT_LIST,
    ) -> None:
        """Do the work at once for a short list, and otherwise as a job."""
        if rows > short:
            self.run(label, lambda workers, progress: work(), on_done)
            return
        try:
            on_done(work())
        except Refusal as refusal:
            self.refuse(refusal)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def close(self) -> None:
        """Stop the job, and wait until its processes have gone."""
        if self._job:
            self._job.cancel()
            self._job.wait()
            self._job = None

    @contextlib.contextmanager
    def results_held(self) -> Iterator[None]:
        """Delay the result of a job that ends meanwhile, so that the book does not change during a question."""
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
            if self._finished:
                self._finish()

    def _finish(self) -> None:
        self._finished = self._holding
        if self._holding or self._job is None:
            return
        job, self._job = self._job, None
        on_done: Callable[[Any], object] = self._on_done
        self.design_editable = False
        job.deleteLater()
        self.busy_changed.emit(False)
        try:
            result = job.result()
            on_done(result)
        except Cancelled:
            self.notify("Cancelled. The book is as it was.")
        except Refusal as refusal:
            self.refuse(refusal)
