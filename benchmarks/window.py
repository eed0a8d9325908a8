"""Each feature through the window. Every story begins in a new process, at the welcome view."""

import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks import stories, targets
from benchmarks.books import MAIN, THEMED, corrections, long_book, saved_book, short_book
from benchmarks.driver import Story, play
from benchmarks.job import LIST_FILES, Job
from benchmarks.measure import Figure, timing
from generator.kinds.registry import KINDS

# Runs the script that is its argument, of any release, and ends once the window has been painted.
UNTIL_PAINTED = """
import os, runpy, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

run = QApplication.exec
QApplication.exec = lambda app: (app.installEventFilter(Watcher(app)), run())
runpy.run_path(sys.argv.pop(), run_name="__main__")
"""


def start_up(job: Job) -> Iterator[Figure]:
    with timing("Start-up", targets.START) as figure:
        subprocess.run([sys.executable, "-c", UNTIL_PAINTED, MAIN], cwd=job.folder, check=True)
    yield figure


def importing(job: Job) -> Iterator[Figure]:
    for name in LIST_FILES:
        yield from played(stories.import_list, job, name)


def editing(job: Job) -> Iterator[Figure]:
    yield from played(stories.edit_words, job, saved_book(job))
    yield from played(stories.edit_puzzles, saved_book(job))
    yield from played(stories.switch_theme, saved_book(job))


def making(job: Job) -> Iterator[Figure]:
    yield from played(stories.make, job, saved_book(job), tuple(KINDS))
    yield from played(stories.make_and_export, job, saved_book(job))
    yield from played(stories.make_themed, saved_book(job, THEMED))


def publishing(job: Job) -> Iterator[Figure]:
    yield from played(stories.publish, job, saved_book(job))
    yield from played(stories.export_at_once, job, saved_book(job))


def sharing(job: Job) -> Iterator[Figure]:
    yield from played(stories.share, job, short_book(job))


def following_up(job: Job) -> Iterator[Figure]:
    yield from played(stories.follow_up, job, saved_book(job), corrections(job))


def long_books(job: Job) -> Iterator[Figure]:
    for kind in ("freeform", "american"):  # the most puzzles, and the heaviest pages
        yield from played(stories.publish_longest, job, long_book(job, kind), kind)


def played(story: Story, *arguments: object) -> list[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(play, story, *arguments).result()
