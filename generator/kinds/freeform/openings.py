"""Where one more word may go in a freeform grid. Rows and columns may be negative until the grid is trimmed."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator.kinds.freeform.faults import faults
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Direction, Placement

FREE = "."
WAYS = (Direction.ACROSS, Direction.DOWN)


def trimmed(puzzle: Puzzle[Crossword], placements: Sequence[Placement]) -> Puzzle[Crossword]:
    """The puzzle with these words, in a grid with no empty edge."""
    return replace(puzzle, body=_smallest_grid(placements))


def _smallest_grid(placements: Sequence[Placement]) -> Crossword:
    rows, columns = zip(*(cell for placement in placements for cell in placement.cells), strict=True)
    top, left = min(rows), min(columns)
    moved = tuple(replace(p, row=p.row - top, column=p.column - left) for p in placements)
    return Crossword(max(columns) - left + 1, max(rows) - top + 1, moved)


def faults_of(placements: Sequence[Placement]) -> list[str]:
    grid = _smallest_grid(placements) if placements else Crossword(1, 1, ())
    return grid.contradictions() or faults(grid)


def pieces(placements: Sequence[Placement]) -> list[list[Placement]]:
    """The groups of words that cross one another, largest first."""
    groups: list[tuple[set[Cell], list[Placement]]] = []
    for placement in placements:
        cells, words = set(placement.cells), [placement]
        for group in [group for group in groups if not group[0].isdisjoint(cells)]:
            groups.remove(group)
            cells, words = cells | group[0], group[1] + words
        groups.append((cells, words))
    return sorted((words for _, words in groups), key=len, reverse=True)


class Opening(Struct, frozen=True):
    row: int
    column: int
    direction: Direction
    pattern: str  # the letters already there, with FREE for the others

    @property
    def crossings(self) -> int:
        return len(self.pattern) - self.pattern.count(FREE)

    def holding(self, answer: str, entry_id: int) -> Placement:
        return Placement(answer, self.row, self.column, self.direction, entry_id)


class Board:
    """Words that stay put. They may be in pieces, or side by side, for the lack of a word that was lifted out."""

    def __init__(self, placements: Sequence[Placement], largest: tuple[int, int]) -> None:
        self.placements = list(placements)
        self.largest = largest  # the width and height to which the grid may grow
        self.letters = {cell: letter for p in placements for cell, letter in zip(p.cells, p.answer, strict=True)}
        self._taken = {(cell, p.direction) for p in placements for cell in p.cells}
        self._pieces = [{cell for p in piece for cell in p.cells} for piece in pieces(placements)]
        # Letters that stand together without a word of their own: the new word must take them in.
        self._strays = {
            (cell, way)
            for cell in self.letters
            for way in WAYS
            if (cell, way) not in self._taken and any(_stepped(cell, way, n) in self.letters for n in (-1, 1))
        }

    def openings(self, lengths: Sequence[int]) -> Iterator[Opening]:
        """Every slot of these lengths in which any word that matches leaves a sound grid."""
        if not self.letters:
            return
        for way, side in zip(WAYS, self.largest, strict=True):
            along = way is Direction.ACROSS
            reach = [cell[along] for cell in self.letters]
            first, last = max(reach) - side + 1, min(reach) + side - 1
            fitting = [length for length in lengths if length <= side]
            for line in sorted({cell[not along] for cell in self.letters}):
                cells = [(line, n) if along else (n, line) for n in range(first, last + 1)]
                if self._heals(cells, way):  # or no slot in the line does
                    yield from self._openings_in(cells, way, fitting)

    def places(self, answer: str, entry_id: int) -> list[Placement]:
        if any(placement.answer == answer for placement in self.placements):
            return []
        return [
            opening.holding(answer, entry_id)
            for opening in self.openings([len(answer)])
            if all(there in (FREE, letter) for there, letter in zip(opening.pattern, answer, strict=True))
        ]

    def crossings(self, placement: Placement) -> int:
        return sum(cell in self.letters for cell in placement.cells)

    def _is_crowded(self, cell: Cell, way: Direction) -> bool:
        """True for an empty square where a letter would touch the side of another word."""
        other = WAYS[way is Direction.ACROSS]
        return cell not in self.letters and any(_stepped(cell, other, n) in self.letters for n in (-1, 1))

    def _openings_in(self, cells: Sequence[Cell], way: Direction, lengths: Sequence[int]) -> Iterator[Opening]:
        shut = [(cell, way) in self._taken or self._is_crowded(cell, way) for cell in cells]
        line = "".join(self.letters.get(cell, FREE) for cell in cells)
        for start in range(len(cells)):
            if line[start - 1 : start].strip(FREE):
                continue
            for length in lengths:
                end = start + length
                if end > len(cells) or any(shut[start:end]) or line[end : end + 1].strip(FREE):
                    continue
                if line[start:end].strip(FREE) and self._heals(cells[start:end], way):
                    yield Opening(*cells[start], way, line[start:end])

    def _heals(self, cells: Sequence[Cell], way: Direction) -> bool:
        joins_all = not any(piece.isdisjoint(cells) for piece in self._pieces)
        return joins_all and self._strays.issubset((cell, way) for cell in cells)

    @property
    def has_strays(self) -> bool:
        return bool(self._strays)

    def core(self) -> list[Placement]:
        """The most that can stay without a new word."""
        if not self._strays:
            return pieces(self.placements)[0] if self.placements else []
        cell, way = min(self._strays)
        touching = (p for p in self.placements if cell in p.cells or _stepped(cell, way, 1) in p.cells)
        rests = ([placement for placement in self.placements if placement != gone] for gone in touching)
        return max((Board(rest, self.largest).core() for rest in rests), key=len)


def _stepped(cell: Cell, way: Direction, steps: int) -> Cell:
    return cell[0] + way.step[0] * steps, cell[1] + way.step[1] * steps
