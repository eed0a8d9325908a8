"""What a solver sees of a puzzle, or of its solution. Paper, window, pictures and cover are all drawn from this."""

import math
from collections.abc import Mapping
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from model.puzzles.grid import Cell
from model.settings.attachment import Attachment
from model.text.italics import Italics

Art = str | Attachment  # a picture itself: the emoji of a built-in drawing, or the user's own image
Corner = tuple[int, int]  # where grid lines meet: the top left corner of the square with this row and column
Arrow = Literal["right", "down", "right-down", "down-right"]  # the way out of a clue's square, and then the way on


class SquareClue(Struct, frozen=True, gc=False):
    """A clue that stands inside the grid. See model/clue_squares.py."""

    word: int  # the index of the body's word that it is for
    arrow: Arrow
    lines: tuple[str, ...]
    number: str = ""  # in place of the lines, if the clues are listed instead


class Square(Struct, frozen=True, gc=False):
    letter: str = ""  # or a digit, or the several letters of a rebus
    number: str = ""  # small, in the top left corner
    outline: Literal["box", "rule", "none"] = "box"  # a rule is a line to write on
    caption: str = ""  # under the square, in the gap between the rows
    circled: bool = False
    shaded: bool = False
    clues: tuple[SquareClue, ...] = ()  # one, or an upper and a lower; such a square is not written in

    @property
    def is_rebus(self) -> bool:
        """A square with no outline holds a label instead, such as a scramble's 10, which is never shortened."""
        return len(self.letter) > 1 and self.outline != "none"


class Diagram(Struct, frozen=True):
    """Squares in rows and columns. A place that is neither a square nor a block is bare paper."""

    width: int
    height: int
    squares: Mapping[Cell, Square]
    blocks: frozenset[Cell] = frozenset()
    grey_blocks: bool = False
    framed: bool = False  # a heavy line runs round the whole rectangle
    shaped: bool = False  # a heavy line runs round the squares and blocks, which leave some places bare
    loose: bool = False  # the squares make a shape of their own, and any blocks are only a background
    bars: tuple[tuple[Corner, Corner], ...] = ()  # heavy lines between squares
    rings: tuple[tuple[Cell, Cell], ...] = ()  # each from a found word's first square to its last
    words: tuple[tuple[Cell, ...], ...] = ()  # the squares of each answer, in the order of the body's words
    row_gap: float = 0  # under each row, in squares
    links: tuple[tuple[int, ...], ...] = ()  # words that are written one after another, as one answer

    @property
    def depth(self) -> float:
        """Its height in squares, with the gaps."""
        return self.height * (1 + self.row_gap)

    def top_of(self, row: int) -> float:
        return row * (1 + self.row_gap)

    @property
    def has_boxes(self) -> bool:
        return any(square.outline != "none" for square in self.squares.values())

    @property
    def is_text(self) -> bool:
        """True for lines of bare letters that are meant to be read, such as a decoded sentence."""
        return bool(self.row_gap) and not self.has_boxes

    @property
    def is_barred(self) -> bool:
        """True if it has bars of one square's length, such as end the answers of a crossword."""
        return any(math.dist(*bar) == 1 for bar in self.bars) and self.has_boxes

    @property
    def has_clue_squares(self) -> bool:
        return any(map(attrgetter("clues"), self.squares.values()))  # asked of every grid at each layout

    @property
    def has_written_clues(self) -> bool:
        """False if its clue squares hold only numbers."""
        return self.has_clue_squares and any(clue.lines for square in self.squares.values() for clue in square.clues)

    def letters(self) -> dict[Cell, str]:
        return {cell: square.letter for cell, square in self.squares.items() if square.letter}

    def numbers(self) -> dict[Cell, str]:
        return {cell: square.number for cell, square in self.squares.items() if square.number}


class Item(Struct, frozen=True, gc=False):
    """A line of a list. A 'word' has a box to tick; an 'entry' or a bold 'part' has its label at the right."""

    role: Literal["heading", "clue", "word", "paragraph", "entry", "part"]
    text: str
    label: str = ""
    word: int | None = None  # the index of the body's word that it is about
    picture: Art | None = None  # a clue that is printed in place of the text
    italics: Italics = ()
    continued: str = ""  # the numbers that follow a linked clue's own, as in "3, 5" or "5 Down"
    is_stub: bool = False  # it only points to a linked clue

    @property
    def is_styled(self) -> bool:
        """True if its running text needs more than one font."""
        return bool(self.italics or self.continued)

    @property
    def full_label(self) -> str:
        return f"{self.label}, {self.continued}" if self.continued else self.label

    @property
    def hanging_label(self) -> str:
        """What stands in the margin of a list. The rest of a linked clue's label starts its first line."""
        return f"{self.label}," if self.continued else self.label

    @property
    def running_text(self) -> str:
        """What stands beside the hanging label."""
        return f"{self.continued} {self.text}" if self.continued else self.text

    @property
    def running_italics(self) -> Italics:
        shift = len(self.running_text) - len(self.text)
        return tuple((start + shift, end + shift) for start, end in self.italics)


class Blanks(Struct, frozen=True):
    """Short lines on which to write a message, one for each letter."""

    label: str
    lengths: tuple[int, ...]  # of its words


class Figure(Struct, frozen=True):
    diagram: Diagram
    items: tuple[Item, ...] = ()
    has_clues: bool = False  # the items are clues; otherwise they are single words, which suit narrow columns
    word_bank: tuple[str, ...] = ()
    task: str = ""  # the one line of instructions that a worksheet has
    hints: tuple[str, ...] = ()  # sentences for a solver who is stuck, printed apart from the solutions
    title: str = ""  # its own name, for a puzzle that has no other
    note: str = ""  # printed beside a solution: the idea of a theme, or a hidden message
    blanks: Blanks | None = None
    is_solution: bool = False
