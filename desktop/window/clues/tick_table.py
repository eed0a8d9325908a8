"""A table of plain text in which each row can be ticked."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView

from desktop.window.clues.table_model import NO_PARENT, Index, Role
from desktop.window.widgets import theme
from desktop.window.widgets.basics import tooltip
from desktop.window.words.table import dress

MOST_FITTED = 40  # rows that can each be given the height of their text without a wait


class _TickModel(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], rows: Sequence[Sequence[str]], ticks: list[bool]) -> None:
        super().__init__()
        self._headings, self._rows, self._ticks = headings, rows, ticks

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        is_heading = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if is_heading else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        text, is_ticked = self._rows[index.row()][index.column()], self._ticks[index.row()]
        if role == Role.CheckStateRole and not index.column():
            return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
        if role == Role.ForegroundRole and not is_ticked:
            return theme.colour("muted")
        return text if role == Role.DisplayRole else tooltip(text) if role == Role.ToolTipRole else None


class TickTable(QTableView):
    toggled = Signal()

    def __init__(self, name: str, widths: dict[str, int], rows: Sequence[Sequence[str]], ticks: Sequence[bool]) -> None:
        """`widths` has the columns by their headings; those of width 0 share the slack."""
        super().__init__()
        self.ticks = list(ticks)
        self._model = _TickModel(list(widths), rows, self.ticks)
        self.setModel(self._model)
        dress(self, name, list(widths.values()))
        header = self.horizontalHeader()
        for column, width in enumerate(widths.values()):
            header.setSectionResizeMode(column, header.ResizeMode.Interactive if width else header.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 12)
        self.setWordWrap(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        if len(rows) <= MOST_FITTED:
            self.verticalHeader().setMinimumSectionSize(self.verticalHeader().defaultSectionSize())
            self.verticalHeader().setSectionResizeMode(header.ResizeMode.ResizeToContents)
        self.selectRow(0)
        self.clicked.connect(self._toggle)

    @property
    def ticked(self) -> list[int]:
        return [index for index, is_ticked in enumerate(self.ticks) if is_ticked]

    def _toggle(self, index: QModelIndex) -> None:
        self.ticks[index.row()] = not self.ticks[index.row()]
        self.viewport().update()
        self.toggled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)
