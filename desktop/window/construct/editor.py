"""What the mouse and keys do on a grid that is being built."""

from collections.abc import Callable, Collection, Mapping
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from desktop.window.grid.drawing import GridState
from desktop.window.grid.tool import ARROWS, Point, cell_at
from desktop.window.widgets.basics import Tone
from generator.autofill.slots import Slot
from generator.kinds.construct import editing
from generator.kinds.registry import figure_of
from model.errors import Refusal
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell, Direction, Placement
from model.puzzles.unfinished import place_names, problems
from model.words.answers import answer_of

BLOCK_KEYS = ".#"
SCARCITY = {1: 3, 2: 2, 3: 2, 4: 1, 5: 1, 6: 1}  # how dark a square is shaded, by the number of letters it can take


class GridEditor:
    """It hands each change to `commit`, with its undo label, and is then shown the new project."""

    takes_tab = True

    def __init__(self, project: Project, index: int, commit: Callable[[str, Crossword], None]) -> None:
        self._commit = commit
        self.cell: Cell = (0, 0)
        self.direction = Direction.ACROSS
        self.anchor: Cell | None = None  # the far corner of the selection
        self.paints_blocks = False
        self.remark: tuple[str, Tone] | None = None  # takes the hint's place until the user's next move
        self.choices: Mapping[Cell, str] = {}  # the letters that each blank square can take
        self.at_fault: Collection[Cell] = ()  # the squares that cannot be filled
        self.trial = ""  # a word from the list, shown in the current slot
        self._pressed: Cell | None = None
        self._turns = self._adds_blocks = False  # what the press that is under way will do
        self.show(project, index)

    def show(self, project: Project, index: int) -> None:
        puzzle: Puzzle[Crossword] = project.puzzles[index]
        self.project, self.index, self.grid = project, index, puzzle.body
        self.letters, self.names = self.grid.letters(), place_names(self.grid)
        self.problems = problems(project, puzzle)
        self.diagram = figure_of(project, puzzle, solved=True).diagram
        self._words = {(cell, word.direction): word for word in self.names for cell in word.cells}
        if not self.grid.holds(self.cell) or not self.grid.holds(self.anchor or self.cell):
            self.cell, self.anchor = (0, 0), None

    @property
    def word(self) -> Placement | None:
        """The one through the cursor: in the direction of typing, if there is one that way."""
        return self._words.get((self.cell, self.direction)) or self._words.get((self.cell, _other(self.direction)))

    @property
    def slot(self) -> Slot | None:
        return editing.slot_of(self.word) if self.word else None

    @property
    def selection(self) -> list[Cell]:
        if self.anchor is None or self.anchor == self.cell:
            return []
        rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(self.anchor, self.cell, strict=True))
        return list(product(rows, columns))

    @property
    def chosen_words(self) -> list[Placement]:
        """The whole words that lie within the selection, or else the one at the cursor."""
        area = set(self.selection)
        words = [word for word in self.names if area.issuperset(word.cells)] if area else [self.word]
        return [word for word in words if word and BLANK not in word.answer]

    @property
    def is_pinned(self) -> bool:
        return bool(words := self.chosen_words) and set(words) <= set(editing.pinned_words(self.grid))

    def state(self) -> GridState:
        word, selection = self.word, self.selection
        choices = {cell: letters for cell, letters in self.choices.items() if self.letters.get(cell) == BLANK}
        pencilled = {cell: letters for cell, letters in choices.items() if len(letters) == 1}
        if word and len(self.trial) == len(word.answer):
            pencilled |= {c: new for c, new in zip(word.cells, self.trial, strict=True) if new != self.letters[c]}
        return GridState(
            self.diagram,
            written={cell: self.letters[cell] for cell in editing.pinned_cells(self.grid)},
            word=selection or (word.cells if word and not self.paints_blocks else ()),
            cursor=self.cell,
            selected=(selection[0], selection[-1]) if selection else None,
            pinned=editing.pinned_cells(self.grid),
            pencilled=pencilled,
            scarce=_scarcity(choices),
            unfillable=self.at_fault,
            flagged={cell for problem in self.problems if problem.sort == "rule" for cell in problem.cells},
        )

    def spoken(self) -> str:
        letter = self.letters.get(self.cell, "block").replace(BLANK, "blank")
        place = self.names[self.word] if self.word else ""
        return f"Row {self.cell[0] + 1}, column {self.cell[1] + 1}: {letter}. {place}"

    def change(self, label: str, edit: Callable[[], Crossword], then: Cell | None = None) -> bool:
        """Makes one undo step, and moves the cursor with it. A refusal becomes the remark."""
        try:
            grid = edit()
        except Refusal as refusal:
            self.remark = (str(refusal), "warning")
            return False
        if unpinned := set(editing.construction_of(self.grid).pinned) - {word.answer for word in grid.placements}:
            self.remark = (f"{min(unpinned)} was pinned. Undo brings it back.", "warning")
        if then:
            self.cell, self.anchor = then, None
        self._commit(label, grid)
        return True

    def go_to(self, cell: Cell) -> None:
        if self.grid.holds(cell) and cell not in self.selection:  # the menu of a right click is about the selection
            self.cell, self.anchor = cell, None

    def choose(self, word: Placement) -> None:
        self.cell = next((cell for cell in word.cells if self.letters[cell] == BLANK), word.cells[0])
        self.direction, self.anchor = word.direction, None

    def press(self, point: Point) -> None:
        cell = cell_at(point)
        self._pressed = cell if self.grid.holds(cell) else None
        if self._pressed and self.paints_blocks:
            self._adds_blocks = cell in self.letters
            self._set_blocks([cell], self._adds_blocks, cell)
        elif self._pressed:
            self._turns = cell == self.cell and not self.selection
            self.cell, self.anchor = cell, None

    def drag(self, point: Point) -> None:
        row, column = cell_at(point)
        cell = min(max(row, 0), self.grid.height - 1), min(max(column, 0), self.grid.width - 1)
        if self._pressed and cell != self.cell and self.paints_blocks:
            self._set_blocks([cell], self._adds_blocks, cell)
        elif self._pressed and cell != self.cell:
            self.cell, self.anchor, self._turns = cell, self._pressed, False

    def hover(self, point: Point) -> bool:
        return False

    def release(self, point: Point) -> None:
        if self._pressed and self._turns:
            self._turn()
        self._pressed, self._turns = None, False

    def takes(self, event: QKeyEvent) -> bool:
        if event.key() in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.anchor, self.cell = self.anchor or self.cell, self._beside(ARROWS[event.key()])
        elif event.text() and event.text() in BLOCK_KEYS:
            self.toggle_blocks(then=self._beside(self.direction.step))
        else:
            return False
        return True

    def key(self, key: int) -> bool:
        if key in ARROWS:
            self.cell, self.anchor = self._beside(ARROWS[key]), None
        elif key == Qt.Key.Key_Space:
            self._turn()
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self._go_on(1 if key == Qt.Key.Key_Tab else -1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End) and self.word:
            self.cell, self.anchor = self.word.cells[0 if key == Qt.Key.Key_Home else -1], None
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._rub_out(backwards=key == Qt.Key.Key_Backspace)
        elif key == Qt.Key.Key_Escape and (self.selection or self.paints_blocks):
            self.anchor, self.paints_blocks = None, False
        else:
            return False
        return True

    def type(self, text: str) -> None:
        self.paints_blocks = False
        try:
            letters = editing.letters_in(text, self.project.spelling)
        except Refusal as refusal:
            self.remark = (str(refusal), "warning")
            return
        self.direction = self.word.direction if self.word else self.direction
        down, across = self.direction.step
        is_last = self.word and self.cell == self.word.cells[-1]  # where the cursor stays after a letter
        for cell in (self._beside((-down, -across)), *([self.cell] if is_last else [])):
            if len(pair := answer_of(self.letters.get(cell, BLANK) + text, self.project.spelling)) == 1:
                self.cell, letters = cell, pair  # as I and J share a square in Dutch
        for letter in letters:
            self._write(letter)

    def _write(self, letter: str) -> None:
        after = self._beside(self.direction.step)
        is_last = after not in self.letters and self.cell in self.letters
        edit = lambda: editing.with_letters(self.grid, {self.cell: letter}, self._answer)  # noqa: E731
        if self.letters.get(self.cell) == letter:
            self.cell, self.anchor = self.cell if is_last else after, None
        else:
            self.change(f"typing {letter}", edit, self.cell if is_last else after)

    def toggle_blocks(self, then: Cell | None = None) -> None:
        cells = self.selection or [self.cell]
        self._set_blocks(cells, any(cell in self.letters for cell in cells), self.cell if self.selection else then)

    def _set_blocks(self, cells: Collection[Cell], blocked: bool, then: Cell | None) -> None:
        label = "adding a block" if blocked else "removing a block"
        self.change(label, lambda: editing.with_blocks(self.grid, cells, blocked), then)

    def clear(self, cells: Collection[Cell]) -> None:
        if any(self.letters.get(cell, BLANK) != BLANK for cell in set(cells) - editing.pinned_cells(self.grid)):
            self.change("clearing squares", lambda: editing.cleared(self.grid, cells))
        else:
            self.remark = ("There is nothing to clear there, since pinned words stay.", "info")

    def _rub_out(self, backwards: bool) -> None:
        if self.selection:
            self.clear(self.selection)
            return
        crossing = {cell for word in editing.pinned_words(self.grid) if word != self.word for cell in word.cells}
        if backwards and (self.letters.get(self.cell) == BLANK or self.cell in crossing):
            down, across = (self.word.direction if self.word else self.direction).step
            self.cell = before if (before := self._beside((-down, -across))) in self.letters else self.cell
        if self.cell not in self.letters:
            self.toggle_blocks()
        elif self.letters[self.cell] != BLANK and not (backwards and self.cell in crossing):
            label = f"rubbing out {self.letters[self.cell]}"
            self.change(label, lambda: editing.with_letters(self.grid, {self.cell: BLANK}, self._answer))

    @property
    def _answer(self) -> str:
        """The word that is being typed in, which may be changed although it is pinned."""
        return self.word.answer if self.word else ""

    def _beside(self, step: Cell) -> Cell:
        cell = self.cell[0] + step[0], self.cell[1] + step[1]
        return cell if self.grid.holds(cell) else self.cell

    def _turn(self) -> None:
        self.direction = _other(self.word.direction if self.word else self.direction)

    def _go_on(self, places: int) -> None:
        """To the next word that has a blank square or, in a full grid, simply to the next."""
        is_full = BLANK not in self.letters.values()
        words = [word for word in self.names if is_full or BLANK in word.answer or word == self.word]
        if words:
            self.choose(words[(words.index(self.word) + places) % len(words) if self.word else 0])


def _other(direction: Direction) -> Direction:
    return Direction.DOWN if direction is Direction.ACROSS else Direction.ACROSS


def _scarcity(choices: Mapping[Cell, str]) -> dict[Cell, int]:
    """While every square has many letters left, the few that have least are still shaded lightly."""
    counts = {cell: len(letters) for cell, letters in choices.items()}
    least = min(counts.values(), default=0)
    fewest = [cell for cell, count in counts.items() if count == least]
    lightly = dict.fromkeys(fewest if 4 * len(fewest) < len(counts) else (), 1)
    return lightly | {cell: SCARCITY[count] for cell, count in counts.items() if count in SCARCITY}
