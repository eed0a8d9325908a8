"""How a cell of the word table is drawn and edited."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPalette, QPen
from PySide6.QtWidgets import QCompleter, QStyle, QStyledItemDelegate, QWidget

from desktop.window.widgets import theme
from desktop.window.words.cell_editor import CellEditor
from desktop.window.words.table_model import CATEGORY, DIFFICULTY, PROBLEM, Index, WordsModel
from model.entry import DIFFICULTIES, Entry

WIDEST_FIX = 150


def categories_of(entries: Iterable[Entry]) -> list[str]:
    """One spelling of each, since the book's sections ignore case."""
    names = {
        name.strip().casefold(): name.strip() for name in sorted({entry.category for entry in entries}, reverse=True)
    }
    return [names[key] for key in sorted(names) if key]


class CellDelegate(QStyledItemDelegate):
    fix_clicked = Signal(int)  # a row
    range_pasted = Signal()

    def __init__(self, words: WordsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._words = words

    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        if not option.text and (hint := self._words.hint_at(index.row(), index.column())):
            option.text = hint
            for role in (QPalette.ColorRole.Text, QPalette.ColorRole.HighlightedText):
                option.palette.setColor(role, theme.colour("faint"))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        focused = QStyle.StateFlag.State_HasFocus in option.state
        fix = self._words.fix_at(index.row()) if index.column() == PROBLEM else None
        if not (focused or fix):
            super().paint(painter, option, index)
            return
        cell = QRect(option.rect)
        painter.save()
        if fix:
            button = _fix_button(cell, option.fontMetrics, fix.label)
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(cell, theme.colour("accent_soft"))
            option.rect.setRight(button.left() - 2)
        option.state &= ~QStyle.StateFlag.State_HasFocus
        super().paint(painter, option, index)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fix:
            painter.setPen(theme.colour("outline"))
            painter.setBrush(theme.colour("surface"))
            painter.drawRoundedRect(button.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.setPen(theme.colour("link"))
            text = option.fontMetrics.elidedText(fix.label, Qt.TextElideMode.ElideRight, button.width() - 8)
            painter.drawText(button, Qt.AlignmentFlag.AlignCenter, text)
        if focused:
            painter.setPen(QPen(theme.colour("accent"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(cell.adjusted(1, 1, -1, -1))
        painter.restore()

    def fix_rect(self, cell: QRect, metrics: QFontMetrics, row: int) -> QRect:
        fix = self._words.fix_at(row)
        return _fix_button(cell, metrics, fix.label) if fix else QRect()

    def editorEvent(self, event: QEvent, model: QAbstractItemModel, option: Any, index: Index) -> bool:
        # On the press, so that the second half of a double click does not fix the row that has moved up.
        if (
            index.column() == PROBLEM
            and isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonPress
        ):
            button = self.fix_rect(option.rect, option.fontMetrics, index.row())
            if event.button() == Qt.MouseButton.LeftButton and button.contains(event.position().toPoint()):
                self.fix_clicked.emit(index.row())
        return super().editorEvent(event, model, option, index)

    def createEditor(self, parent: QWidget, option: Any, index: Index) -> QWidget:
        editor = CellEditor(parent, self._words.id_at(index.row()))
        editor.range_pasted.connect(self._give_way)
        editor.setAccessibleName(self._words.headerData(index.column(), Qt.Orientation.Horizontal))
        if index.column() in (CATEGORY, DIFFICULTY):
            levels = [level.title() for level in DIFFICULTIES]
            completer = QCompleter(categories_of(self._words.shown) if index.column() == CATEGORY else levels, editor)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            editor.setPlaceholderText("E, M or H" if index.column() == DIFFICULTY else "")
            editor.setCompleter(completer)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Once only, so that a refresh of the table never wipes what is being typed."""
        assert isinstance(editor, CellEditor)
        if not editor.is_filled:
            editor.is_filled = True
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, CellEditor)
        self._words.typed.emit(editor.entry_id, index.column(), editor.text())

    def _give_way(self) -> None:
        """Without a commit, since the range covers the cell."""
        self.closeEditor.emit(self.sender())
        self.range_pasted.emit()


def _fix_button(cell: QRect, metrics: QFontMetrics, label: str) -> QRect:
    width = min(metrics.horizontalAdvance(label) + 18, WIDEST_FIX)
    return QRect(cell.right() - width - 4, cell.top() + 4, width, cell.height() - 8)
