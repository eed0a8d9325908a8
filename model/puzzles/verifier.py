"""Rules that several kinds hold their grids to. They read a finished grid afresh, sharing nothing with the searches."""

from collections import Counter
from collections.abc import Iterator

from model.puzzle import Body
from model.puzzles.grid import Direction, Grid, runs
from model.puzzles.regions import joined_to


def repeated_answers(body: Body) -> Iterator[str]:
    uses = Counter(word.answer for word in body.words)
    return (f"{answer} is in the puzzle twice." for answer, count in uses.items() if count > 1)


def separate_pieces(grid: Grid) -> Iterator[str]:
    squares = set(grid.letters())
    if joined_to([min(squares)], squares) != squares:
        yield "The grid is in separate pieces."


def empty_edges(grid: Grid) -> Iterator[str]:
    rows, columns = zip(*grid.letters(), strict=True)
    if (min(rows), min(columns), max(rows) + 1, max(columns) + 1) != (0, 0, grid.height, grid.width):
        yield "The grid has an empty edge."


def newspaper_faults(grid: Grid, fully_crossed: bool, half_turn: bool = True) -> Iterator[str]:
    """Symmetry, length and crossing. Without `fully_crossed`, only two uncrossed letters in a row are a fault."""
    letters = grid.letters()
    if half_turn and any((grid.height - 1 - row, grid.width - 1 - column) not in letters for row, column in letters):
        yield "The grid is not the same after a half turn."
    words_at = Counter(cell for placement in grid.placements for cell in placement.cells)
    for placement in grid.placements:
        crossed = "".join("x" if words_at[cell] == 2 else "-" for cell in placement.cells)
        if len(crossed) < 3:
            yield f"{placement.answer} has fewer than three letters."
        if ("-" if fully_crossed else "--") in crossed:
            yield f"{placement.answer} has too many letters that no word crosses."


def words_hidden_twice(grid: Grid) -> Iterator[str]:
    """A word may also be read inside another, as KANSAS is in ARKANSAS, but its own place lies in no other."""
    letters = grid.letters()
    axes = (Direction.ACROSS, Direction.DOWN, Direction.DOWN_RIGHT, Direction.UP_RIGHT)
    lines = " ".join(text for axis in axes for _, _, text in runs(letters, axis))
    answers = " ".join(placement.answer for placement in grid.placements)
    squares = [frozenset(placement.cells) for placement in grid.placements]
    for placement, own in zip(grid.placements, squares, strict=True):
        spellings = {placement.answer, placement.answer[::-1]}  # one, for a palindrome
        in_grid, in_answers = (sum(_occurrences(text, each) for each in spellings) for text in (lines, answers))
        if in_grid != in_answers:
            yield f"{placement.answer} can be found more than once."
        elif in_answers > 1 and sum(own <= other for other in squares) > 1:
            yield f"{placement.answer} has no place of its own."


def _occurrences(text: str, word: str) -> int:
    """Overlapping ones too, unlike str.count."""
    count, position = 0, text.find(word)
    while position >= 0:
        count, position = count + 1, text.find(word, position + 1)
    return count
