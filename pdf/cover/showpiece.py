"""One of the book's own puzzles, partly solved."""

import math
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from model.clue_squares import SQUARE_EMS
from model.figure import Diagram
from model.manuscript import Manuscript
from model.puzzles.grid import Cell
from model.words.answers import Spelling
from model.words.rude import rude_words_in
from pdf.cover.schemes import Scheme
from pdf.cover.zone import Zone, turned
from pdf.diagram import GridStyle, diagram_marks
from pdf.kdp import SMALLEST_TYPE_POINTS
from pdf.marks import WHITE, Colour, Mark
from pdf.text.fonts import SANS_BOLD

MOST_SQUARES = 15  # a side; of a larger grid only a part is shown
SMALLEST_CELL = 11.5  # points; the least that holds a legible letter
SMALLEST_NUMBERED_CELL = 21
SCATTER = 6  # one empty square in this many is filled in, in a puzzle with no words
CLUE_SQUARE = SQUARE_EMS * SMALLEST_TYPE_POINTS  # the least that holds a legible clue
FEWEST_WITH_CLUES = 4  # squares a side
CANDIDATES = 40  # of each kind
MOST_WRITTEN, MOST_RINGED, MOST_LIT = 7, 5, 2  # words

Word = tuple[Cell, ...]


class Showpiece(Struct, frozen=True):
    blank: Diagram
    solved: Diagram
    family: str  # puzzles of one family look alike
    spelling: Spelling


def showpieces(manuscript: Manuscript) -> tuple[Showpiece, ...]:
    """The two fullest, squarest grids; from a mixed book, the best of each kind."""
    families: dict[str, list[int]] = {}
    for index, puzzle in enumerate(manuscript.project.puzzles):
        families.setdefault(puzzle.body.book_title, []).append(index)
    best = [_best_two(manuscript, family, indices[:CANDIDATES]) for family, indices in families.items()]
    best.sort(key=lambda pieces: (bool(pieces[0].blank.row_gap), not pieces[0].blank.has_boxes))
    ranked = [pieces[0] for pieces in best] if best[1:] else best[0]
    return tuple(ranked) if best[1:] else (ranked[0], ranked[1 % len(ranked)])


def _best_two(manuscript: Manuscript, family: str, indices: Sequence[int]) -> list[Showpiece]:
    spelling, solved = manuscript.project.spelling, {index: manuscript.solutions[index].diagram for index in indices}
    best = sorted(indices, key=lambda index: _appeal(solved[index], spelling), reverse=True)[:2]
    return [Showpiece(manuscript.figures[index].diagram, solved[index], family, spelling) for index in best]


def _appeal(solved: Diagram, spelling: Spelling) -> tuple[bool, float]:
    polite = not any(_is_rude(word, solved, spelling) for word in solved.words)
    return polite, len(solved.squares) / max(solved.width, solved.depth, 9) ** 2


def _is_rude(word: Word, solved: Diagram, spelling: Spelling) -> bool:
    return bool(rude_words_in("".join(solved.squares[cell].letter for cell in word), spelling))


def card(piece: Showpiece, area: Zone, scheme: Scheme, angle: float = 0, shadow: Colour | None = None) -> list[Mark]:
    """The grid on a white sheet as large as the area allows."""
    rim = min(area.width, area.height) * 0.035
    part = _excerpt(piece, area.inset(rim))
    area = area.inset(rim).fitting(part.blank.width, part.blank.depth).inset(-rim)
    marks: list[Mark] = [] if shadow is None else [area.shifted(rim * 0.5, rim * 0.7).filled(shadow, rim * 0.6)]
    sheet = area.filled(WHITE, rim * 0.6)
    if piece.blank.row_gap:  # with no frame of its own, it would melt into a sheet behind it
        sheet = replace(sheet, stroke=scheme.deep, line_width=max(0.75, rim * 0.12))
    marks += (sheet, *_drawn(part, part is piece, area.inset(rim), scheme, loose=False))
    return turned(marks, angle, area.hub)


def loose_grid(piece: Showpiece, room: Zone, scheme: Scheme) -> list[Mark]:
    """A loose diagram's squares alone, to go on any colour."""
    part = _excerpt(piece, room)
    return _drawn(part, part is piece, room, scheme, loose=True)


