"""How a puzzle is played on a screen, worked out from its two figures. The window and the web page share this."""

from functools import cached_property

from msgspec import Struct

from model.figure import Figure
from model.puzzles.grid import Cell


class Play(Struct, frozen=True, dict=True):
    figure: Figure
    solution: Figure

    @property
    def is_ringed(self) -> bool:
        """The solver rings words. Otherwise they write in squares."""
        return bool(self.solution.diagram.rings)

    @cached_property
    def links(self) -> dict[Cell, str]:
        """The caption, or else the number, of each square to write in. Those that agree hold the same letter."""
        squares = self.figure.diagram.squares.items()
        return {
            cell: link for cell, each in squares if each.outline != "none" and (link := each.caption or each.number)
        }

    @cached_property
    def answers(self) -> dict[Cell, str]:
        """The right letter for each square to write in, and for each that is given."""
        solved = self.solution.diagram.letters() | self.figure.diagram.letters()
        # A solution may leave out squares that only repeat others, such as a codeword's key.
        by_link = {link: solved[cell] for cell, link in self.links.items() if cell in solved}
        return {
            cell: letter
            for cell, square in sorted(self.figure.diagram.squares.items())
            if square.outline != "none" and (letter := solved.get(cell) or by_link.get(self.links.get(cell, "")))
        }

    @cached_property
    def given(self) -> dict[Cell, str]:
        return {cell: letter for cell, letter in self.figure.diagram.letters().items() if cell in self.answers}

    def linked_to(self, cell: Cell) -> list[Cell]:
        """The squares that are filled together with this one, itself included."""
        link = self.links.get(cell)
        return [other for other, each in self.links.items() if each == link] if link else [cell]

    @cached_property
    def word_order(self) -> list[int]:
        """The words' indices: those with clues as they are listed, then the others."""
        clued = [item.word for item in self.figure.items if item.role == "clue" and item.word is not None]
        return list(dict.fromkeys([*clued, *range(len(self.figure.diagram.words))]))
