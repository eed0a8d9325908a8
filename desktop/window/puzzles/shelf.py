"""The book's puzzles as thumbnails, to choose from and to drag into order."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.window.grid.rows import Index
from desktop.window.puzzles.thumbnails import paint_thumbnail, thumbnail
from desktop.window.widgets import theme
from desktop.window.widgets.basics import tooltip
from model.project import Project
from model.puzzle import Puzzle

COLUMNS, CAPTION_HEIGHT, PAD, BADGE = 3, 18, 7, 22
SPARE = 4  # Qt wraps a row that only just fits
DRAWING_SECONDS = 0.01  # for new thumbnails in one repaint; the rest follow in the next
IDLE_MS = 20  # without a repaint, before the thumbnails below those in view are drawn


class Shelf(QListView):
    chosen = Signal()
    dropped = Signal(int)  # where the first of the selected puzzles should end up

    def __init__(self) -> None:
        super().__init__()
        self.puzzles: list[Puzzle | None] = []  # None while it is being made
        self.outdated: Collection[int] = ()
        self.unfinished: Collection[int] = ()
        self.project = Project()  # whose settings the thumbnails follow
        self.deadline = 0.0  # of the repaint under way
        self._pressed: QPoint | None = None
        self._gap: tuple[int, QRect] | None = None  # in front of which puzzle a drag would drop, and its marker
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self._draw_ahead)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName("Puzzles in the book")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setStyleSheet("QListView { border: none; }")  # the current thumbnail shows the focus
        self.verticalScrollBar().setSingleStep(24)

    @property
    def selected(self) -> list[int]:
        selection = self.selectionModel().selection()
        parts = (selection.at(number) for number in range(selection.size()))
        return sorted({row for part in parts for row in range(part.top(), part.bottom() + 1)})

    @property
    def current(self) -> int:
        """The puzzle on show: one of those selected, or -1."""
        row, selected = self.currentIndex().row(), self.selected
        return row if row in selected or not selected else selected[0]

    def show_puzzles(self, puzzles: Sequence[Puzzle | None]) -> None:
        if len(puzzles) == len(self.puzzles):
            self.puzzles = list(puzzles)
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self.puzzles = list(puzzles)
            self._model.endResetModel()

    def show_arrival(self, index: int, puzzle: Puzzle) -> None:
        if index >= len(self.puzzles):
            self.show_puzzles([*self.puzzles, *[None] * (index + 1 - len(self.puzzles))])
        self.puzzles[index] = puzzle
        self.update(self._model.index(index))

    def select(self, first: int, count: int = 1) -> None:
        start, flags = self._model.index(first), QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(start, flags.NoUpdate)
        self.selectionModel().select(QItemSelection(start, self._model.index(first + count - 1)), flags.ClearAndSelect)
        self.scrollTo(start)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.chosen.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = (self.width() - self.verticalScrollBar().sizeHint().width() - SPARE) // COLUMNS
        self.setGridSize(QSize(width, width + CAPTION_HEIGHT))
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self.indexAt(point).isValid():
            plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
            self._pressed = point if plain else None
            if not (plain and self.indexAt(point).row() in self.selected):  # which may begin a drag of them all
                super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not event.buttons():
            super().mouseMoveEvent(event)
        elif self._pressed and (
            self._gap or (point - self._pressed).manhattanLength() > QApplication.startDragDistance()
        ):
            beyond = point.y() - min(max(point.y(), PAD), self.viewport().height() - PAD)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond)
            self._gap = self._gap_at(point)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, gap, self._pressed, self._gap = self._pressed, self._gap, None, None
        self.viewport().update()
        if gap:
            self.dropped.emit(gap[0] - sum(row < gap[0] for row in self.selected))
        elif pressed:
            self.select(self.indexAt(pressed).row())

    def _gap_at(self, point: QPoint) -> tuple[int, QRect]:
        size = self.gridSize()
        line = max(0, point.y() + self.verticalOffset()) // size.height()
        wanted = line * COLUMNS + min(max(point.x() // size.width(), 0), COLUMNS - 1)
        row = min(wanted, len(self.puzzles) - 1)
        area = self.visualRect(self._model.index(row))
        after = wanted > row or point.x() > area.center().x()
        return row + after, QRect(
            area.right() - 2 if after else area.left(), area.top() + PAD, 3, area.height() - 2 * PAD
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self.deadline = time.thread_time() + DRAWING_SECONDS
        super().paintEvent(event)
        self._idle.start()
        if self._gap:
            with QPainter(self.viewport()) as painter:
                painter.fillRect(self._gap[1], theme.colour("link"))

    def _draw_ahead(self) -> None:
        """Draw the next screenful, so that scrolling finds it ready."""
        size, height = self.gridSize(), self.viewport().height()
        first, last = ((self.verticalOffset() + screens * height) // size.height() for screens in (1, 2))
        area, deadline = _picture_in(QRect(QPoint(), size)), time.thread_time() + DRAWING_SECONDS
        try:
            for puzzle in filter(None, self.puzzles[first * COLUMNS : (last + 1) * COLUMNS]):
                thumbnail(area, self.devicePixelRatioF(), self.project, puzzle, deadline)
        except TimeoutError:
            self._idle.start()


class _Model(QAbstractListModel):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._shelf.puzzles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        puzzle, outdated = self._shelf.puzzles[index.row()], index.row() in self._shelf.outdated
        facts = [_name(puzzle), "locked" * puzzle.locked, "needs updating" * outdated] if puzzle else ["being made"]
        facts.append("unfinished" * (index.row() in self._shelf.unfinished))
        text = ", ".join(filter(None, [f"Puzzle {index.row() + 1}", *facts]))
        return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text


class _Painter(QStyledItemDelegate):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shelf, row, flags = self._shelf, index.row(), QStyle.StateFlag
        puzzle, selected = shelf.puzzles[row], bool(option.state & flags.State_Selected)
        picture = _picture_in(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if selected or option.state & (flags.State_MouseOver | flags.State_HasFocus):
            fill = theme.colour("accent_soft" if selected else "hover")
            painter.setPen(QPen(theme.colour("link") if option.state & flags.State_HasFocus else fill, 2))
            painter.setBrush(fill)
            painter.drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 8, 8)
        if puzzle:
            try:
                paint_thumbnail(painter, picture, shelf.project, puzzle, shelf.deadline)
            except TimeoutError:
                shelf.viewport().update(option.rect)
            if puzzle.locked:
                _paint_badge(painter, picture.topRight() + QPoint(-6, 6), "lock-key-fill", "accent", "on_accent")
            if row in shelf.outdated:
                _paint_badge(painter, picture.topLeft() + QPoint(6, 6), "warning-fill", "warning_soft", "warning")
            if row in shelf.unfinished:
                _paint_badge(painter, picture.topLeft() + QPoint(6, 6), "pencil-line", "warning_soft", "warning")
        else:
            painter.setPen(QPen(theme.colour("outline"), 1, Qt.PenStyle.DashLine))
            painter.setBrush(theme.colour("stripe"))
            painter.drawRoundedRect(picture.adjusted(2, 2, -2, -2), 6, 6)
        caption = QRect(picture.left(), picture.bottom() + 3, picture.width(), CAPTION_HEIGHT)
        text = f"{row + 1} · {_name(puzzle)}" if puzzle and _name(puzzle) else f"Puzzle {row + 1}"
        painter.setPen(theme.colour("link" if selected else "muted"))
        text = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, caption.width())
        painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


def _picture_in(cell: QRect) -> QRect:
    return cell.adjusted(PAD, PAD, -PAD, -PAD - CAPTION_HEIGHT)


def _name(puzzle: Puzzle) -> str:
    return puzzle.title or puzzle.theme or puzzle.section


def _paint_badge(painter: QPainter, centre: QPoint, icon: str, fill: str, tint: str) -> None:
    area = QRect(0, 0, BADGE, BADGE)
    area.moveCenter(centre)
    painter.setPen(QPen(theme.colour("surface"), 2))
    painter.setBrush(theme.colour(fill))
    painter.drawEllipse(area)
    theme.icon(icon, tint).paint(painter, area.adjusted(4, 4, -4, -4))
