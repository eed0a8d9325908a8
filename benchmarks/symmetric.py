"""Measures British and American books. See docs/clue-bank.md."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from benchmarks.inputs import made
from benchmarks.measure import cpu_timed
from model.entry import Entry
from model.importers.wordlist.reader import read_word_list
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.words.answers import answer_of

KINDS: tuple[str, ...] = ("british", "american")
THEME_WORDS = 12


def own_words(puzzle: Puzzle) -> int:
    return sum(isinstance(placement.entry, int) for placement in puzzle.body.placements)


def book_figures(puzzles: Sequence[Puzzle], seconds: float) -> str:
    placements = [placement for puzzle in puzzles for placement in puzzle.body.placements]
    banked = Counter(p.entry for p in placements if isinstance(p.entry, Entry))
    scores = [word.familiarity for entry in banked.elements() if (word := bank.look_up(answer_of(entry.word)))]
    figures = {
        "CPU s": f"{seconds / len(puzzles):.2f}",
        "own words": f"{mean(map(own_words, puzzles)):.1f}",
        "fewest own": min(map(own_words, puzzles)),
        "most uses": max(Counter(placement.answer for placement in placements).values()),
        "bank clues repeated": banked.total() - len(banked),
        "familiarity 2": f"{scores.count(2) / len(placements):.1%}",
        "most words": max(len(puzzle.body.placements) for puzzle in puzzles),
        "most blocks": max(puzzle.body.width * puzzle.body.height - len(puzzle.body.letters()) for puzzle in puzzles),
        "shortest longest": min(max(len(p.answer) for p in puzzle.body.placements) for puzzle in puzzles),
        "patterns": len({frozenset(puzzle.body.letters()) for puzzle in puzzles}),
    }
    return ", ".join(f"{name} {value}" for name, value in figures.items())


def theme_figures(entries: Sequence[Entry], kind: str, size: int, draws: int) -> str:
    """One puzzle from each of several draws of a few words."""
    held = []
    for seed in range(draws):
        theme = random.Random(seed).sample(entries, THEME_WORDS)
        held.append(own_words(made(theme, PuzzleSettings(kind, 1, size, seed=seed))[0]))
    return f"{THEME_WORDS} theme words, {draws} draws: mean {mean(held):.1f}, fewest {min(held)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, nargs="*", help="without any, the books come from the bank alone")
    parser.add_argument("--puzzles", type=int, default=30)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--themes", type=int, default=0, help="how many draws of theme words to try from each list")
    arguments = parser.parse_args()
    for name, entries in ({p.name: read_word_list(p).entries for p in arguments.lists} or {"no list": ()}).items():
        for kind in KINDS:
            if arguments.themes:
                figures = theme_figures(entries, kind, arguments.size, arguments.themes)
            else:
                settings = PuzzleSettings(kind, arguments.puzzles, arguments.size, seed=arguments.seed)
                figures = book_figures(*cpu_timed(made, entries, settings))
            print(f"{name}, {kind}: {figures}", flush=True)
