"""The places for words in a pattern of blocks."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from model.puzzles.grid import Cell, Direction


class Slot(Struct, frozen=True, order=True):
    row: int
    column: int
    direction: Direction
    length: int

    @property
    def cells(self) -> list[Cell]:
        down, across = self.direction.step
        return [(self.row + down * i, self.column + across * i) for i in range(self.length)]


def slots_of(rows: Sequence[Sequence[int]]) -> Iterator[Slot]:
    """The runs of two or more white squares, across and then down. A true value is a white square."""
    for direction, lines in ((Direction.ACROSS, rows), (Direction.DOWN, list(zip(*rows, strict=True)))):
        for index, line in enumerate(lines):
            start = 0
            for end, white in enumerate([*line, 0]):
                if not white:
                    if end - start > 1:
                        row, column = (index, start) if direction is Direction.ACROSS else (start, index)
                        yield Slot(row, column, direction, end - start)
                    start = end + 1
