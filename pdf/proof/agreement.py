"""Reads numbers, clues and keys back from the pages' marks, and compares them with the puzzles."""

import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.grid import Cell, Grid, Placement
from model.puzzles.numbering import cell_numbers, clues_of
from pdf.layout.book import Book
from pdf.layout.listing import shows_clues
from pdf.marks import Box, Page, Text
from pdf.proof.finding import Finding
from pdf.text.fonts import CAP_HEIGHT, printable, width_of

SHORTEST_PIECE = 4  # characters; a clue's number alone is never left on the page before


class Lattice(Struct, frozen=True):
    """The middle of the top left square's text, and the distance between squares."""

    x: float
    y: float
    cell: float


def disagreements(project: Project, book: Book) -> Iterator[tuple[str, Finding]]:
    for index, puzzle in enumerate(project.puzzles):
        grid, key, spread = book.puzzle_pages[index], book.solution_pages[index], book.clue_pages[index]
        shown = {cell: str(n) for cell, n in cell_numbers(puzzle).items()} or puzzle.body.letters()
        wrong = []
        if not any(_lattices(book.pages[grid - 1], shown)):
            wrong.append((grid, "the grid's numbers are wrong" if puzzle.is_crossword else "the letters are wrong"))
        if name := _misprinted(project, puzzle, [book.pages[number - 1] for number in spread]):
            wrong.append((spread[0], f"{name} is missing or wrong"))
        if not _has_key(book.pages[key - 1], puzzle):
            wrong.append((key, "the solution does not match it"))
        for page, what in wrong[:1]:
            message = f"Puzzle {index + 1} would be misprinted: {what}. Try another page size or look."
            yield str(index + 1), Finding("fault", message, page=page, puzzle=index)


def _texts(page: Page) -> list[Text]:
    return [mark for mark in page.marks if isinstance(mark, Text)]


def _lattices(page: Page, wanted: Mapping[Cell, str]) -> Iterator[Lattice]:
    """Each run of marks that says just this, in reading order, with every text in its own square."""
    cells = sorted(wanted)
    tokens, texts = [printable(wanted[cell]) for cell in cells], _texts(page)
    printed = [text.text for text in texts]
    for start, first in enumerate(printed):
        if first == tokens[0] and printed[start : start + len(tokens)] == tokens:
            points = [_middle(text) for text in texts[start : start + len(tokens)]]
            (row, column), (x, y) = cells[0], points[0]
            far = max(range(len(cells)), key=lambda i: math.dist(cells[i], cells[0]))
            size = math.dist(points[far], points[0]) / math.dist(cells[far], cells[0]) if far else 1
            places = ((x + (c - column) * size, y + (r - row) * size) for r, c in cells)
            if size and max(map(math.dist, places, points)) < size * 0.1:
                yield Lattice(x - column * size, y - row * size, size)


def _middle(text: Text) -> tuple[float, float]:
    """Letters are centred in their squares, and numbers start at the left."""
    across = 0 if text.text.isdigit() else width_of(text.text, text.font, text.size) / 2
    return text.x + across, text.y - CAP_HEIGHT * text.size / 2


def _has_key(page: Page, puzzle: Puzzle[Grid]) -> bool:
    lattices = _lattices(page, puzzle.body.letters())
    if puzzle.is_crossword:
        return any(lattices)
    rings = [mark for mark in page.marks if isinstance(mark, Box) and mark.radius and mark.stroke is not None]
    return any(all(_is_ringed(word, lattice, rings) for word in puzzle.body.placements) for lattice in lattices)


def _is_ringed(word: Placement, lattice: Lattice, rings: Sequence[Box]) -> bool:
    (down, across), steps, cell = word.direction.step, len(word.answer) - 1, lattice.cell
    x, y = lattice.x + (word.column + across * steps / 2) * cell, lattice.y + (word.row + down * steps / 2) * cell
    angle, length = round(math.degrees(math.atan2(down, across))), (steps * math.hypot(down, across) + 1) * cell
    return any(
        (ring.angle - angle) % 180 == 0
        and abs(ring.width - length) < cell / 2
        and math.dist((ring.x + ring.width / 2, ring.y + ring.height / 2), (x, y)) < cell / 4
        for ring in rings
    )


def _misprinted(project: Project, puzzle: Puzzle[Grid], pages: Sequence[Page]) -> str:
    """The first clue that is not printed whole, after its number and in its turn. Line breaks are not compared."""
    pieces = ((n, "".join(text.text.split())) for n, page in enumerate(pages) for text in _texts(page))
    clued = shows_clues(project, puzzle)
    for clue in clues_of(project, puzzle):
        text = f"{clue.number} {clue.text or clue.entry.word}" if clued else clue.entry.word
        if not _read_past("".join(printable(text).split()), pieces):
            return f"{clue.number} {clue.placement.direction}" if puzzle.is_crossword else clue.placement.answer
    return ""


def _read_past(wanted: str, pieces: Iterator[tuple[int, str]]) -> bool:
    """Takes pieces until a run of them spells this. The run may break off on one page and resume on a later one."""
    starts, running, reached, current = {0}, set[int](), set[int](), -1  # all but the last hold offsets into `wanted`
    for page, piece in pieces:
        if page != current:
            starts, current = starts | {offset for offset in reached if offset >= SHORTEST_PIECE}, page
        running = {offset + len(piece) for offset in starts | running if wanted.startswith(piece, offset)}
        if len(wanted) in running:
            return True
        reached |= running
    return False
