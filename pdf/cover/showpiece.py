"""One of the book's own grids, partly solved."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.grid import Direction, Grid, Placement
from model.puzzles.word_search import WordSearch
from model.words.rude import rude_words_in
from pdf.cover.schemes import Scheme
from pdf.cover.zone import Zone, turned
from pdf.kdp import SMALLEST_TYPE_POINTS
from pdf.layout.grid import GridStyle, grid_marks
from pdf.marks import WHITE, Box, Colour, Mark, Text
from pdf.text.fonts import SANS_BOLD

MOST_SQUARES = 15  # a side; of a larger grid only a part is shown
SMALLEST_CELL = 11.5  # points; the least that holds a legible letter
SMALLEST_NUMBERED_CELL = 21
CANDIDATES = 40


def showpieces(puzzles: Sequence[Puzzle[Grid]]) -> tuple[Puzzle[Grid], Puzzle[Grid]]:
    """The two fullest, squarest grids; from a mixed book, a crossword and a word search."""
    crosswords = sorted([p for p in puzzles if p.is_crossword][:CANDIDATES], key=_appeal, reverse=True)
    searches = sorted([p for p in puzzles if not p.is_crossword][:CANDIDATES], key=_appeal, reverse=True)
    ranked = crosswords[: 1 if searches else 2] + searches
    return ranked[0], ranked[1 % len(ranked)]


def _appeal(puzzle: Puzzle[Grid]) -> tuple[bool, float]:
    polite = not any(rude_words_in(placement.answer) for placement in puzzle.body.placements)
    return polite, len(puzzle.body.letters()) / max(puzzle.body.width, puzzle.body.height, 9) ** 2


def card(
    puzzle: Puzzle[Grid], area: Zone, scheme: Scheme, angle: float = 0, shadow: Colour | None = None
) -> list[Mark]:
    """The grid on a white sheet as large as the area allows."""
    rim = min(area.width, area.height) * 0.035
    part = _excerpt(puzzle, area.inset(rim))
    area = area.inset(rim).fitting(part.body.width, part.body.height).inset(-rim)
    marks: list[Mark] = [] if shadow is None else [area.shifted(rim * 0.5, rim * 0.7).filled(shadow, rim * 0.6)]
    marks += (area.filled(WHITE, rim * 0.6), *_drawn(part, part == puzzle, area.inset(rim), scheme, loose=False))
    return turned(marks, angle, area.hub)


def loose_grid(puzzle: Puzzle[Grid], room: Zone, scheme: Scheme) -> list[Mark]:
    """A crossword's squares alone, to go on any colour."""
    part = _excerpt(puzzle, room)
    return _drawn(part, part == puzzle, room, scheme, loose=True)


def _drawn(part: Puzzle[Grid], whole: bool, room: Zone, scheme: Scheme, loose: bool) -> list[Mark]:
    area = room.fitting(part.body.width, part.body.height)
    cell = area.width / part.body.width
    numbered = whole and cell >= SMALLEST_NUMBERED_CELL
    style = GridStyle(
        letter_size=max(SMALLEST_TYPE_POINTS, cell * (0.56 if numbered and part.is_crossword else 0.66)),
        number_size=max(SMALLEST_TYPE_POINTS, cell * 0.22) if numbered else 0,
        blocks=None if loose else scheme.deep,
        ink=scheme.deep,
        paper=WHITE if loose else None,
        shade=scheme.highlight,
        font=SANS_BOLD,
        line_width=max(0.75, cell * (0.06 if loose else 0.035)),
        frame_width=max(1.5, cell * 0.08),
    )
    solved = _solved([p for p in part.body.placements if p.answer.isalpha() and not rude_words_in(p.answer)], part)
    if not part.is_crossword:
        return grid_marks(
            replace(part, body=replace(part.body, placements=tuple(solved))), area.x, area.y, cell, style, solved=True
        )
    marks = grid_marks(part, area.x, area.y, cell, style, given={square for p in solved for square in p.cells})
    lit = [
        Box(area.x + column * cell, area.y + row * cell, cell, cell, scheme.highlight, scheme.deep, style.line_width)
        for placement in solved[:2]
        for row, column in placement.cells
    ]
    return [*(m for m in marks if not isinstance(m, Text)), *lit, *(m for m in marks if isinstance(m, Text))]


def _solved(words: Sequence[Placement], puzzle: Puzzle[Grid]) -> list[Placement]:
    """A few long words near the middle, as a solver would have them: crossing in a crossword, apart in a search."""

    def merit(word: Placement) -> tuple[bool, bool, float]:
        row, column = word.cells[len(word.answer) // 2]
        off_centre = abs(row - puzzle.body.height * 0.42) + abs(column - puzzle.body.width * 0.45)
        crosses = not taken.isdisjoint(_path(word))
        turns = word.direction is not (chosen[-1].direction if chosen else Direction.DOWN)
        return crosses == puzzle.is_crossword, turns, len(word.answer) - off_centre * 0.6

    chosen: list[Placement] = []
    taken: set[tuple[float, float]] = set()
    for _ in range(min(len(words), 7 if puzzle.is_crossword else 5, max(2, len(puzzle.body.placements) // 3))):
        chosen.append(max((word for word in words if word not in chosen), key=merit))
        taken.update(_path(chosen[-1]))
    return chosen


def _path(word: Placement) -> list[tuple[float, float]]:
    """In half steps, since two diagonals can cross between squares."""
    down, across = word.direction.step
    return [(word.row + down * n / 2, word.column + across * n / 2) for n in range(2 * len(word.answer) - 1)]


def _excerpt(puzzle: Puzzle[Grid], room: Zone) -> Puzzle[Grid]:
    return _best_part(puzzle, max(1, min(MOST_SQUARES, int(min(room.width, room.height) / SMALLEST_CELL))))


@lru_cache(maxsize=16)  # a front is drawn at several sizes before one is chosen
def _best_part(puzzle: Puzzle[Grid], most: int) -> Puzzle[Grid]:
    """The part with the most whole words. A word that its edge cuts keeps its squares, under no answer."""
    if max(puzzle.body.width, puzzle.body.height) <= most:
        return puzzle
    width, height = min(most, puzzle.body.width), min(most, puzzle.body.height)
    ends = [(p.cells[0], p.cells[-1], len(p.answer)) for p in puzzle.body.placements]

    def whole_letters(corner: tuple[int, int]) -> int:
        rows, columns = range(corner[0], corner[0] + height), range(corner[1], corner[1] + width)
        return sum(n for a, b, n in ends if a[0] in rows and b[0] in rows and a[1] in columns and b[1] in columns)

    corners = ((r, c) for r in range(puzzle.body.height - height + 1) for c in range(puzzle.body.width - width + 1))
    top, left = max(corners, key=whole_letters)
    placements = []
    for p in puzzle.body.placements:
        inside = [(r - top, c - left) for r, c in p.cells if 0 <= r - top < height and 0 <= c - left < width]
        if inside:
            answer = p.answer if len(inside) == len(p.answer) else "?" * len(inside)
            placements.append(Placement(answer, *inside[0], p.direction, p.entry))
    placements.sort(key=lambda p: p.answer.isalpha())  # where they cross, the whole word's letter counts
    rows = tuple(row[left : left + width] for row in getattr(puzzle.body, "rows", ())[top : top + height])
    return Puzzle(
        puzzle.kind,
        WordSearch(width, height, tuple(placements), rows) if rows else Crossword(width, height, tuple(placements)),
    )
