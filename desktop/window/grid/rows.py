"""A list of wrapped, two-line rows, for clues, words to choose from and words left out."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QTextCharFormat, QTextCursor, QTextLayout
from PySide6.QtWidgets import QListView, QPlainTextEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop.window.grid.tool import ENTER
from desktop.window.widgets import theme
from desktop.window.widgets.pixmaps import pixmap_of
from model.figure import Art
from model.puzzle import UsedWord
from model.text.italics import Italics, italic_flags

Index = QModelIndex | QPersistentModelIndex

PAD, GAP, LEAD_WIDTH, EDITOR_HEIGHT = 8, 5, 30, 74
PICTURE_SIDE = 44
MOST_SHOWN = 1500  # characters of one text
ROWS_REMEMBERED = 500  # with their measurements, which Qt asks for at every layout and repaint
WRAP = Qt.TextFlag.TextWordWrap.value


class Row(NamedTuple):
    text: str
    detail: str = ""  # smaller, beneath
    lead: str = ""  # a number, in front
    tag: str = ""
    tint: str = "link"  # of the tag
    is_heading: bool = False
    is_strong: bool = False
    is_done: bool = False
    draft: str | None = None  # what its editor starts with; None if it cannot be edited
    word: UsedWord | None = None  # whose clue it is
    italics: Italics = ()
    bold_start: int = 0  # how many of the text's first characters are bold
    picture: Art | None = None  # between the number and the text


class _Editor(QPlainTextEdit):
    """It belongs to a word, whatever happens to the rows beneath it."""

    def __init__(self, parent: QWidget, row: Row) -> None:
        super().__init__(row.draft or "", parent, tabChangesFocus=True)
        self.word = row.word
        self.setAccessibleName("Clue")
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.selectAll()


class RowList(QListView):
    chosen = Signal(int)  # by the user, not by `select`
    confirmed = Signal(int)  # with Enter
    edited = Signal(object, str)  # the row's word, and its new clue

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._selecting = False
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QListView.EditTrigger.DoubleClicked | QListView.EditTrigger.EditKeyPressed)
        self.setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(16)

    def show_rows(self, rows: Sequence[Row]) -> None:
        if rows == self.rows:
            return
        if len(rows) == len(self.rows):  # keeps the scroll position, and an open editor
            self.rows = rows
            self._model.dataChanged.emit(self._model.index(0), self._model.index(len(rows) - 1))
            self.scheduleDelayedItemsLayout()
        else:
            self._model.beginResetModel()
            self.rows = rows
            self._model.endResetModel()

    def select(self, row: int) -> None:
        """-1 selects none."""
        self._selecting = True
        self.setCurrentIndex(self._model.index(row))
        self._selecting = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._selecting:
            self.chosen.emit(current.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid() and self.state() != QListView.State.EditingState:
            self.confirmed.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class _Model(QAbstractListModel):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._view.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = self._view.rows[index.row()]
        return ", ".join(filter(None, (row.lead, row.text, row.detail, row.tag)))

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or (row := self._view.rows[index.row()]).is_heading:
            return Qt.ItemFlag.NoItemFlags
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return usual if row.draft is None else usual | Qt.ItemFlag.ItemIsEditable


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view
        self._parts = lru_cache(ROWS_REMEMBERED)(self._measure)

    def _font(self, bold: bool = False, small: bool = False) -> QFont:
        font = QFont(self._view.font())
        font.setBold(bold)
        if small:
            font.setPixelSize(12)
        return font

    def _measure(self, row: Row, width: int) -> tuple[QRect, QRect, QRect]:
        """Where its text, detail and tag go."""
        left, top = PAD + LEAD_WIDTH * bool(row.lead), GAP + 8 * row.is_heading
        left += (PICTURE_SIDE + PAD) * bool(row.picture)
        small = QFontMetrics(self._font(small=True))
        tag = QRect(0, top - 1, small.horizontalAdvance(row.tag) + 14 if row.tag else 0, small.height() + 1)
        tag.moveRight(width - PAD)
        room = QRect(left, top, max(40, width - left - PAD - (tag.width() + 6) * bool(row.tag)), 0)
        metrics = QFontMetrics(self._font(row.is_heading or row.is_strong))
        text = QRect(room)
        text.setHeight(metrics.boundingRect(room, _flags(metrics, row.text, room), row.text[:MOST_SHOWN]).height())
        if row.italics or row.bold_start:
            text.setHeight(round(_styled(row, self._font(), room.width()).boundingRect().height()))
        detail = QRect(left, text.bottom() + 2, max(40, width - left - PAD), 0)
        if row.detail:
            detail.setHeight(small.boundingRect(detail, WRAP, row.detail[:MOST_SHOWN]).height())
        return text, detail, tag

    def _width(self) -> int:
        """With room for the scroll bar, so that the rows wrap alike whether or not it shows."""
        return self._view.maximumViewportSize().width() - self._view.verticalScrollBar().sizeHint().width()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row, width = self._view.rows[index.row()], self._width()
        detail = self._parts(row, width - 2 * GAP)[1]
        return QSize(width, max(detail.top() + detail.height(), (GAP + PICTURE_SIDE) * bool(row.picture)) + GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self._view.rows[index.row()], option.rect.adjusted(GAP, 0, -GAP, 0)
        text, detail, tag = self._parts(row, self._width() - 2 * GAP)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if selected or (option.state & QStyle.StateFlag.State_MouseOver and not row.is_heading):
            painter.setBrush(theme.colour("accent_soft" if selected else "hover"))
            painter.drawRoundedRect(area, 6, 6)
        painter.translate(area.topLeft())
        if row.tag:
            painter.setBrush(theme.colour("accent_soft" if row.tint == "link" else f"{row.tint}_soft"))
            painter.drawRoundedRect(tag, 8, 8)
            _write(painter, tag, Qt.AlignmentFlag.AlignCenter, row.tag, self._font(small=True), row.tint)
        lead = QRect(0, text.top(), PAD + LEAD_WIDTH - 9, text.height())
        _write(
            painter, lead, Qt.AlignmentFlag.AlignRight, row.lead, self._font(bold=True), "link" if selected else "text"
        )
        if row.picture:
            painter.drawPixmap(text.left() - PAD - PICTURE_SIDE, GAP, pixmap_of(row.picture, PICTURE_SIDE))
        font = self._font(row.is_heading or row.is_strong)
        font.setStrikeOut(row.is_done and row.is_strong)
        tint = "link" if row.is_heading else "muted" if row.is_done else "text"
        if row.italics or row.bold_start:
            painter.setPen(theme.colour(tint))
            _styled(row, font, text.width()).draw(painter, text.topLeft())
        else:
            _write(painter, text, _flags(QFontMetrics(font), row.text, text), row.text, font, tint)
        _write(painter, detail, WRAP, row.detail, self._font(small=True), "muted")
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return _Editor(parent, self._view.rows[index.row()])

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """It is made with its text, so that a refresh of the list never wipes what is being typed."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        area = option.rect.adjusted(GAP + LEAD_WIDTH * bool(self._view.rows[index.row()].lead), 0, -GAP, 0)
        area.setHeight(max(area.height(), EDITOR_HEIGHT))
        area.moveBottom(min(area.bottom(), self._view.viewport().height() - 2))
        editor.setGeometry(area)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, _Editor)
        self._view.edited.emit(editor.word, editor.toPlainText())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in ENTER:
            self.commitData.emit(watched)
            self.closeEditor.emit(watched)
            return True
        return super().eventFilter(watched, event)


