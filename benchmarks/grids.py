"""Measures freeform grids beside genxword and the other generators' recorded figures. See docs/grids.md."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean

from msgspec import Struct

from benchmarks import genxword_peer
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
    yield Workload("1,000 words from the bank", [drawn(1000, rng)], 25, 15, "max")
    yield Workload("20 words from the bank", [drawn(20, rng) for _ in range(5)], 1, "auto", "all")
    for path in (SAMPLE_WORDS, *paths):
        yield Workload(path.name, [read_word_list(path).entries], 20, 15, 20)


def ours(workload: Workload, entries: Sequence[Entry], effort: str, seed: int) -> Sequence[Puzzle]:
    settings = PuzzleSettings("freeform", workload.puzzles, workload.grid_size, workload.words, effort, seed=seed)
    return made(entries, settings)


def genxword(workload: Workload, entries: Sequence[Entry]) -> Sequence[Puzzle]:
    answers = [word.answer for word in words_of(screen(entries, WordRules(True, 15)).usable, PLAIN)]
    if workload.grid_size == "auto":
        return [genxword_peer.whole(answers)]
    most = workload.words if isinstance(workload.words, int) else None
    return genxword_peer.book(answers, workload.puzzles, workload.grid_size, most)


def hanging(puzzle: Puzzle) -> int:
    words_at = Counter(cell for placement in puzzle.body.placements for cell in placement.cells)
    return sum(sum(words_at[cell] - 1 for cell in placement.cells) == 1 for placement in puzzle.body.placements)


def report(name: str, workload: Workload, make: Callable[..., Sequence[Puzzle]], *arguments: object) -> None:
    books, seconds = cpu_timed(lambda: [make(workload, entries, *arguments) for entries in workload.lists])
    puzzles = [puzzle for book in books for puzzle in book]
    answers = [[placement.answer for puzzle in book for placement in puzzle.body.placements] for book in books]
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
    options = parser.parse_args()
    with genxword_peer.installed():
        print(" " * 22 + "".join(f"{column:>9}" for column in COLUMNS))
        for workload in (*(standard(options.lists) if options.lists else ()), *untuned(options.others, options.seed)):
            print(f"{workload.name}; puzzles {workload.puzzles}, grid {workload.grid_size}, words {workload.words}")
            for effort in options.effort:
                report(f"Gridpress, {effort}", workload, ours, effort, options.seed)
            report("genxword", workload, genxword)
            if recorded := RECORDED.get(workload.name.partition(":")[0]):
                print(f"  recorded: {recorded}")
