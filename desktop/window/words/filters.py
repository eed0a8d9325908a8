"""The search box and the filters above the word table."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLineEdit

from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import row
from desktop.window.widgets.choices import choice_box, offer
from desktop.window.widgets.editors import finish_typing
from desktop.window.words.delegate import categories_of
from desktop.window.words.table import WordsTable
from model.entry import Entry
from model.words.screening import BRIEFS

ANY_PROBLEM = "any"
MOST_CATEGORIES = 500
PAUSE_MS = 120


class Filters(QFrame):
    def __init__(self, session: Session, table: WordsTable) -> None:
        super().__init__()
        self._session, self._table = session, table
        self.search = QLineEdit(placeholderText="Search words and clues", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.addAction(theme.icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.category, self.rows = choice_box("Category to show", 10), choice_box("Rows to show", 10)
        self.search.setMinimumWidth(150)
        self.setLayout(row(self.search, self.category, self.rows))
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.apply)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self.apply)
        self.category.activated.connect(self.apply)
        self.rows.activated.connect(self.apply)

    @property
    def narrowing(self) -> bool:
        return bool(self.search.text() or self.category.currentIndex() > 0 or self.rows.currentIndex() > 0)

    def refresh(self) -> None:
        """What is chosen stays on offer even when no row has it any more."""
        chosen = self.category.currentData()
        names = {name.casefold(): name for name in categories_of(self._session.project.entries)[:MOST_CATEGORIES]}
        names |= {chosen: self.category.currentText()} if chosen and chosen not in names else {}
        options = [("All categories", None), *((name, key) for key, name in names.items()), ("No category", "")]
        offer(self.category, options, chosen)
        chosen = self.rows.currentData()
        counts = Counter([problem.kind for problem in self._table.words.screening.troubled.values()])
        kinds = [
            (f"{brief} ({counts[kind]:,})", kind) for kind, brief in BRIEFS.items() if counts[kind] or kind == chosen
        ]
        others = [("Must use", "must use"), ("Not in a puzzle", "unused"), ("Suggested clues", "bank")]
        offer(
            self.rows, [("All rows", None), (f"Any problem ({counts.total():,})", ANY_PROBLEM), *kinds, *others], chosen
        )

    def show_rows(self, which: str | None) -> None:
        """Drops the other filters."""
        self.search.clear()
        self.category.setCurrentIndex(0)
        self.rows.setCurrentIndex(max(self.rows.findData(which), 0))
        self.apply()

    def show_category(self, name: str) -> None:
        self.category.setCurrentIndex(max(self.category.findData(name.casefold()), 0))
        self.apply()

    def apply(self) -> None:
        finish_typing()
        self._pause.stop()
        self._table.new_category = self.category.currentText() if self.category.currentData() else ""
        self._table.words.show_only(self._wanted() if self.narrowing else None)
        self._table.go_to(0, self._table.currentIndex().column())

    def _wanted(self) -> Sequence[Entry]:
        entries: Sequence[Entry] = self._session.project.entries
        words, which, category = self._table.words, self.rows.currentData(), self.category.currentData()
        if category is not None:
            entries = [entry for entry in entries if entry.category.strip().casefold() == category]
        if text := self.search.text().casefold():
            entries = [e for e in entries if text in f"{e.word}\n{e.clue}\n{e.category}".casefold()]
        troubled = words.screening.troubled
        tests = {
            "must use": lambda entry: entry.must_use,
            "unused": lambda entry: entry.id not in words.uses,
            "bank": lambda entry: entry.origin == "bank",
            ANY_PROBLEM: lambda entry: entry.id in troubled,
        }
        test = tests.get(which, lambda entry: entry.id in troubled and troubled[entry.id].kind == which)
        return list(filter(test, entries)) if which else entries
