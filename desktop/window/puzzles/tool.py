"""What the mouse and keys do on a grid. This one only looks around; editing and playing build on it."""

import math

from PySide6.QtCore import Qt

from desktop.window.puzzles.drawing import Look
from desktop.window.widgets.basics import Tone
from model.project import Project
from model.puzzles.givens import given_cells
from model.puzzles.grid import Cell, Placement
from model.puzzles.numbering import Clue, cell_numbers, clues_of

Point = tuple[float, float]  # row and column, in squares from the grid's corner

ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def cell_at(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


class Tool:
    takes_tab = False

    def __init__(self, project: Project, index: int) -> None:
        self.project, self.index, self.puzzle = project, index, project.puzzles[index]
        self.clues = clues_of(project, self.puzzle)
        self.solution = self.puzzle.body.letters()
        self.given = {cell: self.solution[cell] for cell in given_cells(project, self.puzzle)}
        self.remark: tuple[str, Tone] | None = None  # takes the hint's place until the user's next move
        self.cell: Cell | None = None
        self.word: Placement | None = None
        self._words_at: dict[Cell, list[Placement]] = {}
        for clue in self.clues:
            for cell in clue.placement.cells:
                self._words_at.setdefault(cell, []).append(clue.placement)

    @property
    def hint(self) -> str:
        if self.puzzle.is_crossword:
            return "The grid as your readers will see it. Click a square or a clue to match them up."
        return "The grid as your readers will see it. Click a word in the list to find it."

    @property
    def clue(self) -> Clue | None:
        return next((clue for clue in self.clues if clue.placement == self.word), None)

    def look(self) -> Look:
        if self.puzzle.is_crossword:
            word = self.word.cells if self.word else ()
            return Look(
                self.puzzle, self.project.book.blocks, self.given, cell_numbers(self.puzzle.body), word, self.cell
            )
        stroke = (self.word.cells[0], self.word.cells[-1]) if self.word else None
        return Look(self.puzzle, "none", self.solution, cursor=self.cell, stroke=stroke)

    def is_done(self, word: Placement) -> bool:
        return False

    def choose(self, word: Placement) -> None:
        self.word, self.cell = word, word.cells[0]

    def go_to(self, cell: Cell) -> None:
        """Keeps to the same word, or else the same direction, where it can."""
        if self.holds(cell):
            words, old = self.words_at(cell), self.word
            self.cell = cell
            self.word = max(words, key=lambda w: (w == old, old and w.direction is old.direction), default=None)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.puzzle.body.height and 0 <= cell[1] < self.puzzle.body.width

    def words_at(self, cell: Cell | None) -> list[Placement]:
        return self._words_at.get(cell, []) if cell else []

    def turn(self) -> None:
        """To the next of the words that cross here."""
        if self.word in (words := self.words_at(self.cell)):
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
        self.go_to((self.cell[0] + step[0], self.cell[1] + step[1]) if self.cell else self.clues[0].placement.cells[0])

    def type(self, text: str) -> None:
        """Only a solver types."""

    def spoken(self) -> str:
        """Where the cursor is, for a screen reader."""
        if self.cell is None:
            return ""
        letter = self.look().letters.get(self.cell, "blank" if self.cell in self.solution else "no square")
        clue = self.clue if self.puzzle.is_crossword else None
        place = f"Row {self.cell[0] + 1}, column {self.cell[1] + 1}: {letter}."
        return f"{place} {headline(clue)}" if clue else place


def headline(clue: Clue) -> str:
    return f"{clue.number} {clue.placement.direction.title()}: {clue.text}"
