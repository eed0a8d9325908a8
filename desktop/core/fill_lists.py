"""Adds fill lists to a book, and takes them out."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from generator.book.language import with_language_found
from model.project import Project
from model.settings.fill_list import FillList


def with_fill_lists(project: Project, lists: Sequence[FillList]) -> Project:
    """These lists in place of the book's. Of two with the same name or contents, the later one stays."""
    by_name = {each.name: each for each in lists}
    distinct = tuple({each.digest: each for each in by_name.values()}.values())
    project = replace(project, settings=replace(project.settings, fill_lists=distinct))
    return project if project.entries else with_language_found(project)  # a word list has the say in that


def notes_on_making(lists: Sequence[FillList]) -> Iterator[str]:
    for each in lists:
        if each.clued < each.entries:
            yield f"A whole book uses only those words of “{each.name}” that have a clue, there or elsewhere."
