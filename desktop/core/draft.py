"""The book as it stands while it is being edited. Its process remembers it, to measure only what an edit changes."""

from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from generator.book.manuscript import manuscript_of, unchanged_puzzles
from model.entry import Entry
from model.manuscript import Manuscript
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.unfinished import lacks_clue, problems

if TYPE_CHECKING:
    from pdf.layout.book import Book

STAND_IN = "(This word has changed in the list.)"
NO_CLUE, UNFINISHED = "(No clue yet)", "UNFINISHED"


class DraftBook:
    def __init__(self) -> None:
        from pdf.layout.placing import LayoutCache

        self.project, self.layouts = Project(), LayoutCache()
        self.manuscript: Manuscript | None = None
        self._book: Book | None = None  # of that project, unless it was refused
        self.stand_ins: dict[int, Puzzle] = {}  # by index, for the puzzles that are outdated or unfinished

    def book_of(self, project: Project) -> "Book":
        from pdf.layout.book import lay_out

        if self._book and project == self.project:  # only other pages are wanted
            return self._book
        self._book = None
        same = unchanged_puzzles(self.project, project)
        changed = [(index, puzzle) for index, puzzle in enumerate(project.puzzles) if index not in same]
        stand_ins = {index: puzzle for index, puzzle in self.stand_ins.items() if index in same}
        stand_ins |= {index: _stand_in(project, puzzle) for index, puzzle in changed if project.outdated(puzzle)}
        stand_ins |= {index: _unfinished(project, puzzle) for index, puzzle in changed if problems(project, puzzle)}
        self.project, self.stand_ins = project, stand_ins
        if stand_ins:
            project = replace(project, puzzles=tuple(stand_ins.get(i, own) for i, own in enumerate(project.puzzles)))
        self.manuscript = manuscript_of(project, self.manuscript)
        self._book = lay_out(self.manuscript, self.layouts)
        return self._book


draft_book = cache(DraftBook)


def _unfinished(project: Project, puzzle: Puzzle[Any]) -> Puzzle:
    words = puzzle.body.placements
    entries = [Entry(0, word.answer, NO_CLUE) if lacks_clue(project, word) else word.entry for word in words]
    title = f"{project.title_of(puzzle)} ({UNFINISHED})" if project.title_of(puzzle) else UNFINISHED
    return replace(puzzle, body=puzzle.body.with_entries(entries), title=title)


def _stand_in(project: Project, puzzle: Puzzle) -> Puzzle:
    """An outdated word has no clue that can be trusted, but the rest of the book can still be shown."""
    outdated = project.outdated(puzzle)
    entries = [Entry(0, word.answer, STAND_IN) if word in outdated else word.entry for word in puzzle.body.words]
    return replace(puzzle, body=puzzle.body.with_entries(entries))
