"""What the user is told about a book's layout."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from model.text.phrasing import counted, numbered
from pdf import kdp
from pdf.layout.binding import running_order
from pdf.layout.design import Tightness
from pdf.layout.plan import BookPlan
from pdf.layout.sizing import cell_limits
from pdf.pricing import money, printing_cost, tariff_of

WOULD_FILL = "would fill it."  # ends the note about padding, by which the proof check knows it
FEW_PAGES = 12  # so many fewer are worth suggesting, if they would bring the book within KDP's flat price


def layout_notes(plan: BookPlan) -> Iterator[str]:
    book, design = plan.project.book, plan.design
    if not book.worksheet:
        yield from _padding(plan)
        yield from _printing_cost(plan)
    yield from _overflow(plan)
    yield from _fewer_than_asked(plan)
    written_in = [puzzle.sizes.cell for puzzle in plan.puzzles if puzzle.pages.figure.diagram.has_boxes]
    if min(written_in, default=kdp.INCH) < cell_limits(design)[0] * 0.8:
        size = f"{min(written_in) / kdp.INCH:.2f} in"
        remedy = "use a smaller grid, fewer words or a larger page"
        yield f"The squares are only {size} wide, which is small to write in; {remedy}."
    if book.running_heads and book.title.strip() and not design.running_head(2, book.title):
        yield "The title is too long for the top of the pages, so it is left out there."
    if book.worksheet and (book.front_matter or book.back_matter):
        yield "Worksheets leave out your opening and closing pages."


def _fewer_than_asked(plan: BookPlan) -> Iterator[str]:
    book, count = plan.project.book, len(plan.puzzles)
    if book.puzzles_per_page != "auto":
        most = max(puzzle.tiling.count for puzzle in plan.puzzles)
        if most < min(book.puzzles_per_page, count):
            yield f"The puzzles are {most} to a page, since {book.puzzles_per_page} would not fit."
    if book.solutions_at_end and book.solutions_per_page != "auto":
        most = max((size.tiling.count for size in plan.keys.sizes.values()), default=1)
        if most < min(book.solutions_per_page, count):
            yield f"The solutions are {most} to a page, since {book.solutions_per_page} would not be legible."


def _length_with(plan: BookPlan, puzzles: int) -> int:
    """Without the padding, if the book had this many puzzles; any new ones are like its last."""
    counts, more = plan.counts, puzzles - len(plan.puzzles)
    per_page = plan.puzzles[-1].tiling.count
    if more < 0:
        groups = counts.groups[: plan.group_of[puzzles - 1] + 1]
        keys = sum(page[0].indices[0] < puzzles for page in plan.key_pages)
    else:
        groups = [*counts.groups, *[counts.groups[-1]] * ((more + len(plan.groups[-1]) - 1) // per_page)]
        on_last = sum(len(row.indices) for page in plan.key_pages[-1:] for row in page)
        keys = counts.keys + (more + on_last - 1) // plan.keys.count_like(len(plan.puzzles) - 1)
    changed = replace(counts, groups=groups, keys=keys, can_face=lambda group: False)
    return len(running_order(plan.project.book, changed))


def _padding(plan: BookPlan) -> Iterator[str]:
    fewest = kdp.trim_of(plan.project.book).fewest_pages
    if len(plan.unpadded) < fewest - 1:
        wanted = len(plan.puzzles) + 1
        while _length_with(plan, wanted) < fewest - 1:
            wanted += 1
        closing = takewhile(lambda slot: slot.role in ("notes", "back", "blank"), reversed(plan.slots))
        added = counted(sum(slot.role == "notes" for slot in closing), "Notes page")
        more = counted(wanted - len(plan.puzzles), "more puzzle")
        yield f"KDP needs {fewest} pages, so the book is padded with {added}; {more} {WOULD_FILL}"


def _printing_cost(plan: BookPlan) -> Iterator[str]:
    """Up to a certain length all books cost the same, and past it every page is charged."""
    book, pages = plan.project.book, len(plan.slots)
    flat = tariff.most_flat_pages if (tariff := tariff_of(book)) else 0
    cost, lower = printing_cost(book, pages), printing_cost(book, flat)
    if flat < pages <= flat + FEW_PAGES and cost and lower and lower < cost:
        kept = next((n for n in range(len(plan.puzzles) - 1, 0, -1) if _length_with(plan, n) <= flat), 0)
        how = f" Leaving out the last {counted(len(plan.puzzles) - kept, 'puzzle')} would do it." if kept else ""
        prices = f"{money(book, lower)}, not {money(book, cost)}"
        yield f"With {pages - flat} pages fewer, KDP would print each copy for {prices}.{how}"


def _overflow(plan: BookPlan) -> Iterator[str]:
    long = [group[0] + 1 for group, pages in zip(plan.groups, plan.counts.groups, strict=True) if pages > 2]
    if long and not plan.project.book.worksheet:
        yield (
            f"The clues of {numbered('puzzle', long, 5)} need more than two facing pages, so the grid is repeated "
            "beside them; shorter clues, fewer words or a larger page would avoid that."
        )
    if plan.design.tightness >= Tightness.TIGHT:
        yield (
            "The margins are narrow and the clues closely set, to keep the clues opposite their grid; "
            "shorter clues, fewer words or a larger page would give them more air."
        )
