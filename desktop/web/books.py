"""The books that the web interface has open, and the one long job that each may be running.

A book lives here and in a file of our own, never in a page, so closing a tab or the server loses nothing.
"""

import contextlib
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from desktop.core.export.book_export import FinishedBook, finish_book
from desktop.core.making import make_puzzles
from desktop.core.opening import read_book
from generator.book.following import outgrown, planned_changes
from generator.book.making import carry_out
from generator.planning.outcome import Outcome
from model.errors import Cancelled, Refusal
from model.importers.wordlist.choices import Doubt
from model.importers.wordlist.sources import Source
from model.progress import Progress
from model.project import Project
from model.storage.backups import replace_files
from model.storage.files import data_folder, make_folder
from model.storage.project_file import SUFFIX, save_project
from model.workers import Workers

MOST_LISTED = 12  # books, on the first page


def _suited_to_page(before: Project, project: Project, workers: Workers, progress: Progress) -> Outcome:
    return carry_out(project, planned_changes(before, project), workers, progress)


class WebJob:
    def __init__(self, label: str, changes_puzzles: bool) -> None:
        self.label, self.changes_puzzles = label, changes_puzzles
        self.done = self.total = 0
        self.is_cancelled = False
        self.thread: threading.Thread | None = None

    def poll(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    def progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total
        self.poll()


class OpenBook:
    """Requests hold `lock` while they read or change it."""

    def __init__(self, path: Path, project: Project, jobs: int) -> None:
        self.id, self.project, self._path, self._jobs = path.stem, project, path, jobs
        self.lock = threading.RLock()
        self.notes: Sequence[str] = ()  # on the last import or the last making
        self.problem = ""  # why the last request or job was refused; shown once
        self.undecided: tuple[list[Source], Doubt] | None = None  # a list that waits for the user to choose a reading
        self.job: WebJob | None = None
        self.finished: FinishedBook | None = None  # of the project as it is now
        self.revision = secrets.token_hex(4)  # changes with the project, so that a browser fetches its pages again

    def change(self, project: Project) -> None:
        if self.job and self.job.changes_puzzles:
            raise Refusal("Gridpress is still making the puzzles. Wait for it, or press Cancel.")
        if project != self.project or not self._path.exists():
            self.cancel()
            save_project(project, self._path)
            self.project, self.finished, self.revision = project, None, secrets.token_hex(4)

    def change_design(self, project: Project) -> None:
        """The puzzles for which the new page has no room are made again."""
        before = self.project
        self.change(project)
        if outgrown(before, project):
            self.make(partial(_suited_to_page, before))

    def make(self, maker: Callable[[Project, Workers, Progress], Outcome] = make_puzzles) -> None:
        project = self.project

        def work(workers: Workers, progress: Progress) -> Callable[[], None]:
            outcome = maker(project, workers, progress)

            def keep() -> None:
                if project.puzzles:  # there is no Undo here
                    replace_files({}, [self._path])
                self.change(outcome.project)
                self.notes = outcome.notes

            return keep

        self.change(project)
        self._start(WebJob("Making puzzles", changes_puzzles=True), work)

    def finish(self) -> None:
        """Starts to lay out and check the book, unless that is done or under way."""
        project = self.project

        def work(workers: Workers, progress: Progress) -> Callable[[], None]:
            book = finish_book(project, not project.book.worksheet, workers, progress)

            def keep() -> None:
                self.change(book.project)
                self.finished, self.notes = book, book.updates or self.notes

            return keep

        if not (self.finished or self.job):
            self._start(WebJob("Laying out the pages", changes_puzzles=False), work)

    def cancel(self) -> None:
        if self.job:
            self.job.is_cancelled, self.job = True, None

    def _start(self, job: WebJob, work: Callable[[Workers, Progress], Callable[[], None]]) -> None:
        """`work` runs in a thread. What it returns is called under the lock, unless the job was cancelled."""

        def run() -> None:
            try:
                with Workers(self._jobs, job.poll) as workers:
                    keep = work(workers, job.progress)
                with self.lock:
                    job.poll()
                    self.job = None
                    keep()
            except Cancelled:
                return
            except Refusal as refusal:
                self._fail(job, str(refusal))
            except Exception:
                logging.exception("A job of the web interface failed")
                self._fail(job, "Something went wrong in Gridpress. The book is as it was.")

        self.cancel()
        self.job, job.thread = job, threading.Thread(target=run, daemon=True)
        job.thread.start()

    def _fail(self, job: WebJob, problem: str) -> None:
        with self.lock:
            if not job.is_cancelled:
                self.job, self.problem = None, problem


class BookStore:
    def __init__(self, jobs: int) -> None:
        self._jobs, self._folder = jobs, data_folder() / "web"
        self._open: dict[str, OpenBook] = {}
        self._lock = threading.Lock()
        make_folder(self._folder)

    def add(self, project: Project) -> OpenBook:
        """It is stored at its first change."""
        book = OpenBook(self._folder / f"{secrets.token_hex(8)}{SUFFIX}", project, self._jobs)
        self._open[book.id] = book
        return book

    def find(self, book_id: str) -> OpenBook | None:
        """The id is only ever compared with our own files' names."""
        with self._lock:
            if book_id not in self._open and (path := self._stored().get(book_id)):
                self._open[book_id] = OpenBook(path, read_book(path).project, self._jobs)
            return self._open.get(book_id)

    def recent(self) -> list[OpenBook]:
        books: list[OpenBook] = []
        for book_id in list(self._stored())[:MOST_LISTED]:
            with contextlib.suppress(Refusal):  # from a newer Gridpress; it stays where it is
                books += filter(None, [self.find(book_id)])
        return books

    def remove(self, book: OpenBook) -> None:
        """Its file goes to the backups."""
        book.cancel()
        replace_files({}, list(filter(None, [self._stored().get(book.id)])))
        self._open.pop(book.id, None)

    def close(self) -> None:
        """Stops every job, and waits until its processes have gone."""
        jobs = [book.job for book in self._open.values() if book.job]
        for job in jobs:
            job.is_cancelled = True
        for thread in filter(None, (job.thread for job in jobs)):
            thread.join()

    def _stored(self) -> dict[str, Path]:
        """The latest first."""
        paths = sorted(self._folder.glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime, reverse=True)
        return {path.stem: path for path in paths}
