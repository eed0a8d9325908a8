"""The search box and the filters above the word table, and the bar for replacing what was found."""

import re
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLineEdit

from desktop.state.session import Session
from desktop.widgets import theme
from desktop.widgets.basics import button, icon_button, label, row
from desktop.words.delegate import categories_of
from desktop.words.table import WordsTable
from model import entry_edits as edits
from model.entry import Entry
from model.phrasing import counted
from model.screening import BRIEFS

ANY_PROBLEM = "any"
MOST_CATEGORIES = 500
PAUSE_MS = 120


def named_box(name: str, width: int) -> QComboBox:
    box = QComboBox(minimumContentsLength=width, maxVisibleItems=20)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def offer(box: QComboBox, options: Sequence[tuple[str, object]], chosen: object) -> None:
    """Fills a box with (text, value). Listen to its `activated`, which only the user causes."""
    if [(box.itemText(n), box.itemData(n)) for n in range(box.count())] != list(options):
        box.clear()
        for text, value in options:
            box.addItem(text, value)
        box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + 30, 400))
    box.setCurrentIndex(next((n for n, (_, value) in enumerate(options) if value == chosen), 0))


class Filters(QFrame):
    def __init__(self, session: Session, table: WordsTable) -> None:
        super().__init__()
        self._session, self._table = session, table
        self.search = QLineEdit(placeholderText="Search words and clues", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.setStyleSheet("QToolButton { padding: 0; min-height: 0; border: none; }")  # its two icons
        self.search.addAction(theme.icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.category, self.rows = named_box("Category to show", 11), named_box("Rows to show", 14)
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

    def apply(self) -> None:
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


class ReplaceBar(QFrame):
    """Works on the rows that are shown."""

    def __init__(self, session: Session, table: WordsTable) -> None:
        super().__init__()
        self._session, self._table = session, table
        self.old, self.new = QLineEdit(placeholderText="Find"), QLineEdit(placeholderText="Replace with")
        for field in (self.old, self.new):
            field.setAccessibleName(field.placeholderText())
        self.where = named_box("Where to look", 10)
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
            self._replace([entry], [field for field in self._fields() if edits.FIELDS.index(field) == current.column()])
        self._find_next()

    def _replace_all(self) -> None:
        before = self._table.words.shown
        self._replace(before, self._fields())
        changed = sum(old is not new for old, new in zip(before, self._table.words.shown, strict=True))
        self._session.notify(f"Changed {counted(changed, 'row')}.")

    def _replace(self, entries: Sequence[Entry], fields: Sequence[edits.Field]) -> None:
        pattern, new = self._pattern(), self.new.text()
        self._table.change("replace", lambda p: edits.with_changed(p, edits.replaced_in(entries, fields, pattern, new)))
