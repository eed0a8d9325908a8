"""What the Words step says about the whole list. It is too slow for the window's thread, so it runs in a worker."""

from typing import NamedTuple

from generator.book.forecast import forecast
from model.project import Project


class ListSummary(NamedTuple):
    forecast: str  # how far the list goes
    unprintable: frozenset[str]  # its characters that no font has


def summarise_list(project: Project) -> ListSummary:
    from pdf.text.fonts import missing_characters

    text = "".join(entry.word + entry.clue + entry.category for entry in project.entries)
    return ListSummary(forecast(project), frozenset(missing_characters(text)))
