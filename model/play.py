"""How a puzzle is played on a screen, worked out from its two figures. The window and the web page share this."""

from functools import cached_property

from msgspec import Struct

from model.figure import Figure, Item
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

    def parts_of(self, word: int) -> tuple[int, ...]:
        """The words that make one answer with this one, in order. A word that starts an answer means that one."""
        links = [link for link in self.figure.diagram.links if word in link]
        return min(links, key=lambda link: link[0] != word) if links and word not in self._clued_apart else (word,)

    def cells_of(self, word: int) -> list[Cell]:
        """The squares of the whole answer that this word belongs to."""
        return [cell for part in self.parts_of(word) for cell in self.figure.diagram.words[part]]

    @cached_property
    def _clued_apart(self) -> set[int]:
        """The later parts of linked answers that also have clues of their own."""
        items = (item for item in self.figure.items if not (item.is_stub or item.continued))
        return {item.word for item in items if item.word is not None}

    def clue_for(self, word: int) -> tuple[str, Item] | None:
        """Its name, such as '1 Across', and its item. Each part of a linked answer has the clue of the whole."""
        parts = [self._clues[part] for part in self.parts_of(word) if part in self._clues]
        return (", ".join(name for name, _ in parts), parts[0][1]) if parts else None

    @cached_property
    def _clues(self) -> dict[int, tuple[str, Item]]:
        clues, heading = {}, ""
        for item in self.figure.items:
            if item.role == "heading":
                heading = item.text
            elif item.role == "clue" and item.word is not None:
                clues[item.word] = (f"{item.label} {heading}".strip(), item)
        return clues

    @cached_property
    def word_order(self) -> list[int]:
        """The words' indices: those with clues as they are listed, then the others."""
        clued = [item.word for item in self.figure.items if item.role == "clue" and item.word is not None]
        return list(dict.fromkeys([*clued, *range(len(self.figure.diagram.words))]))
