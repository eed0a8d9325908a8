"""The Construct tab on 15×15 grids with a fill list of 300,000 entries, worked by keystrokes in the real window.

The list is a dictionary, made up to size with pairs of its short words. The seed decides the scores, the patterns and
the slots that are typed in. Beside the clock's time stands the processor time of the window and of its worker, which
say more on a busy machine. The two run side by side.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import psutil
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.driver import Driver
from desktop.core.fill_lists import with_fill_lists
from desktop.window.app import Application
from desktop.window.state import background
from generator.autofill.bank_words import bank_words
from generator.autofill.lexicon import Lexicon
from generator.autofill.patterns import draw, usual_rules
from generator.kinds.construct.editing import grid_of, with_new_puzzle
from generator.kinds.construct.pattern_file import read_pattern
from model.importers.fill_list import read_fill_list
from model.project import Project
from model.puzzles.crossword import BLANK, Crossword

SIDE, ENTRIES, WORDS_TYPED, PROOFS = 15, 300_000, 8, 20
WORD_COUNTS = (78, 76, 74, 72)  # the most in each pattern: from a weekday's themed grid to a themeless one
LIST, FIRST_PROOFS, STALL = "Keystroke to word list", f"Keystroke to {PROOFS} proofs", "Longest stall"
TARGETS = {LIST: 0.1, FIRST_PROOFS: 1.0, STALL: 0.1}


def write_fill_list(path: Path, dictionary: Path, rng: Random) -> None:
    lines = dictionary.read_text(encoding="utf-8").upper().split()
    words = sorted({word for word in lines if word.isascii() and word.isalpha() and len(word) >= 3})
    scores = {word: rng.choice((30, 40, 50, 50, 50, 60)) for word in words}
    short = [word for word in words if len(word) <= 8]
    while len(scores) < ENTRIES:
        scores.setdefault(rng.choice(short) + rng.choice(short), rng.choice((20, 30, 40, 50)))
    path.write_text("".join(f"{word};{score}\n" for word, score in scores.items()), encoding="utf-8")


def drawn_grids(word_counts: list[int], rng: Random) -> list[Crossword]:
    lexicon, grids = Lexicon(dict(bank_words("en-US", SIDE))), []
    for count in word_counts:
        while not (pattern := draw(replace(usual_rules(SIDE, lattice=False), most_words=count), lexicon, rng)):
            pass
        grids.append(grid_of(SIDE, SIDE, {cell: BLANK for slot in pattern.slots for cell in slot.cells}))
    return grids


Times = tuple[float, ...]  # by the clock, of the window, and of the workers


class Trial:
    """One grid, from opening it to filling it."""

    def __init__(self, driver: Driver, project: Project) -> None:
        self.driver = driver
        self.times: dict[str, list[Times]] = defaultdict(list)
        self.driver.session.start(project, None)
        self.driver.window.show_step("puzzles")
        self.viewer = self.driver.views["puzzles"].viewer
        self.tab = self.viewer.constructor
        self._marks: dict[str, Times] = {}
        self._workers = psutil.Process().children()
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

    def type_words(self, rng: Random) -> None:
        """Tabs to a slot anywhere in the grid, and types its best proved word a letter at a time."""
        editor, grid = self.tab.editor, self.viewer.grid
        for _ in range(WORDS_TYPED):
            editor.choose(rng.choice([word for word in editor.names if BLANK in word.answer]))
            self.watch("", partial(QTest.keyClick, grid, Qt.Key.Key_Tab))
            listed = self.tab.words.list
            answer = next((word.answer for word in listed.words if word.answer in listed.proved), "")
            for cell, letter in zip(editor.word.cells, answer, strict=False):
                if editor.letters[cell] == BLANK:
                    editor.cell = cell
                    self.watch("", partial(QTest.keyClicks, grid, letter))

    def finish(self) -> None:
        self.watch("Fill the rest", self.tab.tools.commands["fill"].trigger)
        self.tab.searcher.found.disconnect(self._note)

    def report(self, heading: str) -> None:
        print(f"\n{heading:30}{'times':>6}{'clock':>14}{'window':>14}{'worker':>14}")
        for name, runs in self.times.items():
            columns = "".join(f"{statistics.median(each):7.3f}{max(each):7.3f}" for each in zip(*runs, strict=True))
            over = f"{sum(run[0] > TARGETS[name] for run in runs)} over {TARGETS[name]}" if name in TARGETS else ""
            print(f"{name:30}{len(runs):6}{columns:42}", over, flush=True)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--words", type=int, nargs="+", default=WORD_COUNTS, help="the most in each drawn pattern")
    parser.add_argument("--pattern", type=Path, nargs="+", default=[], help="pattern files, in place of those")
    parser.add_argument("--dictionary", type=Path, default=Path("/usr/share/dict/words"), help="a word on each line")
    return parser.parse_args()


def main() -> None:
    options = _options()
    rng = Random(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GRIDPRESS_HOME"] = folder
        write_fill_list(path := Path(folder, "list.dict"), options.dictionary, rng)
        start = time.process_time()
        project = with_fill_lists(Project(), [read_fill_list(path).fill_list])
        print(f"Adding the list takes {time.process_time() - start:.2f} s of processor time.")
        puzzles = [read_pattern(each, project.spelling) for each in options.pattern]
        puzzles = puzzles or [("american", grid) for grid in drawn_grids(options.words, rng)]
        application = Application()
        driver = Driver()
        print("Each time is the median and then the worst, in seconds.")
        for kind, grid in puzzles:
            trial = Trial(driver, with_new_puzzle(project, kind, grid))
            trial.type_words(rng)
            trial.finish()
            trial.report(f"{len(grid.placements)} words")
        megabytes = max(child.memory_info().rss for child in psutil.Process().children()) // 10**6
        driver.window.document.close()
        background.stop()
        application.quit()
    print(f"\nThe worker holds {megabytes} MB.")
