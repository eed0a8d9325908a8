"""The clue table, with its keys and commands. Each is one undo step."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QStyle, QStyledItemDelegate, QTableView, QWidget

from desktop.core.clue_table import puzzles_of
from desktop.window.clues.table_model import ANOTHER, CLUE, GRID, READ, TROUBLE, ClueModel, Index
from desktop.window.state.session import Session
from desktop.window.widgets.actions import action, give_commands
from desktop.window.words.table import dress
from model.clues.rows import ClueRow, refreshed, with_read
from model.edits.clues import other_clues, with_clues
from model.errors import Refusal

WIDTHS, NARROW_WIDTHS = (54, 68, 92, 170, 0, 34, 34, 88, 270), (54, 62, 84, 130, 0, 34, 34, 80, 170)
ROOMY_WIDTH = 1180  # in less, the usual widths would leave the clues no room


class _ClueEditor(QStyledItemDelegate):
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Once only, so that a refresh of the table never wipes what is being typed."""
        if isinstance(editor, QLineEdit) and not editor.property("filled"):
            editor.setProperty("filled", True)
            editor.setAccessibleName("Clue")
            super().setEditorData(editor, index)

    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        option.palette.setBrush(option.palette.ColorRole.HighlightedText, option.palette.text())
        option.state &= ~QStyle.StateFlag.State_HasFocus  # the whole line shows where the keys act


class CluesTable(QTableView):
    moved = Signal()  # to another line

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.clues = ClueModel(session, self)
        self.edits_everywhere = True  # a clue that several puzzles share
        self._widths = WIDTHS
        self.setModel(self.clues)
        self.setItemDelegate(_ClueEditor(self))
        dress(self, "Clues", WIDTHS)
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setIconSize(QSize(18, 18))
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(min(filter(None, WIDTHS)))
        for column in (READ, ANOTHER, GRID):
            header.resizeSection(column, WIDTHS[column])
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        header.setSortIndicator(TROUBLE, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.reword = action(self, "Edit the clue", "pencil-simple", self._edit_clue, "F2; Return; Enter")
        self.another = action(self, "Another clue", "arrows-clockwise", self._take_another, "Ctrl+R")
        self.tick = action(self, "Tick as read, or untick", "check-circle", self._tick_and_go_on, "Space")
        self.tick.setAutoRepeat(True)
        self.jump = action(self, "Show in the grid", "grid-four", self._show_in_grid, "Ctrl+G")
        give_commands(self, [self.reword, self.another, self.tick, None, self.jump])
        self.clues.typed.connect(self._type)
        self.clues.modelReset.connect(lambda: self.go_to(0))
        self.clicked.connect(self._press)

    @property
    def line(self) -> int:
        """The current one, or -1."""
        return self.currentIndex().row()

    def sharing(self, line: int) -> list[ClueRow]:
        """The other places that have this line's answer and clue now."""
        project, clue = self._session.project, self.clues.row_at(line).clue
        rows = (refreshed(project, row) for row in self.clues.table.sharing(self.clues.shown[line]))
        return [row for row in rows if row and row.clue == clue]

    def go_to(self, line: int) -> None:
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.clues.index(line, CLUE), flags.ClearAndSelect | flags.Rows)
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = WIDTHS if self.width() >= ROOMY_WIDTH else NARROW_WIDTHS
        if widths != self._widths:  # only then, so that the user's own widths last
            self._widths = widths
            for column in (each for each in range(len(widths)) if each != CLUE):
                self.setColumnWidth(column, widths[column])
        super().resizeEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.text().isalnum():  # Qt would search every row for a typed letter
            super().keyPressEvent(event)

    def _press(self, index: QModelIndex) -> None:
        if index.column() == READ:
            self._tick([index.row()])
        elif index.column() == ANOTHER and self.clues.has_others(index.row()):
            self._take_another()
        elif index.column() == GRID:
            self._show_in_grid()

    def _current(self) -> ClueRow | None:
        return refreshed(self._session.project, self.clues.row_at(self.line)) if self.line >= 0 else None

    def _edit_clue(self) -> None:
        if self.line >= 0:
            self.go_to(self.line)
            self.edit(self.currentIndex())

    def _type(self, line: int, clue: str) -> None:
        row = refreshed(self._session.project, self.clues.row_at(line))
        others = self.sharing(line) if self.edits_everywhere else []
        if row and self._change([row, *others], clue, f"change of the clue for {row.answer}") and others:
            self._session.notify(f"The same clue has changed in {puzzles_of(others)}.")

    def _take_another(self) -> None:
        if row := self._current():
            printed = (other.clue for other in self.clues.table.rows if other.answer == row.answer)
            if clues := other_clues(self._session.project, row, printed):
                self._change([row], clues[0], f"another clue for {row.answer}")
            else:
                self._session.notify(f"The clue bank has no other clue for {row.answer} that suits this puzzle.")

    def _change(self, rows: Sequence[ClueRow], clue: str, label: str) -> bool:
        before = self._session.project
        try:
            self._session.apply(label, with_clues(before, {row.spot: clue for row in rows}))
        except Refusal as refusal:
            self._session.refuse(refusal)
        return self._session.project is not before

    def _tick_and_go_on(self) -> None:
        selection = self.selectionModel().selection()
        parts = (selection.at(index) for index in range(selection.count()))
        lines = [line for part in parts for line in range(part.top(), part.bottom() + 1)]
        self._tick(lines)
        if lines and len(set(lines)) == 1:
            self.go_to(min(lines[0] + 1, len(self.clues.shown) - 1))

    def _tick(self, lines: Sequence[int]) -> None:
        """Unticks them if all are ticked."""
        rows = [self.clues.row_at(line) for line in lines]
        is_read = not self.clues.read.issuperset(row.read_mark for row in rows)
        if rows:
            self._session.apply("ticks of clues", with_read(self._session.project, rows, is_read), merge="ticks")

    def _show_in_grid(self) -> None:
        if row := self._current():
            self._session.show_puzzle.emit(row.puzzle)
            self._session.show_word.emit(row.word)
