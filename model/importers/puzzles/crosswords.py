"""Reads a puzzle made elsewhere."""

from pathlib import Path
from textwrap import shorten

import msgspec

from model.errors import Refusal
from model.exporters.text import one_line
from model.importers.puzzles.ipuz_reader import read_ipuz
from model.importers.puzzles.puz_reader import read_puz
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.project import Project
from model.puzzle import Credits, Puzzle
from model.storage.files import read_file
from model.text.phrasing import listed

READERS = {".puz": read_puz, ".ipuz": read_ipuz}
SUFFIXES = tuple(READERS)
LARGEST_FILE = 2_000_000


def rights_reminder(project: Project, index: int) -> str:
    """A sentence about a puzzle whose file credits someone that the book's own details do not; otherwise empty."""
    book, credits = project.book, project.puzzles[index].credits or Credits()
    own = one_line(f"{book.author} {book.copyright_text}")
    others = [f"“{shorten(line, 120)}”" for line in (credits.author, credits.copyright) if line not in own]
    remedy = "make sure that you may publish it"
    return f"Puzzle {index + 1} is printed with its file’s credit, {listed(others)}; {remedy}." if others else ""


def read_puzzle(path: Path) -> Puzzle:
    name, suffix = f"“{path.name}”", path.suffix.lower()
    if suffix not in READERS:
        raise Refusal(f"{name} is not a crossword file; choose one that ends in .puz or .ipuz.")
    try:
        puzzle = READERS[suffix](read_file(path, LARGEST_FILE))
        if found := puzzle.body.contradictions():
            raise ValueError(found[0])
    except Unprintable as feature:
        raise Refusal(f"{name} has {feature}, which Gridpress cannot print as it is; choose another puzzle.") from None
    except Incomplete as lack:
        raise Refusal(f"{name} {lack}; ask its maker for a complete, unlocked copy.") from None
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Refusal(f"{name} is damaged or is not a {suffix} crossword; save or download it again.") from None
    return puzzle
