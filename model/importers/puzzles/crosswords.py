"""Opens a puzzle made elsewhere into a book."""

from pathlib import Path
from textwrap import shorten

import msgspec
from msgspec.structs import replace

from model.entry import Entry
from model.errors import Refusal
from model.exporters.text import one_line
from model.importers.puzzles.ipuz_reader import read_ipuz
from model.importers.puzzles.puz_reader import read_puz
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.project import Project
from model.puzzle import Credits, Puzzle
from model.puzzles.word_search import WordSearch
from model.stock_title import with_puzzles
from model.storage.files import read_file
from model.text.phrasing import listed
from model.words.edits import with_added

READERS = {".puz": read_puz, ".ipuz": read_ipuz}
SUFFIXES = tuple(READERS)
LARGEST_FILE = 2_000_000


def add_crossword(project: Project, path: Path) -> Project:
    """The project with this puzzle as its last."""
    puzzle = _read(path)
    if isinstance(puzzle.body, WordSearch):
        project, puzzle = _with_words_listed(project, puzzle)
        if project.outdated(puzzle):
            raise Refusal(f"“{path.name}” has accents in its grid; switch on Keep accents, and open it again.")
    return with_puzzles(project, (*project.puzzles, replace(puzzle, part=project.parts[-1].id)))


def rights_reminder(project: Project, index: int) -> str:
    """A sentence about a puzzle whose file credits someone that the book's own details do not; otherwise empty."""
    book, credits = project.book, project.puzzles[index].credits or Credits()
    own = one_line(f"{book.author} {book.copyright_text}")
    others = [f"“{shorten(line, 120)}”" for line in (credits.author, credits.copyright) if line not in own]
    remedy = "make sure that you may publish it"
    return f"Puzzle {index + 1} is printed with its file’s credit, {listed(others)}; {remedy}." if others else ""


def _with_words_listed(project: Project, search: Puzzle) -> tuple[Project, Puzzle]:
    """A word search's words are always rows of the list."""
    entries = [p.entry for p in search.body.words if isinstance(p.entry, Entry)]
    ids = range(project.next_entry_id, project.next_entry_id + len(entries))
    return with_added(project, entries), replace(search, body=search.body.with_entries(ids))


def _read(path: Path) -> Puzzle:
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
