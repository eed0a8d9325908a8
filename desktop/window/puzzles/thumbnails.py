"""Small pictures of puzzles. Only those in view, or about to be, are ever drawn."""

import math
import time
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from desktop.window.grid.drawing import INK, SQUARE, STRONG_TINT, STYLE, paint_diagram, whole
from generator.kinds.registry import figure_of
from model.figure import Diagram
from model.project import Project
from model.puzzle import Puzzle

SMALL_SQUARE, FINE_LINE = 12, QColor("#a6acbd")  # dark lines would swamp squares of fewer pixels
SMALLEST_LETTERED_SQUARE = 5
SMALLEST_NUMBERED_SQUARE = 18
LARGEST_THUMBNAIL = 160  # pixels a side
LETTER_SIZE = 18  # larger than on paper, to be seen at all


class _Subject:
    """A puzzle in its book. Two are equal if they must look the same, which is far quicker to tell than to draw."""

    def __init__(self, project: Project, puzzle: Puzzle, deadline: float) -> None:
        self.project, self.puzzle, self.deadline = project, puzzle, deadline

    def __hash__(self) -> int:
        return id(self.puzzle.body)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, _Subject)
            and self.puzzle.body is other.puzzle.body
            and self.project.book is other.project.book
        )

    def diagram(self) -> Diagram:
        """The puzzle as printed, unless its solution has rings, which tell such puzzles apart better."""
        printed = figure_of(self.project, self.puzzle, solved=False).diagram
        if printed.has_boxes:  # its words are written in, not ringed
            return printed
        solved = figure_of(self.project, self.puzzle, solved=True).diagram
        return solved if solved.rings else printed


def paint_thumbnail(
    painter: QPainter, area: QRect, project: Project, puzzle: Puzzle, deadline: float = math.inf
) -> None:
    """In the middle of the area, on whole pixels."""
    image = thumbnail(area, painter.device().devicePixelRatio(), project, puzzle, deadline)
    spare = area.size().toSizeF() - image.deviceIndependentSize()
    painter.drawImage(QPointF(area.left() + spare.width() // 2, area.top() + spare.height() // 2), image)


def thumbnail(area: QRect, ratio: float, project: Project, puzzle: Puzzle, deadline: float) -> QImage:
    """Raises TimeoutError if the picture has yet to be drawn, and `time.thread_time` is past the deadline."""
    side = min(area.width(), area.height())
    picture = _picture if side <= LARGEST_THUMBNAIL else _large_picture
    return picture(_Subject(project, puzzle, deadline), int(side * ratio), ratio)


def _drawn(subject: _Subject, side: int, ratio: float) -> QImage:
    if time.thread_time() > subject.deadline:
        raise TimeoutError
    diagram = subject.diagram()
    area = whole(diagram)
    square = max(2, int((side - 1) * SQUARE / max(area.width(), area.height())))
    width, height = (math.ceil(length * square / SQUARE) + 1 for length in (area.width(), area.height()))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    style = STYLE if square >= SMALLEST_NUMBERED_SQUARE else replace(STYLE, letter_size=LETTER_SIZE, number_size=0)
    if square < (SMALL_SQUARE if diagram.rings else SMALLEST_LETTERED_SQUARE) and diagram.framed:
        diagram = replace(diagram, squares={cell: replace(each, letter="") for cell, each in diagram.squares.items()})
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(square / SQUARE, square / SQUARE)
        painter.translate(-area.topLeft())
        paint_diagram(painter, diagram, style, FINE_LINE if square < SMALL_SQUARE else INK, STRONG_TINT)
    if max(width, height) > side:
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    image.setDevicePixelRatio(ratio)
    return image


_picture = lru_cache(maxsize=200)(_drawn)
_large_picture = lru_cache(maxsize=1)(_drawn)  # each takes about a megabyte
