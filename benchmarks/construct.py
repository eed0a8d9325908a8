"""The Construct tab on a 15×15 with a fill list of 300,000 entries, worked by keystrokes in the real window.

The list is the system's dictionary, made up to size with pairs of its short words. Beside the clock's time stands the
processor time of the window and of its worker, which say more on a busy machine. The two run side by side.
A pattern file may be named, in place of the usual grid of 78 words.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.driver import Driver
from desktop.core.fill_lists import with_fill_lists
from desktop.window.app import Application
from desktop.window.state import background
from generator.kinds.construct.editing import with_new_puzzle
from generator.kinds.construct.pattern_file import read_pattern
from model.importers.fill_list import read_fill_list
from model.project import Project
from model.puzzles.crossword import BLANK

ENTRIES, WORDS_TYPED, PROOFS = 300_000, 8, 20
DICTIONARY = Path("/usr/share/dict/words")
PATTERN = """
    .....#....#.... .....#....#.... ..........#.... ....#....#..... ....#....#....# ......###...... ##...#....#....
    ...#.......#... ....#....#...## ......###...... #....#....#.... .....#....#.... ....#.......... ....#....#.....
    ....#....#.....
"""
LIST, FIRST_PROOFS, STALL = "Keystroke to word list", f"Keystroke to {PROOFS} proofs", "Longest stall"
TARGETS = {LIST: 0.1, FIRST_PROOFS: 1.0, STALL: 0.1}


def write_fill_list(path: Path) -> None:
    rng, lines = random.Random(1), DICTIONARY.read_text(encoding="utf-8").upper().split()
    words = sorted({word for word in lines if word.isascii() and word.isalpha() and len(word) >= 3})
    scores = {word: rng.choice((30, 40, 50, 50, 50, 60)) for word in words}
    short = [word for word in words if len(word) <= 8]
    while len(scores) < ENTRIES:
        scores.setdefault(rng.choice(short) + rng.choice(short), rng.choice((20, 30, 40, 50)))
    path.write_text("".join(f"{word};{score}\n" for word, score in scores.items()), encoding="utf-8")


Times = tuple[float, ...]  # by the clock, of the window, and of the workers


class Trial:
    def __init__(self, project: Project) -> None:
        self.driver = Driver()
        self.times: dict[str, list[Times]] = defaultdict(list)
        self.driver.session.start(project, None)
        self.driver.window.show_step("puzzles")
        self.viewer = self.driver.views["puzzles"].viewer
        self.tab = self.viewer.constructor
        self._marks: dict[str, Times] = {}
        self._workers: list[psutil.Process] = []
        self.tab.searcher.found.connect(self._note)
        self.watch("Open, and read the list", self.viewer.grid.setFocus)

    def watch(self, name: str, act: Callable[[], object]) -> None:
        """Without a name it is a keystroke."""
        start = self._now()

        def begin() -> None:
            nonlocal start
            self._marks, start = {}, self._now()
            act()

        seconds, stall = self.driver.wait(begin, partial(self._is_done, name))
        end = (start[0] + seconds, *self._now()[1:])
        marks = {name: end} if name else {LIST: self._marks[LIST], FIRST_PROOFS: self._marks.get(FIRST_PROOFS, end)}
        for each, mark in marks.items():
            self.times[each].append(tuple(later - earlier for earlier, later in zip(start, mark, strict=True)))
        if not name:
            self.times[STALL].append((stall,))
        self._workers = psutil.Process().children()

    def _now(self) -> Times:
        return time.monotonic(), time.thread_time(), sum(sum(worker.cpu_times()[:2]) for worker in self._workers)

    def _is_done(self, name: str) -> bool:
        """After a keystroke, the next comes while the worker is still busy with later proofs."""
        return not self.tab.searcher.pending or (not name and FIRST_PROOFS in self._marks)

    def _note(self) -> None:
        """A list of fewer words counts as proved once each of them is ticked or gone."""
        words, proved = self.tab.words.list.words, self.tab.words.list.proved
        is_proved = len(proved) >= min(PROOFS, len(words))
        for name in (LIST, FIRST_PROOFS) if is_proved else (LIST,):
            if name not in self._marks:
                self.tab.side.repaint()
                self._marks[name] = self._now()

    def type_words(self) -> None:
        """Types the best proved word of each slot, a letter at a time."""
        editor, grid = self.tab.editor, self.viewer.grid
        for _ in range(WORDS_TYPED):
            self.watch("", partial(QTest.keyClick, grid, Qt.Key.Key_Tab))
            listed = self.tab.words.list
            answer = next((word.answer for word in listed.words if word.answer in listed.proved), "")
            for cell, letter in zip(editor.word.cells, answer, strict=False):
                if editor.letters[cell] == BLANK:
                    editor.cell = cell
                    self.watch("", partial(QTest.keyClicks, grid, letter))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["GRIDPRESS_HOME"] = name
        write_fill_list(folder / "list.dict")
        (folder / "pattern.txt").write_text("\n".join(PATTERN.split()), encoding="utf-8")
        pattern = Path(sys.argv[1]) if sys.argv[1:] else folder / "pattern.txt"
        start = time.process_time()
        project = with_fill_lists(Project(), [read_fill_list(folder / "list.dict").fill_list])
        print(f"Adding the list takes {time.process_time() - start:.2f} s of processor time.")
        application = Application()
        trial = Trial(with_new_puzzle(project, *read_pattern(pattern, project.spelling)))
        trial.type_words()
        trial.watch("Fill the rest", trial.tab.tools.commands["fill"].trigger)
        megabytes = max(child.memory_info().rss for child in psutil.Process().children()) // 10**6
        trial.driver.window.document.close()
        background.stop()
        application.quit()
    print(f"{'Median and worst, in seconds':30}{'times':>6}{'clock':>14}{'window':>14}{'worker':>14}")
    for name, runs in trial.times.items():
        columns = "".join(f"{statistics.median(each):7.3f}{max(each):7.3f}" for each in zip(*runs, strict=True))
        print(f"{name:30}{len(runs):6}{columns:42}", f"target {TARGETS[name]}" if name in TARGETS else "")
    print(f"The worker holds {megabytes} MB.")
