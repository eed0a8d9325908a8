"""The little puzzle, or the themes' drawings, that decorate title pages."""

from collections.abc import Sequence

from model.art.drawings import SMALLEST_SIDE
from model.figure import Diagram, Square
from model.language import Language
from model.puzzles.example import example_crossword, example_search
from pdf.area import Area
from pdf.diagram import GridStyle, diagram_marks
from pdf.looks.base import Look
from pdf.marks import BLACK, WHITE, Colour, Mark
from pdf.pictures import picture_mark
from pdf.text.fonts import CAP_HEIGHT, text_marks

PICTURE_PITCH = 1.3  # from one drawing of a row to the next, in their widths


def emblem_place(language: Language, area: Area, largest: float) -> tuple[float, float, float]:
    """The left, top and square size of the emblem in the middle of the area."""
    grid = example_crossword(language)
    cell = min(area.width / grid.width, area.height / grid.height, largest)
    return area.centre - cell * grid.width / 2, area.middle - cell * grid.height / 2, cell


def ringed_emblem(language: Language, area: Area, largest: float, font: str, smallest: float) -> list[Mark]:
    x, y, cell = emblem_place(language, area, largest)
    grid = example_search(language)
    squares = {place: Square(letter, outline="none") for place, letter in grid.letters().items()}
    rings = tuple((word.cells[0], word.cells[-1]) for word in grid.placements)
    style = GridStyle(max(smallest, cell * 0.5), font=font, line_width=1.25)
    return diagram_marks(Diagram(grid.width, grid.height, squares, framed=True, rings=rings), x, y, cell, style)


def picture_row(drawings: Sequence[str], area: Area, most: int = 5) -> list[Mark]:
    """As many of the first few as fit, side by side in the middle of the area."""
    side = min(area.height, area.width / most / PICTURE_PITCH)
    shown = drawings[:most] if side >= SMALLEST_SIDE else ()
    left = area.centre - side * (PICTURE_PITCH * (len(shown) - 1) + 1) / 2
    places = (Area(left + index * side * PICTURE_PITCH, area.y, side, area.height) for index in range(len(shown)))
    return [picture_mark(drawing, place) for drawing, place in zip(shown, places, strict=True)]


def picture_panel(drawings: Sequence[str], area: Area) -> list[Mark]:
    """Up to seven, in two rows of unequal length, the longer above."""
    count = min(7, len(drawings) - (len(drawings) + 1) % 2)
    if count < 5:
        return picture_row(drawings, area.band(0.15, 0.85), max(3, len(drawings)))
    upper = count // 2 + 1
    rows = ((drawings[:upper], area.band(0.04, 0.46)), (drawings[upper:count], area.band(0.54, 0.96)))
    return [mark for own, band in rows for mark in picture_row(own, band, upper)]


def frontispiece(look: Look, drawings: Sequence[str], area: Area, smallest: float) -> list[Mark]:
    """For a page that the order of the others leaves over: the coming themes' drawings, or else the emblem."""
    if len(drawings) >= 3:
        return picture_panel(drawings, area.inset(area.width * 0.06).band(0.24, 0.7))
    if drawings:
        return [picture_mark(drawings[0], area.inset(min(area.width, area.height) * 0.28))]
    grid = example_crossword(look.language)
    x, y, cell = emblem_place(look.language, area.band(0.2, 0.72), area.width * 0.085)
    diagram = Diagram(grid.width, grid.height, {place: Square(letter) for place, letter in grid.letters().items()})
    return diagram_marks(diagram, x, y, cell, GridStyle(max(smallest, cell * 0.55), font=look.bold))


def tile_picture(drawing: str, tile: Area) -> list[Mark]:
    room = tile.inset(tile.width * 0.1)
    return [picture_mark(drawing, room, paper=WHITE)] if room.width >= SMALLEST_SIDE else []


def centred_letter(x: float, y: float, text: str, font: str, size: float, colour: Colour = BLACK) -> list[Mark]:
    return [*text_marks(x, y + size * CAP_HEIGHT / 2, text, font, size, colour, "centre")]
