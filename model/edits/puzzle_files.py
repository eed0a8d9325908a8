"""Opens a puzzle made elsewhere into a book."""

from pathlib import Path

from msgspec.structs import replace

from model.edits.words import with_added
from model.entry import Entry
from model.errors import Refusal
from model.importers.puzzles.crosswords import read_puzzle
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.word_search import WordSearch
from model.stock_title import with_puzzles


def add_crossword(project: Project, path: Path) -> Project:
    """The project with this puzzle as its last."""
    puzzle = read_puzzle(path)
    if isinstance(puzzle.body, WordSearch):
        project, puzzle = _with_words_listed(project, puzzle)
        if project.outdated(puzzle):
            raise Refusal(f"“{path.name}” has accents in its grid; switch on Keep accents, and open it again.")
    return with_puzzles(project, (*project.puzzles, replace(puzzle, part=project.parts[-1].id)))


def _with_words_listed(project: Project, search: Puzzle) -> tuple[Project, Puzzle]:
    """A word search's words are always rows of the list."""
    entries = [p.entry for p in search.body.words if isinstance(p.entry, Entry)]
    ids = range(project.next_entry_id, project.next_entry_id + len(entries))
    return with_added(project, entries), replace(search, body=search.body.with_entries(ids))
