"""How long the Puzzles step takes to answer, in a book of many puzzles from a long list.

    python -m benchmarks.puzzles [--puzzles 1000] [--rows 50000]

Each figure is the most CPU time, over several tries, from an action until the view has been repainted.
"""

import argparse
import os
import time
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import resources
from benchmarks.window import long_list
from desktop.puzzles.view import PuzzlesView
from desktop.puzzles.viewer import PLAY
from desktop.state import background
from desktop.state.session import Session
from desktop.widgets import theme
from generator.book import generate
from generator.workers import Workers
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.wordlist.reader import read_word_list


def long_book(puzzles: int, rows: int) -> Project:
    """Ten real 15 × 15 grids over and over, each under its own name so that no thumbnail is reused."""
    entries = tuple(read_word_list(resources.SAMPLE_WORDS).entries)
    settings = PuzzleSettings(puzzles=10, grid_size=15, words_per_puzzle="max", effort="quick", seed=1)
    made = generate(Project(entries, settings=settings), Workers(0)).project.puzzles
    repeated = tuple(replace(made[index % len(made)], title=str(index)) for index in range(puzzles))
    return Project(long_list(entries, rows), repeated, settings)


def measure(name: str, act: Callable[[], object], tries: int = 10) -> None:
    times = []
    for _ in range(tries):
        start = time.thread_time()
        act()
        QApplication.processEvents()
        times.append(time.thread_time() - start)
    print(f"{name:28} {max(times) * 1000:4.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=1000)
    parser.add_argument("--rows", type=int, default=50_000)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    theme.apply("light")
    session = Session(long_book(options.puzzles, options.rows))
    view = PuzzlesView(session)
    view.resize(1280, 620)
    grid, bar = view.viewer.grid, view.shelf.verticalScrollBar()
    measure("Showing the view", view.show, tries=1)
    measure("A new page of thumbnails", lambda: bar.setValue(bar.value() + bar.pageStep()))
    measure("The next puzzle", lambda: QTest.keyClick(view.shelf, Qt.Key.Key_Right))
    measure("Moving a puzzle", view.commands.later.trigger)
    measure("Locking", view.commands.lock.trigger)
    measure("Undo", session.undo)
    measure("An arrow key in the grid", lambda: QTest.keyClick(grid, Qt.Key.Key_Right))
    view.viewer.clues.list.setCurrentIndex(view.viewer.clues.list.model().index(1, 0))
    measure("Picking up a word", view.viewer.rail.commands["move"].trigger)
    measure("Changing a clue", lambda: view.viewer.clues.list.edited.emit(1, f"Clue {len(session.past)}"))
    view.viewer.modes.setCurrentIndex(PLAY)
    measure("Typing in Play", lambda: QTest.keyClicks(grid, "e"))
    background.stop()
    app.quit()


if __name__ == "__main__":
    main()
