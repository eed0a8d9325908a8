"""Replays the marks that the pages are drawn with, so that the window shows what will be printed."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGlyphRun, QPainter, QPen, QRawFont

from pdf.kdp import THINNEST_LINE_POINTS
from pdf.marks import Box, Colour, Line, Mark, Text
from pdf.text.fonts import font_file

GLYPH_PIXELS = 64  # text is set at one size and scaled, which keeps Qt from rounding its widths


def paint_marks(painter: QPainter, marks: Iterable[Mark], ink: QColor, line: QColor | None = None) -> None:
    """Black is painted in `ink` and greys in its tints. `line` is for the thin lines, if they should differ."""
    for mark in marks:
        painter.save()
        if isinstance(mark, Text):
            _paint_text(painter, mark, ink)
        elif isinstance(mark, Line):
            is_upright = mark.x1 == mark.x2 or mark.y1 == mark.y2
            _use_pen(painter, _tint(line or ink, mark.colour), mark.line_width, is_upright)
            painter.drawLine(QLineF(mark.x1, mark.y1, mark.x2, mark.y2))
        elif isinstance(mark, Box):
            _paint_box(painter, mark, ink, line or ink)
        painter.restore()


def _tint(ink: QColor, colour: Colour) -> QColor:
    grey = 1 - max(colour) if isinstance(colour, tuple) else colour
    red, green, blue = (round(part + (255 - part) * grey) for part in (ink.red(), ink.green(), ink.blue()))
    return QColor(red, green, blue)


def _use_pen(painter: QPainter, colour: QColor, width: float, is_upright: bool) -> None:
    """Level and upright lines are whole pixels, so that all look equally thick at any size."""
    pen = QPen(colour, width, j=Qt.PenJoinStyle.MiterJoin)
    if is_upright:
        pen.setCosmetic(True)
        pen.setWidth(1 if width <= THINNEST_LINE_POINTS else max(1, round(width * painter.transform().m11())))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_upright)
    painter.setPen(pen)


def _paint_box(painter: QPainter, box: Box, ink: QColor, line: QColor) -> None:
    _use_pen(painter, _tint(line, box.stroke or 0), box.line_width, not box.radius and not box.angle)
    if box.stroke is None:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if box.fill is None else _tint(ink, box.fill))
    area = QRectF(box.x, box.y, box.width, box.height)
    if box.angle:
        painter.translate(area.center())
        painter.rotate(box.angle)
        painter.translate(-area.center())
    painter.drawRoundedRect(area, box.radius, box.radius)


def _paint_text(painter: QPainter, text: Text, ink: QColor) -> None:
    painter.setPen(_tint(ink, text.colour))
    painter.translate(text.x, text.y)
    painter.rotate(text.angle)
    painter.scale(text.size / GLYPH_PIXELS, text.size / GLYPH_PIXELS)
    painter.drawGlyphRun(QPointF(), _glyphs(text.text, text.font))


@cache
def _font(name: str) -> QRawFont:
    return QRawFont(str(font_file(name)), GLYPH_PIXELS, QFont.HintingPreference.PreferNoHinting)


@lru_cache(maxsize=2000)
def _glyphs(text: str, font: str) -> QGlyphRun:
    indices = _font(font).glyphIndexesForString(text)
    positions = [QPointF()]
    for advance in _font(font).advancesForGlyphIndexes(indices):
        positions.append(positions[-1] + advance)
    run = QGlyphRun()
    run.setRawFont(_font(font))
    run.setGlyphIndexes(indices)
    run.setPositions(positions[:-1])
    return run
