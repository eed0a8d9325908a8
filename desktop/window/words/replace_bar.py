"""Find and replace in the word table."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import button, icon_button, label, row
from desktop.window.widgets.choices import choice_box, offer
from desktop.window.words.table import WordsTable
from model.edits import words as edits
from model.entry import Entry
from model.text.phrasing import counted


class ReplaceBar(QFrame):
    """Works on the rows that are shown."""

    def __init__(self, session: Session, table: WordsTable) -> None:
        super().__init__()
        self._session, self._table = session, table
        self.old, self.new = QLineEdit(placeholderText="Find"), QLineEdit(placeholderText="Replace with")
        for field in (self.old, self.new):
            field.setAccessibleName(field.placeholderText())
        self.where = choice_box("Where to look", 10)
        offer(
            self.where, [("Everywhere", None), ("Words", "word"), ("Clues", "clue"), ("Categories", "category")], None
        )
        self.match_case, self.whole_words = QCheckBox("Match case"), QCheckBox("Whole words")
        self.next, self.one = button("Find next", self._find_next), button("Replace", self._replace_one)
        self.all = button("Replace all", self._replace_all)
        parts = (self.old, self.new, label("in", "muted"), self.where, self.match_case, self.whole_words, 4)
        self.setLayout(row(*parts, self.next, self.one, self.all, icon_button("x", "Close", self.dismiss), margins=8))
        theme.styled(self, "card")
        self.old.returnPressed.connect(self._find_next)
        self.new.returnPressed.connect(self._replace_one)
        self.addAction("Close", Qt.Key.Key_Escape, self.dismiss).setShortcutContext(
            Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self.hide()

    def bring_up(self) -> None:
        self.show()
        self.old.setFocus()
        self.old.selectAll()

    def dismiss(self) -> None:
        self.hide()
        self._table.setFocus()

    def _pattern(self) -> re.Pattern[str]:
        text = re.escape(self.old.text()) or "(?!)"
        flags = re.NOFLAG if self.match_case.isChecked() else re.IGNORECASE
        return re.compile(rf"(?<!\w){text}(?!\w)" if self.whole_words.isChecked() else text, flags)

    def _fields(self) -> list[edits.Field]:
        return [field for field in edits.TEXT_FIELDS if self.where.currentData() in (None, field)]

    def _find_next(self) -> None:
        shown, pattern, current = self._table.words.shown, self._pattern(), self._table.currentIndex()
        columns = [edits.FIELDS.index(field) for field in self._fields()]
        start = max(current.row(), 0)
        for step in range(len(shown) + 1 if shown else 0):
            line = (start + step) % len(shown)
            for column in columns:
                if (step or column > current.column()) and pattern.search(
                    edits.text_of(shown[line], edits.FIELDS[column])
                ):
                    self._table.go_to(line, column)
                    return
        self._session.notify(f"“{self.old.text()}” is not in the rows shown.")

    def _replace_one(self) -> None:
        current = self._table.currentIndex()
        if entry := self._table.words.entry_at(current.row()):
            fields = [field for field in self._fields() if edits.FIELDS.index(field) == current.column()]
            self._session.work_through(1, "Replacing", self._replacing([entry], fields), self._take)
        self._find_next()

    def _replace_all(self) -> None:
        def finish(changed: list[Entry]) -> None:
            self._take(changed)
            self._session.notify(f"Changed {counted(len(changed), 'row')}.")

        shown = self._table.words.shown
        self._session.work_through(len(shown), "Replacing", self._replacing(shown, self._fields()), finish)

    def _replacing(self, entries: Sequence[Entry], fields: Sequence[edits.Field]) -> Callable[[], list[Entry]]:
        return partial(edits.replaced_in, entries, fields, self._pattern(), self.new.text())

    def _take(self, changed: list[Entry]) -> None:
        self._session.apply("replace", edits.with_changed(self._session.project, changed))
