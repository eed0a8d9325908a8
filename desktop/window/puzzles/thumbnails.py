"""Small pictures of puzzles. Only those in view are ever drawn."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from desktop.window.puzzles.drawing import LINE, SQUARE, paint_outline, paint_rings
from desktop.window.widgets import theme
from model.puzzle import Puzzle
from model.puzzles.grid import Grid

SMALL_SQUARE, FINE_LINE = 12, QColor("#a6acbd")  # dark lines would swamp squares of fewer pixels


def paint_thumbnail(painter: QPainter, area: QRect, puzzle: Puzzle[Grid], blocks: str) -> None:
    """In the middle of the area, on whole pixels."""
    ratio = painter.device().devicePixelRatio()
    image = _picture(puzzle, blocks, int(min(area.width(), area.height()) * ratio), ratio, theme.is_dark())
    spare = area.size().toSizeF() - image.deviceIndependentSize()
    painter.drawImage(QPointF(area.left() + spare.width() // 2, area.top() + spare.height() // 2), image)


@lru_cache(maxsize=200)
def _picture(puzzle: Puzzle[Grid], blocks: str, side: int, ratio: float, dark: bool) -> QImage:
    square = max(2, (side - 1) // max(puzzle.body.width, puzzle.body.height))
    image = QImage(
        puzzle.body.width * square + 1, puzzle.body.height * square + 1, QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(square / SQUARE, square / SQUARE)
        paint_outline(painter, puzzle, blocks, line=FINE_LINE if square < SMALL_SQUARE else LINE)
        if not puzzle.is_crossword:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_rings(painter, puzzle, puzzle.body.placements, strength=150)
    if max(image.width(), image.height()) > side:
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    image.setDevicePixelRatio(ratio)
    return image
