"""The table in which any printed phrase can be reworded."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTableView, QWidget

from desktop.window.state.session import Session
from desktop.window.widgets import dialogs, theme
from desktop.window.widgets.basics import Banner, button, column, label, row
from model.edits.rewording import WordingRow, lines_of, reworded, with_lines
from model.errors import Refusal
from model.language.conventions import name_of
from model.text.phrasing import counted

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

TOP = QModelIndex()
TITLES = ("Where", "English", "Printed as")
PLACE, ENGLISH, PRINTED = range(3)
FILE_KINDS = "Excel workbook (*.xlsx);;CSV (*.csv)"
EXPLANATION = (
    "Type over a phrase to change it in this book, or empty it to get the standard back. "
    "Keep the parts in braces, such as {number}: Gridpress fills them in."
)


class WordingModel(QAbstractTableModel):
    refused = Signal(str)

    def __init__(self, lines: list[WordingRow]) -> None:
        super().__init__()
        self.lines = lines

    def show_lines(self, lines: list[WordingRow]) -> None:
        self.beginResetModel()
        self.lines = lines
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return TITLES[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.column() != PRINTED:
            return Qt.ItemFlag.ItemIsEnabled
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        line = self.lines[index.row()]
        if role in (Role.DisplayRole, Role.EditRole):
            english = f"{line.english}   (for {line.counts})" if line.counts else line.english
            return (line.place, english, line.own or line.standard)[index.column()]
        if role == Role.ForegroundRole and (index.column() == PLACE or (index.column() == PRINTED and line.own)):
            return theme.colour("muted" if index.column() == PLACE else "link")
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        line = self.lines[index.row()]
        try:
            self.lines[index.row()] = reworded(line, "" if value == line.standard else value)
        except Refusal as refusal:
            self.refused.emit(f"{refusal} You typed: {value[:300]}")
            return False
        self.dataChanged.emit(index, index)
        return True


class WordingDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Wording")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1000, 660)
        self._session = session
        self.model, self.news, self.tally = WordingModel(lines_of(session.project)), Banner(), label(role="muted")
        self.search = QLineEdit(placeholderText="Search the phrases", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the phrases")
        self.table = self._table()
        self.model.refused.connect(self._show_refusal)
        self.model.dataChanged.connect(self._show_tally)
        self.model.modelReset.connect(self._show_tally)
        self._lay_out()
        self._show_tally()

    def _table(self) -> QTableView:
        table, found = QTableView(), QSortFilterProxyModel(self, filterKeyColumn=-1, dynamicSortFilter=False)
        found.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        found.setSourceModel(self.model)
        self.search.textChanged.connect(found.setFilterFixedString)
        table.setModel(found)
        table.setAccessibleName("Every printed phrase")
        table.setTabKeyNavigation(False)
        table.setStyleSheet("QTableView::item { padding: 5px; }")
        table.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PLACE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PLACE, 160)
        table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 12)
        fit = QTimer(table, singleShot=True)
        fit.timeout.connect(self._fit_rows)
        changes = (self.search.textChanged, self.model.dataChanged, self.model.modelReset)
        for signal in (header.sectionResized, table.verticalScrollBar().valueChanged, *changes):
            signal.connect(lambda *_: fit.start())
        table.setCurrentIndex(found.index(0, PRINTED))
        return table

    def _fit_rows(self) -> None:
        """Only those in view: measuring them all would hold the window up."""
        table = self.table
        line = max(0, table.rowAt(0))
        while line < table.model().rowCount() and table.rowViewportPosition(line) < table.viewport().height():
            table.resizeRowToContents(line)
            line += 1

    def _lay_out(self) -> None:
        self.done_button = button("Use this wording", self._apply, "primary")
        self.open_button = button("Open a table…", self._open, "link", "folder-open")
        self.save_button = button("Save the table…", self._save, "link", "floppy-disk")
        self.reset_button = button("Reset all", self._reset, "link")
        files = (self.open_button, self.save_button, self.reset_button)
        for each in (*files, cancel := button("Cancel", self.reject), self.done_button):
            each.setAutoDefault(False)  # Enter ends an edit, and must not also close the table
        title = label(f"Wording: {name_of(self._session.project.language.code)}", "title")
        parts = (title, label(EXPLANATION, "muted", wrap=True), row(self.search, self.tally, spacing=14), self.news)
        self.setLayout(column(*parts, self.table, row(*files, None, cancel, self.done_button), margins=20))
        self.table.setFocus()

    def _show_tally(self) -> None:
        own = sum(bool(line.own) for line in self.model.lines)
        lacking = sum(not (line.own or line.standard) for line in self.model.lines)
        self.tally.setText(f"{counted(own, 'phrase')} reworded" + f", {lacking} still in English" * bool(lacking))
        self.reset_button.setEnabled(bool(own))
        self.news.say("")

    def _show_refusal(self, refusal: str) -> None:
        self.news.say(refusal, "fault")

    def _open(self) -> None:
        from desktop.core.wording_file import read_wording  # it loads the readers of spreadsheets

        if path := dialogs.choose_file(self, "Open a wording table", "Wording tables (*.xlsx *.csv *.ods)"):
            try:
                self.model.show_lines(read_wording(self.model.lines, path, self._session.project.language.code))
            except Refusal as refusal:
                self._show_refusal(str(refusal))

    def _save(self) -> None:
        from desktop.core.wording_file import save_wording

        if path := dialogs.choose_target(self, "Save the wording table", "Wording.xlsx", FILE_KINDS):
            try:
                save_wording(self.model.lines, path)
                self.news.say(f"Saved “{path.name}”. Open it here in any other book.", "good")
            except Refusal as refusal:
                self._show_refusal(str(refusal))

    def _reset(self) -> None:
        self.model.show_lines([reworded(line, "") for line in self.model.lines])

    def _apply(self) -> None:
        if self._session.ready():
            self._session.apply("change of wording", with_lines(self._session.project, self.model.lines))
            self.accept()

    def reject(self) -> None:
        """Escape must not throw away an hour of translating."""
        if with_lines(self._session.project, self.model.lines).wording != self._session.project.wording:
            question = ("Discard your changes to the wording?", "They have not been used in the book yet.")
            if dialogs.ask(self, *question, "Keep editing", "Discard") != "Discard":
                return
        super().reject()
