"""Runs genxword for the grid benchmark. It is under the GPL, so it is fetched into a scratch folder and never ships."""

import random
import sys
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from math import isqrt
from unittest.mock import MagicMock

from benchmarks import peers
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement

SECONDS = 0.5  # of CPU for a grid; it finishes the pass that it is in


def installed() -> AbstractContextManager[None]:
    for name in ("gi", "gi.repository", "cairo"):  # only its pictures need them
        sys.modules[name] = MagicMock()
    return peers.installed("--no-deps", "genxword==2.2.0")


def book(answers: Sequence[str], count: int, side: int, most: int | None) -> list[Puzzle]:
    """It cannot plan a book, so the words used leave the list between puzzles."""
    random.seed(1)
    unused, puzzles = [answer for answer in answers if len(answer) < side], []
    for _ in range(count):
        puzzles.append(_grid(unused, side, most))
        used = {placement.answer for placement in puzzles[-1].body.placements}
        unused = [answer for answer in unused if answer not in used]
    return puzzles


def whole(answers: Sequence[str]) -> Puzzle:
    """In the smallest square in which it places them all."""
    random.seed(1)
    side = max(isqrt(2 * sum(map(len, answers))), *(len(answer) + 1 for answer in answers))
    while len((puzzle := _grid(answers, side, None)).body.placements) < len(answers):
        side += 1
    return puzzle


def _grid(answers: Sequence[str], side: int, most: int | None) -> Puzzle:
    from genxword import calculate

    calculate.time = MagicMock(time=time.process_time)  # a busy machine must not cut its time short
    crossword = calculate.Crossword(side, side, "-", [[a, ""] for a in sorted(answers, key=len, reverse=True)])
    crossword.compute_crossword(SECONDS)
    laid = crossword.best_wordlist[:most]  # each word crosses an earlier one, so the first few are a grid too
    top, left = min(word[2] for word in laid), min(word[3] for word in laid)
    placements = tuple(
        Placement(answer, row - top, column - left, Direction.DOWN if down else Direction.ACROSS, 0)
        for answer, _, row, column, down in laid
    )
    rows, columns = zip(*(placement.cells[-1] for placement in placements), strict=True)
    return Puzzle("freeform", Crossword(max(columns) + 1, max(rows) + 1, placements))
