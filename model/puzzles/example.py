"""The little puzzle that decorates title pages and serves as the worked example."""

from model.entry import Entry
from model.language import Language
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Placement
from model.puzzles.word_search import WordSearch

_WORDS = (
    Placement("PUZZLES", 2, 0, Direction.ACROSS, Entry(0, "puzzles", "They fill this book")),
    Placement("CLUES", 0, 1, Direction.DOWN, Entry(0, "clues", "Helpful hints")),
    Placement("SOLVE", 0, 4, Direction.DOWN, Entry(0, "solve", "Work out")),
)


def example_crossword(language: Language) -> Crossword:
    return Crossword(7, 5, _WORDS)


def example_search(language: Language) -> WordSearch:
    """The crossword's words, in the same places."""
    return WordSearch(7, 5, _WORDS, ("MCRTSNB", "HLKYOGD", "PUZZLES", "REBMVWT", "NSGHERK"))
