"""Solving a puzzle as a reader would. Nothing here changes the book."""

import math

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt

from desktop.window.puzzles.drawing import Look
from desktop.window.puzzles.tool import ENTER, Point, Tool, cell_at, headline
from model.phrasing import counted
from model.project import Project
from model.puzzles.grid import Cell, Placement
from model.words.answers import answer_of


class Attempt(Struct):
    """How far the solver has got. It outlasts a look at the answers or at another puzzle."""

    letters: dict[Cell, str] = {}
    wrong: set[Cell] = set()
    revealed: set[Cell] = set()
    found: set[str] = set()  # in a word search


class Playing(Tool):
    def __init__(self, project: Project, index: int, attempt: Attempt) -> None:
        super().__init__(project, index)
        self.attempt = attempt

    def restart(self) -> None:
        for part in (self.attempt.letters, self.attempt.wrong, self.attempt.revealed, self.attempt.found):
            part.clear()

    def reveal(self) -> None:
        raise NotImplementedError


class Solving(Playing):
    """A crossword. A chosen word starts at its first square, filled or not, since solvers type the whole answer."""

    takes_tab = True

    def __init__(self, project: Project, index: int, attempt: Attempt) -> None:
        super().__init__(project, index, attempt)
        self.choose(self.clues[0].placement)

    @property
    def letters(self) -> dict[Cell, str]:
        return self.attempt.letters | self.given

    @property
    def hint(self) -> str:
        return headline(self.clue) if self.clue else ""

    def look(self) -> Look:
        return replace(super().look(), letters=self.letters, wrong=self.attempt.wrong, revealed=self.attempt.revealed)

    def is_done(self, word: Placement) -> bool:
        return all(cell in self.attempt.letters or cell in self.given for cell in word.cells)

    def go_to(self, cell: Cell) -> None:
        if self.words_at(cell):
            super().go_to(cell)

    def step(self, step: Cell) -> None:
        """An arrow across the word turns to the crossing word first. Blocks are jumped."""
        assert self.cell
        way = (abs(step[0]), abs(step[1]))
        if not self._face(way):
            cell = (self.cell[0] + step[0], self.cell[1] + step[1])
            while self.holds(cell) and not self.words_at(cell):
                cell = (cell[0] + step[0], cell[1] + step[1])
            self.go_to(cell)
            self._face(way)

    def _face(self, way: Cell) -> bool:
        word = next((w for w in self.words_at(self.cell) if w.direction.step == way and w != self.word), None)
        self.word = word or self.word
        return word is not None

    def key(self, key: int) -> bool:
        assert self.cell and self.clue
        if key in (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            onward = self.clues.index(self.clue) + (-1 if key == Qt.Key.Key_Backtab else 1)
            self.choose(self.clues[onward % len(self.clues)].placement)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            if key == Qt.Key.Key_Backspace and self.cell not in self.attempt.letters:
                self._advance(-1)
            self._write(self.cell, "")
        else:
            return super().key(key)
        return True

    def type(self, text: str) -> None:
        accented = answer_of(text, keep_accents=True)
        for letter in accented if set(accented) <= set(self.solution.values()) else answer_of(text):
            if letter.isalpha() and self.cell:
                self._write(self.cell, letter)
                self._advance(1)
                self._judge_if_full()

    def check(self) -> None:
        self.attempt.wrong = {cell for cell, letter in self.letters.items() if letter != self.solution[cell]}
        left = len(self.solution) - len(self.letters)
        if wrong := len(self.attempt.wrong):
            self.remark = (f"{counted(wrong, 'letter is', 'letters are')} wrong, and marked in red.", "warning")
        elif left:
            self.remark = (f"No mistakes so far, with {counted(left, 'square')} to go.", "good")
        else:
            self._judge_if_full()

    def reveal(self) -> None:
        for cell in self.word.cells if self.word else ():
            if self.letters.get(cell) != self.solution[cell]:
                self._write(cell, self.solution[cell])
                self.attempt.revealed.add(cell)
        self._judge_if_full()

    def restart(self) -> None:
        super().restart()
        self.choose(self.clues[0].placement)

    def _write(self, cell: Cell, letter: str) -> None:
        if self.attempt.letters.pop(cell, "") != letter:
            self.attempt.wrong.discard(cell)
            self.attempt.revealed.discard(cell)
        if letter and cell not in self.given:
            self.attempt.letters[cell] = letter

    def _advance(self, steps: int) -> None:
        assert self.word and self.cell
        cells = self.word.cells
        self.cell = cells[min(max(cells.index(self.cell) + steps, 0), len(cells) - 1)]

    def _judge_if_full(self) -> None:
        if self.letters == self.solution:
            helped = f"Finished, with {counted(len(self.attempt.revealed), 'letter')} revealed."
            self.remark = (helped if self.attempt.revealed else "Solved! Every letter is right.", "good")
        elif len(self.letters) == len(self.solution):
            self.remark = ("The grid is full, but something is wrong. Check shows where.", "warning")


class Searching(Playing):
    """A word search: drag over a word, or mark its two ends with clicks or with Enter."""

    def __init__(self, project: Project, index: int, attempt: Attempt) -> None:
        super().__init__(project, index, attempt)
        self._start: Cell | None = None

    @property
    def hint(self) -> str:
        if self._start:
            return "Now go to the word's last letter. Esc lets go."
        score = f"{len(self.attempt.found)} of {len(self.clues)} found"
        return f"{score}. Drag over a word, or press Enter on its first and last letters."

    def look(self) -> Look:
        rings = [word for word in self.puzzle.body.placements if self.is_done(word)]
        return replace(super().look(), rings=rings, stroke=self._stroke())

    def is_done(self, word: Placement) -> bool:
        return word.answer in self.attempt.found

    def choose(self, word: Placement) -> None:
        self.word = word  # the cursor stays, or it would give the word away

    def go_to(self, cell: Cell) -> None:
        self.cell = min(max(cell[0], 0), self.puzzle.body.height - 1), min(max(cell[1], 0), self.puzzle.body.width - 1)

    def step(self, step: Cell) -> None:
        self.go_to((self.cell[0] + step[0], self.cell[1] + step[1]) if self.cell else (0, 0))

    def press(self, point: Point) -> None:
        if self.holds(cell_at(point)):
            self.go_to(cell_at(point))
            self._mark()

    def drag(self, point: Point) -> None:
        self.hover(point)

    def hover(self, point: Point) -> bool:
        if self._start:
            self.go_to(cell_at(point))
        return self._start is not None

    def release(self, point: Point) -> None:
        if self.hover(point) and self.cell != self._start:
            self._mark()

    def key(self, key: int) -> bool:
        if key in (*ENTER, Qt.Key.Key_Space):
            self.go_to(self.cell or (0, 0))
            self._mark()
        elif key == Qt.Key.Key_Escape and self._start:
            self._start = None
        else:
            return super().key(key)
        return True

    def reveal(self) -> None:
        words = [self.word, *(clue.placement for clue in self.clues)]
        if word := next((word for word in words if word and not self.is_done(word)), None):
            self._find(word)

    def _stroke(self) -> tuple[Cell, Cell] | None:
        """From the start towards the cursor, along the nearest of the eight directions."""
        if not (self._start and self.cell):
            return None
        (row, column), down, across = self._start, self.cell[0] - self._start[0], self.cell[1] - self._start[1]
        angle = round(math.atan2(down, across) / (math.pi / 4)) * math.pi / 4
        step = round(math.sin(angle)), round(math.cos(angle))
        ends = ((row + step[0] * n, column + step[1] * n) for n in range(max(abs(down), abs(across)), -1, -1))
        return self._start, next(filter(self.holds, ends))

    def _mark(self) -> None:
        stroke = self._stroke()
        # Marking the start again keeps it, so a word's two ends find it even if one was marked already.
        self._start = None if stroke and stroke[0] != stroke[1] else self.cell
        if stroke and stroke[0] != stroke[1]:
            if word := next((w for w in self.puzzle.body.placements if {w.cells[0], w.cells[-1]} == set(stroke)), None):
                self._find(word)
            else:
                self.remark = ("That is not one of the words. Try again.", "warning")

    def _find(self, word: Placement) -> None:
        self.attempt.found.add(word.answer)
        self.word = word
        left = len(self.clues) - len(self.attempt.found)
        self.remark = (f"Found {word.answer}, with {left} to go." if left else "Solved! Every word is found.", "good")
