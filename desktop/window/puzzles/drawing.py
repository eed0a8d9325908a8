"""Paints a grid and whatever is marked on it. One square is SQUARE units wide, with the first at the origin."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPainterPathStroker, QPen

from desktop.window.widgets import theme
from model.puzzle import Puzzle
from model.puzzles.grid import Cell, Grid, Placement

SQUARE = 100
# These lie on the paper, which is the same in both themes.
BLOCKS = {"black": "#2b3145", "enclosed": "#2b3145", "grey": "#c3c7d2"}
LINE, NUMBER, PEN = QColor("#2b3145"), QColor("#4b5368"), QColor("#3442bd")
WRONG, WRONG_SOFT = QColor("#bd2a2f"), QColor("#ffd6d6")
LEGAL, LEGAL_SOFT = QColor("#1fae66"), QColor("#c6f3d8")
RINGS = ("#4353dc", "#e0662b", "#15995a", "#c23b9a", "#0c93b5", "#b08900", "#8347d6", "#d63f4b")


class Look(Struct, frozen=True):
    """All that the grid view shows at one moment."""

    puzzle: Puzzle[Grid]
    blocks: str  # as in the book's settings
    letters: Mapping[Cell, str]
    numbers: Mapping[Cell, int] = {}
    word: Collection[Cell] = ()
    cursor: Cell | None = None
    wrong: Collection[Cell] = ()
    revealed: Collection[Cell] = ()
    lifted: Collection[Cell] = ()  # of a word on its way elsewhere
    rings: Sequence[Placement] = ()
    stroke: tuple[Cell, Cell] | None = None  # the stressed ring, or one being drawn
    places: Sequence[Placement] = ()  # where the word in hand may go
    in_hand: Placement | None = None
    in_hand_fits: bool = True


def box(cell: Cell) -> QRectF:
    return QRectF(cell[1] * SQUARE, cell[0] * SQUARE, SQUARE, SQUARE)


def span(placement: Placement) -> QRectF:
    cells = placement.cells
    return box(cells[0]).united(box(cells[-1]))


def whole(puzzle: Puzzle[Grid]) -> QRectF:
    return QRectF(0, 0, puzzle.body.width * SQUARE, puzzle.body.height * SQUARE)


def paint_outline(
    painter: QPainter, puzzle: Puzzle[Grid], blocks: str, fills: Iterable[tuple[Cell, QColor]] = (), line: QColor = LINE
) -> None:
    """The paper, blocks and lines. Lines are whole pixels, so that all look equally thick at any size."""
    squares = [box(cell) for cell in puzzle.body.letters()] if puzzle.is_crossword else [whole(puzzle)]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(line, 0))
    if blocks in BLOCKS:
        painter.setBrush(QColor(BLOCKS[blocks]))
        painter.drawRect(whole(puzzle))
    painter.setBrush(theme.colour("paper"))
    painter.drawRects(squares)
    painter.setPen(QPen(line, 0) if puzzle.is_crossword else QPen(Qt.PenStyle.NoPen))
    for cell, colour in fills:
        painter.setBrush(colour)
        painter.drawRect(box(cell))
    painter.restore()


def paint_rings(painter: QPainter, puzzle: Puzzle[Grid], rings: Iterable[Placement], strength: int = 46) -> None:
    for placement in rings:
        colour = QColor(RINGS[puzzle.body.placements.index(placement) % len(RINGS)])
        _paint_ring(painter, placement.cells[0], placement.cells[-1], colour, strength)


def paint_look(painter: QPainter, look: Look) -> None:
    puzzle, squares = look.puzzle, look.puzzle.body.letters()
    fills = [(cell, theme.colour("highlight")) for cell in look.word]
    fills += [(cell, WRONG_SOFT) for cell in look.wrong]
    fills += [(cell, QColor("#8b92a5")) for cell in look.lifted]
    if look.cursor and look.cursor in squares:
        fills.append((look.cursor, theme.colour("cursor")))
    paint_outline(painter, puzzle, look.blocks, fills)
    paint_rings(painter, puzzle, look.rings)
    if look.stroke:
        _paint_ring(painter, *look.stroke, QColor("#d99a00"), 130, weight=8)
    if look.cursor and look.cursor not in squares:
        _paint_frame(painter, box(look.cursor), theme.colour("cursor"), 70)
    _paint_numbers(painter, look.numbers)
    for cell, letter in look.letters.items():
        colour = WRONG if cell in look.wrong else PEN if cell in look.revealed else theme.colour("ink")
        _paint_letter(painter, cell, letter, colour, lowered=puzzle.is_crossword)
    for place in look.places:
        _paint_frame(painter, span(place), LEGAL, 60)
    if look.in_hand:
        _paint_in_hand(painter, look.in_hand, look.in_hand_fits)


def _use_font(painter: QPainter, size: int, weight: QFont.Weight) -> None:
    font = painter.font()
    if font.pixelSize() != size:
        font.setPixelSize(size)
        font.setWeight(weight)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        painter.setFont(font)


def _paint_numbers(painter: QPainter, numbers: Mapping[Cell, int]) -> None:
    _use_font(painter, 27, QFont.Weight.Normal)
    painter.setPen(NUMBER)
    for cell, number in numbers.items():
        painter.drawText(box(cell).topLeft() + QPointF(7, 28), str(number))


def _paint_letter(painter: QPainter, cell: Cell, letter: str, colour: QColor, lowered: bool) -> None:
    _use_font(painter, 54, QFont.Weight.DemiBold)
    painter.setPen(colour)
    painter.drawText(box(cell).translated(0, 9 * lowered), Qt.AlignmentFlag.AlignCenter, letter)


def _washed(colour: QColor, strength: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), strength)


def _paint_ring(painter: QPainter, start: Cell, end: Cell, colour: QColor, strength: int, weight: int = 4) -> None:
    line = QLineF(box(start).center(), box(end).center() + QPointF(0.1, 0))  # a line of no length has no ring
    path = QPainterPath(line.p1())
    path.lineTo(line.p2())
    stroker = QPainterPathStroker()
    stroker.setWidth(SQUARE * 0.74)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(QPen(colour, weight))
    painter.setBrush(_washed(colour, strength))
    painter.drawPath(stroker.createStroke(path))


def _paint_frame(painter: QPainter, area: QRectF, colour: QColor, strength: int) -> None:
    painter.setPen(QPen(colour, 7))
    painter.setBrush(_washed(colour, strength))
    painter.drawRoundedRect(area.adjusted(9, 9, -9, -9), 18, 18)


def _paint_in_hand(painter: QPainter, word: Placement, fits: bool) -> None:
    edge, paper = (LEGAL, LEGAL_SOFT) if fits else (WRONG, _washed(WRONG_SOFT, 225))
    painter.setPen(QPen(edge, 9))
    painter.setBrush(paper)
    painter.drawRoundedRect(span(word), 14, 14)
    for cell, letter in zip(word.cells, word.answer, strict=True):
        _paint_letter(painter, cell, letter, theme.colour("ink"), lowered=False)
