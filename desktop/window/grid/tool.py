"""What the mouse and keys do on a grid. These tools only look around; editing and playing build on them."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from desktop.window.grid.drawing import GridState
from desktop.window.widgets.basics import Tone
from generator.kinds.registry import play_of
from model.figure import Diagram, Item
from model.project import Project
from model.puzzle import Puzzle, UsedWord
from model.puzzles.grid import Cell

Point = tuple[float, float]  # row and column, in squares from the grid's corner
Commit = Callable[[str, Puzzle, str, str], None]  # the undo label, the new puzzle, what to say, the answer to select

ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def cell_at(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


class Handler(Protocol):
    """What the grid view needs of whatever takes its clicks and keys. `Tool` explains the methods."""

    takes_tab: bool
    remark: tuple[str, Tone] | None

    def state(self) -> GridState: ...
    def go_to(self, cell: Cell) -> None: ...
    def press(self, point: Point) -> None: ...
    def drag(self, point: Point) -> None: ...
    def hover(self, point: Point) -> bool: ...
    def release(self, point: Point) -> None: ...
    def takes(self, event: QKeyEvent) -> bool: ...
    def key(self, key: int) -> bool: ...
    def type(self, text: str) -> None: ...


class Tool:
    """Shows the puzzle as it is printed. A word goes by its index in the puzzle's body."""

    takes_tab = False

    def __init__(self, project: Project, index: int) -> None:
        self.project, self.index, self.puzzle = project, index, project.puzzles[index]
        self.play = play_of(project, self.puzzle)
        self.figure = self.play.figure
        self.words = self.figure.diagram.words
        self.remark: tuple[str, Tone] | None = None  # takes the hint's place until the user's next move
        self.cell: Cell | None = None
        self.word: int | None = None
        self._words_at: dict[Cell, list[int]] = {}
        for word in self.play.word_order:
            for cell in self.words[word]:
                self._words_at.setdefault(cell, []).append(word)

    @property
    def diagram(self) -> Diagram:
        return self.figure.diagram

    @property
    def hint(self) -> str:
        if self.play.is_ringed:
            return "The grid as your readers will see it. Click a word in the list to find it."
        if self.figure.has_clues and self.words:
            return "The grid as your readers will see it. Click a square or a clue to match them up."
        return "The puzzle as your readers will see it."

    @property
    def chosen(self) -> UsedWord | None:
        return None if self.word is None else self.puzzle.body.words[self.word]

    @property
    def word_cells(self) -> tuple[Cell, ...]:
        return () if self.word is None or not self.words else self.words[self.word]

    @property
    def answer_cells(self) -> Sequence[Cell]:
        """Those of the chosen word, and of any others that are linked with it."""
        return self.play.cells_of(self.word) if self.word is not None and self.words else ()

    @property
    def headline(self) -> str:
        """The chosen word's clue, as in '1 Across: River swimmer'."""
        clue = None if self.word is None else self.play.clue_for(self.word)
        if clue is None:
            return ""
        name, item = clue
        is_wordless = item.picture and not any(map(str.isalnum, item.text))
        return ": ".join(filter(None, (name, "See its picture in the list" if is_wordless else item.text)))

    def state(self) -> GridState:
        cells = self.word_cells
        if self.play.is_ringed:
            return GridState(self.diagram, cursor=self.cell, stroke=(cells[0], cells[-1]) if cells else None)
        return GridState(self.diagram, word=self.answer_cells, cursor=self.cell)

    def is_done(self, item: Item) -> bool:
        return False

    def choose(self, word: int) -> None:
        self.word = word
        self.cell = next(iter(self.word_cells), self.cell)

    def go_to(self, cell: Cell) -> None:
        """Keeps to the same word, or else the same direction, where it can."""
        if self.holds(cell):
            old, way = self.word, self.direction_of(self.word)
            self.cell = cell
            self.word = max(self.words_at(cell), key=lambda w: (w == old, self.direction_of(w) == way), default=None)

    def direction_of(self, word: int | None) -> Cell | None:
        """The step from its first square towards its second."""
        if word is None or not self.words or len(self.words[word]) < 2:
            return None
        (row, column), (next_row, next_column) = self.words[word][:2]
        return next_row - row, min(next_column - column, 1)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.diagram.height and 0 <= cell[1] < self.diagram.width

    def words_at(self, cell: Cell | None) -> list[int]:
        return self._words_at.get(cell, []) if cell else []

    def turn(self) -> None:
        """To the next of the words that cross here."""
        if self.word is not None and self.word in (words := self.words_at(self.cell)):
            self.word = words[(words.index(self.word) + 1) % len(words)]

    def press(self, point: Point) -> None:
        if cell_at(point) == self.cell:
            self.turn()
        else:
            self.go_to(cell_at(point))

    def drag(self, point: Point) -> None:
        """The pointer has moved with its button down."""

    def hover(self, point: Point) -> bool:
        """True if that changed anything."""
        return False

    def release(self, point: Point) -> None:
        """The button has come up."""

    def takes(self, event: QKeyEvent) -> bool:
        """For a key whose text or modifiers matter. True if it was used."""
        return False

    def key(self, key: int) -> bool:
        """True if the key was used."""
        if key in ARROWS:
            self.step(ARROWS[key])
        elif key == Qt.Key.Key_Space:
            self.turn()
        else:
            return False
        return True

    def step(self, step: Cell) -> None:
        self.go_to((self.cell[0] + step[0], self.cell[1] + step[1]) if self.cell else self.first_cell)

    @property
    def first_cell(self) -> Cell:
        return self.words[self.play.word_order[0]][0] if self.words else min(self.diagram.squares)

    def type(self, text: str) -> None:
        """Only a solver types."""

    def spoken(self) -> str:
        """Where the cursor is, for a screen reader."""
        if self.cell is None:
            return ""
        letter = self.state().letters.get(self.cell, "blank" if self.cell in self.diagram.squares else "no square")
        place = f"Row {self.cell[0] + 1}, column {self.cell[1] + 1}: {letter}."
        return place if self.play.is_ringed else f"{place} {self.headline}".strip()


class Answers(Tool):
    """Shows the solution. A kind that can be edited by hand has a tool of its own, built on this one."""

    def __init__(self, project: Project, index: int, commit: Commit) -> None:
        super().__init__(project, index)
        self.commit = commit
        self.outdated = project.outdated(self.puzzle)

    @property
    def diagram(self) -> Diagram:
        return self.play.solution.diagram

    @property
    def hint(self) -> str:
        if self.play.is_ringed:
            return "Each word is ringed, as in the book's solutions. Click one to pick it out."
        if not (self.figure.has_clues and self.words):
            return "The solution, as the book prints it."
        if any(entry and entry.origin == "bank" for entry in map(self.project.entry_of, self.puzzle.body.words)):
            return "Clues marked Bank are built in, and model-written. Double-click one to reword it as your own."
        return "Click a square or a clue to match them up. Double-click a clue to reword it."

    def state(self) -> GridState:
        words = zip(self.puzzle.body.words, self.words, strict=False)
        return replace(
            super().state(), wrong={cell for word, cells in words if word in self.outdated for cell in cells}
        )
