"""Reads a grid's circles, shading, bars, blocks and rebus squares back from a page's marks."""

from collections.abc import Iterator

from model.figure import Diagram
from model.puzzles.grid import Cell
from pdf.area import Area
from pdf.marks import WHITE, Box, Line, Page, Text
from pdf.rebus import short_forms
from pdf.text.fonts import printable, width_of

LIGHTEST_BLOCK = 0.7  # a lighter grey is shading


def misdrawn(page: Page, diagram: Diagram, first: Area, may_shorten: bool) -> str:
    """What is wrong, if anything. `first` is the grid's top left square, to within a quarter of its side."""
    grid, squares = _PrintedGrid(page, diagram, first), diagram.squares.items()
    if grid.circled != {cell for cell, square in squares if square.circled}:
        return "the circled squares are wrong"
    if grid.shaded != {cell for cell, square in squares if square.shaded}:
        return "the shaded squares are wrong"
    if grid.blocks != diagram.blocks:
        return "the blocks are wrong"
    if not grid.lines >= {tuple(sorted(bar)) for bar in diagram.bars}:
        return "a bar is missing"
    for cell, letters in diagram.letters().items():
        forms = (printable(letters), *(short_forms(letters) if may_shorten else ()))
        numbered = [diagram.squares[cell].number + form for form in forms]
        if letters[1:] and grid.text_in(cell) not in (*forms, *numbered):
            return f"{letters} does not fit its square"
    return ""


def has_marks(diagram: Diagram) -> bool:
    """True for a grid of numbered squares that has more than plain squares and blocks in a rectangle."""
    if not diagram.numbers() or diagram.row_gap or diagram.has_clue_squares:
        return False
    is_marked = any(each.circled or each.shaded or each.letter[1:] for each in diagram.squares.values())
    return is_marked or diagram.is_barred or diagram.shaped


class _PrintedGrid:
    def __init__(self, page: Page, diagram: Diagram, first: Area) -> None:
        self.diagram, self.first = diagram, first
        self.texts = [mark for mark in page.marks if isinstance(mark, Text)]
        boxes = [mark for mark in page.marks if isinstance(mark, Box) and abs(mark.height / first.height - 1) < 0.1]
        filled = [(box, box.fill) for box in boxes if isinstance(box.fill, float) and box.fill != WHITE]
        self.circled = {cell for box in boxes if box.radius >= box.width / 2 for cell in self._cells_under(box)}
        self.shaded = {cell for box, grey in filled if grey > LIGHTEST_BLOCK for cell in self._cells_under(box)}
        self.blocks = {cell for box, grey in filled if grey <= LIGHTEST_BLOCK for cell in self._cells_under(box)}
        lines = (mark for mark in page.marks if isinstance(mark, Line))
        self.lines = {tuple(sorted((self._corner(m.x1, m.y1), self._corner(m.x2, m.y2)))) for m in lines}

    def text_in(self, cell: Cell) -> str:
        half = self.first.width / 2
        middles = ((t.x + width_of(t.text, t.font, t.size) / 2, t.y - t.size / 3, t.text) for t in self.texts)
        return "".join(text for x, y, text in middles if self._corner(x - half, y - half) == cell)

    def _corner(self, x: float, y: float) -> Cell:
        return round((y - self.first.y) / self.first.height), round((x - self.first.x) / self.first.width)

    def _cells_under(self, box: Box) -> Iterator[Cell]:
        (row, first), (_, last) = self._corner(box.x, box.y), self._corner(box.x + box.width, box.y)
        if 0 <= row < self.diagram.height:
            yield from ((row, column) for column in range(max(first, 0), min(last, self.diagram.width)))
