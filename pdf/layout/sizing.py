"""Chooses the one square size and the one type size of a book.

Candidates are ranked by how comfortable they are, and the first that suits every puzzle wins. Squares are cramped
only where a facing page for the clues would cost a filler page as well, and type never goes under 10 pt.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from pdf.diagram import number_inset, widest_number
from pdf.kdp import INCH
from pdf.layout.design import PageDesign, Tightness
from pdf.layout.figure_layout import FigureLayout, Sizes

SMALLEST_CELL, SMALLEST_LARGE_PRINT_CELL = 11.5, 18.5
CELL_STEP = 0.9
LARGEST_MINI_CELL = 0.75 * INCH
SHARE_OF_OUTLIERS = 0.25  # so few puzzles with long clues take facing pages without changing the rest


def least_cell(design: PageDesign, sheet: FigureLayout) -> float:
    """Any smaller, and the grid's numbers or letters would be under the smallest type allowed."""
    least = SMALLEST_LARGE_PRINT_CELL if design.book.large_print else SMALLEST_CELL
    return max(least, widest_number(sheet.diagram, design.smallest_number) + number_inset(least) + 0.1)


def cell_limits(design: PageDesign) -> tuple[float, float, float]:
    """The least that is worth saving a page for, the least that is comfortable, and the most."""
    inches = (0.33, 0.36, 0.5) if design.book.large_print else (0.25, 0.3, 0.4)
    return inches[0] * INCH, inches[1] * INCH, inches[2] * INCH


def choose_scale(design: PageDesign, sheets: Sequence[FigureLayout]) -> Sizes:
    scales = _ranked(design, sheets)
    tightest = Sizes(min(s.cell for s in scales), min(s.size for s in scales), beside=True)
    single = _on_one_page(design, sheets, tightest, max(s.cell for s in scales))
    if not single:
        scales = [scale for scale in scales if not scale.beside]
    demands: list[Callable[[Sizes], bool]] = [
        sheet.fits_one_page if sheet in single else sheet.fits_two_pages
        for sheet in sheets
        if sheet in single or sheet.fits_two_pages(tightest)
    ]
    if not demands:  # no size can save these from running on, so the grid may as well be comfortable
        return next(scale for scale in scales if scale.size == tightest.size)
    return _first_for_all(scales, demands) or tightest


def _on_one_page(
    design: PageDesign, sheets: Sequence[FigureLayout], tightest: Sizes, largest_cell: float
) -> set[FigureLayout]:
    """All but a few of the sheets, or none."""
    cells = [max(tightest.cell, min(cell_limits(design)[1], largest_cell))]
    if design.book.worksheet:
        cells = [tightest.cell]
    elif not design.book.solutions_at_end:
        cells.append(tightest.cell)
    for cell in dict.fromkeys(cells):
        single = {sheet for sheet in sheets if sheet.fits_one_page(replace(tightest, cell=cell))}
        if len(single) >= len(sheets) * (1 - SHARE_OF_OUTLIERS):
            return single
    return set()


def _first_for_all(scales: Sequence[Sizes], demands: list[Callable[[Sizes], bool]]) -> Sizes | None:
    for scale in scales:
        unmet = next((index for index, fits in enumerate(demands) if not fits(scale)), None)
        if unmet is None:
            return scale
        demands.insert(0, demands.pop(unmet))  # the likeliest to rule out the next candidate too
    return None


def _sizes(design: PageDesign, sheets: Sequence[FigureLayout]) -> list[float]:
    if design.book.clue_size != "auto":
        return [design.at_least(design.book.clue_size)]
    if design.book.large_print:
        return [18, 17, 16]
    return [14, 13, 12, 11, 10] if all(sheet.listing.of_words for sheet in sheets) else [12, 11.5, 11, 10.5, 10]


def _ranked(design: PageDesign, sheets: Sequence[FigureLayout]) -> list[Sizes]:
    least, comfortable, most = cell_limits(design)
    # A book of minis would be lost on its pages at the usual size.
    most = max(most, min(LARGEST_MINI_CELL, design.body().width / 2 / max(sheet.diagram.width for sheet in sheets)))
    largest = min(most, *(sheet.largest_cell for sheet in sheets))
    least = 0 if design.fit is Tightness.TIGHTEST else least
    least = min(largest, max(least, *(least_cell(design, sheet) for sheet in sheets)))
    steps = (largest - CELL_STEP * step for step in range(int((largest - least) / CELL_STEP) + 1))
    cells = {*steps, least, min(largest, max(least, comfortable))}
    sizes = _sizes(design, sheets)

    def comfort(scale: Sizes) -> float:
        cell = (scale.cell - comfortable) / (most - comfortable)
        size = (scale.size - sizes[-1]) / max(2, sizes[0] - sizes[-1])
        cramped = scale.cell < min(comfortable, largest)
        clear = scale.apart and not cramped
        layout = (0.5 if clear else -1.1) if scale.beside else (1.1 if clear else 0)
        return 0.8 * (cell + size + min(cell, size)) + layout - 1.5 * cramped

    scales = [
        Sizes(cell, size, beside, apart)
        for size in sizes
        for beside in (False, True)
        for cell in sorted({*cells, *(sheets[0].flush_cells(size) if beside else ())})
        if (least if size == sizes[-1] else min(comfortable, largest)) <= cell <= largest
        for apart in (True, False)
    ]
    return sorted(scales, key=comfort, reverse=True)
