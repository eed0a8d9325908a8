"""The clue table's rows for Qt. They are gathered a few puzzles at a time, so that the window never waits."""

import time
from collections.abc import Callable, Generator, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer, Signal

from desktop.core.clue_table import ClueTable, Selection, TableMaker
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import tooltip
from model.clues.rows import SOURCES, ClueRow, refreshed
from model.project import Project
from model.words import bank

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

HEADINGS = ("Read", "Puzzle", "Place", "Answer", "Clue", "", "", "Source", "Worth a look")
READ, PUZZLE, PLACE, ANSWER, CLUE, ANOTHER, GRID, SOURCE, TROUBLE = range(len(HEADINGS))
BUTTONS = {ANOTHER: ("arrows-clockwise", "Another clue"), GRID: ("grid-four", "Show in the grid")}
TROUBLE_LOOKS = {"spelling": ("text-aa", "fault"), "giveaway": ("eye", "warning"), "repeat": ("copy", "muted")}
STEP_SECONDS = 0.02  # of gathering, before the window has its turn
NO_PARENT = QModelIndex()


class ClueModel(QAbstractTableModel):
    progressed = Signal(int)  # the puzzles that are done
    gathered = Signal()
    typed = Signal(int, str)  # a line of the table, and its new clue

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._maker = session, TableMaker()
        self.table, self.selection = ClueTable(), Selection()
        self.shown: Sequence[int] = ()  # for each line, the index of its row in `table`
        self.read: frozenset[str] = frozenset()
        self._order = (TROUBLE, False)  # the column, and whether it runs backwards
        self._followed: Project | None = None
        self._steps: Generator[int, None, ClueTable] | None = None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._gather_some)

    @property
    def pending(self) -> bool:
        return self._steps is not None

    def follow(self) -> None:
        """Catch up with the book. A changed clue or tick shows at once, and its trouble a moment later."""
        project, old = self._session.project, self._followed
        self._followed = project
        if old is None or project.read is not old.read:
            self.read = frozenset(project.read)
        if old is None or _basis(project) != _basis(old):
            self._steps = self._maker.steps(project)
            self._timer.start()
        self._repaint()

    def _gather_some(self) -> None:
        assert self._steps
        deadline, done = time.monotonic() + STEP_SECONDS, 0
        try:
            while time.monotonic() < deadline:
                done = next(self._steps)
            self.progressed.emit(done)
        except StopIteration as end:
            self._timer.stop()
            self._steps = None
            self._take(end.value)

    def _take(self, table: ClueTable) -> None:
        """After an edit the lines stay where they are, so that none slips from under the pointer."""
        old, self.table = self.table, table
        if old.answers == table.answers:
            self._repaint()
        else:
            self.select(self.selection)
        self.gathered.emit()

    def _repaint(self) -> None:
        if self.shown:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.shown) - 1, TROUBLE))

    def select(self, selection: Selection) -> None:
        self.beginResetModel()
        self.selection = selection
        self.shown = self._sorted(self.table.selected(selection, self.read))
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order == Qt.SortOrder.DescendingOrder)
        self.select(self.selection)

    def _sorted(self, indices: list[int]) -> list[int]:
        rows, (column, backwards) = self.table.rows, self._order
        keys: dict[int, Callable[[int], Any]] = {
            READ: lambda index: rows[index].read_mark in self.read,
            ANSWER: self.table.answers.__getitem__,
            CLUE: self.table.texts.__getitem__,
            SOURCE: lambda index: rows[index].source,
        }
        if column == TROUBLE:
            indices = self.table.trouble_first(indices, self.read)
        elif column in keys:
            indices.sort(key=keys[column])
        return indices[::-1] if backwards else indices

    def row_at(self, line: int) -> ClueRow:
        row = self.table.rows[self.shown[line]]
        return (refreshed(self._session.project, row) or row) if self.pending else row

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return HEADINGS[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return EDITABLE if index.column() == CLUE else PLAIN

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        part = _PARTS.get(role)
        return part(self, index.row(), index.column()) if part else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self.typed.emit(index.row(), str(value))
        return True

    def text_at(self, line: int, column: int) -> str:
        if column == TROUBLE:
            return trouble.text if (trouble := self.table.trouble_at(self.shown[line])) else ""
        row = self.row_at(line)
        texts = {
            PUZZLE: str(row.puzzle + 1),
            PLACE: row.place,
            ANSWER: row.spelled,
            CLUE: row.clue,
            SOURCE: SOURCES[row.source],
        }
        return texts.get(column, "")

    def is_read(self, line: int) -> bool:
        return self.row_at(line).read_mark in self.read

    def has_others(self, line: int) -> bool:
        """Whether the bank knows the answer; it may yet have no other clue that suits the puzzle."""
        return self._session.project.settings.is_english and bank.look_up(self.row_at(line).answer) is not None

    def name_at(self, line: int, column: int) -> str:
        if column == READ:
            return "Read" if self.is_read(line) else "Not read yet"
        if column in BUTTONS:
            return BUTTONS[column][1] if column != ANOTHER or self.has_others(line) else ""
        return self.text_at(line, column)

    def tip_at(self, line: int, column: int) -> str:
        return tooltip(self.name_at(line, column)) if column not in (PUZZLE, SOURCE) else ""

    def icon_at(self, line: int, column: int) -> Any:
        if column == READ:
            return theme.icon("check-circle-fill", "good") if self.is_read(line) else theme.icon("circle", "faint")
        if column in BUTTONS:
            return theme.icon(BUTTONS[column][0], "link") if self.name_at(line, column) else None
        trouble = self.table.trouble_at(self.shown[line]) if column == TROUBLE else None
        return theme.icon(*TROUBLE_LOOKS[trouble.kind]) if trouble else None

    def colour_at(self, line: int, column: int) -> Any:
        if column == TROUBLE and (trouble := self.table.trouble_at(self.shown[line])):
            return theme.colour("muted" if self.is_read(line) else TROUBLE_LOOKS[trouble.kind][1])
        return theme.colour("muted") if column in (PUZZLE, PLACE, SOURCE) else None


PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
EDITABLE = PLAIN | Qt.ItemFlag.ItemIsEditable
_PARTS: dict[int, Callable[[ClueModel, int, int], Any]] = {
    Role.DisplayRole: ClueModel.text_at,
    Role.EditRole: ClueModel.text_at,
    Role.AccessibleTextRole: ClueModel.name_at,
    Role.ToolTipRole: ClueModel.tip_at,
    Role.DecorationRole: ClueModel.icon_at,
    Role.ForegroundRole: ClueModel.colour_at,
}


def _basis(project: Project) -> tuple[object, ...]:
    """All that the table is made from, apart from the ticks."""
    return project.puzzles, project.entries, project.book, project.settings, project.wording, project.earlier
