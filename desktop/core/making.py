"""Makes a book's puzzles for any front end, after the checks that can refuse it at once."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from desktop.core.draft import draft_book
from desktop.core.parts import puzzles_asked
from generator.book.filling import OnPuzzle, Place, ignore_puzzle
from generator.book.language import with_language_found
from generator.book.making import Plan, carry_out, planned_places
from generator.book.outline import Slot
from generator.kinds.kind import PuzzleKind
from generator.kinds.registry import KINDS, kinds_in
from generator.planning.outcome import Outcome
from model.errors import Refusal
from model.progress import Progress, ignore_progress
from model.project import Project
from model.puzzle import LARGEST_MINI
from model.settings.puzzles import PuzzleSettings
from model.stock_title import with_puzzles
from model.text.phrasing import counted
from model.workers import Workers
from pdf.layout import length


def make_puzzles(
    project: Project,
    workers: Workers,
    progress: Progress = ignore_progress,
    on_puzzle: OnPuzzle = ignore_puzzle,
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
    size = (len(plan.places), sum(_may_be_small(project, place) for place in plan.places))
    if project.book.front_matter or project.book.back_matter:  # the libraries that count their pages are large
        workers.call(partial(_check_pages, Project(book=project.book)), size)
    else:
        _check_pages(project, size)


def _may_be_small(project: Project, place: Place) -> bool:
    """True if the puzzle may be of a size to share a page."""
    settings = place.section.settings if isinstance(place, Slot) else project.settings_of(project.part_of(place))
    return _makes_small(settings, [KINDS[place.kind]])


def _makes_small(settings: PuzzleSettings, kinds: Iterable[PuzzleKind[Any]]) -> bool:
    is_mini = isinstance(settings.grid_size, int) and settings.grid_size <= LARGEST_MINI
    return is_mini or any(kind.body.is_small for kind in kinds)


def _check_pages(project: Project, size: tuple[int, int]) -> None:
    length.check_length(project, length.fewest_pages(project, *size))


def page_count_text(project: Project) -> str:
    """The book's length once every part has its puzzles, and until then the least that it can be."""
    made = {puzzle.part for puzzle in project.puzzles}
    counts = [sum(puzzle.part == part.id for puzzle in project.puzzles) for part in project.parts]
    asked = [puzzles_asked(project, part) for part in project.parts]
    try:
        if all(part.id in made for part in project.parts) and not project.outdated_puzzles:
            return counted(len(draft_book().book_of(project).pages), "page")
        sizes = [count or wanted for count, wanted in zip(counts, asked, strict=True)]
        settings = map(project.settings_of, project.parts)
        small = sum(size for size, own in zip(sizes, settings, strict=True) if _makes_small(own, kinds_in(own)))
        return f"At least {counted(length.fewest_pages(project, sum(sizes), small), 'page')}"
    except Refusal:  # the Book step explains it
        return ""


def with_later_design(made: Project, before: Project, now: Project) -> Project:
    """The result of a job that began with `before`, with the title, design and cover as they were edited meanwhile."""
    if (now.book, now.cover, now.poster) == (before.book, before.cover, before.poster):
        return made
    designed = replace(made, puzzles=before.puzzles, book=now.book, cover=now.cover, poster=now.poster)
    return with_puzzles(designed, made.puzzles)
