"""Measures British and American books. See docs/searches.md."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

from benchmarks.inputs import made
from benchmarks.measure import cpu_timed
from generator.autofill.patterns import outline_of
from generator.kinds.symmetric.style import LONG, RARE_LETTERS, has_blank, is_wordplay
from model.entry import DIFFICULTIES, Entry
from model.importers.wordlist.reader import read_word_list
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.words import bank
from model.words.answers import answer_of, is_phrase
from model.words.giveaways import clue_key

LANGUAGES = {"british": "en-GB", "american": "en-US"}  # by kind
THEME_WORDS = 12


def own_words(puzzle: Puzzle) -> int:
    return sum(isinstance(placement.entry, int) for placement in puzzle.body.placements)


def book_figures(puzzles: Sequence[Puzzle], seconds: float) -> str:
    figures = {"CPU s": f"{seconds / len(puzzles):.2f}"} | grid_figures(puzzles) | bank_figures(puzzles)
    if any(map(own_words, puzzles)):
        figures |= {"own words": f"{mean(map(own_words, puzzles)):.1f}", "fewest own": min(map(own_words, puzzles))}
    return ", ".join(f"{name} {value}" for name, value in figures.items())


def grid_figures(puzzles: Sequence[Puzzle]) -> dict[str, object]:
    grids = [puzzle.body for puzzle in puzzles]
    uses = Counter(placement.answer for grid in grids for placement in grid.placements)
    long_answers = [sum(len(placement.answer) >= LONG for placement in grid.placements) for grid in grids]
    return {
        "themed": sum(grid.theme is not None for grid in grids),
        "words": f"{min(len(grid.placements) for grid in grids)}-{max(len(grid.placements) for grid in grids)}",
        "long answers": f"{mean(long_answers):.1f}",
        "fewest long": min(long_answers),
        "JQXZ": f"{mean(sum(letter in RARE_LETTERS for letter in grid.letters().values()) for grid in grids):.1f}",
        "patterns": len({outline_of(grid.letters(), grid.width) for grid in grids}),
        "answer in another puzzle": f"{sum(count for count in uses.values() if count > 1) / uses.total():.1%}",
        "most uses": max(uses.values()),
    }


def bank_figures(puzzles: Sequence[Puzzle]) -> dict[str, object]:
    entries = [p.entry for puzzle in puzzles for p in puzzle.body.placements if isinstance(p.entry, Entry)]
    words = [bank.look_up(answer_of(entry.word)) for entry in entries]  # None for some theme answers
    clues = [entry.clue for entry in entries]
    shares = {
        "phrases": [is_phrase(entry.word) for entry in entries],
        "inflected": [word is not None and word.form == "inflected" for word in words],
        "familiarity 2": [word is not None and word.familiarity == 2 for word in words],
        "clues of one or two words": [len(clue.split()) <= 2 and not has_blank(clue) for clue in clues],
        "blanks": [has_blank(clue) for clue in clues],
        "wordplay": [is_wordplay(clue) for clue in clues],
    }
    return {name: f"{mean(flags):.1%}" for name, flags in shares.items()} | {
        "words a clue": f"{mean(len(clue.split()) for clue in clues):.1f}",
        "clues repeated": len(clues) - len(set(map(clue_key, clues))),
    }


def theme_figures(entries: Sequence[Entry], settings: PuzzleSettings, draws: int) -> str:
    """One puzzle from each of several draws of a few words."""
    held = []
    for seed in range(draws):
        theme = random.Random(seed).sample(entries, THEME_WORDS)
        held.append(own_words(made(theme, replace(settings, puzzles=1, seed=seed))[0]))
    return f"{THEME_WORDS} theme words, {draws} draws: mean {mean(held):.1f}, fewest {min(held)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, nargs="*", help="without any, the books come from the bank alone")
    parser.add_argument("--puzzles", type=int, default=30)
    parser.add_argument("--size", type=int, help="without it, each kind has its standard size")
    parser.add_argument("--level", choices=DIFFICULTIES)
    parser.add_argument("--kind", choices=LANGUAGES, help="without it, both")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--themes", type=int, default=0, help="how many draws of theme words to try from each list")
    arguments = parser.parse_args()
    for name, entries in ({p.name: read_word_list(p).entries for p in arguments.lists} or {"no list": ()}).items():
        for kind in [arguments.kind] if arguments.kind else LANGUAGES:
            settings = PuzzleSettings(
                kind,
                arguments.puzzles,
                arguments.size or "standard",
                seed=arguments.seed,
                level=arguments.level or "standard",
                language=LANGUAGES[kind],
            )
            if arguments.themes:
                figures = theme_figures(entries, settings, arguments.themes)
            else:
                figures = book_figures(*cpu_timed(made, entries, settings))
            print(f"{name}, {kind}: {figures}", flush=True)
