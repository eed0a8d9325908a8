"""The title of a book that the user has not named, which follows what the book holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.project import Project
from model.puzzle import Puzzle
from model.settings.book import BookSettings


def with_puzzles(project: Project, puzzles: Sequence[Puzzle]) -> Project:
    """A title that is not the stock one for the earlier puzzles is the user's own, and stays."""
    is_stock = project.book.title == _stock_title(project.puzzles)
    book = replace(project.book, title=_stock_title(puzzles)) if is_stock else project.book
    return replace(project, puzzles=tuple(puzzles), book=book)


def _stock_title(puzzles: Sequence[Puzzle]) -> str:
    if all(puzzle.is_crossword for puzzle in puzzles):
        return BookSettings().title
    return "Word Puzzles" if any(puzzle.is_crossword for puzzle in puzzles) else "Word Search Puzzles"
