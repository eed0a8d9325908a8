"""CPU time of 100 hard sudoku, made and verified, beside Debian's qqwing at its intermediate level.

qqwing also solves our puzzles, as a second opinion on whether each has one solution.
"""

import os
import shutil
import subprocess
import sys
from collections import Counter

from benchmarks.inputs import made
from benchmarks.measure import cpu_timed
from model.settings.puzzles import PuzzleSettings

PUZZLES = 100


def qqwing(*flags: str, given: str = "") -> tuple[str, float]:
    """Its output, and its CPU seconds."""
    before = os.times()
    output = subprocess.run(["qqwing", *flags], input=given, capture_output=True, text=True, check=True).stdout
    after = os.times()
    return output, after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    if not shutil.which("qqwing"):
        sys.exit("This needs qqwing; install Debian's package of that name.")
    puzzles, seconds = cpu_timed(made, (), PuzzleSettings("sudoku", PUZZLES, level="hard", seed=1))
    _, theirs = qqwing("--generate", str(PUZZLES), "--difficulty", "intermediate", "--one-line")
    print(f"Gridpress, hard: {seconds:.2f} s CPU; qqwing, intermediate: {theirs:.2f} s; ratio {seconds / theirs:.2f}")
    print("Hardest technique:", dict(Counter(puzzle.body.technique for puzzle in puzzles)))
    lines = "\n".join("".join(puzzle.body.givens) for puzzle in puzzles)
    report, _ = qqwing("--solve", "--count-solutions", "--stats", "--one-line", given=lines)
    grades = Counter(line.split()[-1] for line in report.splitlines() if line.startswith("Difficulty"))
    print(f"qqwing finds one solution for {report.count('is unique')}, and grades them {dict(grades)}")
