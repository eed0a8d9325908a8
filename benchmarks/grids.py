"""Measures freeform grids beside release 1.0.0 and other generators. See docs/searches.md."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import mean

from msgspec import Struct

from benchmarks import earlier_grids, genxword_peer
from benchmarks.inputs import drawn, made
from benchmarks.measure import cpu_timed
from generator.planning.batch import words_of
from model.entry import Entry
from model.importers.wordlist.reader import read_word_list
from model.puzzle import Puzzle
from model.settings.puzzles import GridSize, PuzzleSettings, WordCount
from model.words.answers import PLAIN
from model.words.screening import WordRules, screen
from resources import SAMPLE_WORDS

# Mean loops on the standard lists, at about 0.5 s a puzzle, each in its best configuration.
RECORDED = {
    "A": "jigsaw 14.1, papauschek 8.2, CrosswordPress 6.3, crossword-layout-generator 4.0",
    "B": "jigsaw 16.2, papauschek 12.6, CrosswordPress 10.1, crossword-layout-generator 2.8",
    "D": "jigsaw 11.3",
    "C20": "jigsaw 3.2 in area 286, CrosswordPress 1.5 in 342, papauschek 1.1 in 293",
    "C40": "jigsaw 9.8 in area 511, papauschek 3.6 in 579, CrosswordPress 3.2 in 633",
}
COLUMNS = ("loops", "weakest", "words", "area", "length", "2-3 %", "hanging", "repeats", "CPU s")


class Workload(Struct, frozen=True):
    name: str
    lists: Sequence[Sequence[Entry]]  # a book is made from each
    puzzles: int
    grid_size: GridSize
    words: WordCount

    @property
    def label(self) -> str:
        return self.name.partition(":")[0]

    def settings(self, effort: str, seed: int) -> PuzzleSettings:
        return PuzzleSettings("freeform", self.puzzles, self.grid_size, self.words, effort, seed=seed)


Book = tuple[Sequence[Puzzle], float]  # with the CPU seconds that it took
Maker = Callable[[Workload, Sequence[Entry]], Book]


def standard(folder: Path) -> Iterator[Workload]:
    def read(pattern: str) -> list[Sequence[Entry]]:
        return [read_word_list(path).entries for path in sorted(folder.glob(f"{pattern}.csv"))]

    yield Workload("A: pool1000", read("pool1000"), 25, 15, "max")
    yield Workload("B: pool5000", read("pool5000"), 50, 15, "max")
    yield Workload("D: pool1000", read("pool1000"), 20, 15, 20)
    yield Workload("C20: fixed20", read("fixed20_*"), 1, "auto", "all")
    yield Workload("C40: fixed40", read("fixed40_*"), 1, "auto", "all")


def untuned(paths: Sequence[Path], seed: int) -> Iterator[Workload]:
    rng = random.Random(seed)
    yield Workload("bank-A: 1,000 words", [drawn(1000, rng)], 25, 15, "max")
    yield Workload("bank-B: 5,000 words", [drawn(5000, rng)], 50, 15, "max")
    yield Workload("bank-D: 1,000 words", [drawn(1000, rng)], 20, 15, 20)
    for size in (20, 40):
        yield Workload(f"bank-C{size}: five lists", [drawn(size, rng) for _ in range(5)], 1, "auto", "all")
    for path in (SAMPLE_WORDS, *paths):
        yield Workload(path.name, [read_word_list(path).entries], 20, 15, 20)


def ours(workload: Workload, entries: Sequence[Entry], effort: str, seed: int) -> Book:
    return cpu_timed(made, entries, workload.settings(effort, seed))


def first_release(workload: Workload, entries: Sequence[Entry], effort: str, seed: int, command: Path) -> Book:
    return earlier_grids.made_by(command, entries, workload.settings(effort, seed))


def genxword(workload: Workload, entries: Sequence[Entry]) -> Book:
    answers = [word.answer for word in words_of(screen(entries, WordRules(True, 15)).usable, PLAIN)]
    if workload.grid_size == "auto":
        return cpu_timed(lambda: [genxword_peer.whole(answers)])
    most = workload.words if isinstance(workload.words, int) else None
    return cpu_timed(genxword_peer.book, answers, workload.puzzles, workload.grid_size, most)


def hanging(puzzle: Puzzle) -> int:
    words_at = Counter(cell for placement in puzzle.body.placements for cell in placement.cells)
    return sum(sum(words_at[cell] - 1 for cell in placement.cells) == 1 for placement in puzzle.body.placements)


def compare(workload: Workload, makers: Mapping[str, Maker]) -> None:
    """The makers take turns at each list, so that a busy spell of the machine slows them alike."""
    print(f"{workload.name}; puzzles {workload.puzzles}, grid {workload.grid_size}, words {workload.words}")
    turns = [{name: make(workload, entries) for name, make in makers.items()} for entries in workload.lists]
    for name in makers:
        report(name, [turn[name] for turn in turns])
    if recorded := RECORDED.get(workload.label):
        print(f"  recorded: {recorded}")


def report(name: str, books: Sequence[Book]) -> None:
    puzzles = [puzzle for book, _ in books for puzzle in book]
    seconds = sum(seconds for _, seconds in books)
    answers = [[placement.answer for puzzle in book for placement in puzzle.body.placements] for book, _ in books]
    lengths = [len(answer) for book in answers for answer in book]
    figures = (
        f"{mean(puzzle.body.loops for puzzle in puzzles):.1f}",
        min(puzzle.body.loops for puzzle in puzzles),
        f"{len(lengths) / len(puzzles):.1f}",
        f"{mean(puzzle.body.width * puzzle.body.height for puzzle in puzzles):.0f}",
        f"{mean(lengths):.1f}",
        f"{100 * mean(length <= 3 for length in lengths):.0f}",
        f"{mean(map(hanging, puzzles)):.1f}",
        sum(len(book) - len(set(book)) for book in answers),
        f"{seconds / len(puzzles):.3f}",
    )
    print(f"  {name:20}" + "".join(f"{figure:>9}" for figure in figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", type=Path, help="further word lists")
    parser.add_argument("--lists", type=Path, help="the folder of the standard lists: pool1000.csv and the rest")
    parser.add_argument("--effort", nargs="+", default=["normal", "quick"], choices=["quick", "normal", "thorough"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--earlier", type=Path, help="the gridpress command in the environment of release 1.0.0")
    parser.add_argument("--only", nargs="+", metavar="WORKLOAD", help="such as A, C20 or bank-D")
    parser.add_argument("--genxword", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    makers: dict[str, Maker] = {}
    for effort in options.effort:
        makers[f"Gridpress, {effort}"] = partial(ours, effort=effort, seed=options.seed)
        if options.earlier:
            makers[f"1.0.0, {effort}"] = partial(
                first_release, effort=effort, seed=options.seed, command=options.earlier
            )
    if options.genxword:
        makers["genxword"] = genxword
    with genxword_peer.installed() if options.genxword else nullcontext():
        print(" " * 22 + "".join(f"{column:>9}" for column in COLUMNS))
        for workload in (*(standard(options.lists) if options.lists else ()), *untuned(options.others, options.seed)):
            if not options.only or workload.label in options.only:
                compare(workload, makers)
