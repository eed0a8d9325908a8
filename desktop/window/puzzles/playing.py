"""Solving a puzzle as a reader would. Nothing here changes the book."""

import math

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt

from desktop.window.grid.drawing import GridState
from desktop.window.grid.tool import ENTER, Point, Tool, cell_at
from model.figure import Item
from model.project import Project
from model.puzzles.grid import Cell
from model.text.phrasing import counted
from model.words.answers import ACCENTED, IJ, Spelling, answer_of


class Attempt(Struct):
    """How far the solver has got. It outlasts a look at the answers or at another puzzle."""

    letters: dict[Cell, str] = {}
    wrong: set[Cell] = set()
    revealed: set[Cell] = set()
    found: set[int] = set()  # the words that have been ringed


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
    """A letter or digit in each square. A chosen word starts at its first square, since solvers type all of it."""

    def __init__(self, project: Project, index: int, attempt: Attempt) -> None:
        super().__init__(project, index, attempt)
        self.solution, self.given = self.play.answers, self.play.given
        self.takes_tab = len(self.words) > 1
        self._spelling = Spelling(project.spelling.language)
        self._last_typed: tuple[Cell, str] | None = None  # a square, and what has just been typed into it
        self._characters = set("".join(self.solution.values()))
        self._unit = "number" if "".join(self.solution.values()).isdigit() else "letter"
        self._go_to_start()

    @property
    def letters(self) -> dict[Cell, str]:
        return self.attempt.letters | self.given

    @property
    def hint(self) -> str:
        return self.headline or self.figure.task

    @property
    def reveals_words(self) -> bool:
        """Where one word is the whole puzzle, or there are none, a square is revealed at a time."""
        return len(self.words) > 1

    def state(self) -> GridState:
        attempt, linked = self.attempt, self.play.linked_to(self.cell) if self.cell else ()
        word = self.answer_cells if self.reveals_words else ()
        shown = replace(super().state(), word=word, linked=linked, written=attempt.letters)
        return replace(shown, wrong=attempt.wrong, revealed=attempt.revealed)

    def is_done(self, item: Item) -> bool:
        """A clue is done when its squares are full, and a listed word when it is written anywhere."""
        if item.word is None or not self.words:
            return False
        if item.role == "clue":
            return all(cell in self.attempt.letters or cell in self.given for cell in self.play.cells_of(item.word))
        letters, answer = self.letters, self.puzzle.body.words[item.word].answer
        return any("".join(letters.get(cell, " ") for cell in cells) == answer for cells in self.words)

    def go_to(self, cell: Cell) -> None:
        if cell in self.solution:
            self._last_typed = None
            super().go_to(cell)

    def choose(self, word: int) -> None:
        self._last_typed = None
        super().choose(word)

    def step(self, step: Cell) -> None:
        """An arrow across the word turns to the crossing word first. Blocks are jumped."""
        way = (abs(step[0]), abs(step[1]))
        if not self._face(way):
            self.go_to(self._next_square(step))
            self._face(way)

    def _next_square(self, step: Cell) -> Cell:
        """The next in a straight line. Lines of text also run on into each other, and need not line up."""
        assert self.cell
        row, column = here = self.cell
        onward = [cell for cell in self.solution if (cell[0] - row) * step[0] + (cell[1] - column) * step[1] > 0]
        if not self.diagram.row_gap:
            onward = [cell for cell in onward if (cell[1] == column if step[0] else cell[0] == row)]
        elif step[1]:
            return (
                min((c for c in self.solution if c > here), default=here)
                if step[1] > 0
                else max((c for c in self.solution if c < here), default=here)
            )
        return min(onward, key=lambda cell: (abs(cell[0] - row), abs(cell[1] - column)), default=here)

    def _face(self, way: Cell) -> bool:
        word = next((w for w in self.words_at(self.cell) if self.direction_of(w) == way and w != self.word), None)
        if word is not None:
            self.word = word
        return word is not None

    def _go_to_start(self) -> None:
        if self.words:
            self.choose(self.play.word_order[0])
        else:
            self.cell = min(self.solution.keys() - self.given.keys(), default=self.first_cell)

    def key(self, key: int) -> bool:
        assert self.cell
        if key in (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab) and self.words:
            order = self.play.word_order
            place = -1 if self.word is None else order.index(self.word)
            self.choose(order[(place + (-1 if key == Qt.Key.Key_Backtab else 1)) % len(order)])
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._last_typed = None
            if key == Qt.Key.Key_Backspace and self.cell not in self.attempt.letters:
                self._advance(-1)
            self._write(self.cell, "")
        else:
            return super().key(key)
        return True

    def type(self, text: str) -> None:
        accented = text if text in self._characters else answer_of(text, ACCENTED)
        for letter in accented if set(accented) <= self._characters else answer_of(text, self._spelling):
            if self._last_typed and self._goes_on(*self._last_typed, letter):
                cell, typed = self._last_typed[0], self._last_typed[1] + letter
            elif self.cell and (letter in self._characters or (self.words and letter.isalpha())):
                cell, typed = self.cell, letter
                self._advance(1)
            else:
                continue
            self._last_typed = (cell, typed)
            self._write(cell, IJ if self.solution[cell] == IJ and typed in ("IJ", "Y") else typed)
            self._judge_if_full()

    def _goes_on(self, cell: Cell, typed: str, letter: str) -> bool:
        """A rebus or a Dutch IJ is typed straight through: its square takes letters for as long as they are right."""
        return self.solution[cell].replace(IJ, "IJ").startswith(typed + letter)

    def check(self) -> None:
        self.attempt.wrong = {cell for cell, letter in self.letters.items() if letter != self.solution[cell]}
        left = len(self.solution) - len(self.letters)
        if wrong := len(self.attempt.wrong):
            self.remark = (
                f"{counted(wrong, f'{self._unit} is', f'{self._unit}s are')} wrong, and marked in red.",
                "warning",
            )
        elif left:
            self.remark = (f"No mistakes so far, with {counted(left, 'square')} to go.", "good")
        else:
            self._judge_if_full()

    def reveal(self) -> None:
        assert self.cell
        for cell in self.answer_cells if self.reveals_words and self.word_cells else [self.cell]:
            if self.letters.get(cell) != self.solution[cell]:
                self._write(cell, self.solution[cell])
                self.attempt.revealed.update(set(self.play.linked_to(cell)) - self.given.keys())
        self._judge_if_full()

    def restart(self) -> None:
        super().restart()
        self._go_to_start()

    def _write(self, cell: Cell, letter: str) -> None:
        if cell in self.given:
            return
        for linked in set(self.play.linked_to(cell)) - self.given.keys():
            if self.attempt.letters.pop(linked, "") != letter:
                self.attempt.wrong.discard(linked)
                self.attempt.revealed.discard(linked)
            if letter:
                self.attempt.letters[linked] = letter

    def _advance(self, steps: int) -> None:
        """Along the word, and on into the next part of a linked answer."""
        if self.word is not None and self.cell in self.word_cells:
            places = [(part, cell) for part in self.play.parts_of(self.word) for cell in self.words[part]]
            self.word, self.cell = places[min(max(places.index((self.word, self.cell)) + steps, 0), len(places) - 1)]

    def _judge_if_full(self) -> None:
        if self.letters == self.solution:
            helped = f"Finished, with {counted(len(self.attempt.revealed), self._unit)} revealed."
            self.remark = (helped if self.attempt.revealed else f"Solved! Every {self._unit} is right.", "good")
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
        score = f"{len(self.attempt.found)} of {len(self.words)} found"
        return f"{score}. Drag over a word, or press Enter on its first and last letters."

    def state(self) -> GridState:
        rings = tuple((self.words[word][0], self.words[word][-1]) for word in sorted(self.attempt.found))
        return GridState(replace(self.diagram, rings=rings), cursor=self.cell, stroke=self._stroke())

    def is_done(self, item: Item) -> bool:
        return item.word in self.attempt.found

    def choose(self, word: int) -> None:
        self.word = word  # the cursor stays, or it would give the word away

    def go_to(self, cell: Cell) -> None:
        self.cell = min(max(cell[0], 0), self.diagram.height - 1), min(max(cell[1], 0), self.diagram.width - 1)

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
        words = [self.word, *(item.word for item in self.figure.items)]
        if left := [word for word in words if word is not None and word not in self.attempt.found]:
            self._find(left[0])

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
            if found := [word for word, cells in enumerate(self.words) if {cells[0], cells[-1]} == set(stroke)]:
                self._find(found[0])
            else:
                self.remark = ("That is not one of the words. Try again.", "warning")

    def _find(self, word: int) -> None:
        self.attempt.found.add(word)
        self.word = word
        left = len(self.words) - len(self.attempt.found)
        answer = self.puzzle.body.words[word].answer
        self.remark = (f"Found {answer}, with {left} to go." if left else "Solved! Every word is found.", "good")
