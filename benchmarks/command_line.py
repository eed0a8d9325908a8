"""Each feature through the command line, from starting Python until the files are written."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks import targets
from benchmarks.inputs import GRID, LIST_FILES, TRIM, Job, drawn
from benchmarks.measure import Figure, Target, timing
from desktop.core.clue_table import clue_rows
from desktop.core.export.exports import FORMATS
from generator.book.manuscript import manuscript_of
from generator.kinds.registry import BODIES, KINDS
from model.clues.sheet import save_sheet
from model.exporters.word_list import save_word_list
from model.project import Project
from model.storage.project_file import open_project, save_project
from pdf.kdp import trim_named
from pdf.layout.book import lay_out

MAIN = Path(__file__).parent.parent / "main.py"
CANCEL_AFTER = 1.5  # seconds
SAMPLE = 24  # puzzles, whose solutions fill an even number of pages however many share one
CORRECTED = 10  # the proofreader changes one clue in so many


def run(job: Job, name: str, *flags: object, target: Target = targets.NONE) -> Figure:
    with timing(name, target) as figure:
        done = subprocess.run(command(*flags), cwd=job.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode:
        raise RuntimeError(f"{name}: {done.stderr.decode()[-2000:]}")
    return figure


def command(*flags: object) -> list[str]:
    return [sys.executable, str(MAIN), *map(str, flags)]


def start_up(job: Job) -> Iterator[Figure]:
    yield run(job, "Start-up", "--version")


def importing(job: Job) -> Iterator[Figure]:
    for name, file in LIST_FILES.items():
        yield run(job, f"Import {name}", "--input", file, "--list-words", target=targets.LOAD)


def making(job: Job) -> Iterator[Figure]:
    """Saves the books that the later parts work on."""
    for kind in KINDS:
        yield run(job, f"List to PDF, {kind}", *book_flags(job, kind), "--save-project", job.book(kind))
    themed = ("--themes", ",".join(job.themes), "--per-theme", 1, "--kind", "freeform,wordsearch", *_quick(job))
    yield run(job, "Themes to PDF", *themed, "--save-project", job.book("themed"))
    with subprocess.Popen(
        command("--input", job.words, "--effort", "thorough"), cwd=job.folder, stderr=subprocess.DEVNULL
    ) as process:
        try:
            process.wait(CANCEL_AFTER)
        except subprocess.TimeoutExpired:
            with timing("Cancel", targets.CANCEL) as figure:
                process.terminate()
                process.wait()
            yield figure


def book_flags(job: Job, kind: str, count: int = 0) -> tuple[object, ...]:
    settings = job.settings(kind)
    size = ("--puzzles", count or settings.puzzles, "--grid-size", settings.grid_size)
    return "--input", job.words, "--kind", kind, *size, *_quick(job)


def _quick(job: Job) -> tuple[object, ...]:
    return "--effort", "quick", "--seed", job.seed, "--trim-size", TRIM


def following_up(job: Job) -> Iterator[Figure]:
    """What comes after a first book: its proofreading, and the next volume."""
    path = job.book("freeform")
    yield run(job, "Write the clue sheet", "--input", path, "--clues-out", "clues.xlsx")
    rows = clue_rows(open_project(path, BODIES))
    rows[::CORRECTED] = [replace(row, entry=replace(row.entry, clue=f"{row.clue}, say")) for row in rows[::CORRECTED]]
    save_sheet(rows, job.corrections)
    corrected = ("--clues-in", job.corrections, "--save-project", job.book("corrected"))
    yield run(job, "Take in the corrections", "--input", path, *corrected)
    yield run(job, "Next volume to PDF", "--after", path, "--seed", job.seed + 1)


def exporting(job: Job) -> Iterator[Figure]:
    book = ("--input", job.book("freeform"))
    yield run(job, "Open, check and write the PDF", *book)
    yield run(job, "The same, with the cover", *book, "--cover", "cover.pdf")
    yield run(job, "The same, and save", *book, "--save-project", job.book("saved"))
    yield run(job, "Check a finished PDF", "--check", "output.pdf", "--trim-size", TRIM)
    save_project(_with_count(open_project(job.book("freeform"), BODIES), job.few), job.book("few"))
    for name in FORMATS:
        yield run(job, f"PDF and {name} files", "--input", job.book("few"), "--export", name, "--export-dir", name)


def long_books(job: Job) -> Iterator[Figure]:
    """Of the grids that are already made, over and over."""
    for kind in ("freeform", "american"):  # the lightest pages, and the heaviest
        project = open_project(job.book(kind), BODIES)
        save_project(_with_pages(project, 300), job.book("300"))
        yield run(job, f"300 pages, {kind}", "--input", job.book("300"), target=targets.PAGES_300)
        limit, path = trim_named(TRIM).most_white_pages, job.book(f"longest-{kind}")
        save_project(_with_pages(project, limit), path)
        yield run(job, f"{limit} pages, {kind}", "--input", path, "--cover", "cover.pdf", target=targets.PAGE_LIMIT)


def _with_count(project: Project, count: int) -> Project:
    return replace(project, puzzles=tuple(islice(cycle(project.puzzles), count)))


def _with_pages(project: Project, pages: int) -> Project:
    """As many puzzles as that holds."""
    short, long = (len(lay_out(manuscript_of(_with_count(project, n))).pages) for n in (SAMPLE, 2 * SAMPLE))
    return _with_count(project, SAMPLE + (pages - short) * SAMPLE // (long - short))


def quick_book(job: Job) -> Iterator[Figure]:
    words = job.folder / "thousand.csv"
    save_word_list(Project(tuple(drawn(1000, Random(job.seed)))), words)
    flags = ("--input", words, "--puzzles", 50, "--grid-size", GRID, *_quick(job))
    yield run(job, "50 quick puzzles, list to PDF", *flags, target=targets.QUICK_BOOK)


def cores(job: Job) -> list[Figure]:
    """On one core and on two, at normal effort, as a book for sale would be."""
    flags = ("--input", job.words, "--grid-size", GRID, "--seed", job.seed, "--puzzles", 50)
    return [run(job, "50 freeform puzzles at normal effort", *flags, "--jobs", jobs) for jobs in (1, 2)]
