"""The title of a book that the user has not named, which follows what the book holds and its language."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.project import Project
from model.puzzle import Body, Puzzle
from model.settings.book import BookSettings


def with_puzzles(project: Project, puzzles: Sequence[Puzzle]) -> Project:
    return retitled(project, replace(project, puzzles=tuple(puzzles)))


def retitled(before: Project, after: Project) -> Project:
    """`after`, with its stock title. A title that was not the stock one of `before` is the user's own, and stays."""
    if not is_stock_title(after.book.title, before):
        return after
    title = after.language.say(_stock_title(after.puzzles))
    return after if title == after.book.title else replace(after, book=replace(after.book, title=title))


def is_stock_title(title: str, project: Project) -> bool:
    stock = _stock_title(project.puzzles)
    return title in (stock, project.language.say(stock))


def _stock_title(puzzles: Sequence[Puzzle]) -> str:
    titles = {puzzle.body.book_title for puzzle in puzzles} or {BookSettings().title}
    return titles.pop() if len(titles) == 1 else Body.book_title
