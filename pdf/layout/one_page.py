"""Fits a figure's list under or beside its grid, on one page."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from pdf.area import Area
from pdf.layout.figure_frame import FigureFrame, Sizes
from pdf.layout.flow import (
    Run,
    fit_apart,
    fit_narrow,
    fit_together,
)

NARROWEST_SIDE = 11.3  # ems, for a column beside the grid in large print

Arrangement = tuple[Area, list[Area]]  # the grid and the columns


def first_fitting(frame: FigureFrame, sizes: Sizes) -> tuple[Area, list[Run]] | None:
    """The grid's place and the list's runs, in the first arrangement that holds them."""
    items, style = frame.items(sizes), frame.text_style(sizes)
    if not items:
        return (frame.grid(sizes), []) if sizes.cell <= frame.largest_cell + 1e-6 else None
    for share in (fit_apart,) if sizes.apart else (fit_apart, fit_together):
        for grid, columns in _arrangements(frame, sizes):
            if runs := share(items, columns, style):
                return grid, runs
        if frame.has_single_words and sizes.cell <= frame.largest_cell + 1e-6:
            grid = frame.grid(sizes)
            if runs := fit_narrow(items, frame.under(grid, sizes), style):
                return grid, runs
    return None


def _arrangements(frame: FigureFrame, sizes: Sizes) -> Iterator[Arrangement]:
    if sizes.cell > frame.largest_cell + 1e-6:
        return iter(())
    grid = frame.grid(sizes)
    below, beside = _below(frame, grid, sizes), _beside(frame, grid, sizes) if sizes.beside else ()
    return chain(beside, below) if frame.room.width > frame.room.height else chain(below, beside)


def _below(frame: FigureFrame, grid: Area, sizes: Sizes) -> Iterator[Arrangement]:
    under, gap = frame.under(grid, sizes), frame.gap(sizes)
    if frame.listing.of_words and not frame.listing.headed and grid.width > under.width * 0.6:
        count = frame.column_counts(grid.width, sizes)[0]
        if count > 2:
            yield grid, replace(under, x=grid.x, width=grid.width).columns(count, gap)
    for count in frame.column_counts(under.width, sizes):
        yield grid, under.columns(count, gap)


def _beside(frame: FigureFrame, grid: Area, sizes: Sizes) -> Iterator[Arrangement]:
    """Equal columns, with the grid at the head of the last few."""
    room, gap = frame.grid_room(sizes), frame.gap(sizes)
    under, side = frame.under(grid, sizes), replace(room, width=room.width - grid.width - gap)
    corner = replace(grid, x=room.right - grid.width)
    if under.height < sizes.size * 6:  # too little to use, so the columns share what the grid leaves beside it
        if side.width >= frame.listing.narrowest * sizes.size:
            for count in frame.column_counts(side.width, sizes):
                yield corner, side.columns(count, gap)
        return
    for count in frame.column_counts(room.width, sizes):
        columns = room.columns(count, gap)
        if free := sum(column.x <= room.right - grid.width + 1e-6 for column in columns[1:]):
            x = (columns[free].x + room.right - grid.width) / 2
            yield replace(grid, x=x), columns[:free] + [column.below(under.y) for column in columns[free:]]
    # Large print has too few columns to span, so there they may differ in width.
    if frame.design.book.large_print and side.width >= NARROWEST_SIDE * sizes.size:
        yield corner, [side, replace(under, x=corner.x, width=corner.width)]
