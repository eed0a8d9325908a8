"""Paints a diagram, and a tool's highlights on top. One square is SQUARE units wide, with the first at the origin."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.window.grid.marks import paint_marks
from desktop.window.widgets import theme
from model.figure import Diagram, Square
from model.puzzles.grid import Cell, Placement
from pdf.diagram import GREY_BLOCK, GridStyle, diagram_marks
from pdf.marks import BLACK, WHITE, Mark

SQUARE = 25  # about the size of a printed square in points, so that the page's proportions hold
STYLE = GridStyle(letter_size=14, number_size=6.5, frame_width=1.1)
SHEET_MARGIN = 8  # of paper round squares that have no frame
# These lie on the paper, which is the same in both themes.
INK, PEN, LIFTED, STROKE = QColor("#2b3145"), QColor("#3442bd"), QColor("#8b92a5"), QColor("#d99a00")
WRONG, WRONG_SOFT = QColor("#bd2a2f"), QColor("#ffd6d6")
FLAG, UNFILLABLE = QColor("#f0484e"), QColor("#ffbdbd")  # the first shows on blocks too
LEGAL, LEGAL_SOFT = QColor("#1fae66"), QColor("#c6f3d8")
SCARCE = {1: QColor("#fff0dc"), 2: QColor("#ffd9ad"), 3: QColor("#ffbb7a")}
PENCIL, PIN_SIDE = QColor("#737b90"), 6
RINGS = ("#4353dc", "#e0662b", "#15995a", "#c23b9a", "#0c93b5", "#b08900", "#8347d6", "#d63f4b")
RING_TINT, STRONG_TINT = 0.82, 0.5  # from 0 for the full colour to 1 for white


class GridState(Struct, frozen=True):
    """All that the grid view shows at one moment."""

    diagram: Diagram
    written: Mapping[Cell, str] = {}  # by the solver
    word: Collection[Cell] = ()
    cursor: Cell | None = None
    linked: Collection[Cell] = ()  # filled together with the cursor's square
    wrong: Collection[Cell] = ()
    revealed: Collection[Cell] = ()
    lifted: Collection[Cell] = ()  # of a word on its way elsewhere
    stroke: tuple[Cell, Cell] | None = None  # the stressed ring, or one being drawn
    places: Sequence[Placement] = ()  # where the word in hand may go
    in_hand: Placement | None = None
    in_hand_fits: bool = True
    # The rest are for a grid that is being built.
    selected: tuple[Cell, Cell] | None = None  # opposite corners
    pinned: Collection[Cell] = ()
    pencilled: Mapping[Cell, str] = {}  # letters that are only proposed
    scarce: Mapping[Cell, int] = {}  # from 1 to 3, for ever fewer letters that the square can take
    unfillable: Collection[Cell] = ()
    flagged: Collection[Cell] = ()  # where a rule is broken

    @property
    def letters(self) -> dict[Cell, str]:
        return {**self.diagram.letters(), **self.written, **self.pencilled}


def box(diagram: Diagram, cell: Cell) -> QRectF:
    return QRectF(cell[1] * SQUARE, diagram.top_of(cell[0]) * SQUARE, SQUARE, SQUARE)


def span(diagram: Diagram, placement: Placement) -> QRectF:
    cells = placement.cells
    return box(diagram, cells[0]).united(box(diagram, cells[-1]))


def whole(diagram: Diagram) -> QRectF:
    margin = 0 if diagram.framed or diagram.loose else SHEET_MARGIN
    return QRectF(0, 0, diagram.width * SQUARE, diagram.depth * SQUARE).adjusted(-margin, -margin, margin, margin)


def paint_diagram(
    painter: QPainter, diagram: Diagram, style: GridStyle = STYLE, line: QColor = INK, ring_tint: float = RING_TINT
) -> None:
    """As on paper, but with each ring in a colour of its own."""
    if not (diagram.framed or diagram.loose):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(Qt.GlobalColor.white))
        painter.drawRoundedRect(whole(diagram), SHEET_MARGIN / 2, SHEET_MARGIN / 2)
    style = replace(style, paper=WHITE, blocks=GREY_BLOCK if diagram.grey_blocks else BLACK)
    paint_marks(painter, _marks(replace(diagram, rings=()), style), INK, line)
    if diagram.rings:
        inks = {(cells[0], cells[-1]): ink for cells, ink in zip(diagram.words, cycle(RINGS))}
        _paint_rings(painter, diagram, {ring: QColor(inks.get(ring, RINGS[0])) for ring in diagram.rings}, ring_tint)


def paint_state(painter: QPainter, state: GridState) -> None:
    diagram, letters = state.diagram, state.letters
    inks = dict.fromkeys(state.written, PEN if diagram.letters() else INK) | dict.fromkeys(
        state.revealed, LEGAL.darker(140)
    )
    inks |= dict.fromkeys(state.wrong, WRONG) | dict.fromkeys(state.pencilled, PENCIL)
    unlettered = {cell: replace(diagram.squares[cell], letter="") for cell in inks if cell in diagram.squares}
    paint_diagram(painter, replace(diagram, squares={**diagram.squares, **unlettered}))
    _paint_highlights(painter, state)
    for cell, ink in inks.items():
        if len(letter := letters.get(cell, "")) > 1:
            _paint_rebus(painter, diagram, cell, letter, ink)
        else:
            _paint_letters(painter, diagram, [(cell, letter)], ink)
    _paint_construction(painter, state)
    if state.stroke:
        _paint_rings(painter, diagram, {state.stroke: STROKE}, STRONG_TINT)
    if state.cursor and state.cursor not in diagram.squares:
        _paint_frame(painter, box(diagram, state.cursor), theme.colour("cursor"))
    for place in state.places:
        _paint_frame(painter, span(diagram, place), LEGAL)
    if state.in_hand:
        _paint_in_hand(painter, diagram, state.in_hand, state.in_hand_fits)


def _marks(diagram: Diagram, style: GridStyle = STYLE) -> list[Mark]:
    return diagram_marks(diagram, 0, 0, SQUARE, style)


def _paint_highlights(painter: QPainter, state: GridState) -> None:
    """Like a highlighter pen, they leave dark what is dark."""
    fills = {cell: SCARCE[shade] for cell, shade in state.scarce.items()}
    fills |= dict.fromkeys(state.word, theme.colour("highlight"))
    fills |= dict.fromkeys(state.linked, theme.colour("cursor").lighter(135))
    fills |= dict.fromkeys(state.wrong, WRONG_SOFT) | dict.fromkeys(state.lifted, LIFTED)
    if state.cursor and state.cursor in state.diagram.squares:
        fills[state.cursor] = theme.colour("cursor")
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    for cell, colour in (*fills.items(), *((cell, UNFILLABLE) for cell in state.unfillable)):
        painter.fillRect(box(state.diagram, cell), colour)
    painter.restore()


def _paint_construction(painter: QPainter, state: GridState) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(PEN)
    for cell in state.pinned:
        corner = box(state.diagram, cell).topRight()
        painter.drawPolygon([corner, corner - QPointF(PIN_SIDE, 0), corner + QPointF(0, PIN_SIDE)])
    for cell in state.flagged:
        _paint_frame(painter, box(state.diagram, cell), FLAG)
    if state.selected:
        painter.setPen(QPen(PEN, 1.75))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box(state.diagram, state.selected[0]).united(box(state.diagram, state.selected[1])))


def _paint_letters(painter: QPainter, diagram: Diagram, letters: Iterable[tuple[Cell, str]], ink: QColor) -> None:
    squares = {cell: Square(letter, outline="none") for cell, letter in letters}
    paint_marks(painter, _marks(Diagram(diagram.width, diagram.height, squares, row_gap=diagram.row_gap)), ink)


def _paint_rebus(painter: QPainter, diagram: Diagram, cell: Cell, letters: str, ink: QColor) -> None:
    """Only the marks that the letters add to their square, whose number takes some of the room."""
    empty, full = (
        _marks(Diagram(diagram.width, diagram.height, {cell: replace(diagram.squares[cell], letter=text)}))
        for text in ("", letters)
    )
    paint_marks(painter, [mark for mark in full if mark not in empty], ink)


def _paint_rings(painter: QPainter, diagram: Diagram, inks: Mapping[tuple[Cell, Cell], QColor], tint: float) -> None:
    alone = Diagram(diagram.width, diagram.height, {}, rings=tuple(inks), row_gap=diagram.row_gap)
    marks = _marks(alone, replace(STYLE, shade=tint, line_width=1))  # each ring's shading, then each one's outline
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    for place, ink in enumerate(inks.values()):
        paint_marks(painter, marks[place :: len(inks)], ink)
    painter.restore()


def _washed(colour: QColor, opacity: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), opacity)


def _paint_frame(painter: QPainter, area: QRectF, colour: QColor) -> None:
    painter.setPen(QPen(colour, 1.75))
    painter.setBrush(_washed(colour, 65))
    painter.drawRoundedRect(area.adjusted(2.25, 2.25, -2.25, -2.25), 4.5, 4.5)


def _paint_in_hand(painter: QPainter, diagram: Diagram, word: Placement, fits: bool) -> None:
    edge, paper = (LEGAL, LEGAL_SOFT) if fits else (WRONG, _washed(WRONG_SOFT, 225))
    painter.setPen(QPen(edge, 2.25))
    painter.setBrush(paper)
    painter.drawRoundedRect(span(diagram, word), 3.5, 3.5)
    _paint_letters(painter, diagram, zip(word.cells, word.answer, strict=True), INK)
