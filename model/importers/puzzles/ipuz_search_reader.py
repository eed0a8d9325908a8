"""Reads the wordsearch kind of ipuz. Its words are found in the grid, since few files say where they are."""

from typing import Any

import msgspec
from msgspec import Struct

from model.entry import Entry
from model.importers.puzzles.foreign import check_size, letter_of
from model.importers.puzzles.refusals import Incomplete, Unprintable
from model.limits import LARGEST_GRID
from model.puzzle import Puzzle
from model.puzzles.grid import Direction, Placement
from model.puzzles.verifier import words_hidden_twice
from model.puzzles.word_search import OUTSIDE, WordSearch
from model.words.answers import ACCENTED, answer_of

MOST_WORDS = 400


class _File(Struct):
    puzzle: list[list[Any]]
    solution: str | list[str] | dict[str, Any] = ""


def read_search(text: str) -> Puzzle:
    """Raises ValueError for a damaged file."""
    file = msgspec.json.decode(text, type=_File)
    check_size(max(map(len, file.puzzle)), len(file.puzzle))
    if not file.solution:
        raise Incomplete("has no words to find")
    words = [file.solution] if isinstance(file.solution, str) else list(file.solution)
    if len(words) > MOST_WORDS:
        raise Unprintable(f"more than {MOST_WORDS} words to find")
    if not all(square is None or isinstance(square, str) for row in file.puzzle for square in row):
        raise Unprintable("decorated squares")
    rows = tuple(
        "".join(OUTSIDE if square in (None, "#") else letter_of(square) for square in row) for row in file.puzzle
    )
    placements = tuple(_found(word, rows) for word in words)
    grid = WordSearch(len(rows[0]), len(rows), placements, rows)
    if not grid.contradictions() and any(words_hidden_twice(grid)):
        raise Unprintable("a word that can be found more than once")
    return Puzzle("wordsearch", grid, source="imported")


def _found(word: str, rows: tuple[str, ...]) -> Placement:
    answer = answer_of(word, ACCENTED)[: LARGEST_GRID + 1]
    starts = ((r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter == answer[:1])
    for place in (Placement(answer, *start, way, Entry(0, word)) for start in starts for way in Direction):
        cells = zip(place.cells, answer, strict=True)
        if all(0 <= r < len(rows) and c >= 0 and rows[r][c : c + 1] == letter for (r, c), letter in cells):
            return place
    raise Unprintable(f"a word that does not run in a straight line ({word[:30]})")
