"""The welcome view's pictures, drawn so that they are sharp at any scale."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from desktop.core.presets import Preset, with_preset
from desktop.window.widgets import theme
from model.project import Project

MOTIF = (".W...", "BOOKS", ".R..O", ".D..L", "....V", ".CLUE")
MOTIF_SQUARE = 40
SKETCH_HEIGHT = 100  # in its own units
SKETCH_PIXELS = range(44, 73)  # its height: two rows of presets must fit the smallest window
FULL_GRID = ("...#...", ".#...#.", ".......", "#.#.#.#", ".......", ".#...#.", "...#...")
OPEN_GRID = ("#.###", ".....", "#.#.#", "#...#", "###.#")
BIG_GRID = ("...#", ".#..", "..#.", "#...")
SEARCH = ("CATRE", "OSLIW", "MNUDA", "EHKNP", "TREES")


class BrandPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        theme.styled(self, "brand")
        self.setFixedWidth(290)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shade = QLinearGradient(0, 0, self.width() / 2, self.height())
            shade.setStops([(0, QColor("#1b2166")), (1, QColor("#232a80" if theme.is_dark() else "#3440b8"))])
            painter.fillRect(self.rect(), shade)
            top = self.height() - len(MOTIF) * MOTIF_SQUARE - 34
            if self.childrenRect().bottom() < top - 16:
                painter.translate(46, top)
                self._paint_motif(painter)

    def _paint_motif(self, painter: QPainter) -> None:
        _set_type(painter, MOTIF_SQUARE // 2)
        for r, letters in enumerate(MOTIF):
            for c, letter in enumerate(letters):
                square = QRectF(c * MOTIF_SQUARE, r * MOTIF_SQUARE, MOTIF_SQUARE - 4, MOTIF_SQUARE - 4)
                bright = letters == "BOOKS"
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor("#ffc53d") if bright else QColor(255, 255, 255, 8 if letter == "." else 46))
                painter.drawRoundedRect(square, 6, 6)
                painter.setPen(QColor("#151a52" if bright else "#ffffff"))
                painter.drawText(square, Qt.AlignmentFlag.AlignCenter, letter.strip("."))


class PresetSketch(QWidget):
    """A page in miniature, drawn from the preset's own settings."""

    def __init__(self, preset: Preset) -> None:
        super().__init__()
        self._project = with_preset(Project(), preset)
        self._shows_letters = preset.pictured_as_letters
        self._picture = preset.picture
        self.setMinimumHeight(SKETCH_PIXELS[0])
        self.setMaximumHeight(SKETCH_PIXELS[-1])

    def sizeHint(self) -> QSize:
        return QSize(SKETCH_PIXELS[-1], SKETCH_PIXELS[-1])

    def paintEvent(self, event: QPaintEvent) -> None:
        book = self._project.book
        width, height = (float(side) * 9 for side in book.trim_size.split("x"))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = self.height() / SKETCH_HEIGHT
            painter.translate((self.width() - width * scale) // 2, self.height() - height * scale - 0.5)
            painter.scale(scale, scale)
            painter.setPen(theme.colour("outline"))
            painter.setBrush(theme.colour("paper"))
            painter.drawRoundedRect(QRectF(0, 0, width, height), 3, 3)
            side = round(width * 0.66)
            if book.worksheet:
                _set_type(painter, 7)
                painter.setPen(theme.colour("ink"))
                painter.drawText(QPointF(8, 11), "Name __________")
            else:
                _stroke(painter, width * 0.36, 8, width * 0.28, 3, QColor("#4353dc"))
            self._paint_grid(painter, QRectF((width - side) // 2, 15, side, side))
            weight = 3 if book.large_print else 1.5
            for y in range(side + 23, int(height) - 5, int(weight * 2 + 2)):
                for x in (0.13, 0.54):
                    _stroke(painter, width * x, y, width * (0.33 - y % 3 * 0.04), weight, QColor("#a9afc0"))
            if self._picture:
                self._paint_badge(painter, QRectF(width - 16, 2, 36, 36))

    def _paint_badge(self, painter: QPainter, area: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("accent"))
        painter.drawEllipse(area)
        theme.icon(self._picture, "on_accent").paint(painter, area.toRect().adjusted(7, 7, -7, -7))

    def _paint_grid(self, painter: QPainter, area: QRectF) -> None:
        book, searching = self._project.book, self._shows_letters
        rows = (
            SEARCH if searching else OPEN_GRID if book.blocks == "none" else BIG_GRID if book.large_print else FULL_GRID
        )
        size = area.width() / len(rows)
        ink = theme.colour("ink")
        if searching:
            painter.setPen(QPen(theme.colour("cursor"), size, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(area.topLeft() + QPointF(1.5, 1.5) * size, area.topLeft() + QPointF(3.5, 3.5) * size)
        _set_type(painter, 8)
        painter.setPen(QPen(ink, 0.7))
        for r, marks in enumerate(rows):
            for c, mark in enumerate(marks):
                square = QRectF(area.x() + c * size, area.y() + r * size, size, size)
                if searching:
                    painter.drawText(square, Qt.AlignmentFlag.AlignCenter, mark)
                elif mark == "." or book.blocks != "none":
                    cheerful = book.look == "playful" and r == 1
                    painter.setBrush(ink if mark == "#" else theme.colour("cursor" if cheerful else "paper"))
                    painter.drawRect(square)


def _set_type(painter: QPainter, pixels: int) -> None:
    font = painter.font()
    font.setPixelSize(pixels)
    font.setBold(True)
    painter.setFont(font)


def _stroke(painter: QPainter, x: float, y: float, length: float, weight: float, colour: QColor) -> None:
    painter.setPen(QPen(colour, weight, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(QPointF(x, y), QPointF(x + length, y))
