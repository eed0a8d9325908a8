"""All the book's clues, to search, correct and tick off. It is a side trip from the steps, and not one of them."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QStackedWidget, QWidget

from desktop.core.clue_sheets import ReturnedSheet, returned_sheet, send_clues
from desktop.core.clue_table import NO_TROUBLE, RANKS, Selection, puzzles_of
from desktop.core.export.targets import file_name
from desktop.window.clues.kept_dialog import KeptDialog
from desktop.window.clues.sheet_dialog import SheetDialog
from desktop.window.clues.table import CluesTable
from desktop.window.clues.table_model import TROUBLE
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs, theme
from desktop.window.widgets.basics import ElidedLabel, EmptyState, button, column, frame, label, row
from desktop.window.widgets.choices import choice_box, offer
from desktop.window.widgets.editors import finish_typing
from model.clues.rows import SOURCES
from model.clues.trouble import TROUBLE_NAMES
from model.storage.backups import Backup
from model.text.phrasing import counted

PAUSE_MS = 120  # after a key, before the search
SHEET_KINDS = "Excel workbook (*.xlsx);;CSV (*.csv)"
RETURNED_KINDS = "Spreadsheets (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;All files (*)"
KEYS = "Enter edits a clue. Space ticks it as read, and goes on to the next."


class CluesView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.table = CluesTable(session)
        self.clues = self.table.clues
        self.empty = EmptyState("list-bullets", "", "")
        self._pages = QStackedWidget()
        for page in (self.empty, self.table):
            self._pages.addWidget(page)
        layout = column(
            self._heading(), self._filters(), self._pages, self._foot(), spacing=10, margins=(20, 14, 20, 10)
        )
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        session.changed.connect(self._follow)
        self.clues.progressed.connect(self._show_progress)
        self.clues.gathered.connect(self._refresh)
        self.table.moved.connect(self._show_current)

    def _heading(self) -> QWidget:
        self.summary = ElidedLabel("muted")
        self.send = button("Send to a proofreader…", self._send, icon="export")
        self.send.setToolTip("Save every clue as a spreadsheet")
        self.take_back = button("Import corrections…", self._take_back, icon="file-arrow-down")
        self.take_back.setToolTip("See what the proofreader has changed, and apply it")
        self.keep = button(
            "Keep for later books…", lambda: KeptDialog(self._session, self).open(), icon="bookmark-simple"
        )
        self.keep.setToolTip("Your reworded clues and banned words")
        self.back = button("Done", self._session.go_back.emit, "primary")
        top = row(label("All clues", "title"), 6, self.summary, self.send, self.take_back, self.keep, self.back)
        top.setStretchFactor(self.summary, 1)
        return frame(top)

    def _filters(self) -> QWidget:
        self.search = QLineEdit(placeholderText="Search answers and clues", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.addAction(theme.icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.which, self.source = choice_box("Clues to show", 18), choice_box("Source to show", 12)
        self.puzzle = choice_box("Puzzle to show", 12)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._filter)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._filter)
        for box in (self.which, self.source, self.puzzle):
            box.activated.connect(self._filter)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        return frame(row(self.search, self.which, self.source, self.puzzle))

    def _foot(self) -> QWidget:
        self.hint, self.everywhere, self.count = ElidedLabel("small"), QCheckBox(), label(role="small")
        self.everywhere.setChecked(self.table.edits_everywhere)
        self.everywhere.toggled.connect(partial(setattr, self.table, "edits_everywhere"))
        self.everywhere.hide()
        foot = row(self.hint, self.everywhere, 12, self.count)
        foot.setStretchFactor(self.hint, 1)
        foot.addStrut(26)
        return frame(foot)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            self.clues.follow()
            if self.clues.pending:
                self._show_progress(0)
            else:
                self._refresh()

    def _show_progress(self, done: int) -> None:
        if not self.clues.table.rows:
            self._show_empty(
                "Reading the clues…", f"{done:,} of {counted(len(self._session.project.puzzles), 'puzzle')}"
            )

    def _show_empty(self, title: str, text: str) -> None:
        self.empty.title.setText(title)
        self.empty.text.setText(text)
        self._pages.setCurrentWidget(self.empty)

    def _refresh(self) -> None:
        table, read, selection = self.clues.table, self.clues.read, self.clues.selection
        ticks = [row.read_mark in read for row in table.rows]
        ticked, total = sum(ticks), len(ticks)
        open_ranks = Counter([rank for rank, is_read in zip(table.ranks, ticks, strict=True) if not is_read])
        ranks = Counter(table.ranks)
        to_check = open_ranks.total() - open_ranks[NO_TROUBLE]
        parts = [counted(total, "clue"), f"{ticked:,} read", *[f"{to_check:,} worth a look"] * bool(to_check)]
        self.summary.setText(" · ".join(parts) if total else "")
        which = [
            ("All clues", ""),
            (f"Worth a look ({total - ranks[NO_TROUBLE]:,})", "trouble"),
            *((f"{name} ({ranks[RANKS[kind]]:,})", kind) for kind, name in TROUBLE_NAMES.items()),
            (f"Not read yet ({total - ticked:,})", "unread"),
            (f"Read ({ticked:,})", "read"),
        ]
        offer(self.which, which, selection.which)
        offer(self.source, [("All sources", ""), *((name, key) for key, name in SOURCES.items())], selection.source)
        puzzles = [(f"Puzzle {index + 1}", index) for index in range(len(self._session.project.puzzles))]
        offer(self.puzzle, [("All puzzles", None), *puzzles], selection.puzzle)
        if self.puzzle.currentData() != selection.puzzle:  # it has been deleted
            self._filter()
        for widget in (self.send, self.take_back, self.search, self.which, self.source, self.puzzle):
            widget.setEnabled(bool(total))
        self._show_lines()

    def _filter(self) -> None:
        finish_typing()
        self._pause.stop()
        boxes = (self.which, self.source, self.puzzle)
        self.clues.select(Selection(self.search.text(), *(box.currentData() for box in boxes)))
        self._show_lines()

    def _show_lines(self) -> None:
        shown, total = len(self.clues.shown), len(self.clues.table.rows)
        self.count.setText(f"{shown:,} of {total:,} shown" if shown < total else "")
        if not self._session.project.puzzles:
            self._show_empty("No clues yet", "Make the puzzles, and all their clues will be here.")
        elif not total:
            self._show_empty(
                "This book prints no clues", "Its words are in the Words step, where you can correct them."
            )
        elif not shown:
            self._show_empty("No clue matches", "Clear the search, or choose another filter.")
        elif self._pages.currentWidget() is not self.table:
            self._pages.setCurrentWidget(self.table)
            if not any(each.hasFocus() for each in (self.search, self.which, self.source, self.puzzle)):
                self.table.setFocus()
        self._show_current()

    def _show_current(self) -> None:
        line = self.table.line
        others, trouble = (self.table.sharing(line), self.clues.text_at(line, TROUBLE)) if line >= 0 else ([], "")
        self.hint.setText(trouble if trouble and not others else KEYS)  # its column may be too narrow for it
        self.everywhere.setText(f"An edit also changes this clue in {puzzles_of(others)}")
        self.everywhere.setVisible(bool(others))

    def _send(self) -> None:
        session = self._session

        def sent(result: tuple[int, Backup | None]) -> None:
            session.notify_saved(
                f"Saved {counted(result[0], 'clue')}. Only the Clue column is to be changed.", bool(result[1])
            )

        name = file_name(session.project, "clues.xlsx")
        if path := dialogs.choose_target(self, "Save the clues for a proofreader", name, SHEET_KINDS):
            send = partial(send_clues, session.project)
            session.run("Saving the clues", lambda workers, progress: workers.call(send, path), sent, writes=True)

    def _take_back(self) -> None:
        session = self._session

        def show(sheet: ReturnedSheet) -> None:
            SheetDialog(session, sheet, self).open()

        if path := dialogs.choose_file(self, "Open the proofreader's sheet", RETURNED_KINDS):
            read = partial(returned_sheet, session.project)
            session.run("Reading the sheet", lambda workers, progress: workers.call(read, path), show)
