"""The word table: a spreadsheet's keys and commands, each of them one undo step."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from desktop.window.state.session import Session
from desktop.window.words import clipboard
from desktop.window.words.delegate import CellDelegate
from desktop.window.words.table_model import CLUE, MUST_USE, NEW, PROBLEM, USES, WORD, WordsModel
from model.edits import words as edits
from model.edits.word_fixes import with_fixes
from model.edits.words import FIELDS, Field
from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.cells import is_clue, is_plain_header, most, sample_of
from model.project import Project
from model.text.phrasing import counted

WIDTHS, NARROW_WIDTHS = (150, 0, 120, 92, 86, 96, 305), (116, 0, 92, 86, 84, 92, 215)
FAULTLESS_WIDTHS = (116, 0, 140, 86, 84, 92, 76)  # for a narrow table with no problem to show
ROOMY_WIDTH = 1180  # in less, the usual widths would leave the clues no room
Hint = QAbstractItemDelegate.EndEditHint


def dress(table: QTableView, name: str, widths: Sequence[int]) -> None:
    """The look that the word table and the import view share. The column of width 0 takes up the slack."""
    table.setAccessibleName(name)
    table.setWordWrap(False)
    table.setStyleSheet("QTableView::item { padding: 0 5px; }")
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 14)
    table.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    header = table.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setMinimumSectionSize(70)
    # With the table's own selection, the header asks about every row of a selected column at each repaint.
    header.setSelectionModel(QItemSelectionModel(table.model(), header))
    for column, width in enumerate(widths):
        header.resizeSection(column, width)
    header.setSectionResizeMode(widths.index(0), QHeaderView.ResizeMode.Stretch)


class WordsTable(QTableView):
    list_pasted = Signal(str)  # text that needs the import view

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.words = WordsModel(session, self)
        self.delegate = CellDelegate(self.words, self)
        self.new_category = ""  # that of the filter, so that a row added under it belongs there
        self._tab_start: int | None = None
        self._typed_id = NEW  # of the entry that was last typed in
        self._bank_clues: set[str] = set()  # also those since cut or deleted, which may yet be pasted
        self._widths, self._had_problems = WIDTHS, False
        self.setModel(self.words)
        self.setItemDelegate(self.delegate)
        dress(self, "Word list", WIDTHS)
        triggers = QTableView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed | triggers.AnyKeyPressed)
        self.setTabKeyNavigation(False)  # Tab moves along the row while typing, and otherwise leaves the table
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        self.words.typed.connect(self._type)
        self.words.screened.connect(self.viewport().update)
        self.words.screened.connect(self._fit_columns)
        session.changed.connect(self._hide_unused_column)
        self._hide_unused_column()
        self.delegate.fix_clicked.connect(self.fix)
        self.delegate.range_pasted.connect(self._paste_here)
        self.doubleClicked.connect(self._open_puzzle)
        self.pressed.connect(self._forget_tabs)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def _fit_columns(self) -> None:
        is_faultless = self._session.project.entries and not self.words.screening.troubled
        # Once a problem has been shown its column stays wide, so that the columns do not jump while the user types.
        narrow = FAULTLESS_WIDTHS if is_faultless and not self._had_problems else NARROW_WIDTHS
        self._had_problems |= bool(self.words.screening.troubled)
        widths = WIDTHS if self.width() >= ROOMY_WIDTH else narrow
        if widths != self._widths:  # only then, so that the user's own widths last
            self._widths = widths
            for column, width in enumerate(widths):
                if width:
                    self.setColumnWidth(column, width)

    def _hide_unused_column(self) -> None:
        self.setColumnHidden(USES, not self._session.project.puzzles)

    def change(self, label: str, edit: Callable[[Project], Project]) -> bool:
        before = self._session.project
        self._bank_clues |= edits.bank_clues_in(before.entries)
        try:
            self._session.apply(label, edit(before))
        except Refusal as refusal:
            self._session.refuse(refusal)
        return self._session.project is not before

    def go_to(self, row: int, column: int) -> None:
        index = self.words.index(max(0, min(row, len(self.words.shown))), max(column, 0))
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.scrollTo(index)

    def selected_cells(self) -> dict[int, list[int]]:
        """Columns by row, in order. It reads ranges, since Qt's list of indexes takes seconds for a long list."""
        cells: dict[int, list[int]] = {}
        for part in self.selectionModel().selection():  # type: ignore[attr-defined]
            columns = list(range(part.left(), part.right() + 1))
            own = dict.fromkeys(range(part.top(), min(part.bottom() + 1, len(self.words.shown))), columns)
            cells |= own | {row: sorted({*cells[row], *columns}) for row in own.keys() & cells.keys()}
        return {row: cells[row] for row in sorted(cells)}

    def selected_entries(self) -> list[Entry]:
        parts = self.selectionModel().selection()
        rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}  # type: ignore[attr-defined]
        return [entry for row, entry in enumerate(self.words.shown) if row in rows]

    def _write(self, label: str, cells: Mapping[int, Mapping[int, str]]) -> bool:
        """Texts by row and column. Rows past the end are added."""
        return self._write_entries(label, ((self.words.entry_at(row), texts) for row, texts in cells.items()))

    def _write_entries(self, label: str, cells: Iterable[tuple[Entry | None, Mapping[int, str]]]) -> bool:
        def edit(project: Project) -> Project:
            changed, added, blank = [], [], Entry(NEW, "", category=self.new_category)
            for entry, texts in cells:
                typed = {FIELDS[column]: text for column, text in texts.items() if column < len(FIELDS)}
                if entry:
                    changed.append(edits.typed_into(entry, typed, self._bank_clues))
                elif any(map(str.strip, typed.values())):
                    added.append(edits.typed_into(blank, typed, self._bank_clues))
            return edits.with_added(edits.with_changed(project, changed), added)

        return self.change(label, edit)

    def _type(self, entry_id: int, column: int, text: str) -> None:
        project, name = self._session.project, FIELDS[column].replace("_", " ")
        entry, self._typed_id = project.entries_by_id.get(entry_id), entry_id or project.next_entry_id
        if entry or entry_id == NEW:
            self._bank_clues |= clipboard.bank_clues()
            self._write_entries(f"edit {name}" if entry else "add word", [(entry, {column: text})])

    def set_selected(self, field: Field, text: str) -> None:
        ids = {entry.id for entry in self.selected_entries()}
        self.change(f"set {field.replace('_', ' ')}", lambda project: edits.with_all_set(project, ids, field, text))

    def toggle_must_use(self) -> None:
        self.set_selected("must_use", "" if all(entry.must_use for entry in self.selected_entries()) else "Yes")

    def add_word(self) -> None:
        self.setFocus()
        self.go_to(len(self.words.shown), WORD)
        self.edit(self.currentIndex())

    def insert_row(self) -> None:
        below, new_id = self.words.entry_at(self.currentIndex().row()), self._session.project.next_entry_id
        blank = Entry(NEW, "", category=self.new_category)
        if below is None:
            self.add_word()
        elif self.change("insert row", lambda project: edits.with_added(project, [blank], below.id)):
            self.go_to(self.words.row_of(new_id) or 0, WORD)

    def delete_rows(self) -> None:
        rows, column = list(self.selected_cells()), self.currentIndex().column()
        ids = [self.words.shown[row].id for row in rows]
        if self.change(f"delete {counted(len(ids), 'row')}", lambda project: edits.without_entries(project, ids)):
            self.go_to(rows[0], column)

    def clear(self, label: str = "clear cells") -> None:
        """Whole rows go altogether, since an empty row is of no use."""
        cells = self.selected_cells()
        if all(len(columns) > PROBLEM for columns in cells.values()):
            self.delete_rows()
        else:
            self._write(label, {row: dict.fromkeys(columns, "") for row, columns in cells.items()})

    def copy(self, then: Callable[[], object] = lambda: None) -> None:
        cells, text, shown = self.selected_cells(), self.words.text_at, self.words.shown

        def gather() -> tuple[str, str, set[str]]:
            columns = sorted({column for columns in cells.values() for column in columns})
            columns = [column for column in columns if column < len(FIELDS)] or columns
            rows = [[text(row, c) if c in own else "" for c in columns] for row, own in cells.items()]
            return *clipboard.text_and_table(rows), edits.bank_clues_in(shown[row] for row in cells)

        def put(copied: tuple[str, str, set[str]]) -> None:
            clipboard.put(*copied)
            then()

        if cells:
            self._session.work_through(len(cells), "Copying", gather, put)

    def cut(self) -> None:
        self.copy(then=lambda: self.clear("cut"))

    def paste(self) -> None:
        text, current, selected = QGuiApplication.clipboard().text(), self.currentIndex(), self.selected_cells()
        try:
            rows = clipboard.cells_in(text) if text else []
        except Refusal as refusal:
            self._session.refuse(refusal)
            return
        self._bank_clues |= clipboard.bank_clues()
        top = next(iter(selected), current.row() if current.isValid() else len(self.words.shown))
        left = selected[top][0] if selected else max(current.column(), WORD)
        if top == len(self.words.shown) and left == WORD and _needs_reading(rows):
            self.list_pasted.emit(text)
        elif len(rows) == 1 and len(rows[0]) == 1 and selected:
            self._write("paste", {row: dict.fromkeys(columns, rows[0][0]) for row, columns in selected.items()})
        elif rows:
            targets = selected if len(rows) == 1 and selected else range(top, top + len(rows))
            self._write("paste", {row: dict(enumerate(cells, left)) for row, cells in zip(targets, cycle(rows))})
            if any(any(cells[max(len(FIELDS) - left, 0) :]) for cells in rows):
                self._session.notify("Cells to the right of “Must use” were not pasted.")

    def _paste_here(self) -> None:
        self.go_to(self.currentIndex().row(), self.currentIndex().column())
        self.paste()

    def fill_down(self) -> None:
        if cells := self.selected_cells():
            top = next(iter(cells))
            top -= len(cells) == 1 and top > 0  # one row takes from the row above
            self._write("fill down", {row: {c: self.words.text_at(top, c) for c in own} for row, own in cells.items()})

    def fix(self, *rows: int) -> None:
        fixes = [fix for row in rows if (fix := self.words.fix_at(row))]
        self.change("fix", lambda project: with_fixes(project, fixes))

    def _open_puzzle(self, index: QModelIndex) -> None:
        entry = self.words.entry_at(index.row())
        if index.column() == USES and entry and entry.id in self.words.uses:
            self._session.show_puzzle.emit(self.words.uses[entry.id][0] - 1)

    def _forget_tabs(self) -> None:
        self._tab_start = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key = self.currentIndex(), event.key()
        if self.state() == QTableView.State.EditingState:  # the editor let it pass; the delegate has seen it
            if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and index.column() >= MUST_USE:
            actions = (self.toggle_must_use, lambda: self._open_puzzle(index), lambda: self.fix(*self.selected_cells()))
            actions[index.column() - MUST_USE]()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit(index)
        else:
            self._tab_start = self._tab_start if event.text() else None
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        """Word, Tab, clue, Enter lands on the next row's word, as in a spreadsheet."""
        typed_row, column = self.words.row_of(self._typed_id), self.currentIndex().column()
        row = self.currentIndex().row() if typed_row is None else typed_row
        super().closeEditor(editor, Hint.NoHint)
        if hint == Hint.SubmitModelCache:
            self.go_to(row + 1, column if self._tab_start is None else self._tab_start)
            self._tab_start = None
        elif hint in (Hint.EditNextItem, Hint.EditPreviousItem):
            self._tab_start = column if self._tab_start is None else self._tab_start
            self.go_to(*divmod(max(row * MUST_USE + column + (1 if hint == Hint.EditNextItem else -1), 0), MUST_USE))
            self.edit(self.currentIndex())


def _needs_reading(rows: Sequence[Sequence[str]]) -> bool:
    """True for a list whose columns are not the table's: with a header, a clue first, or 'word - clue' lines."""
    if len(rows) < 2:
        return False
    extra = any(len(row) > CLUE + 1 and row[CLUE + 1].lower() in ("easy", "medium", "hard") for row in rows[:20])
    are_words = most(lambda cell: not is_clue(cell), [row[0] for row in sample_of(rows) if row[0]])
    return extra or is_plain_header(rows[0]) or not are_words
