"""Chooses the one square size and the one type size for puzzles that belong together.

Candidates are ranked by how comfortable they are, and the first that suits every puzzle wins. Squares are cramped
only where that keeps a puzzle on one page, and type never goes under 10 pt.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from model.clue_squares import SQUARE_EMS
from pdf.diagram import has_letters_under_numbers, number_inset
from pdf.kdp import INCH
from pdf.layout.design import LARGE_PRINT_SEARCH_POINTS, LARGEST_SEARCH_LETTER, PageDesign, Tightness
from pdf.layout.figure_frame import Sizes
from pdf.layout.figure_layout import FigureLayout

SMALLEST_CELL, SMALLEST_LARGE_PRINT_CELL = 11.5, 18.5
SMALLEST_CELL_WITH_BOTH = 22  # in large print, for a given letter under its square's number
CELL_STEP = 0.9
LARGEST_MINI_CELL = 0.75 * INCH
LARGEST_LONE_CELL = 1.2 * INCH  # of a grid that has no list beside it
SHARE_OF_OUTLIERS = 0.25  # so few puzzles with long clues take facing pages without changing the rest
USUAL_SEARCH_SIDE = 15  # rows


def least_cell(design: PageDesign, layout: FigureLayout) -> float:
    """Any smaller, and the grid's numbers or letters would be under the smallest type allowed."""
    least = SMALLEST_LARGE_PRINT_CELL if design.book.large_print else SMALLEST_CELL
    if layout.diagram.has_clue_squares:
        least = max(least, 2 * design.smallest_number, SQUARE_EMS * design.smallest * layout.diagram.has_written_clues)
    if design.book.large_print and has_letters_under_numbers(layout.diagram):
        least = max(least, SMALLEST_CELL_WITH_BOTH)
    return max(least, layout.widest_number + number_inset(least) + 0.1)


def cell_limits(design: PageDesign) -> tuple[float, float, float]:
    """The least that is worth saving a page for, the least that is comfortable, and the most."""
    least, comfortable, most = (0.33, 0.36, 0.5) if design.book.large_print else (0.25, 0.3, 0.4)
    if design.for_children:
        least, comfortable, most = max(least, 0.3), 0.42, 0.62
    return least * INCH, comfortable * INCH, most * INCH


def choose_sizes(design: PageDesign, layouts: Sequence[FigureLayout]) -> Sizes:
    """For puzzles that each have a page or more."""
    candidates = _ranked(design, layouts)
    best = _first_for_all(candidates, [layout.fits_one_page for layout in layouts])
    if best and best.cell >= cell_limits(design)[1]:  # as in most books, so there are no outliers to look for
        return best
    tightest = Sizes(min(each.cell for each in candidates), min(each.size for each in candidates), beside=True)
    single = _on_one_page(design, layouts, tightest, max(each.cell for each in candidates))
    if not single:
        candidates = [sizes for sizes in candidates if not sizes.beside]
    demands: list[Callable[[Sizes], bool]] = [
        layout.fits_one_page if layout in single else layout.fits_two_pages
        for layout in layouts
        if layout in single or layout.fits_two_pages(tightest)
    ]
    if not demands:  # no size can save these from running on, so the grid may as well be comfortable
        return next(sizes for sizes in candidates if sizes.size == tightest.size)
    return _first_for_all(candidates, demands) or tightest


def sizes_in_tiles(design: PageDesign, layouts: Sequence[FigureLayout], least: float) -> Sizes | None:
    """For puzzles that share a page, if they all fit with squares of at least this size."""
    if any(layout.largest_cell < max(least, least_cell(design, layout)) for layout in layouts):
        return None
    candidates = [sizes for sizes in _ranked(design, layouts) if sizes.cell >= least]
    return _first_for_all(candidates, [layout.fits_one_page for layout in layouts])


