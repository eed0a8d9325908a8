"""The book's fill lists: to add and remove in the settings, and with the other sources of words in a dialog."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QDialog, QSpinBox, QWidget

from desktop.core.fill_lists import with_fill_lists
from desktop.core.parts import with_settings
from desktop.window.grid.rows import Row, RowList
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import button, column, label, row
from model.importers.fill_list import ReadFillList, describe, read_fill_list
from model.part import Part
from model.settings.fields import fields_of
from model.settings.fill_list import FillList
from model.settings.puzzles import PuzzleSettings, Value
from model.storage.fill_lists import is_present

FILE_KINDS = "Fill lists (*.dict *.txt *.csv *.tsv);;All files (*)"
ROW_HEIGHT, MOST_ROWS_SHOWN, DIALOG_WIDTH = 48, 3, 460
ABOUT = (
    "A fill list is a text file with a line for each word, such as OTTER;50 or OTTER;50;River swimmer. "
    "A higher score is a better word. A grid that you build may use words that have no clue, and asks you for them."
)


class FillLists(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[FillList, ...] | None = None
        self.list = RowList("Fill lists")
        self.add = button("Add a fill list…", self._choose, "link", "plus")
        self.add.setToolTip("More words to fill British and American grids from, as WORD;SCORE or WORD;SCORE;CLUE")
        self.remove = button("Remove", self._remove, "link")
        self.setLayout(column(self.list, row(self.add, None, self.remove), spacing=4))
        session.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if (lists := self._session.project.settings.fill_lists) != self._shown:
            self._shown = lists
            self.list.show_rows([_row(each) for each in lists])
            self.list.select(len(lists) - 1)
            self.list.setFixedHeight(ROW_HEIGHT * min(len(lists), MOST_ROWS_SHOWN) + 6)
            for widget in (self.list, self.remove):
                widget.setVisible(bool(lists))

    def _choose(self) -> None:
        if path := dialogs.choose_file(self, "Add a fill list", FILE_KINDS):
            self.read(path)

    def read(self, path: Path) -> None:
        self._session.run("Reading the fill list", lambda workers, _: workers.call(read_fill_list, path), self._add)

    def _add(self, read: ReadFillList) -> None:
        session, self._shown = self._session, None  # a list that was missing may be back, with no change to the book
        lists = [*session.project.settings.fill_lists, read.fill_list]
        session.apply(f"adding “{read.fill_list.name}”", with_fill_lists(session.project, lists))
        session.changed.emit()
        session.notify(" ".join(read.notes))

    def _remove(self) -> None:
        project = self._session.project
        lists = list(project.settings.fill_lists)
        gone = lists.pop(self.list.currentIndex().row())
        self._session.apply(f"removing “{gone.name}”", with_fill_lists(project, lists))


def _row(fill_list: FillList) -> Row:
    if is_present(fill_list):
        return Row(fill_list.name, describe(fill_list), is_strong=True)
    return Row(fill_list.name, "Add its file again, or remove it", tag="Missing", tint="fault", is_strong=True)


class SourcesDialog(QDialog):
    """Each change takes effect at once, and can be undone."""

    def __init__(self, parent: QWidget, session: Session, part: Part) -> None:
        super().__init__(parent.window())
        self._session, self._part = session, part
        self.setWindowTitle("Fill lists")
        fields = fields_of(PuzzleSettings)
        self.lists, self.bank = FillLists(session), QCheckBox("Use the built-in words and clues too")
        self.least_score = QSpinBox(maximum=int(max(fields["least_score"].numbers or ())))
        self.least_score.setKeyboardTracking(False)
        self.least_score.setAccessibleName(fields["least_score"].label)
        about = label(ABOUT, "muted", wrap=True)
        about.setFixedWidth(DIALOG_WIDTH)
        least = row(label("Leave out words that score less than"), self.least_score, None)
        done = row(None, button("Done", self.accept, "primary"))
        layout = column(
            label("Fill lists", "heading"), about, self.lists, least, self.bank, done, spacing=12, margins=22
        )
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self._follow()
        session.changed.connect(self._follow)
        self.bank.toggled.connect(lambda used: self._set("bank", used))
        self.least_score.valueChanged.connect(lambda score: self._set("least_score", score))

    def _follow(self) -> None:
        project = self._session.project
        settings = project.settings_of(next((part for part in project.parts if part.id == self._part.id), self._part))
        with QSignalBlocker(self.bank), QSignalBlocker(self.least_score):
            self.bank.setChecked(settings.bank)
            self.least_score.setValue(settings.least_score)
        self.bank.setVisible(settings.is_english)
        self.least_score.setEnabled(bool(settings.fill_lists))

    def _set(self, name: str, value: Value) -> None:
        changed = with_settings(self._session.project, self._part.id, {name: value})
        self._session.apply(f"change to “{fields_of(PuzzleSettings)[name].label}”", changed, merge=name)
