"""Each feature through the command line, from starting Python until the files are written."""

import subprocess
from collections.abc import Iterator
from random import Random

from benchmarks import targets
from benchmarks.books import (
    MOST_PAGES,
    THEMED,
    book_flags,
    command,
    corrections,
    long_book,
    quick_flags,
    saved_book,
    short_book,
)
from benchmarks.inputs import drawn
from benchmarks.job import GRID, LIST_FILES, TRIM, Job
from benchmarks.measure import Figure, Target, timing
from desktop.core.export.formats import FORMATS
from generator.kinds.registry import KINDS
from model.exporters.word_list import save_word_list
from model.project import Project

CANCEL_AFTER = 1.5  # seconds


def run(job: Job, name: str, *flags: object, target: Target = targets.NONE) -> Figure:
    with timing(name, target) as figure:
        done = subprocess.run(command(*flags), cwd=job.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode:
        raise RuntimeError(f"{name}: {done.stderr.decode()[-2000:]}")
    return figure


def start_up(job: Job) -> Iterator[Figure]:
    yield run(job, "Start-up", "--version")


def importing(job: Job) -> Iterator[Figure]:
    for name, file in LIST_FILES.items():
        yield run(job, f"Import {name}", "--input", file, "--list-words", target=targets.LOAD)


def making(job: Job) -> Iterator[Figure]:
    """Saves its books, which spares the later sections from making them."""
    for kind in KINDS:
        yield run(job, f"List to PDF, {kind}", *book_flags(job, kind), "--save-project", job.book(kind))
    yield run(job, "Themes to PDF", *book_flags(job, THEMED), "--save-project", job.book(THEMED))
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


def following_up(job: Job) -> Iterator[Figure]:
    """What comes after a first book: its proofreading, and the next volume."""
    path = saved_book(job)
    yield run(job, "Write the clue sheet", "--input", path, "--clues-out", "clues.xlsx")
    corrected = ("--clues-in", corrections(job), "--save-project", job.book("corrected"))
    yield run(job, "Take in the corrections", "--input", path, *corrected)
    yield run(job, "Next volume to PDF", "--after", path, "--seed", job.seed + 1)


def exporting(job: Job) -> Iterator[Figure]:
    book = ("--input", saved_book(job))
    yield run(job, "Open, check and write the PDF", *book)
    yield run(job, "The same, with the cover", *book, "--cover", "cover.pdf")
    yield run(job, "The same, and save", *book, "--save-project", job.book("saved"))
    yield run(job, "Check a finished PDF", "--check", "output.pdf", "--trim-size", TRIM)
    for name in FORMATS:
        yield run(job, f"PDF and {name} files", "--input", short_book(job), "--export", name, "--export-dir", name)


def long_books(job: Job) -> Iterator[Figure]:
    for kind in ("freeform", "american"):  # the lightest pages, and the heaviest
        yield run(job, f"300 pages, {kind}", "--input", long_book(job, kind, 300), target=targets.PAGES_300)
        longest = ("--input", long_book(job, kind), "--cover", "cover.pdf")
        yield run(job, f"{MOST_PAGES} pages, {kind}", *longest, target=targets.PAGE_LIMIT)


def quick_book(job: Job) -> Iterator[Figure]:
    words = job.folder / "thousand.csv"
    save_word_list(Project(tuple(drawn(1000, Random(job.seed)))), words)
    flags = ("--input", words, "--puzzles", 50, "--grid-size", GRID, *quick_flags(job))
    yield run(job, "50 quick puzzles, list to PDF", *flags, target=targets.QUICK_BOOK)


def cores(job: Job) -> list[Figure]:
    """On one core and on two, at normal effort, as a book for sale would be."""
    flags = ("--input", job.words, "--grid-size", GRID, "--seed", job.seed, "--puzzles", 50)
    return [run(job, "50 freeform puzzles at normal effort", *flags, "--jobs", jobs) for jobs in (1, 2)]
