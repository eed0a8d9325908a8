"""CPU time of fill-ins and codewords beside British grids, and of arrowwords beside American ones.

Each book is made and verified in a process of its own, so that its time includes reading the words.
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import mean

from benchmarks.inputs import made
from benchmarks.measure import cpu_timed
from model.importers.wordlist.reader import read_word_list
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers

# By the kind that sets the limit: the kinds that may cost no more, each with its options.
LIMITS: dict[str, list[tuple[str, dict[str, str]]]] = {
    "british": [("fillin", {"fillin_grid": "freeform"}), ("fillin", {"fillin_grid": "symmetric"}), ("codeword", {})],
    "american": [("arrowword", {})],
}


def book_figures(task: tuple[Path | None, PuzzleSettings]) -> tuple[float, str]:
    path, settings = task
    puzzles, seconds = cpu_timed(made, read_word_list(path).entries if path else (), settings)
    own = mean(sum(isinstance(word.entry, int) for word in puzzle.body.words) for puzzle in puzzles)
    words, levels = mean(len(puzzle.body.words) for puzzle in puzzles), Counter(puzzle.level for puzzle in puzzles)
    return seconds / len(puzzles), f"{own:.1f} of {words:.1f} words from the list; levels {dict(levels)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, nargs="?", help="without one, the books come from the bank alone")
    parser.add_argument("--puzzles", type=int, default=30)
    parser.add_argument("--level", default="rising")
    arguments = parser.parse_args()

    def measured(kind: str, options: dict[str, str]) -> tuple[float, str]:
        settings = PuzzleSettings(kind, arguments.puzzles, seed=1, level=arguments.level).overridden(options)
        with Workers(1) as workers:
            return next(workers.map(book_figures, [(arguments.list, settings)]))

    for peer, kinds in LIMITS.items():
        limit, figures = measured(peer, {})
        print(f"{peer}: {limit:.2f} s CPU each; {figures}", flush=True)
        for kind, options in kinds:
            if arguments.list or "freeform" not in options.values():
                seconds, figures = measured(kind, options)
                name, verdict = " ".join([kind, *options.values()]), "" if seconds <= limit else " (OVER THE LIMIT)"
                print(f"  {name}: {seconds:.2f} s, {seconds / limit:.2f} of that{verdict}; {figures}", flush=True)
