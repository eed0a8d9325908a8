"""Sets a figure's list on the page opposite its grid, and on further pairs of pages if it is very long."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, repeat

from model.errors import Refusal
from model.figure import Item
from pdf.area import Area
from pdf.layout.design import Tightness
from pdf.layout.figure_frame import FigureFrame, FigurePage, Sizes
from pdf.layout.flow import (
    Poured,
    Run,
    balanced,
    continued,
    fit_apart,
    fit_narrow,
    fit_together,
    pour,
    spread_items,
)


def fits(frame: FigureFrame, sizes: Sizes) -> bool:
    if _narrow_facing(frame, sizes):
        return True
    if sizes.apart:
        items, style = frame.items(sizes), frame.text_style(sizes)
        counts = frame.column_counts(frame.facing_room.width, sizes, wide=True)
        return any(fit_together(items, _spread(frame, sizes, count)[0], style) for count in counts)
    return _facing_columns(frame, sizes) is not None


def pages(frame: FigureFrame, sizes: Sizes) -> list[FigurePage]:
    """Pairs of pages. Clues too many even for two go on over more pairs, each with the grid."""
    if narrow := _narrow_facing(frame, sizes):
        facing_runs, under = (spread_items(runs, frame.text_style(sizes), 0.8) for runs in narrow)
        pair = [FigurePage(facing_runs), frame.with_spare_shared(FigurePage(under, frame.grid(sizes)), sizes)]
        return pair[::-1] if frame.design.book.worksheet else pair
    if count := _facing_columns(frame, sizes):
        return _in_columns(frame, sizes, count)
    counts = frame.column_counts(frame.facing_room.width, sizes, wide=True)
    return min((_in_columns(frame, sizes, count) for count in counts), key=len)


def _narrow_facing(frame: FigureFrame, sizes: Sizes) -> tuple[list[Run], list[Run]] | None:
    """Words under several headings, in narrow columns on the facing page, and any last groups under the grid."""
    if not (frame.has_single_words and frame.listing.headed):
        return None
    items, style = frame.items(sizes), frame.text_style(sizes)
    starts = [index for index, item in enumerate(items) if index and item.role == "heading"]
    is_whole = sizes.apart or frame.design.book.worksheet  # whose grid comes first, and so cannot end the list
    for end in (len(items), *reversed([] if is_whole else starts)):
        if facing := fit_narrow(items[:end], frame.facing_room, style):
            under = fit_narrow(items[end:], frame.under(frame.grid(sizes), sizes), style) if items[end:] else []
            return None if under is None else (facing, under)
    return None


def _in_columns(frame: FigureFrame, sizes: Sizes, count: int) -> list[FigurePage]:
    items, style = frame.items(sizes), frame.text_style(sizes)
    left, grid, right = _spread(frame, sizes, count)
    if runs := fit_apart(items, left, style) or fit_together(items, left, style):
        pair = [
            FigurePage(spread_items(runs, style, 1.1)),
            frame.with_spare_shared(FigurePage(Poured([], []), grid), sizes),
        ]
        return pair[::-1] if frame.design.book.worksheet else pair
    if frame.design.book.worksheet:  # loose sheets lie side by side, so the grid is on the first only
        return _run_on(frame, chain([(right, grid)], repeat((left, None))), sizes)
    pages = _run_on(frame, cycle([(left, None), (right, grid)]), sizes)
    return pages + [FigurePage(Poured([], []), grid)] * (len(pages) % 2)


def _run_on(frame: FigureFrame, places: Iterator[tuple[list[Area], Area | None]], sizes: Sizes) -> list[FigurePage]:
    items = frame.items(sizes)
    pages: list[FigurePage] = []
    while items:
        columns, grid = next(places)
        items = _carried(frame, pages[-1].poured, columns, sizes) if pages else items
        poured = balanced(items, columns, frame.text_style(sizes), _tallest(frame, sizes))
        if not poured.placed and not grid:
            raise Refusal("The clues do not fit this page size; choose a larger page or a smaller clue size.")
        pages.append(FigurePage(poured, grid))
        items = poured.rest
    return pages


def _carried(frame: FigureFrame, poured: Poured, columns: list[Area], sizes: Sizes) -> Sequence[Item]:
    """What goes on to these columns: under a reminder of its heading, unless only that would send it overleaf."""
    choices = (
        (continued(poured, frame.text_style(sizes)), poured.rest)
        if frame.design.tightness is Tightness.TIGHTEST
        else ()
    )
    return next(
        (items for items in choices if fit_together(items, columns, frame.text_style(sizes))),
        continued(poured, frame.text_style(sizes)),
    )


def _tallest(frame: FigureFrame, sizes: Sizes) -> float:
    return frame.facing_room.height - 3 * sizes.size


def _spread(frame: FigureFrame, sizes: Sizes, count: int) -> tuple[list[Area], Area, list[Area]]:
    grid, gap = frame.grid(sizes), frame.gap(sizes)
    return frame.facing_room.columns(count, gap), grid, frame.under(grid, sizes).columns(count, gap)


def _facing_columns(frame: FigureFrame, sizes: Sizes) -> int | None:
    """Best of all, the facing page holds the whole list."""
    items, style = frame.items(sizes), frame.text_style(sizes)

    def ends_in(first: Poured, columns: list[Area]) -> bool:
        return not pour(_carried(frame, first, columns, sizes), columns, style).rest

    spreads = {n: _spread(frame, sizes, n) for n in frame.column_counts(frame.facing_room.width, sizes, wide=True)}
    firsts = {count: pour(items, left, style) for count, (left, _, _) in spreads.items()}
    alone = (count for count, first in firsts.items() if not first.rest)
    shared = (count for count, first in firsts.items() if ends_in(first, spreads[count][2]))
    return next(alone, None) or next(shared, None)
