"""Reads a finished grid afresh, sharing nothing with the searches. Every puzzle passes it before anyone sees it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from model.puzzle import Cell, Direction, Puzzle

Run = tuple[Cell, Direction, str]


def faults(puzzle: Puzzle) -> list[str]:
    """Empty for a sound puzzle."""
    letters = puzzle.letters()
    if misplaced := list(_placement_faults(puzzle, letters)):
        return misplaced
    if not puzzle.is_crossword:
        return list(_search_faults(puzzle, letters))
    found = list(_run_faults(puzzle, letters))
    if puzzle.kind != "imported":  # another maker's grid is printed as its maker meant it
        found += _repeat_faults(puzzle)
        found += _shape_faults(puzzle, letters)
    return found


def verified(puzzle: Puzzle) -> Puzzle:
    """For a puzzle that a search has just made, where a fault is our bug and not the user's mistake."""
    if found := faults(puzzle):
        raise RuntimeError(f"The search made a faulty grid: {found[0]}")
    return puzzle


def contradictions(puzzle: Puzzle) -> list[str]:
    """The faults that make it no grid at all. Saved books are held only to these, so new rules belong in `faults`."""
    letters = puzzle.letters()
    return list(_placement_faults(puzzle, letters)) or list(_run_faults(puzzle, letters) if puzzle.is_crossword else ())


def _placement_faults(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Iterator[str]:
    if not puzzle.placements:
        yield "The grid has no words."
    if [len(row) for row in puzzle.rows] != ([] if puzzle.is_crossword else [puzzle.width] * puzzle.height):
        yield "The letters do not match the grid's size."
    for placement in puzzle.placements:
        if len(placement.answer) < 2 or not placement.answer.isalpha():
            yield f"“{placement.answer}” is not a word of two or more letters."
        elif not all(0 <= row < puzzle.height and 0 <= column < puzzle.width for row, column in placement.cells):
            yield f"{placement.answer} runs off the grid."
        elif "".join(letters.get(cell, "") for cell in placement.cells) != placement.answer:
            yield f"{placement.answer} disagrees with the letters in the grid."


def _repeat_faults(puzzle: Puzzle) -> Iterator[str]:
    uses = Counter(placement.answer for placement in puzzle.placements)
    return (f"{answer} is in the puzzle twice." for answer, count in uses.items() if count > 1)


def _runs(letters: Mapping[Cell, str], direction: Direction) -> Iterator[Run]:
    """Each unbroken line of two or more letters."""
    down, across = direction.step
    for start in letters:
        row, column = start
        if (row - down, column - across) not in letters:
            text = ""
            while (row, column) in letters:
                text += letters[row, column]
                row, column = row + down, column + across
            if len(text) > 1:
                yield start, direction, text


def _run_faults(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Iterator[str]:
    read = Counter([*_runs(letters, Direction.ACROSS), *_runs(letters, Direction.DOWN)])
    placed = Counter(((p.row, p.column), p.direction, p.answer) for p in puzzle.placements)
    yield from (f"The letters {text} stand together but have no clue." for _, _, text in read - placed)
    yield from (f"{text} does not have a slot of its own." for _, _, text in placed - read)


def _shape_faults(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Iterator[str]:
    unreached = set(letters)
    frontier = [unreached.pop()]
    while frontier:
        row, column = frontier.pop()
        beside = unreached & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        unreached -= beside
        frontier += beside
    if unreached:
        yield "The grid is in separate pieces."
    if puzzle.kind == "freeform":
        rows, columns = zip(*letters, strict=True)
        if (min(rows), min(columns), max(rows) + 1, max(columns) + 1) != (0, 0, puzzle.height, puzzle.width):
            yield "The grid has an empty edge."
    else:
        yield from _symmetric_faults(puzzle, letters)


def _symmetric_faults(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Iterator[str]:
    if any((puzzle.height - 1 - row, puzzle.width - 1 - column) not in letters for row, column in letters):
        yield "The grid is not the same after a half turn."
    words_at = Counter(cell for placement in puzzle.placements for cell in placement.cells)
    for placement in puzzle.placements:
        crossed = "".join("x" if words_at[cell] == 2 else "-" for cell in placement.cells)
        if len(crossed) < 3:
            yield f"{placement.answer} has fewer than three letters."
        if ("-" if puzzle.kind == "american" else "--") in crossed:
            yield f"{placement.answer} has too many letters that no word crosses."


def _search_faults(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Iterator[str]:
    yield from _repeat_faults(puzzle)
    axes = (Direction.ACROSS, Direction.DOWN, Direction.DOWN_RIGHT, Direction.UP_RIGHT)
    lines = " ".join(text for axis in axes for _, _, text in _runs(letters, axis))
    for placement in puzzle.placements:
        spellings = {placement.answer, placement.answer[::-1]}  # one, for a palindrome
        if sum(_occurrences(lines, spelling) for spelling in spellings) != 1:
            yield f"{placement.answer} can be found more than once."


def _occurrences(text: str, word: str) -> int:
    """Overlapping ones too, unlike str.count."""
    count, position = 0, text.find(word)
    while position >= 0:
        count, position = count + 1, text.find(word, position + 1)
    return count
