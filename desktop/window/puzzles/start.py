"""What the step shows before there are puzzles: a picture of each kind to choose from."""

import math
from functools import partial

from PySide6.QtCore import QMarginsF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from desktop.window.widgets import theme
from desktop.window.widgets.basics import column, frame, label, row, scrolling
from generator.kinds.registry import KINDS

NARROWEST_CARD, WIDEST_CARD, CARD_GAP = 150, 210, 12
LARGE_PICTURE, SMALL_PICTURE = 147, 98  # pixels; the small one is for cards in several rows
PAPER_MARGIN = 3  # so that blocks at the edge show on a dark card
ADVICE = "Pick one, set the size on the left, and press Make. You can change any puzzle afterwards."


class Start(QWidget):
    chosen = Signal(str)  # a kind's name

    def __init__(self, *other_ways: QWidget) -> None:
        super().__init__()
        self._pictures = {name: Sketch(kind.sketch) for name, kind in KINDS.items()}
        self.cards = {name: self._card(name) for name in KINDS}
        self._title, text = label(role="title", wrap=True), label(ADVICE, "muted", wrap=True)
        for words in (self._title, text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = QGridLayout()
        self._grid.setSpacing(CARD_GAP)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._holder, self._columns = frame(self._grid, "clear"), 0
        cards = row(None, self._holder, None)
        cards.setStretch(1, 100)
        page = column(None, self._title, text, 10, cards, 6, row(None, *other_ways, None), None)
        self.setLayout(column(scrolling(page)))

    def show_choice(self, kinds: list[str], question: str) -> None:
        self._title.setText(question)
        for name, card in self.cards.items():
            card.setChecked(name in kinds)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Arrange the cards in as few rows as fit, evenly filled."""
        rows = math.ceil(len(self.cards) / max(1, self.width() // (NARROWEST_CARD + CARD_GAP)))
        columns = math.ceil(len(self.cards) / rows)
        if columns != self._columns:
            self._columns = columns
            self._holder.setMaximumWidth(columns * (WIDEST_CARD + CARD_GAP))
            for number, (name, card) in enumerate(self.cards.items()):
                self._pictures[name].setFixedHeight(LARGE_PICTURE if rows == 1 else SMALL_PICTURE)
                self._grid.addWidget(card, *divmod(number, columns))

    def _card(self, name: str) -> QPushButton:
        kind = KINDS[name]
        title, text = label(kind.label, "strong", wrap=True), label(kind.summary, "small", wrap=True)
        for words in (title, text):
            words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        card = theme.styled(QPushButton(), "tile")
        card.setCheckable(True)
        card.setAccessibleName(kind.label)
        card.setAccessibleDescription(kind.summary)
        card.setCursor(Qt.CursorShape.PointingHandCursor)
        card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        card.setLayout(column(self._pictures[name], 6, title, text, None, spacing=3, margins=(10, 16, 10, 12)))
        card.clicked.connect(partial(self._choose, name))
        return card

    def _choose(self, name: str) -> None:
        self.chosen.emit(name)


class Sketch(QWidget):
    """Draws the small picture in a kind's record; see `PuzzleKind.sketch`."""

    def __init__(self, sketch: str) -> None:
        super().__init__()
        self._rows = sketch.split()
        self._is_ruled = any(mark in "#_." for mark in sketch)

    def paintEvent(self, event: QPaintEvent) -> None:
        across, down = max(map(len, self._rows)), len(self._rows)
        side = min((self.width() - 2 * PAPER_MARGIN) // across, (self.height() - 2 * PAPER_MARGIN) // down)
        with QPainter(self) as painter:
            painter.translate((self.width() - side * across) // 2, (self.height() - side * down) // 2)
            paper = QRectF(0, 0, side * across + 1, side * down + 1)
            painter.fillRect(paper.marginsAdded(QMarginsF() + PAPER_MARGIN), theme.colour("paper"))
            font = painter.font()
            font.setPixelSize(max(1, round(side * 0.66)))
            painter.setFont(font)
            painter.setPen(theme.colour("ink"))
            for r, marks in enumerate(self._rows):
                for c, mark in enumerate(marks):
                    if mark != ".":
                        self._paint_square(painter, QRectF(c * side, r * side, side, side), mark)
            if not self._is_ruled:
                painter.drawRect(0, 0, side * across, side * down)

    def _paint_square(self, painter: QPainter, square: QRectF, mark: str) -> None:
        painter.fillRect(square, theme.colour("ink" if mark == "#" else "cursor" if mark.islower() else "paper"))
        if self._is_ruled:
            painter.drawRect(square)
        if mark not in "#_":
            painter.drawText(square, Qt.AlignmentFlag.AlignCenter, mark.upper())
