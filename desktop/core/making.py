"""Makes a book's puzzles for any front end, after the checks that can refuse it at once."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from desktop.core.parts import puzzles_asked
from generator.book.filling import OnPuzzle, unseen
from generator.book.language import with_language_found
from generator.book.making import Plan, carry_out, planned_places
from generator.book.manuscript import manuscript_of
from generator.book.outline import Slot
from generator.planning.outcome import Outcome
from model.errors import Refusal
from model.phrasing import counted
from model.progress import Progress, unwatched
from model.project import Project
from model.stock_title import with_puzzles
from model.workers import Workers


def make_puzzles(
    project: Project,
    workers: Workers,
    progress: Progress = unwatched,
    on_puzzle: OnPuzzle = unseen,
    parts: Collection[int] | None = None,
) -> Outcome:
    """Make the whole book afresh, or the parts with these ids, around the puzzles that are kept."""
    progress(0, 0)
    project = with_language_found(project)
    plan = planned_places(project, parts)
    check_length(project, plan, workers)
    return carry_out(project, plan, workers, progress, on_puzzle)


def check_length(project: Project, plan: Plan, workers: Workers) -> None:
    """Refuse, before any search, a book that cannot be within its trim's page limit."""
    headings = {place.section.name if isinstance(place, Slot) else place.section for place in plan.places}
    size = (len(plan.places), len(headings - {""}))
    workers.call(partial(_check_pages, project), size)  # in a worker, since it loads the fonts


def _check_pages(project: Project, size: tuple[int, int]) -> None:
    from pdf.layout import plan
    from pdf.layout.book import fewest_pages

    plan.check_length(project, fewest_pages(project, *size))


def page_count_text(project: Project) -> str:
    """The book's length once every part has its puzzles, and until then the least that it can be."""
    from pdf.layout.book import fewest_pages, lay_out

    made = {puzzle.part for puzzle in project.puzzles}
    counts = [sum(puzzle.part == part.id for puzzle in project.puzzles) for part in project.parts]
    asked = [puzzles_asked(project, part) for part in project.parts]
    try:
        if all(part.id in made for part in project.parts) and not any(map(project.outdated, project.puzzles)):
            return counted(len(lay_out(manuscript_of(project)).pages), "page")
        total = sum(count or wanted for count, wanted in zip(counts, asked, strict=True))
        return f"At least {counted(fewest_pages(project, total, len(project.parts)), 'page')}"
    except Refusal:  # the Book step explains it
        return ""


def with_later_design(made: Project, before: Project, now: Project) -> Project:
    """The result of a job that began with `before`, with the title, design and cover as they were edited meanwhile."""
    if (now.book, now.cover) == (before.book, before.cover):
        return made
    return with_puzzles(replace(made, puzzles=before.puzzles, book=now.book, cover=now.cover), made.puzzles)
