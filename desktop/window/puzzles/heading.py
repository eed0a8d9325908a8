"""Above the grid: which puzzle this is, its name to type over, and its figures."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.window.widgets.basics import label, row
from model.phrasing import counted
from model.puzzle import Puzzle
from model.puzzles.edits import LONGEST_TITLE
from model.puzzles.grid import Grid

KINDS = {"british": "British", "american": "American", "imported": "From a file", "wordsearch": "Word search"}


class Heading(QWidget):
    renamed = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        self._index, self._title = -1, ""
        self.number, self.name = label(role="title"), QLineEdit(maxLength=LONGEST_TITLE)
        self.name.setAccessibleName("Puzzle's name")
        self.name.setToolTip("Printed beside the puzzle's number")
        self.name.setMaximumWidth(280)
        layout = row(self.number, self.name, None, spacing=12)
        layout.setStretchFactor(self.name, 100)
        self.setLayout(layout)
        self.name.editingFinished.connect(self._rename)

    def show_puzzle(self, index: int, puzzle: Puzzle[Grid]) -> None:
        if (index, puzzle.title) != (self._index, self._title):
            self._index, self._title = index, puzzle.title
            self.name.setText(puzzle.title)
            self.name.setCursorPosition(0)
        self.number.setText(f"Puzzle {index + 1}")
        self.name.setPlaceholderText(puzzle.section or "Add a name")

    def edit(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        if self.name.text() != self._title:
            self.renamed.emit(self._index, self.name.text())
            self.name.setText(self._title)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.name.setText(self._title)
        else:
            super().keyPressEvent(event)


def figures(puzzle: Puzzle[Grid]) -> str:
    facts = [
        KINDS.get("imported" if puzzle.source == "imported" else puzzle.kind),
        f"{puzzle.body.width} × {puzzle.body.height}",
        counted(len(puzzle.body.placements), "word"),
    ]
    if puzzle.kind == "freeform":
        facts.append(counted(puzzle.body.crossings, "crossing"))
    elif puzzle.kind in ("british", "american") and (
        own := sum(isinstance(p.entry, int) for p in puzzle.body.placements)
    ):
        facts.append(f"{own} yours")
    return " · ".join(filter(None, facts))
