"""What a kind of puzzle puts on its web page, as plain data. All text is the user's own, not markup."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from model.figure import SquareClue
from model.puzzles.grid import Cell
from model.text.italics import Italics


class PlaySquare(Struct, frozen=True):
    letter: str  # the right entry, which may be a digit or a rebus
    number: str = ""  # printed small in its corner
    given: bool = False
    link: str = ""  # squares with the same link are filled together, as in a codeword
    printed: str = ""  # in a square that is not written in, and so has no letter
    caption: str = ""  # under it
    classes: tuple[str, ...] = ()  # see squares.css
    clues: tuple[SquareClue, ...] = ()


class PlayWord(Struct, frozen=True):
    """Squares that are typed one after another, or a word to find."""

    cells: Sequence[Cell]
    clue: str = ""
    number: str = ""  # before the clue in its list
    name: str = ""  # before the clue above the grid, as in "1 Across"
    answer: str = ""  # shown beside the clue once a word to find is found
    italics: Italics = ()  # in the clue
    picture: str = ""  # the address of an image, which stands in place of a clue or beside a word to find
    parts: Sequence[int] = ()  # of the linked answer that it belongs to, as places in `Playable.words`


class ClueList(Struct, frozen=True):
    heading: str
    words: Sequence[PlayWord]
    style: Literal["clues", "words", "clued"] = "clues"  # the last two are for words to find


class Playable(Struct, frozen=True, kw_only=True):
    player: Literal["squares", "wordsearch"]  # names its template, script and style sheet
    hint: str  # how to play, under the grid
    width: int
    height: int
    squares: Mapping[Cell, PlaySquare]
    lists: Sequence[ClueList] = ()
    unlisted_words: Sequence[PlayWord] = ()  # typing follows these too, but no list shows them
    banks: Sequence[tuple[str, Sequence[str]]] = ()  # each a heading and its words, which do not lead to their places
    notes: Sequence[str] = ()  # paragraphs beside the grid
    spoilers: Sequence[tuple[str, str]] = ()  # each a name, and the text that is folded away under it
    blocks: frozenset[Cell] = frozenset()  # any other cell without a square is bare paper
    row_gap: float = 0  # under each row, in squares

    @property
    def words(self) -> list[PlayWord]:
        return [*(word for each in self.lists for word in each.words), *self.unlisted_words]

    @property
    def storage_key(self) -> str:
        """Progress is kept by grid, so it outlives a corrected clue and never leaks into another puzzle."""
        squares = sorted((cell, each.letter, each.given, each.link) for cell, each in self.squares.items())
        return storage_key(repr((self.player, squares, [list(word.cells) for word in self.words])))


def storage_key(content: str) -> str:
    return f"gridpress-{hashlib.sha256(content.encode()).hexdigest()[:20]}"
