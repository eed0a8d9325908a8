"""Asks for the style and size of a grid to build, and adds it to the book."""

from PySide6.QtWidgets import QDialog, QRadioButton, QSpinBox, QWidget

from desktop.window.state.session import Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import button, column, label, row
from generator.kinds.construct.editing import SIDES, empty_grid, with_new_puzzle
from generator.kinds.construct.pattern_file import read_pattern
from generator.kinds.registry import KINDS
from model.errors import Refusal
from model.puzzles.crossword import Crossword
from model.puzzles.unfinished import NEWSPAPER_KINDS, is_lattice

USUAL_SIDE = 15


class NewGridDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent.window())
        self._session = session
        self.setWindowTitle("Build a grid by hand")
        self.kinds = {name: QRadioButton(KINDS[name].label) for name in NEWSPAPER_KINDS}
        book_kinds = [name for name in session.project.settings.kinds if name in self.kinds]
        self.kinds[[*book_kinds, *self.kinds][0]].setChecked(True)
        self.across, self.down = (QSpinBox(minimum=SIDES[0], maximum=SIDES[-1], value=USUAL_SIDE) for _ in range(2))
        self.across.setAccessibleName("Squares across")
        self.down.setAccessibleName("Squares down")
        self._width = USUAL_SIDE
        self.across.valueChanged.connect(self._keep_square)
        start = button("Start", self._start, "primary")
        layout = column(label("Build a grid by hand", "heading"), spacing=10, margins=22)
        for name, choice in self.kinds.items():
            summary = row(label(KINDS[name].summary, "small"), margins=(26, 0, 0, 0))
            layout.addLayout(column(choice, summary, spacing=0))
        layout.addLayout(row(self.across, label("squares across, and"), self.down, label("down"), None))
        from_file = button("Open a pattern file…", self._open_pattern, "link")
        layout.addLayout(row(from_file, 30, None, button("Cancel", self.reject), start, margins=(0, 10, 0, 0)))
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        start.setDefault(True)
        self.finished.connect(self.deleteLater)

    @property
    def _kind(self) -> str:
        return next(name for name, choice in self.kinds.items() if choice.isChecked())

    def _keep_square(self, width: int) -> None:
        if self.down.value() == self._width:
            self.down.setValue(width)
        self._width = width

    def _start(self) -> None:
        self._add(self._kind, empty_grid(self.across.value(), self.down.value(), is_lattice(self._kind)))

    def _open_pattern(self) -> None:
        if path := dialogs.choose_file(self, "Open a pattern", "Text (*.txt);;All files (*)"):
            try:
                self._add(*read_pattern(path, self._session.project.spelling))
            except Refusal as refusal:
                self._session.refuse(refusal)

    def _add(self, kind: str, grid: Crossword) -> None:
        self.accept()
        self._session.apply("adding a grid", with_new_puzzle(self._session.project, kind, grid))
        self._session.show_puzzle.emit(len(self._session.project.puzzles) - 1)