def _on_one_page(
    design: PageDesign, layouts: Sequence[FigureLayout], tightest: Sizes, largest_cell: float
) -> set[FigureLayout]:
    """All but a few of the layouts, or none."""
    cells = [max(tightest.cell, min(cell_limits(design)[1], largest_cell))]
    if design.book.worksheet or not layouts[0].diagram.has_boxes:  # nobody writes in a word search's squares
        cells = [tightest.cell]
    elif not design.book.solutions_at_end or design.for_children:
        cells.append(tightest.cell)
    for cell in dict.fromkeys(cells):
        single = {layout for layout in layouts if layout.fits_one_page(replace(tightest, cell=cell))}
        if len(single) >= len(layouts) * (1 - SHARE_OF_OUTLIERS):
            return single
    return set()


def _least_search_cell(design: PageDesign, layouts: Sequence[FigureLayout]) -> float:
    """What keeps the letters of a usual grid at their full size. A grid with more rows may be as small as that one."""
    usual = LARGE_PRINT_SEARCH_POINTS / LARGEST_SEARCH_LETTER if design.book.large_print else cell_limits(design)[0]
    return usual * USUAL_SEARCH_SIDE / max(USUAL_SEARCH_SIDE, *(layout.diagram.height for layout in layouts))


def _first_for_all(candidates: Sequence[Sizes], demands: list[Callable[[Sizes], bool]]) -> Sizes | None:
    for sizes in candidates:
        unmet = next((index for index, fits in enumerate(demands) if not fits(sizes)), None)
        if unmet is None:
            return sizes
        demands.insert(0, demands.pop(unmet))  # the likeliest to rule out the next candidate too
    return None


def _type_sizes(design: PageDesign, layouts: Sequence[FigureLayout]) -> list[float]:
    if design.book.clue_size != "auto":
        return [design.at_least(design.book.clue_size)]
    if design.book.large_print:
        return [18, 17, 16]
    if design.for_children:
        return [16, 15, 14, 13, 12]
    return [14, 13, 12, 11, 10] if all(layout.listing.of_words for layout in layouts) else [12, 11.5, 11, 10.5, 10]


def _most_cell(design: PageDesign, layouts: Sequence[FigureLayout]) -> float:
    """A mini, a field of letters or a grid with no list would be lost on its page at the usual size."""
    first, most = layouts[0], cell_limits(design)[2]
    if all(layout.stands_alone for layout in layouts):
        return LARGEST_LONE_CELL
    share = 0.5 if first.diagram.has_boxes else 0.9  # of the page's width
    width = design.body().width * share / max(layout.diagram.width for layout in layouts)
    return max(most, min(LARGEST_MINI_CELL, width))


def _ranked(design: PageDesign, layouts: Sequence[FigureLayout]) -> list[Sizes]:
    least, comfortable, _ = cell_limits(design)
    most = _most_cell(design, layouts)
    largest = min(most, *(layout.largest_cell for layout in layouts))
    if design.tightness is Tightness.TIGHTEST:
        least = 0
    elif not layouts[0].diagram.has_boxes:
        least = _least_search_cell(design, layouts)
    least = min(largest, max(least, *(least_cell(design, layout) for layout in layouts)))
    steps = (largest - CELL_STEP * step for step in range(int((largest - least) / CELL_STEP) + 1))
    cells = {*steps, least, min(largest, max(least, comfortable))}
    type_sizes = _type_sizes(design, layouts)

    def comfort(sizes: Sizes) -> float:
        cell = (sizes.cell - comfortable) / (most - comfortable)
        size = (sizes.size - type_sizes[-1]) / max(2, type_sizes[0] - type_sizes[-1])
        cramped = sizes.cell < min(comfortable, largest)
        clear = sizes.apart and not cramped
        layout = (0.5 if clear else -1.1) if sizes.beside else (1.1 if clear else 0)
        return 0.8 * (cell + size + min(cell, size)) + layout - 1.5 * cramped

    candidates = [
        Sizes(cell, size, beside, apart)
        for size in type_sizes
        for beside in (False, True)
        for cell in sorted({*cells, *(layouts[0].flush_cells(size) if beside else ())})
        if (least if size == type_sizes[-1] else min(comfortable, largest)) <= cell <= largest
        for apart in (True, False)
    ]
    return sorted(candidates, key=comfort, reverse=True)
