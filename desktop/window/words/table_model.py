"""The project's entries as a Qt table, in the order and with the filter that the user chose."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from anyascii import anyascii
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QIcon

from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import tooltip
from desktop.window.widgets.pixmaps import pixmap_of
from generator.book.outline import word_rules
from model.art.pictures import art_of
from model.edits.word_fixes import Fix, fix_for
from model.edits.words import FIELDS, offered_clues, text_of
from model.entry import DIFFICULTIES, Entry
from model.project import Project
from model.words.answers import answer_of, lengths_of
from model.words.live_screening import LiveScreening
from model.words.screening import BRIEFS, Problem

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

TITLES = ("Word", "Clue", "Category", "Difficulty", "Must use", "In puzzles", "Problem")
WORD, CLUE, CATEGORY, DIFFICULTY, MUST_USE, USES, PROBLEM = range(len(TITLES))
HELP = {MUST_USE: "Ticked words are sure to be in the book", USES: "The puzzles that use the word"}
ROWS_AT_ONCE = 500  # screened before a change is shown
ROWS_PER_SLICE = 100  # screened between two turns of the event loop, if there are more
SORTED_AT_ONCE = 20_000  # rows; more would hold up the window, and are sorted in a job
SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
FLAGS = (*[SHOWN | Qt.ItemFlag.ItemIsEditable] * 4, SHOWN | Qt.ItemFlag.ItemIsUserCheckable, SHOWN, SHOWN)
TOP = QModelIndex()
NEW = 0  # the id of the empty row at the end
PICTURE_SIDE = 20


class WordsModel(QAbstractTableModel):
    """As in a spreadsheet, an edit neither moves nor hides its row, and there is always an empty row at the end."""

    screened = Signal()
    typed = Signal(int, int, str)  # an entry's id or NEW, column, text

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._project = Project()
        self.screening = LiveScreening()
        self.shown: list[Entry] = []
        self.uses: dict[int, list[int]] = {}  # puzzle numbers, by id
        self._unprintable: frozenset[str] = frozenset()
        self._order: list[int] = []  # ids, as the last sort left them
        self._hidden: set[int] = set()
        self._deleted: dict[int, Entry] = {}  # by id; Undo puts them back in their places
        self._slices = QTimer(self, singleShot=True, interval=0)
        self._slices.timeout.connect(self._screen)

    def follow(self) -> None:
        """Catch up with the session's project."""
        old, new = self._project, self._session.project
        self._project = new
        if new.puzzles is not old.puzzles:
            self.uses = _uses_in(new)
        if new.entries is not old.entries:
            self._forget_reused_ids(old.entries)
        if new.entries is not old.entries or word_rules(new) != word_rules(old):
            self._rescreen()
        if new.entries is not old.entries or new.puzzles is not old.puzzles:
            self._arrange()

    def _forget_reused_ids(self, before: Sequence[Entry]) -> None:
        """A new row may get a deleted row's id, but must not be sorted or hidden as that row was."""
        if not (self._order or self._hidden or self._deleted):
            return
        present = self._project.entries_by_id
        self._deleted |= {entry.id: entry for entry in before if entry.id not in present}
        returned = self._deleted.keys() & present.keys()
        if reused := {entry_id for entry_id in returned if self._deleted.pop(entry_id) is not present[entry_id]}:
            self._order = [entry_id for entry_id in self._order if entry_id not in reused]
            self._hidden -= reused

    def set_unprintable(self, characters: frozenset[str]) -> None:
        if not characters <= self._unprintable:
            self._unprintable |= characters
            self._rescreen()

    def _rescreen(self) -> None:
        self.screening.follow(self._project.entries, word_rules(self._project), self._unprintable)
        self._screen(ROWS_AT_ONCE if self.screening.rows_waiting <= ROWS_AT_ONCE else ROWS_PER_SLICE)

    def _screen(self, rows: int = ROWS_PER_SLICE) -> None:
        if self.screening.work(rows):
            self._slices.stop()
            self.dataChanged.emit(self.index(0, PROBLEM), self.index(len(self.shown), PROBLEM))
            self.screened.emit()
        else:
            self._slices.start()

    def _arrange(self, ordered: Sequence[Entry] = ()) -> None:
        """Rows come and go at the end, whichever changed, so that the selection and an open editor stay put."""
        entries, hidden = ordered or self._in_order(), self._hidden
        shown = [entry for entry in entries if entry.id not in hidden] if hidden else list(entries)
        before, after = len(self.shown), len(shown)
        if after > before:
            self.beginInsertRows(TOP, before + 1, after)
        elif after < before:
            self.beginRemoveRows(TOP, after + 1, before)
        self.shown = shown
        if after != before:
            (self.endInsertRows if after > before else self.endRemoveRows)()
        self.dataChanged.emit(self.index(0, 0), self.index(after, PROBLEM))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, after)

    def _in_order(self) -> Sequence[Entry]:
        """Rows that were added since the last sort come last."""
        entries = self._project.entries
        if not self._order:
            return entries
        ordered = list(filter(None, map(self._project.entries_by_id.get, self._order)))
        if len(ordered) < len(entries):
            sorted_ids = set(self._order)
            ordered += [entry for entry in entries if entry.id not in sorted_ids]
        return ordered

    def show_only(self, wanted: Iterable[Entry] | None) -> None:
        self._hidden = set() if wanted is None else self._project.entries_by_id.keys() - {entry.id for entry in wanted}
        self._arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Only on screen: the list's own order, and so the book, stays as it is. Column -1 undoes it."""
        if column < 0:
            self._show_sorted([])
            return
        entries, descending = self._project.entries, order == Qt.SortOrder.DescendingOrder
        sort = partial(sorted, entries, key=self._sort_key(column), reverse=descending)
        self._session.work_through(len(entries), "Sorting", sort, self._show_sorted, SORTED_AT_ONCE)

    def _show_sorted(self, ordered: Sequence[Entry]) -> None:
        self._order = [entry.id for entry in ordered]
        self._arrange(ordered)

    def _sort_key(self, column: int) -> Callable[[Entry], Any]:
        troubled, uses, levels = self.screening.troubled, self.uses, (*DIFFICULTIES, None)
        keys: list[Callable[[Entry], Any]] = [
            lambda entry: _alphabetical(entry.word),
            lambda entry: _alphabetical(entry.clue),
            lambda entry: _alphabetical(entry.category),
            lambda entry: levels.index(entry.difficulty),
            lambda entry: not entry.must_use,
            lambda entry: uses[entry.id][0] if entry.id in uses else 1 << 20,
            lambda entry: troubled[entry.id].kind if entry.id in troubled else "~",
        ]
        return keys[column]

    def entry_at(self, row: int) -> Entry | None:
        return self.shown[row] if 0 <= row < len(self.shown) else None

    def id_at(self, row: int) -> int:
        return entry.id if (entry := self.entry_at(row)) else NEW

    def row_of(self, entry_id: int) -> int | None:
        return next((row for row, entry in enumerate(self.shown) if entry.id == entry_id), None)

    def problem_at(self, row: int) -> Problem | None:
        entry = self.entry_at(row)
        return self.screening.problem(entry) if entry else None

    def fix_at(self, row: int) -> Fix | None:
        problem = self.problem_at(row)
        return fix_for(self.shown[row], problem, word_rules(self._project), self._unprintable) if problem else None

    def text_at(self, row: int, column: int) -> str:
        entry = self.entry_at(row)
        if entry is None:
            return ""
        if column == USES:
            return ", ".join(map(str, self.uses.get(entry.id, ())))
        if column == PROBLEM:
            return BRIEFS[problem.kind] if (problem := self.screening.problem(entry)) else ""
        return text_of(entry, FIELDS[column])

    def hint_at(self, row: int, column: int) -> str:
        """Faint words for an empty cell."""
        if row == len(self.shown):
            return "Type a new word" if column == WORD else ""
        problem = self.problem_at(row) if column == CLUE else None
        is_wanted = problem and problem.kind == "no clue" and self._project.settings.is_english
        clues = offered_clues(self.shown[row]) if is_wanted else ()
        return f"Suggestion: {clues[0]}" if clues else ""

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.shown) + 1

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(TITLES)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return FLAGS[index.column()] if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role == Role.DisplayRole:
            return TITLES[section] if across else "+" if section == len(self.shown) else str(section + 1)
        return HELP.get(section) if across and role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        answer = _ANSWERS.get(role)
        return answer(self, index.row(), index.column()) if answer and index.isValid() else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            value = "Yes" if Qt.CheckState(value) == Qt.CheckState.Checked else ""
        self.typed.emit(self.id_at(index.row()), index.column(), str(value))
        return True

    def _display(self, row: int, column: int) -> str:
        return "" if column == MUST_USE else self.text_at(row, column).replace("\n", " ")

    def _tick(self, row: int, column: int) -> Qt.CheckState | None:
        entry = self.entry_at(row) if column == MUST_USE else None
        return (Qt.CheckState.Checked if entry.must_use else Qt.CheckState.Unchecked) if entry else None

    def _colour(self, row: int, column: int) -> Any:
        problem = self.problem_at(row) if column in (WORD, PROBLEM) else None
        if problem and (column == PROBLEM or not problem.is_warning):
            return theme.colour("warning" if problem.is_warning else "fault")
        return theme.colour("link") if column == USES else None

    def _icon(self, row: int, column: int) -> Any:
        if column == PROBLEM and (problem := self.problem_at(row)):
            return theme.icon("warning", "warning") if problem.is_warning else theme.icon("warning-circle", "fault")
        if column == WORD and (entry := self.entry_at(row)) and entry.picture:
            return QIcon(pixmap_of(art_of(self._project, entry.picture), PICTURE_SIDE))
        entry = self.entry_at(row) if column == CLUE else None
        return theme.icon("sparkle", "link") if entry and entry.origin == "bank" else None

    def explanation_at(self, row: int, column: int) -> str:
        entry, spelling = self.entry_at(row), self._project.spelling
        if entry and column in (WORD, PROBLEM) and (problem := self.problem_at(row)):
            return problem.reason
        if entry and column == WORD and entry.word:
            return f"In the grid: {answer_of(entry.word, spelling)} {lengths_of(entry.word, spelling)}"
        if entry and column == CLUE and entry.origin == "bank":
            return f"{entry.clue}\nThis clue is from the built-in bank, and is model-written."
        return self.text_at(row, column) if column in (CLUE, USES) else ""


# Qt asks for seven roles a cell at every repaint, so a look-up beats a chain of comparisons.
_ANSWERS: dict[int, Callable[[WordsModel, int, int], Any]] = {
    Role.DisplayRole: WordsModel._display,
    Role.EditRole: WordsModel.text_at,
    Role.CheckStateRole: WordsModel._tick,
    Role.ForegroundRole: WordsModel._colour,
    Role.DecorationRole: WordsModel._icon,
    Role.ToolTipRole: lambda model, row, column: tooltip(model.explanation_at(row, column)),
    Role.AccessibleTextRole: WordsModel.text_at,
    Role.AccessibleDescriptionRole: WordsModel.explanation_at,
}


def _alphabetical(text: str) -> str:
    """Accents and case do not count, and empty cells come last."""
    return (text if text.isascii() else anyascii(text)).lower() or "\x7f"


def _uses_in(project: Project) -> dict[int, list[int]]:
    uses: dict[int, list[int]] = {}
    for number, puzzle in enumerate(project.puzzles, 1):
        for word in puzzle.body.words:
            if isinstance(word.entry, int):
                uses.setdefault(word.entry, []).append(number)
    return uses
