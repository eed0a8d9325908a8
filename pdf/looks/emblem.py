"""The little puzzle that decorates title pages."""

from model.figure import Diagram, Square
from model.language import Language
from model.puzzles.example import example_crossword, example_search
from pdf.area import Area
from pdf.diagram import GridStyle, diagram_marks
from pdf.marks import BLACK, Colour, Mark
from pdf.text.fonts import CAP_HEIGHT, text_marks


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


def centred_letter(x: float, y: float, text: str, font: str, size: float, colour: Colour = BLACK) -> list[Mark]:
    return [*text_marks(x, y + size * CAP_HEIGHT / 2, text, font, size, colour, "centre")]
