"""Time and memory to lay out and write a 300-page book: python -m benchmarks.pages [KIND ...]"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from generator.book import generate
from generator.workers import Workers
from model.progress import unwatched
from model.project import Project
from model.settings.fields import with_values
from model.settings.puzzles import PuzzleSettings
from model.wordlist.reader import read_word_list
from resources import SAMPLE_WORDS

PUZZLES = 148  # with their solutions and four front pages, 300 pages


def made(kind: str) -> Project:
    settings = PuzzleSettings(puzzles=PUZZLES, grid_size=15, effort="quick", seed=1)
    project = Project(tuple(read_word_list(SAMPLE_WORDS).entries), settings=with_values(settings, {"kind": kind}))
    with Workers(1) as workers:
        return generate(project, workers, unwatched, lambda index, puzzle: None).project


def measure(project: Project) -> str:
    """In a fresh process, so that imports and font loading count and the search's memory does not."""
    start = time.process_time()
    from pdf.book import lay_out
    from pdf.interior import interior_pdf

    book = lay_out(project)
    laid_out = time.process_time()
    data = interior_pdf(book)
    seconds, megabytes = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return (
        f"{len(book.pages)} pages in {seconds:.2f} s of CPU ({laid_out - start:.2f} s for imports and layout), "
        f"{megabytes:.0f} MB at the peak, a file of {len(data) / 1e6:.1f} MB"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or ("freeform", "american", "wordsearch"):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            process.submit(int).result()  # started before the search, whose memory it would otherwise inherit
            print(f"{name}: {process.submit(measure, made(name)).result()}")
