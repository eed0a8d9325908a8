"""What a crossword that is being built by hand still lacks. While it lacks anything, the book cannot be exported."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal

from msgspec import Struct

from model.entry import Entry
from model.limits import LARGEST_BUILT_GRID
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell, Placement
from model.puzzles.numbering import STUB, cell_numbers
from model.text.phrasing import counted, listed
from model.words.answers import answer_of

NEWSPAPER_KINDS = ("american", "british")
SHORTEST_ANSWER = 3
MOST_NAMED = 4  # places in one sentence


class Problem(Struct, frozen=True):
    sort: Literal["rule", "blank", "clue"]
    message: str
    cells: tuple[Cell, ...]  # where it is
    word: Placement | None = None  # the first that it is about


def is_constructible(puzzle: Puzzle) -> bool:
    """Not a puzzle from a file that has something which the editor could not keep in step with its words."""
    if puzzle.kind not in NEWSPAPER_KINDS or puzzle.source != "imported":
        return puzzle.kind in NEWSPAPER_KINDS
    grid = puzzle.body
    assert isinstance(grid, Crossword)
    has_stubs = any(STUB.fullmatch(word.entry.clue) for word in grid.placements if isinstance(word.entry, Entry))
    has_extras = grid.given or grid.omitted or grid.bars or grid.rebus or grid.links or has_stubs
    return not has_extras and max(grid.width, grid.height) <= LARGEST_BUILT_GRID


def is_lattice(kind: str) -> bool:
    """True if this kind leaves some letters uncrossed, as a British grid does."""
    return kind == "british"


def problems(project: Project, puzzle: Puzzle) -> list[Problem]:
    """Broken rules, then blank squares, then missing clues. A puzzle that was not built by hand has none."""
    if puzzle.source != "built" or not is_constructible(puzzle):
        return []
    assert isinstance(puzzle.body, Crossword)
    grid = puzzle.body
    found, names = list(broken_rules(grid, puzzle.kind)), place_names(grid)
    if blanks := tuple(sorted(cell for cell, letter in grid.letters().items() if letter == BLANK)):
        first = next((word for word in names if BLANK in word.answer), None)
        found.append(Problem("blank", f"{counted(len(blanks), 'square is', 'squares are')} blank.", blanks, first))
    if words := [word for word in names if BLANK not in word.answer and lacks_clue(project, word)]:
        places = listed([f"{names[word]} ({word.answer})" for word in words], MOST_NAMED)
        cells = tuple(cell for word in words for cell in word.cells)
        found.append(Problem("clue", f"{places} {'have' if words[1:] else 'has'} no clue.", cells, words[0]))
    return found


def unfinished_note(project: Project, index: int) -> str:
    """A sentence or two on why this puzzle cannot be printed yet, or nothing if it can."""
    found = problems(project, project.puzzles[index])
    rules = [problem.message for problem in found if problem.sort == "rule"]
    more = [f"{counted(len(rules) - 1, 'more rule is', 'more rules are')} broken."] if rules[1:] else []
    others = [problem.message for problem in found if problem.sort != "rule"]
    return " ".join([f"Puzzle {index + 1} is unfinished.", *rules[:1], *more, *others]) if found else ""


def current_entry(project: Project, word: Placement) -> Entry | None:
    """None if the word's row has left the list, or now holds another word."""
    entry = project.entry_of(word)
    is_respelled = entry and isinstance(word.entry, int) and answer_of(entry.word, project.spelling) != word.answer
    return None if is_respelled else entry


def lacks_clue(project: Project, word: Placement) -> bool:
    entry = current_entry(project, word)
    return entry is None or not entry.is_clued


def place_names(grid: Crossword) -> dict[Placement, str]:
    """As in '17 Across', in the order of the clues."""
    numbers = cell_numbers(grid)
    words = sorted(grid.placements, key=lambda word: (word.direction, word.row, word.column))
    return {word: f"{numbers[word.row, word.column]} {word.direction.title()}" for word in words}


@lru_cache(maxsize=2)  # the window asks more than once after each keystroke
def broken_rules(grid: Crossword, kind: str) -> tuple[Problem, ...]:
    names = place_names(grid)
    return (
        *_broken_symmetry(grid),
        *_cut_off_squares(grid),
        *_faulty_places(grid, names, fully_crossed=not is_lattice(kind)),
        *_repeats(names),
    )


def _broken_symmetry(grid: Crossword) -> Iterator[Problem]:
    white = grid.letters()
    if lone := tuple(sorted(grid.partner_of(cell) for cell in white if grid.partner_of(cell) not in white)):
        yield Problem("rule", f"{counted(len(lone), 'block has', 'blocks have')} no partner in the symmetry.", lone)


def _cut_off_squares(grid: Crossword) -> Iterator[Problem]:
    pieces = sorted(_pieces(grid.letters()), key=len)
    if cut_off := tuple(sorted(cell for piece in pieces[:-1] for cell in piece)):
        yield Problem("rule", f"Blocks cut {counted(len(cut_off), 'square')} off from the rest of the grid.", cut_off)


def _pieces(cells: Collection[Cell]) -> Iterator[list[Cell]]:
    unreached = set(cells)
    while unreached:
        piece = [min(unreached)]
        unreached.remove(piece[0])
        for row, column in piece:  # which grows as it is read
            beside = unreached & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            unreached -= beside
            piece += beside
        yield piece


def _faulty_places(grid: Crossword, names: dict[Placement, str], fully_crossed: bool) -> Iterator[Problem]:
    words_at = Counter(cell for word in grid.placements for cell in word.cells)
    for word, name in names.items():
        if len(word.answer) < SHORTEST_ANSWER:
            yield Problem("rule", f"{name} has only two squares; an answer needs three.", tuple(word.cells), word)
            continue
        runs = (list(run) for count, run in groupby(word.cells, words_at.__getitem__) if count == 1)
        if lone := tuple(cell for run in runs if fully_crossed or run[1:] for cell in run):
            which = counted(len(lone), "square") if fully_crossed else "squares side by side"
            yield Problem("rule", f"{name} has {which} that no word crosses.", lone, word)


def _repeats(names: dict[Placement, str]) -> Iterator[Problem]:
    places: dict[str, list[Placement]] = {}
    for word in names:
        places.setdefault(word.answer, []).append(word)
    for answer, words in places.items():
        if words[1:] and BLANK not in answer:
            cells = tuple(cell for word in words for cell in word.cells)
            where = listed([names[word] for word in words], MOST_NAMED)
            yield Problem("rule", f"{answer} is in the grid more than once, at {where}.", cells, words[-1])