def _drawn(part: Showpiece, is_whole: bool, room: Zone, scheme: Scheme, loose: bool) -> list[Mark]:
    diagram = _partly_solved(part)
    if loose:
        diagram = replace(diagram, blocks=frozenset(), framed=False)
    elif diagram.loose:  # on a card, solid blocks give the cover its colour
        places = {(row, column) for row in range(diagram.height) for column in range(diagram.width)}
        diagram = replace(diagram, blocks=frozenset(places.difference(diagram.squares)), framed=True)
    area = room.fitting(diagram.width, diagram.depth)
    cell = area.width / diagram.width
    numbered = is_whole and cell >= SMALLEST_NUMBERED_CELL and bool(diagram.numbers())
    style = GridStyle(
        letter_size=max(SMALLEST_TYPE_POINTS, cell * (0.56 if numbered else 0.66)),
        number_size=max(SMALLEST_TYPE_POINTS, cell * 0.22) if numbered else 0,
        blocks=scheme.deep,
        ink=scheme.deep,
        paper=WHITE if loose else None,
        shade=scheme.highlight,
        font=SANS_BOLD,
        line_width=max(0.75, cell * (0.06 if loose else 0.035)),
        frame_width=max(1.5, cell * 0.08),
        smallest_clue=SMALLEST_TYPE_POINTS,
        clue_shade=scheme.highlight if cell >= CLUE_SQUARE else scheme.deep,
    )
    return diagram_marks(diagram, area.x, area.y, cell, style)


