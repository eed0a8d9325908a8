"""The words that fit a spot, to try on the grid one by one."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from desktop.window.grid.rows import Row, RowList
from desktop.window.widgets.basics import button, column, label, row
from generator.kinds.freeform.editing import Fit
from model.project import Project
from model.puzzles.grid import Placement
from model.text.phrasing import counted
from model.words.answers import answer_of

MOST_LISTED = 150


class WordPicker(QWidget):
    tried = Signal()
    taken = Signal()
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._project = Project()
        self._fits: Sequence[Fit] = ()
        self._listed: Sequence[Fit] = ()
        self.heading, self._count = label(role="heading", wrap=True), label(role="small")
        self.search = QLineEdit(placeholderText="Find a word")
        self.search.setAccessibleName("Find a word that fits")
        self.list = RowList("Words that fit")
        self.use = button("Use this word", self.taken.emit, "primary")
        buttons = row(self._count, None, button("Cancel", self.cancelled.emit), self.use)
        self.setLayout(column(self.heading, self.search, self.list, buttons, margins=(0, 10, 0, 0)))
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self.use.click)
        self.list.chosen.connect(self.tried)
        self.list.confirmed.connect(self.taken)
        self.list.doubleClicked.connect(self.taken)

    @property
    def word(self) -> Placement | None:
        current = self.list.currentIndex()
        return self._listed[current.row()].placement if current.isValid() else None

    def offer(self, project: Project, heading: str, fits: Sequence[Fit]) -> None:
        self._project, self._fits = project, fits
        self.heading.setText(heading)
        self.search.clear()
        self._list()
        self.search.setFocus()

    def _list(self) -> None:
        wanted = answer_of(self.search.text(), self._project.spelling)
        found = [fit for fit in self._fits if wanted in fit.placement.answer]
        self._listed = found[:MOST_LISTED]
        self.list.show_rows([self._row(fit) for fit in self._listed])
        self.list.select(0 if found else -1)
        more = len(found) > MOST_LISTED
        self._count.setText(f"{MOST_LISTED} of {len(found):,}" if more else counted(len(found), "word"))
        self.use.setEnabled(bool(found))
        self.tried.emit()

    def _row(self, fit: Fit) -> Row:
        entry = self._project.entry_of(fit.placement)
        detail = f"{counted(fit.crossings, 'crossing')} · {entry.clue if entry else ''}"
        tag, tint = (f"In {counted(fit.uses, 'puzzle')}", "warning") if fit.uses else ("Unused", "good")
        return Row(fit.placement.answer, detail, tag=tag, tint=tint, is_strong=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows walk the list while the search field keeps the keyboard."""
        is_key = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if is_key and isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return QApplication.sendEvent(self.list, event)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)
