"""CPU time and quality of 100 word searches of 20 words at 15×15, beside word-search-generator on the same words.

Without a list, 2,000 words are drawn from the clue bank.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from benchmarks import peers
from benchmarks.inputs import drawn, made
from benchmarks.measure import cpu_timed
from generator.kinds.wordsearch.board import geometry
from generator.kinds.wordsearch.spotter import Spotter
from model.entry import DIFFICULTIES, Entry
from model.importers.wordlist.reader import read_word_list
from model.puzzles.grid import Cell
from model.settings.puzzles import PuzzleSettings

PUZZLES, WORDS, SIZE = 100, 20, 15

Search = tuple[Sequence[Sequence[str]], list[list[Cell]]]  # the letters, and each word's squares


def peer_searches(hands: Sequence[Sequence[str]], level: int) -> tuple[float, list[Search]]:
    from word_search_generator import WordSearch

    random.seed(1)
    games, seconds = cpu_timed(lambda: [WordSearch(", ".join(hand), level=level, size=SIZE) for hand in hands])
    return seconds, [(game.puzzle, [list(word.coordinates) for word in game.placed_words]) for game in games]


def has_chance_word(search: Search, spotter: Spotter) -> bool:
    rows, words = search
    text = "".join("".join(row) + " " for row in rows)
    placed = [{row * (SIZE + 1) + column for row, column in cells} for cells in words]
    return any(
        not any(word.issuperset(range(len(text))[line][start:end]) for word in placed)
        for line in geometry(SIZE).lines
        for start, end in spotter.spans(text[line])
    )


def report(name: str, seconds: float, searches: Sequence[Search]) -> None:
    spotter = Spotter()
    uses = [Counter(cell for cells in words for cell in cells) for _, words in searches]
    print(
        f"{name:30} {seconds:5.2f} s CPU, {sum(len(words) for _, words in searches)} words placed, "
        f"{mean(count.total() - len(count) for count in uses):4.1f} crossings a puzzle, "
        f"{sum(has_chance_word(search, spotter) for search in searches)} grids with a block-listed word by chance"
    )


def compare(entries: Sequence[Entry]) -> None:
    for number, level in enumerate(DIFFICULTIES, 1):  # the peer's levels 1 to 3 have the same directions
        settings = PuzzleSettings("wordsearch", PUZZLES, SIZE, WORDS, search_difficulty=level, seed=1)
        puzzles, seconds = cpu_timed(made, entries, settings)
        report(f"Gridpress, {level}", seconds, [(z.rows, [p.cells for p in z.body.placements]) for z in puzzles])
        hands = [[placement.answer for placement in puzzle.body.placements] for puzzle in puzzles]
        report(f"word-search-generator, {level}", *peer_searches(hands, number))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, nargs="?")
    path = parser.parse_args().words
    with peers.installed("word-search-generator==5.0.0"):
        compare(read_word_list(path).entries if path else drawn(PUZZLES * WORDS, random.Random(1)))
