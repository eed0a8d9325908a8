"""Above the grid: which puzzle this is, its name to type over, and a line of facts."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.window.widgets.basics import ElidedLabel, label, row
from generator.kinds.registry import KINDS
from model.entry import LEVEL_NAMES
from model.figure import Diagram
from model.limits import LONGEST_TITLE
from model.project import Project
from model.puzzle import Puzzle
from model.text.phrasing import counted

SEPARATOR = " · "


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

    def show_puzzle(self, index: int, project: Project) -> None:
        puzzle = project.puzzles[index]
        if (index, puzzle.title) != (self._index, self._title):
            self._index, self._title = index, puzzle.title
            self.name.setText(puzzle.title)
            self.name.setCursorPosition(0)
        self.number.setText(f"Puzzle {index + 1}")
        self.name.setPlaceholderText(project.title_of(replace(puzzle, title="")) or "Add a name")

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


class Facts(ElidedLabel):
    """A summary at the right of its room, without its first facts if there is not room for all."""

    def __init__(self) -> None:
        super().__init__("small")

    def paintEvent(self, event: QPaintEvent) -> None:
        facts = self.text().split(SEPARATOR)
        endings = (SEPARATOR.join(facts[first:]) for first in range(len(facts)))
        shown = next((text for text in endings if self.fontMetrics().horizontalAdvance(text) <= self.width()), "")
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, shown)


def summary(puzzle: Puzzle, diagram: Diagram) -> str:
    """'British · 13 × 13 · 26 words · 9 yours'."""
    kind, words = KINDS[puzzle.kind], len(puzzle.body.words)
    facts = [
        "From a file" if puzzle.source == "imported" else kind.label.removesuffix(" crossword"),  # room is short
        LEVEL_NAMES[puzzle.level] if puzzle.level else "",
        "" if diagram.row_gap else f"{diagram.width} × {diagram.height}",
        counted(words, "word") if words > 1 else "",
        *(kind.facts(puzzle) if puzzle.source != "imported" else ()),
    ]
    return SEPARATOR.join(filter(None, facts))
