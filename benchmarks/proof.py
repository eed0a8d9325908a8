"""CPU time of the proof check on an 800-page book, and of each cover: python -m benchmarks.proof"""

import time
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from generator.book import generate
from generator.workers import Workers
from model.project import Project
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.puzzles import PuzzleSettings
from model.wordlist.reader import read_word_list
from pdf.book import lay_out
from pdf.cover.wrap import DESIGNS, cover_pdf, lay_out_cover
from pdf.interior import interior_pdf
from pdf.kdp import trim_named
from pdf.proof.content import check_content
from pdf.proof.file import check_file
from pdf.proof.pages import check_pages
from resources import SAMPLE_WORDS

Result = TypeVar("Result")

TRIM = "8x10"


def timed(name: str, work: Callable[..., Result], *arguments: object) -> Result:
    start = time.process_time()
    result = work(*arguments)
    print(f"{name}: {time.process_time() - start:.2f} s")
    return result


def main() -> None:
    settings = PuzzleSettings(mix="turn", effort="quick", seed=1)
    project = Project(read_word_list(SAMPLE_WORDS).entries, settings=settings, book=BookSettings(trim_size=TRIM))
    project = generate(project, Workers(0)).project
    project = replace(project, puzzles=project.puzzles * 20)
    book = lay_out(project)
    print(f"{len(project.puzzles)} puzzles on {len(book.pages)} pages")
    found = timed("Content", check_content, project) + timed("Pages", check_pages, project, book)
    found += timed("Finished file", check_file, interior_pdf(book), trim_named(TRIM))
    print(f"{sum(each.severity == 'fault' for each in found)} faults in {len(found)} findings")
    for template in DESIGNS:
        designed = replace(project, cover=CoverSettings(template))
        timed(f"Cover, {template}", lambda each: cover_pdf(lay_out_cover(each, len(book.pages))), designed)


if __name__ == "__main__":
    main()
