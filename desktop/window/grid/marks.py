"""Replays the marks that the pages are drawn with, so that the window shows what will be printed."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGlyphRun, QPainter, QPen, QRawFont

from pdf.kdp import THINNEST_LINE_POINTS
from pdf.marks import Box, Colour, Line, Mark, Text
from pdf.text.fonts import font_file

GLYPH_PIXELS = 64  # text is set at one size and scaled, which keeps Qt from rounding its widths


def paint_marks(painter: QPainter, marks: Iterable[Mark], ink: QColor, line: QColor | None = None) -> None:
    """Black is painted in `ink` and greys in its tints. `line` is for the thin lines, if they should differ."""
    for _, alike in groupby(marks, _style_of):
        run: list[Any] = list(alike)
        painter.save()
        if isinstance(run[0], Text):
            _paint_texts(painter, run, ink)
        elif isinstance(run[0], Line):
            _paint_lines(painter, run, line or ink)
        elif isinstance(run[0], Box):
            _paint_boxes(painter, run, ink, line or ink)
        painter.restore()


def _style_of(mark: Mark) -> Hashable:
    """Marks in a row that agree in this share a pen and a brush, which are slow to set."""
    if isinstance(mark, Text):
        return Text, mark.colour
    if isinstance(mark, Line):
        return Line, mark.colour, mark.line_width, _is_upright(mark)
    if isinstance(mark, Box) and not mark.angle:
        return Box, mark.fill, mark.stroke, mark.line_width, mark.radius
    return object()


def _is_upright(line: Line) -> bool:
    return line.x1 == line.x2 or line.y1 == line.y2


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


def _paint_lines(painter: QPainter, lines: Sequence[Line], ink: QColor) -> None:
    _use_pen(painter, _tint(ink, lines[0].colour), lines[0].line_width, _is_upright(lines[0]))
    painter.drawLines([QLineF(line.x1, line.y1, line.x2, line.y2) for line in lines])


def _paint_boxes(painter: QPainter, boxes: Sequence[Box], ink: QColor, line: QColor) -> None:
    first = boxes[0]
    _use_pen(painter, _tint(line, first.stroke or 0), first.line_width, not first.radius and not first.angle)
    if first.stroke is None:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if first.fill is None else _tint(ink, first.fill))
    for box in boxes:
        area = QRectF(box.x, box.y, box.width, box.height)
        if box.angle:  # it is alone in its run
            painter.translate(area.center())
            painter.rotate(box.angle)
            painter.translate(-area.center())
        painter.drawRoundedRect(area, box.radius, box.radius)


def _paint_texts(painter: QPainter, texts: Sequence[Text], ink: QColor) -> None:
    painter.setPen(_tint(ink, texts[0].colour))
    unmoved = painter.transform()
    for text in texts:
        painter.setTransform(unmoved)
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