def _partly_solved(piece: Showpiece) -> Diagram:
    blank, solved = piece.blank, piece.solved
    polite = tuple(word for word in solved.words if not _is_rude(word, solved, piece.spelling))
    most = min(len(polite), MOST_RINGED if solved.rings else MOST_WRITTEN, max(2, len(solved.words) // 3))
    words: Sequence[Word] = _chosen_words(polite, most, solved.width, solved.height, bool(solved.rings))
    if solved.rings:
        return replace(blank, rings=tuple((word[0], word[-1]) for word in words))
    if not solved.words:  # such as a sudoku: a scattering of single squares
        words = [(cell,) for cell, square in sorted(blank.squares.items()) if not square.letter][1::SCATTER]
    lit = {cell for word in (words[:MOST_LIT] if solved.words else words) for cell in word}
    if blank.has_clue_squares:  # they have the colour already
        lit = set()
    written = {
        cell: replace(blank.squares[cell], letter=solved.squares[cell].letter, shaded=cell in lit)
        for word in words
        for cell in word
        if cell in blank.squares
    }
    return replace(blank, squares={**blank.squares, **written})


@lru_cache(maxsize=16)  # a cover tries the same grid at dozens of sizes
def _chosen_words(words: tuple[Word, ...], count: int, width: int, height: int, are_ringed: bool) -> tuple[Word, ...]:
    """A few long words near the middle, as a solver would have them: crossing if written, apart if ringed."""

    def merit(word: Word) -> tuple[bool, bool, float]:
        row, column = word[len(word) // 2]
        off_centre = abs(row - height * 0.42) + abs(column - width * 0.45)
        crosses = not taken.isdisjoint(_path(word))
        turns = _heading(word) != (_heading(chosen[-1]) if chosen else (1, 0))
        return crosses != are_ringed, turns, len(word) - off_centre * 0.6

    chosen: list[Word] = []
    taken: set[tuple[float, float]] = set()
    for _ in range(count):
        chosen.append(max((word for word in words if word not in chosen), key=merit))
        taken.update(_path(chosen[-1]))
    return tuple(chosen)


def _heading(word: Word) -> Cell:
    second = word[min(1, len(word) - 1)]
    return second[0] - word[0][0], second[1] - word[0][1]


def _path(word: Word) -> list[tuple[float, float]]:
    """In half steps, since two diagonals can cross between squares."""
    (row, column), (down, across) = word[0], _heading(word)
    return [(row + down * n / 2, column + across * n / 2) for n in range(2 * len(word) - 1)]


def _excerpt(piece: Showpiece, room: Zone) -> Showpiece:
    """The part with the most whole words, of a grid too large to be legible in this room."""
    whole = piece.solved
    most = max(1, min(MOST_SQUARES, int(min(room.width, room.height) / SMALLEST_CELL)))
    if whole.has_written_clues and (legible := int(min(room.width, room.height) / CLUE_SQUARE)) >= FEWEST_WITH_CLUES:
        most = legible
    if whole.row_gap:
        return _rewrapped(piece, most)
    width, height = min(most, whole.width), min(most, whole.height)
    if (width, height) == (whole.width, whole.height):
        return piece
    ends = [(word[0], word[-1], len(word)) for word in whole.words]

    def whole_letters(corner: Cell) -> int:
        rows, columns = range(corner[0], corner[0] + height), range(corner[1], corner[1] + width)
        return sum(n for a, b, n in ends if a[0] in rows and b[0] in rows and a[1] in columns and b[1] in columns)

    corners = ((r, c) for r in range(whole.height - height + 1) for c in range(whole.width - width + 1))
    corner = max(corners, key=whole_letters)
    blank, solved = (_cropped(diagram, corner, width, height) for diagram in (piece.blank, whole))
    return replace(piece, blank=blank, solved=solved)


def _rewrapped(piece: Showpiece, most: int) -> Showpiece:
    """Lines of letters, broken again between words to make a square of at most this many places a side."""
    blank = piece.blank
    runs = [run for run in _runs(blank) if len(run) <= most] or [_runs(blank)[0][:most]]
    is_sentence = any(square.caption for square in blank.squares.values())
    if is_sentence:
        letters = sum(len(run) + 1 for run in runs)
        most = min(most, max(*map(len, runs), round(math.sqrt(letters * (1 + blank.row_gap)) * 1.15)))
    elif blank.width <= most and blank.depth <= most:
        return piece
    lines: list[list[Cell | None]] = []
    for run in runs:
        last = lines[-1][-1] if lines else None
        if last and len(lines[-1]) + 1 + len(run) <= most and (is_sentence or last[0] == run[0][0]):
            lines[-1] += (None, *run)
        else:
            lines.append([*run])
    lines = lines[: max(1, int(most * 1.15 / (1 + blank.row_gap)))]
    width = max(map(len, lines))
    moved = {
        cell: (row, column)
        for row, line in enumerate(lines)
        for column, cell in enumerate(line, (width - len(line)) // 2 if is_sentence else 0)
        if cell
    }
    answers = runs if is_sentence else piece.solved.words
    words = tuple(tuple(map(moved.__getitem__, word)) for word in answers if all(cell in moved for cell in word))

    def rearranged(diagram: Diagram) -> Diagram:
        squares = {place: diagram.squares[cell] for cell, place in moved.items()}
        return Diagram(width, len(lines), squares, words=words, row_gap=diagram.row_gap)

    return replace(piece, blank=rearranged(blank), solved=rearranged(piece.solved))


def _runs(diagram: Diagram) -> list[Word]:
    """The unbroken stretches of squares along the rows."""
    runs: list[Word] = []
    for row, column in sorted(diagram.squares):
        if runs and runs[-1][-1] == (row, column - 1):
            runs[-1] += ((row, column),)
        else:
            runs.append(((row, column),))
    return runs


def _cropped(diagram: Diagram, corner: Cell, width: int, height: int) -> Diagram:
    def clipped(point: Cell) -> Cell:
        return min(max(point[0] - top, 0), height), min(max(point[1] - left, 0), width)

    top, left = corner
    moved = {(top + row, left + column): (row, column) for row in range(height) for column in range(width)}
    words = [word for word in diagram.words if all(cell in moved for cell in word)]
    return replace(
        diagram,
        width=width,
        height=height,
        squares={moved[cell]: square for cell, square in diagram.squares.items() if cell in moved},
        blocks=frozenset(moved[cell] for cell in diagram.blocks if cell in moved),
        bars=tuple(bar for start, end in diagram.bars if len(set(bar := (clipped(start), clipped(end)))) == 2),
        rings=tuple((moved[first], moved[last]) for first, last in diagram.rings if first in moved and last in moved),
        words=tuple(tuple(moved[cell] for cell in word) for word in words),
    )
