"""What is listed with a grid: its clues, its words to find, its word bank or its answers."""

from collections.abc import Callable, Sequence
from statistics import fmean

from msgspec import Struct

from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Grid
from model.puzzles.numbering import Clue, clues_of
from model.words.answers import answer_of
from pdf.looks.base import Look
from pdf.text.flow import Item, indent_for
from pdf.text.fonts import printable, width_of

NARROWEST_CLUES = (10.5, 13.5)  # ems, with the number: for short clues, and for long ones
BEST_FOR_CLUES = 20
BEST_FOR_WORDS = 9


class Listing(Struct, frozen=True):
    items: tuple[Item, ...]
    indent: float  # in ems, as are the next two
    narrowest: float
    best: float
    of_words: bool = False
    bank: tuple[str, ...] = ()

    @property
    def headed(self) -> bool:
        return self.items[0].role == "heading"


def puzzle_listing(project: Project, puzzle: Puzzle[Grid], look: Look) -> Listing:
    clues = clues_of(project, puzzle)
    if puzzle.is_crossword:
        items = _by_direction(clues, lambda clue: clue.text)
    elif shows_clues(project, puzzle):
        items = [Item("clue", text, str(number)) for number, (text, _) in enumerate(_search_clues(clues), 1)]
    else:
        return _of_words([Item("word", clue.entry.word) for clue in clues], look)
    banked = project.book.word_bank and puzzle.is_crossword
    bank = sorted({printable(clue.entry.word) for clue in clues if banked}, key=lambda word: (answer_of(word), word))
    indent, usual = indent_for(items, look), fmean(width_of(printable(item.text), look.body, 1) for item in items)
    narrowest = min(max(NARROWEST_CLUES[0], indent + usual * 0.95), NARROWEST_CLUES[1])  # most take two lines at most
    return Listing(tuple(items), indent, narrowest, BEST_FOR_CLUES, bank=tuple(bank))


def answer_listing(project: Project, puzzle: Puzzle[Grid], look: Look) -> Listing:
    clues = clues_of(project, puzzle)
    if puzzle.is_crossword:
        return _of_words(_by_direction(clues, _answer), look)
    if shows_clues(project, puzzle):
        return _of_words([Item("clue", _answer(c), str(n)) for n, (_, c) in enumerate(_search_clues(clues), 1)], look)
    return _of_words([Item("paragraph", clue.entry.word) for clue in clues], look)


def shows_clues(project: Project, puzzle: Puzzle[Grid]) -> bool:
    entries = map(project.entry_of, puzzle.body.placements)
    return puzzle.is_crossword or (project.book.search_clues and any(e and e.clue.strip() for e in entries))


def _search_clues(clues: Sequence[Clue]) -> list[tuple[str, Clue]]:
    """A word with no clue stands for itself."""
    return [(clue.text or clue.entry.word, clue) for clue in clues]


def _answer(clue: Clue) -> str:
    """In the grid's capitals, with a phrase's spaces."""
    word = printable(clue.entry.word)
    return clue.placement.answer if word.isalpha() else word.upper()


def _by_direction(clues: Sequence[Clue], text_of: Callable[[Clue], str]) -> list[Item]:
    items = []
    for direction in (Direction.ACROSS, Direction.DOWN):
        if own := [clue for clue in clues if clue.placement.direction is direction]:
            items += [Item("heading", direction.title()), *(Item("clue", text_of(c), str(c.number)) for c in own)]
    return items


def _of_words(items: Sequence[Item], look: Look) -> Listing:
    indent = indent_for(items, look)
    narrowest = max(6, indent + 0.1 + max(width_of(printable(item.text), look.body, 1) for item in items))
    return Listing(tuple(items), indent, narrowest, BEST_FOR_WORDS, of_words=True)
