"""The saved books that the sections work on. Each is made when it is first needed, so a section can run alone."""

import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

from benchmarks.inputs import theme_names
from benchmarks.job import TRIM, Job
from desktop.core.clue_table import clue_rows
from generator.book.manuscript import manuscript_of
from generator.kinds.registry import BODIES
from model.clues.sheet import save_sheet
from model.project import Project
from model.storage.project_file import open_project, save_project
from pdf.kdp import trim_named
from pdf.layout.book import lay_out

MAIN = Path(__file__).parent.parent / "main.py"
THEMED = "themed"  # a book's name, beside those of the kinds
MOST_PAGES = trim_named(TRIM).most_white_pages
SAMPLE = 24  # puzzles, whose solutions fill an even number of pages however many share one
CORRECTED = 10  # the proofreader changes one clue in so many


def command(*flags: object) -> list[str]:
    return [sys.executable, str(MAIN), *map(str, flags)]


def book_flags(job: Job, kind: str, count: int = 0) -> tuple[object, ...]:
    if kind == THEMED:
        names = ",".join(theme_names(job))
        return "--themes", names, "--per-theme", 1, "--kind", "freeform,wordsearch", *quick_flags(job)
    settings = job.settings(kind)
    size = ("--puzzles", count or settings.puzzles, "--grid-size", settings.grid_size)
    return "--input", job.words, "--kind", kind, *size, *quick_flags(job)


def quick_flags(job: Job) -> tuple[object, ...]:
    return "--effort", "quick", "--seed", job.seed, "--trim-size", TRIM


def saved_book(job: Job, kind: str = "freeform") -> Path:
    path = job.book(kind)
    if not path.exists():
        flags = (*book_flags(job, kind), "--save-project", path)
        subprocess.run(command(*flags), cwd=job.folder, capture_output=True, check=True)
    return path


def short_book(job: Job) -> Path:
    """For the formats that are slow for each puzzle."""
    path = job.book("short")
    if not path.exists():
        save_project(_with_count(_opened(job, "freeform"), job.few), path)
    return path


def long_book(job: Job, kind: str, pages: int = MOST_PAGES) -> Path:
    """The grids of the kind's book over and over, as many as the pages hold."""
    path = job.book(f"{kind}-{pages}")
    if not path.exists():
        project = _opened(job, kind)
        short, long = (len(lay_out(manuscript_of(_with_count(project, n))).pages) for n in (SAMPLE, 2 * SAMPLE))
        save_project(_with_count(project, SAMPLE + (pages - short) * SAMPLE // (long - short)), path)
    return path


def corrections(job: Job) -> Path:
    """The clue sheet of the freeform book, back from its proofreader."""
    path = job.folder / "corrections.xlsx"
    if not path.exists():
        rows = clue_rows(_opened(job, "freeform"))
        rows[::CORRECTED] = [
            replace(row, entry=replace(row.entry, clue=f"{row.clue}, say")) for row in rows[::CORRECTED]
        ]
        save_sheet(rows, path)
    return path


def _opened(job: Job, kind: str) -> Project:
    return open_project(saved_book(job, kind), BODIES)


def _with_count(project: Project, count: int) -> Project:
    return replace(project, puzzles=tuple(islice(cycle(project.puzzles), count)))
