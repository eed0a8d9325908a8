"""The window beside that of release 1.0.0, in every action that the benchmark of 1.0.0 times.

Each release plays its own stories, on the lists and books that the earlier one made. They take turns. Each use of an
action counts at its best turn, and the action at the slowest of its uses. Times are by the clock, so the machine must
be idle.
"""

import argparse
import json
import math
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from itertools import zip_longest
from pathlib import Path

from benchmarks import stories
from benchmarks.books import command
from benchmarks.job import FIRST_KINDS, LIST_FILES, Job
from benchmarks.measure import Figure
from benchmarks.report import Report
from benchmarks.speed import IMPORT_ALL, set_up
from benchmarks.window import played

FEW = 10  # filled grids or pictures, as in the earlier benchmark

# These run in the earlier release's checkout.
EARLIER_JOB = """
import json, pathlib, shutil, sys
from benchmarks import command_line, inputs, window
job = inputs.Job(pathlib.Path(sys.argv[1]), int(sys.argv[2]), 1)
"""
MAKE_BOOKS = """
job.write_lists()
[*command_line.making(job), *command_line.exporting(job), *command_line.long_books(job)]
"""
PLAY = """
for folder in job.folder.glob("window-*"):
    shutil.rmtree(folder)
print(json.dumps([(figure.name, figure.seconds) for figure in getattr(window, sys.argv[3])(job)]))
"""

Turn = list[tuple[str, float]]  # the actions of one run, with their seconds
SECTIONS: dict[str, Callable[[Job], list[Figure]]] = {
    "importing": lambda job: [figure for name in LIST_FILES for figure in played(stories.import_list, job, name)],
    "editing": lambda job: (
        played(stories.edit_words, job, _book(job, "freeform")) + played(stories.edit_puzzles, _book(job, "freeform"))
    ),
    "making": lambda job: played(stories.make, job, _book(job, "freeform"), FIRST_KINDS),
    "exporting": lambda job: (
        played(stories.publish, job, _book(job, "freeform")) + played(stories.share, job, _book(job, "few"))
    ),
    "long_books": lambda job: played(stories.publish_longest, job, _book(job, "longest-american"), "American"),
}


def _book(job: Job, name: str) -> Path:
    """The earlier release's book, in today's format."""
    path = job.book(f"{name}-upgraded")
    if not path.exists():
        flags = ("--input", job.book(name), "--save-project", path)
        subprocess.run(command(*flags), cwd=job.folder, capture_output=True, check=True)
    return path


def _in_earlier(checkout: Path, script: str, job: Job, *arguments: str) -> bytes:
    python = checkout / ".venv" / "bin" / "python"
    words = [python, "-c", EARLIER_JOB + script, job.folder, job.seed, *arguments]
    return subprocess.check_output(list(map(str, words)), cwd=checkout)


def _seconds(action: str, turns: Iterable[Turn]) -> float:
    """Taking the best first keeps a stray delay out of an action that has a dozen uses in each turn."""
    uses = ([seconds for name, seconds in turn if name == action] for turn in turns)
    return max(map(min, zip_longest(*uses, fillvalue=math.inf)))  # a job may end before it is cancelled


def compare(section: str, checkout: Path, job: Job, turns: int, report: Report) -> None:
    earlier, now = list[Turn](), list[Turn]()
    for _ in range(turns):
        earlier.append(json.loads(_in_earlier(checkout, PLAY, job, section)))
        now.append([(figure.name, figure.seconds) for figure in SECTIONS[section](job)])
    for action in dict(earlier[0]):
        report.comparison(action, _seconds(action, earlier), _seconds(action, now))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of release 1.0.0, after `uv sync`")
    parser.add_argument("--seed", type=int, default=1, help="draws other words and makes other grids")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--folder", type=Path, help="keeps the lists and books, for another run with the same seed")
    parser.add_argument("--only", nargs="*", choices=SECTIONS, default=SECTIONS, metavar="SECTION")
    options = parser.parse_args()
    checkout = options.checkout.absolute()
    with tempfile.TemporaryDirectory() as scratch:
        set_up(Path(scratch))
        job = Job((options.folder or Path(scratch) / "books").absolute(), options.seed, 1, FEW)
        _in_earlier(checkout, IMPORT_ALL if job.folder.exists() else IMPORT_ALL + MAKE_BOOKS, job)
        print(f"{'Seconds':46}{'Earlier':>9}{'Now':>7}{'ratio':>7}")
        for section in options.only:
            compare(section, checkout, job, options.turns, Report())
