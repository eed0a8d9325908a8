"""The window's start-up, its longest stalls while it works, and how soon Cancel takes effect.

    python -m benchmarks.window [--puzzles 100] [--rows 50000]

A stall is the longest gap between the ticks of a 2 ms timer in the window's thread. All times are by the clock, so
run this on an idle machine. Beside each stall is the most CPU time that the window's process spent within one gap.
"""

import argparse
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any
from unittest import mock

from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QFileDialog

from model.entry import Entry

STARTS = 7
UNTIL_PAINTED = """
import os, time
from desktop.welcome.art import BrandPanel
from PySide6.QtCore import QTimer
paint = BrandPanel.paintEvent
def leave():
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)
BrandPanel.paintEvent = lambda *arguments: (paint(*arguments), QTimer.singleShot(0, leave))[0]
import main
main.main()
"""


def start_up() -> tuple[float, float]:
    """Seconds, and seconds of CPU, from starting Python until the welcome view has been painted."""
    start = time.time()
    painted, cpu = map(float, subprocess.check_output([sys.executable, "-c", UNTIL_PAINTED]).split())
    return painted - start, cpu


def watch(name: str, act: Callable[[], object], done: Callable[[], object] = lambda: True) -> None:
    loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    ticks = [(time.perf_counter(), time.process_time())]

    def tick() -> None:
        ticks.append((time.perf_counter(), time.process_time()))
        if len(ticks) == 2:
            act()
        elif len(ticks) > 4 and done():  # a few ticks more, so that the repaint is counted
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    stall, cpu = (max(b - a for a, b in pairwise(each)) for each in zip(*ticks, strict=True))
    took = ticks[-1][0] - ticks[0][0]
    print(f"{name:34} {took:6.2f} s   longest stall {stall * 1000:4.0f} ms ({cpu * 1000:.0f} ms of CPU)", flush=True)


def after(seconds: float) -> Callable[[], bool]:
    moment = time.perf_counter() + seconds
    return lambda: time.perf_counter() > moment


def pause() -> None:
    watch("  (the user reads)", lambda: None, after(1))


def long_list(entries: tuple[Entry, ...], rows: int) -> tuple[Entry, ...]:
    chance = random.Random(1)
    letters = "".join(entry.word for entry in entries if set(entry.word) <= set(string.ascii_lowercase))
    words = ("".join(chance.choices(letters, k=chance.randint(3, 11))) for _ in range(rows - len(entries)))
    first = entries[-1].id + 1
    return (*entries, *(Entry(id, word, f"A clue of the usual length, {id}") for id, word in enumerate(words, first)))


def make_a_book(puzzles: int, rows: int, folder: Path) -> None:
    from desktop.shell.window import Window

    window = Window()
    window.resize(1280, 720)
    window.show()
    session = window.session
    views: dict[str, Any] = window.views
    pause()
    watch("Opening the sample", window.opener.try_sample)
    project = session.project
    settings = replace(project.settings, puzzles=puzzles, seed=1)
    project = replace(project, entries=long_list(project.entries, rows), settings=settings)
    watch(f"Taking {len(project.entries):,} rows", lambda: session.apply("list", project))
    pause()
    watch("Opening Puzzles", lambda: window.show_step("puzzles"))
    watch(f"Generating {puzzles} puzzles", views["puzzles"].make.click, lambda: not session.busy)
    for delay in (0.1, 0.7, 1.5):
        watch(f"Generating for {delay} s", views["puzzles"].make.click, after(delay))
        watch("  Cancel", window.overlay.cancel.click, lambda: not session.busy)
    pause()
    watch("Opening the preview", lambda: window.show_step("book"), lambda: views["book"].viewer.pictures)
    book = views["book"]
    watch("Previewing a new title", lambda: book.panel.controls["title"].setText("A Title"), lambda: book.up_to_date)
    watch("Turning a page", book.pager.forward.click, lambda: book.viewer.page - 1 in book.viewer.pictures)
    pause()
    watch("Opening Export", lambda: window.show_step("export"), lambda: not views["export"].pending)
    with mock.patch.object(QFileDialog, "getSaveFileName", return_value=(str(folder / "book.pdf"), "")):
        watch("Exporting", views["export"].export, lambda: not session.busy)
    assert (folder / "book.pdf").exists()
    session.path = folder / "book.gridpress"
    watch("Saving", window.document.save)
    window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100)
    parser.add_argument("--rows", type=int, default=0, help="lengthen the sample list with made-up words")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GRIDPRESS_HOME"] = folder
        clock, cpu = zip(*(start_up() for _ in range(STARTS)), strict=True)
        print(f"Start-up, median of {STARTS}: {statistics.median(clock):.2f} s ({statistics.median(cpu):.2f} s of CPU)")

        from desktop import app
        from desktop.state import background

        application = app.Application()
        sys.excepthook = sys.__excepthook__
        application.setQuitOnLastWindowClosed(False)
        make_a_book(options.puzzles, options.rows, Path(folder))
        background.stop()


if __name__ == "__main__":
    main()
