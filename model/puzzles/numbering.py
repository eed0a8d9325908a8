"""Clue numbers, and the clues of a puzzle in the order in which they are printed."""

import re

from msgspec import Struct
from msgspec.structs import replace

from model.entry import Entry
from model.language import Language
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Cell, Direction, Grid, Placement
from model.words.answers import is_phrase, lengths_of, sort_key

NEWSPAPER_LENGTHS = {"british": True, "american": False}  # by kind, whether its newspapers print them
_TYPED_LENGTHS = re.compile(r"\((\d[\d ,'’–-]{0,60})\)\.?$")


class Clue(Struct, frozen=True):
    number: int
    placement: Placement
    entry: Entry
    text: str  # the clue as typed, then the answer's lengths where the book shows them

    @property
    def spelled(self) -> str:
        """The answer in the grid's capitals, with a phrase's spaces."""
        word = " ".join(self.entry.word.split())
        return self.placement.answer if word.isalpha() else word.upper()


def direction_name(language: Language, direction: Direction) -> str:
    return language.say("Across") if direction is Direction.ACROSS else language.say("Down")


def cell_numbers(grid: Grid) -> dict[Cell, int]:
    """In reading order, with one number where an across and a down start together. A word search has none."""
    starts = {(placement.row, placement.column) for placement in grid.placements if isinstance(grid, Crossword)}
    return {cell: number for number, cell in enumerate(sorted(starts), 1)}


def clues_of(project: Project, puzzle: Puzzle[Grid]) -> list[Clue]:
    """A crossword's across clues, then its down clues; a word search's words in alphabetical order, from 1."""
    if isinstance(puzzle.body, Crossword):
        numbers = cell_numbers(puzzle.body)
        ordered = sorted(puzzle.body.placements, key=lambda p: (p.direction is Direction.DOWN, p.row, p.column))
        return [_clue(project, puzzle, numbers[p.row, p.column], p) for p in ordered]
    clues = [_clue(project, puzzle, 0, placement) for placement in puzzle.body.placements]
    clues.sort(key=lambda clue: sort_key(clue.entry.word, project.spelling))
    return [replace(clue, number=number) for number, clue in enumerate(clues, 1)]


def _clue(project: Project, puzzle: Puzzle[Grid], number: int, placement: Placement) -> Clue:
    entry = project.entry_of(placement) or Entry(0, placement.answer)
    text = entry.clue.strip() or _picture_in_words(project, entry)
    if text and _shows_lengths(project, puzzle, entry) and not _gives_lengths(text, placement.answer):
        text = f"{text} {lengths_of(entry.word, project.spelling)}"
    return Clue(number, placement, entry, text)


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
