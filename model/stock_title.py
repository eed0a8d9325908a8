"""The title of a book that the user has not named, which follows what the book holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.project import Project
from model.puzzle import Body, Puzzle
from model.settings.book import BookSettings


def with_puzzles(project: Project, puzzles: Sequence[Puzzle]) -> Project:
    """A title that is not the stock one for the earlier puzzles is the user's own, and stays."""
    is_stock = project.book.title == _stock_title(project.puzzles)
    book = replace(project.book, title=_stock_title(puzzles)) if is_stock else project.book
    return replace(project, puzzles=tuple(puzzles), book=book)


def _stock_title(puzzles: Sequence[Puzzle]) -> str:
    titles = {puzzle.body.book_title for puzzle in puzzles} or {BookSettings().title}
    return titles.pop() if len(titles) == 1 else Body.book_title
