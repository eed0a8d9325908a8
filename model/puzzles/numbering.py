"""Clue numbers, and the clues of a puzzle in the order in which they are printed."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import Language
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Direction, Grid, Placement
from model.text.italics import Italics, carried_over
from model.words.answers import is_phrase, lengths_of, sort_key

NEWSPAPER_LENGTHS = {"british": True, "american": False}  # by kind, whether its newspapers print them
_TYPED_LENGTHS = re.compile(r"\((\d[\d ,'’–-]{0,60})\)\.?$")
_ANY_LENGTHS = re.compile(r"\(\d{1,2}(?!\d)[\d ,.;'’–-]{0,60}((\w+ )?words?|hyphenated)?\)\.?$")
# All the clue that a later part of a linked answer has, in the languages of the books.
STUB = re.compile(
    r"(?:see|ver|véase|siehe|voir|vedi|zie) (\d{1,4}(?:[\d ,/&-]|across|down|ac|dn|a|d){0,60}+)\.?", re.IGNORECASE
)


class Clue(Struct, frozen=True):
    number: int
    placement: Placement
    entry: Entry
    text: str  # the clue as typed, then the answer's lengths where the book shows them
    italics: Italics = ()
    continued: tuple[tuple[int, Direction], ...] = ()  # the later parts of a linked answer
    is_foreign: bool = False  # from a crossword file, whose entries are spelled as its grid is
    is_stub: bool = False  # it only points to the clue of a linked answer

    def continuation(self, language: Language) -> str:
        """What follows its own number, as in '3 Across, 5 Down'. If all run its own way, the numbers are enough."""
        turns = any(way is not self.placement.direction for _, way in self.continued)
        return ", ".join(clue_name(language, number, way) if turns else str(number) for number, way in self.continued)

    @property
    def spelled(self) -> str:
        """The answer in the grid's capitals, with a phrase's spaces."""
        word = " ".join(self.entry.word.split())
        if self.is_foreign:  # with any rebus in full, and all the parts of a linked answer
            return word.upper()
        return self.placement.answer if word.isalpha() else word.upper()


def direction_name(language: Language, direction: Direction) -> str:
    return language.say("Across") if direction is Direction.ACROSS else language.say("Down")


def clue_name(language: Language, number: int, direction: Direction) -> str:
    if direction is Direction.ACROSS:
        return language.say("{number} Across", number=number)
    return language.say("{number} Down", number=number)


def ends_in_lengths(clue: str) -> bool:
    """Such as '(3,4)' or '(7, two words)', whatever they add up to."""
    return _ANY_LENGTHS.search(clue) is not None


def cell_numbers(grid: Grid) -> dict[Cell, int]:
    """In reading order, with one number where an across and a down start together. A word search has none."""
    starts = {(placement.row, placement.column) for placement in grid.placements if isinstance(grid, Crossword)}
    return {cell: number for number, cell in enumerate(sorted(starts), 1)}


def clues_of(project: Project, puzzle: Puzzle[Grid]) -> list[Clue]:
    """A crossword's across clues, then its down clues; a word search's words in alphabetical order, from 1."""
    if isinstance(puzzle.body, Crossword):
        numbers = cell_numbers(puzzle.body)
        clues = [_clue(project, puzzle, numbers[p.row, p.column], p) for p in puzzle.body.placements]
        for link in puzzle.body.links:
            _join(project.language, clues, link)
        return sorted(clues, key=lambda clue: (clue.placement.direction is Direction.DOWN, clue.number))
    clues = [_clue(project, puzzle, 0, placement) for placement in puzzle.body.placements]
    clues.sort(key=lambda clue: sort_key(clue.entry.word, project.spelling))
    return [replace(clue, number=number) for number, clue in enumerate(clues, 1)]


def _clue(project: Project, puzzle: Puzzle[Grid], number: int, placement: Placement) -> Clue:
    entry = project.entry_in(puzzle, placement) or Entry(0, placement.answer)
    text = entry.clue.strip() or _picture_in_words(project, entry)
    is_foreign = puzzle.source == "imported" and isinstance(placement.entry, Entry)
    # In a file's clue the lengths may be those of several answers together, and a stub has none.
    is_whole = is_foreign and (ends_in_lengths(text) or STUB.fullmatch(text))
    if text and not is_whole and _shows_lengths(project, puzzle, entry) and not _gives_lengths(text, placement.answer):
        text = f"{text} {lengths_of(entry.word, project.spelling)}"
    return Clue(number, placement, entry, text, carried_over(entry.italics, entry.clue, text), is_foreign=is_foreign)


def _join(language: Language, clues: list[Clue], link: Sequence[int]) -> None:
    """Makes the first of these clues name the others, and each of those with no clue of its own point to it."""
    first, *others = (clues[index] for index in link)
    clues[link[0]] = replace(first, continued=tuple((each.number, each.placement.direction) for each in others))
    is_ambiguous = sum(clue.number == first.number for clue in clues) > 1
    for index, clue in zip(link[1:], others, strict=True):
        if clue.entry == first.entry:
            way = first.placement.direction
            is_named = is_ambiguous or way is not clue.placement.direction
            name = clue_name(language, first.number, way) if is_named else first.number
            clues[index] = replace(clue, text=language.say("See {clue}", clue=name), italics=(), is_stub=True)
        elif STUB.fullmatch(clue.text):
            clues[index] = replace(clue, is_stub=True)


def _shows_lengths(project: Project, puzzle: Puzzle[Grid], entry: Entry) -> bool:
    """Whether the entry's clue is followed by the lengths of its words."""
    if project.book.answer_lengths:
        return True
    if project.book.newspaper_lengths and puzzle.kind in NEWSPAPER_LENGTHS and puzzle.source != "imported":
        return NEWSPAPER_LENGTHS[puzzle.kind]
    return is_phrase(entry.word)


def _picture_in_words(project: Project, entry: Entry) -> str:
    """For a place that can show only text, such as another program's file."""
    return project.language.say("See the picture") if entry.picture in project.pictures else entry.picture


def _gives_lengths(clue: str, answer: str) -> bool:
    """True if the clue already ends in the answer's lengths, however they were typed."""
    typed = _TYPED_LENGTHS.search(clue)
    return typed is not None and sum(map(int, re.findall(r"\d+", typed[1]))) == len(answer)