def _styled(row: Row, font: QFont, width: int) -> QTextLayout:
    """The row's text with its italics and bold, in lines."""
    text = row.text[:MOST_SHOWN]
    layout, ranges, start = QTextLayout(text, font), [], 0
    looks = ((is_italic, at < row.bold_start) for at, is_italic in enumerate(italic_flags(text, row.italics)))
    for (is_italic, is_bold), run in groupby(zip(text, looks, strict=True), lambda pair: pair[1]):
        stretch, look = QTextLayout.FormatRange(), QTextCharFormat()
        look.setFontItalic(is_italic)
        look.setFontWeight(QFont.Weight.Bold if is_bold else QFont.Weight.Normal)
        length = sum(len(character.encode("utf-16-le")) // 2 for character, _ in run)  # as Qt counts
        stretch.start, stretch.length, stretch.format = start, length, look
        ranges.append(stretch)
        start += length
    layout.setFormats(ranges)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


def _flags(metrics: QFontMetrics, text: str, room: QRect) -> int:
    """Break inside words only if one is wider than the room."""
    widest = max(text[:MOST_SHOWN].split(), key=len, default="")
    return Qt.TextFlag.TextWrapAnywhere.value if metrics.horizontalAdvance(widest) > room.width() else WRAP


def _write(painter: QPainter, area: QRect, flags: int, text: str, font: QFont, tint: str) -> None:
    if text:
        painter.setFont(font)
        painter.setPen(theme.colour(tint))
        painter.drawText(area, flags, text[:MOST_SHOWN])
