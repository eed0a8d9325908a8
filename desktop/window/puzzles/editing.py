"""The answer grid, where the words of a freeform crossword are moved, swapped, added and removed."""

import math
from itertools import islice

from msgspec.structs import replace
from PySide6.QtCore import Qt

from desktop.window.grid.drawing import GridState
from desktop.window.grid.tool import ARROWS, ENTER, Answers, Commit, Point, cell_at
from generator.kinds.freeform import editing
from model.errors import Refusal
from model.project import Project
from model.puzzles.grid import Placement
from model.text.phrasing import counted, listed

PICK_UP_SQUARES = 0.6  # a smaller movement is a click
SNAP_SQUARES = 1.2
QUICKLY_TRIED = 40  # words in a grid


class Editing(Answers):
    def __init__(self, project: Project, index: int, commit: Commit) -> None:
        super().__init__(project, index, commit)
        self.places: list[Placement] = []
        self.in_hand: Placement | None = None  # the word being moved or tried, where it would land
        self.leaving: Placement | None = None  # the word that it would replace, which may be itself
        self.is_picking = False
        self._pressed: Point | None = None
        self._pressed_again = False
        self._warned_of: Placement | None = None  # the word whose removal was just refused

    @property
    def hint(self) -> str:
        if self.is_picking:
            return "Choose a word from the list to see where it would go."
        if self.in_hand and self._pressed:
            return f"Drop {self.in_hand.answer} on a green place. Esc puts it back."
        if self.in_hand:
            place = f"Place {self.places.index(self.in_hand) + 1} of {len(self.places)} for {self.in_hand.answer}"
            return f"{place}. Click a green place, or use the arrow keys and Enter. Esc puts it back."
        return "Click a word to swap or remove it, or drag it. Double-click an empty square to add one."

    @property
    def placement(self) -> Placement | None:
        return None if self.word is None else self.puzzle.body.placements[self.word]

    def state(self) -> GridState:
        if self.in_hand is None:
            return super().state()
        lifted = [cell for cell in self.leaving.cells if len(self.words_at(cell)) == 1] if self.leaving else []
        fits = self.is_picking or self.in_hand in (*self.places, self.leaving)
        shown = {"places": self.places, "in_hand": self.in_hand, "in_hand_fits": fits}
        return replace(super().state(), word=(), cursor=None, lifted=lifted, **shown)

    def choose(self, word: int) -> None:
        self.put_back()
        super().choose(word)

    def press(self, point: Point) -> None:
        if self.in_hand and not self.is_picking:
            self.hover(point)
            if cell_at(point) in self.in_hand.cells:
                self.put_down()
                return
        self.put_back()
        self._pressed, self._pressed_again = point, cell_at(point) == self.cell
        self.go_to(cell_at(point))

    def drag(self, point: Point) -> None:
        word = self.placement
        if not (self._pressed and word and cell_at(self._pressed) in word.cells):
            return
        if self.in_hand is None:
            if math.dist(point, self._pressed) < PICK_UP_SQUARES:
                return
            self._pressed_again = False
            if not self._pick_up(word):
                self._pressed = None
                return
        self.in_hand = self._landing(word, cell_at(self._pressed), point)

    def release(self, point: Point) -> None:
        if self._pressed and self.in_hand:
            self.put_down()
        elif self._pressed and self._pressed_again:
            self.turn()
        self._pressed = None

    def hover(self, point: Point) -> bool:
        under = [place for place in self.places if cell_at(point) in place.cells]
        if not under:
            return False
        self.in_hand = min(under, key=lambda place: _distance(place.cells[len(place.answer) // 2], point))
        return True

    def key(self, key: int) -> bool:
        self._warned_of = None
        if self.in_hand and key == Qt.Key.Key_Escape:
            self.put_back()
        elif self.in_hand and key in ENTER:
            self.put_down()
        elif self.in_hand in self.places and key in ARROWS:
            self.in_hand = self.places[(self.places.index(self.in_hand) + sum(ARROWS[key])) % len(self.places)]
        else:
            return self.in_hand is not None or super().key(key)
        return True

    def start_moving(self) -> None:
        self.put_back()
        if self.placement and self._pick_up(self.placement):
            self.in_hand = self.places[0]

    def start_picking(self, instead_of: Placement | None) -> None:
        self.put_back()
        self.is_picking, self.leaving = True, instead_of

    def put_back(self) -> None:
        self.places, self.is_picking = [], False
        self.in_hand = self.leaving = self._pressed = self._warned_of = None

    def put_down(self) -> None:
        new, old = self.in_hand, self.leaving
        self.put_back()
        if new is None or new == old:
            return
        if old is None:
            label, done = f"adding {new.answer}", f"Added {new.answer}."
        elif old.answer == new.answer:
            label, done = f"moving {new.answer}", f"Moved {new.answer}."
        else:
            label, done = f"swapping {old.answer}", f"Swapped {old.answer} for {new.answer}."
        try:
            self.commit(label, editing.with_word(self.project, self.index, new, old), done, new.answer)
        except Refusal as refusal:
            self.remark = (str(refusal), "warning")

    def remove(self) -> None:
        word, insisting = self.placement, self.placement == self._warned_of
        self.put_back()
        if word is None:
            return
        try:
            puzzle = editing.without_word(self.project, self.index, word, with_dependants=insisting)
        except Refusal as refusal:
            self.remark, self._warned_of = (str(refusal), "warning"), word
            return
        kept = {placement.answer for placement in puzzle.body.placements}
        gone = listed(
            [placement.answer for placement in self.puzzle.body.placements if placement.answer not in kept], 4
        )
        done = f"Removed {gone}, which leaves {counted(len(kept), 'word')}. Your word list is unchanged."
        self.commit(f"removing {word.answer}", puzzle, done, "")

    def _pick_up(self, word: Placement) -> bool:
        self.places = editing.other_places(self.project, self.index, word)
        if self.places:
            self.leaving = word
        else:
            movable = self._some_that_can_move()
            others = f" There is room to move {listed(movable, joiner='or')}." if movable else ""
            self.remark = (
                f"{word.answer} fits nowhere else. Swap it, or remove a word to make room.{others}",
                "warning",
            )
        return bool(self.places)

    def _some_that_can_move(self) -> list[str]:
        words = self.puzzle.body.placements if len(self.puzzle.body.placements) <= QUICKLY_TRIED else ()
        return list(islice((word.answer for word in words if editing.other_places(self.project, self.index, word)), 3))

    def _landing(self, word: Placement, held: tuple[int, int], point: Point) -> Placement:
        """The legal place that puts the held letter nearest the pointer; failing that, right under the pointer."""
        letter = word.cells.index(held)
        nearest = min([word, *self.places], key=lambda place: _distance(place.cells[letter], point))
        if _distance(nearest.cells[letter], point) <= SNAP_SQUARES:
            return nearest
        row, column = cell_at(point)
        if under := [place for place in self.places if (row, column) in place.cells]:
            return min(under, key=lambda place: _distance(place.cells[letter], point))
        return replace(word, row=word.row + row - held[0], column=word.column + column - held[1])


def _distance(cell: tuple[int, int], point: Point) -> float:
    return math.dist((cell[0] + 0.5, cell[1] + 0.5), point)
