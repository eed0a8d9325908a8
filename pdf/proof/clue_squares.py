"""Reads the clues that stand inside squares back from a page's marks, and follows their arrows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from model.figure import Figure, SquareClue
from model.puzzles.grid import Cell
from pdf.diagram import CLUE_SHADE
from pdf.marks import Box, Line, Page, Text
from pdf.text.fonts import CAP_HEIGHT, DESCENT, printable, width_of

NEAR = 1e-3  # of a square


def misprinted_clue(page: Page, figure: Figure, is_listed: bool) -> str:
    """The first clue that is not whole inside its square, or whose arrow leads to another answer; empty if none.

    If the clues are listed, `figure` has their numbers, and those must stand in the squares instead.
    """
    texts = {item.word: item.label if is_listed else item.text for item in figure.items if item.role == "clue"}
    squares = [(cell, square.clues) for cell, square in sorted(figure.diagram.squares.items()) if square.clues]
    boxes = [mark for mark in page.marks if isinstance(mark, Box) and mark.fill == CLUE_SHADE]
    wrong = [texts[squares[0][1][0].word]]
    for first in range(len(boxes) - len(squares) + 1):  # the page may have other grids
        if not (wrong := list(_wrong_clues(_Reader(page, boxes[first], squares[0][0]), squares, figure, texts))):
            return ""
    return wrong[0]


def _wrong_clues(
    reader: "_Reader",
    squares: Sequence[tuple[Cell, Sequence[SquareClue]]],
    figure: Figure,
    texts: dict[int | None, str],
) -> Iterator[str]:
    for cell, clues in squares:
        words = [figure.diagram.words[clue.word] for clue in clues]
        is_whole = _squeezed(reader.texts.get(cell, "")) == _squeezed("".join(texts[clue.word] for clue in clues))
        if not is_whole or reader.arrows.get(cell) != [(word[0], word[1]) for word in words]:
            yield texts[clues[0].word]


def _squeezed(text: str) -> str:
    return "".join(printable(text).split())


class _Reader:
    """The page in squares, given the box of one of them."""

    def __init__(self, page: Page, box: Box, cell: Cell) -> None:
        self._size = box.width
        self._x, self._y = box.x - cell[1] * box.width, box.y - cell[0] * box.width
        self.texts: dict[Cell, str] = {}  # all that lies wholly inside each square, from the top
        self.arrows: dict[Cell, list[tuple[Cell, Cell]]] = {}  # the first two squares of each answer, upper clue first
        for text in sorted((mark for mark in page.marks if isinstance(mark, Text)), key=lambda text: (text.y, text.x)):
            first = self._cell_at(text.x, text.y - CAP_HEIGHT * text.size)
            foot = text.y if text.text.isdigit() else text.y + DESCENT * text.size
            if first == self._cell_at(text.x + width_of(text.text, text.font, text.size), foot):
                self.texts[first] = self.texts.get(first, "") + text.text
        self._read_arrows([mark for mark in page.marks if isinstance(mark, Line)])

    def _cell_at(self, x: float, y: float) -> Cell:
        return int((y - self._y) // self._size), int((x - self._x) // self._size)

    def _read_arrows(self, lines: Sequence[Line]) -> None:
        """A shaft is a short upright or level line that starts on the side of a square. It may go on round a bend."""
        for line, following in pairwise(lines):
            down, across = _heading(line)
            back = NEAR * self._size
            source = self._cell_at(line.x1 - back * across, line.y1 - back * down)
            is_short = abs(line.x2 - line.x1) + abs(line.y2 - line.y1) < self._size / 2
            if down + across == 1 and is_short and source != (start := self._cell_at(line.x2, line.y2)):
                if (following.x1, following.y1) == (line.x2, line.y2):
                    down, across = _heading(following)
                self.arrows.setdefault(source, []).append((start, (start[0] + down, start[1] + across)))


def _heading(line: Line) -> Cell:
    return (line.y2 > line.y1) - (line.y2 < line.y1), (line.x2 > line.x1) - (line.x2 < line.x1)
