"""Reads numbers, letters, clues and keys back from the pages' marks, and compares them with the figures."""

import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from model.clue_squares import as_printed, with_clues_listed
from model.figure import Diagram, Figure, Item
from model.manuscript import Manuscript
from model.puzzles.grid import Cell
from model.text.italics import pieces_of
from pdf.area import Area
from pdf.layout.book import Book
from pdf.marks import Box, Page, Text
from pdf.proof.clue_squares import misprinted_clue
from pdf.proof.finding import Finding
from pdf.proof.square_marks import has_marks, misdrawn
from pdf.text.fonts import CAP_HEIGHT, SANS_BOLD, SANS_ITALIC, SERIF_ITALIC, printable, width_of

SHORTEST_PIECE = 4  # characters; a clue's number alone is never left on the page before
# Where in its square the middle of a number and of a letter is, in squares from the top left corner.
NUMBER_PLACE, LETTER_PLACE = (0.05, 0.2), (0.5, 0.56)

Point = tuple[float, float]


class Lattice(Struct, frozen=True):
    """The middle of the top left square's text, and the distance between squares."""

    x: float
    y: float
    cell: float

    def first_square(self, place: Point) -> Area:
        return Area(self.x - place[0] * self.cell, self.y - place[1] * self.cell, self.cell, self.cell)


def disagreements(manuscript: Manuscript, book: Book) -> Iterator[tuple[str, Finding]]:
    for index, (figure, solution) in enumerate(zip(manuscript.figures, manuscript.solutions, strict=True)):
        grid, key, spread = book.puzzle_pages[index], book.solution_pages[index], book.clue_pages[index]
        wrong = [(grid, what) for what in _diagram_faults(book.pages[grid - 1], figure.diagram)]
        if figure.diagram.has_clue_squares:
            figure, is_listed = _as_found(figure, book.pages[grid - 1])
            if text := misprinted_clue(book.pages[grid - 1], figure, is_listed):
                wrong.append((grid, f"the clue “{text}” is not whole in its square, or its arrow is wrong"))
            figure = figure if is_listed else as_printed(figure, math.inf, 0)
        if name := _misprinted(figure, [book.pages[number - 1] for number in spread]):
            wrong.append((spread[0], f"{name} is missing or wrong"))
        elif name := _unslanted(figure, [book.pages[number - 1] for number in spread]):
            wrong.append((spread[0], f"the italics of “{name}” are missing"))
        if not _has_key(book.pages[key - 1], solution):
            wrong.append((key, "the solution does not match it"))
        for page, what in wrong[:1]:
            message = f"Puzzle {index + 1} would be misprinted: {what}. Try another page size or look."
            yield str(index + 1), Finding("fault", message, page=page, puzzle=index)


def listed_clues(manuscript: Manuscript, book: Book) -> Iterator[tuple[str, Finding]]:
    """Puzzles whose clues were meant for their squares. Large print always lists them, and needs no warning."""
    for index, figure in enumerate(() if manuscript.project.book.large_print else manuscript.figures):
        page = book.puzzle_pages[index]
        if figure.diagram.has_clue_squares and _as_found(figure, book.pages[page - 1])[1]:
            why = "a clue is too long for its square. Shorten that clue"
            if figure.diagram.has_written_clues:
                why = "its squares would be too small to hold them. Use a larger page or a shorter introduction"
            message = f"The clues of puzzle {index + 1} are in a list, because {why}, or make the puzzle again."
            yield str(index + 1), Finding("warning", message, page=page, puzzle=index)


def _as_found(figure: Figure, page: Page) -> tuple[Figure, bool]:
    """The figure in the form that the page has it, and whether that is with numbers in the squares."""
    numbers = {text.text for text in _texts(page) if text.font == SANS_BOLD}
    listed = with_clues_listed(figure)
    return (listed, True) if all(item.label in numbers for item in listed.items) else (figure, False)


def _diagram_faults(page: Page, diagram: Diagram) -> Iterator[str]:
    if (numbers := diagram.numbers()) and not any(_lattices(page, diagram, numbers, centred=False)):
        yield "the grid's numbers are wrong"
    elif len(numbers) > 1 and has_marks(diagram):
        firsts = (each.first_square(NUMBER_PLACE) for each in _lattices(page, diagram, numbers, centred=False))
        if what := min(misdrawn(page, diagram, first, may_shorten=False) for first in firsts):
            yield what
    captions = {cell: square.caption for cell, square in diagram.squares.items() if square.caption}
    for texts in filter(None, (_single_letters(diagram), captions)):
        if not any(_lattices(page, diagram, texts)):
            yield "the letters are wrong"


def _single_letters(diagram: Diagram) -> dict[Cell, str]:
    return {cell: letter for cell, letter in diagram.letters().items() if not diagram.squares[cell].is_rebus}


def _texts(page: Page) -> list[Text]:
    return [mark for mark in page.marks if isinstance(mark, Text)]


def _lattices(page: Page, diagram: Diagram, wanted: Mapping[Cell, str], centred: bool = True) -> Iterator[Lattice]:
    """Each run of marks that says just this, in reading order, with every text in its own square."""
    cells = sorted(wanted)
    tokens, texts = [printable(wanted[cell]) for cell in cells], _texts(page)
    places = [(column, diagram.top_of(row)) for row, column in cells]
    far = max(range(len(places)), key=lambda i: math.dist(places[i], places[0]))
    printed = [text.text for text in texts]
    for start, first in enumerate(printed):
        if first == tokens[0] and printed[start : start + len(tokens)] == tokens:
            points = [_anchor(text, centred) for text in texts[start : start + len(tokens)]]
            size = math.dist(points[far], points[0]) / math.dist(places[far], places[0]) if far else 1
            x, y = points[0][0] - places[0][0] * size, points[0][1] - places[0][1] * size
            expected = ((x + across * size, y + down * size) for across, down in places)
            if size and max(map(math.dist, expected, points)) < size * 0.1:
                yield Lattice(x, y, size)


def _anchor(text: Text, centred: bool) -> Point:
    across = width_of(text.text, text.font, text.size) / 2 if centred else 0
    return text.x + across, text.y - CAP_HEIGHT * text.size / 2


def _has_key(page: Page, solution: Figure) -> bool:
    diagram, letters = solution.diagram, _single_letters(solution.diagram)
    if has_marks(diagram):
        # A rebus may be cut short in its square, so long as the note beside the key has all of it.
        is_noted = not _misprinted(Figure(diagram, (Item("paragraph", solution.note),)), [page])
        if len(letters) < 2:  # too few to find the grid by
            return is_noted
        firsts = (each.first_square(LETTER_PLACE) for each in _lattices(page, diagram, letters))
        return any(not misdrawn(page, diagram, first, may_shorten=is_noted) for first in firsts)
    rings = [mark for mark in page.marks if isinstance(mark, Box) and mark.radius and mark.stroke is not None]
    lattices = _lattices(page, diagram, letters)
    return any(all(_is_ringed(*ends, lattice, rings) for ends in diagram.rings) for lattice in lattices)


def _is_ringed(first: Cell, last: Cell, lattice: Lattice, rings: Sequence[Box]) -> bool:
    down, across, cell = last[0] - first[0], last[1] - first[1], lattice.cell
    x, y = lattice.x + (first[1] + across / 2) * cell, lattice.y + (first[0] + down / 2) * cell
    angle, length = round(math.degrees(math.atan2(down, across))), (math.hypot(down, across) + 1) * cell
    return any(
        (ring.angle - angle) % 180 == 0
        and abs(ring.width - length) < cell / 2
        and math.dist((ring.x + ring.width / 2, ring.y + ring.height / 2), (x, y)) < cell / 4
        for ring in rings
    )


def _misprinted(figure: Figure, pages: Sequence[Page]) -> str:
    """The first item that is not printed whole, after its number and in its turn. Line breaks are not compared."""
    pieces = ((n, "".join(text.text.split())) for n, page in enumerate(pages) for text in _texts(page))
    heading = ""
    for item in figure.items:
        if item.role == "heading":
            heading = item.text
        elif not _read_past("".join(printable(_wording(item)).split()), pieces):
            return f"{item.label} {heading.lower()}" if heading and item.label else f"“{item.text}”"
    return ""


def _unslanted(figure: Figure, pages: Sequence[Page]) -> str:
    """The first italic piece of a clue whose letters are not printed in italics, in their turn."""
    pieces = [piece for item in figure.items if item.italics for piece in pieces_of(item.text, item.italics)]
    slanted = (text.text for page in pages for text in _texts(page) if text.font in (SERIF_ITALIC, SANS_ITALIC))
    printed = (character for text in slanted for character in text)
    for piece in (piece for piece, is_italic in pieces if is_italic):
        # Another font, which has no italic, may stand in for a rarer character.
        if not all(each in printed for each in printable(piece) if each.isascii() and each.isalnum()):
            return piece
    return ""


def _wording(item: Item) -> str:
    return item.label if item.picture and item.role == "clue" else f"{item.full_label} {item.text}"


def _read_past(wanted: str, pieces: Iterator[tuple[int, str]]) -> bool:
    """Takes pieces until a run of them spells this. The run may break off on one page and resume on a later one."""
    starts, running, reached, current = {0}, set[int](), set[int](), -1  # all but the last hold offsets into `wanted`
    for page, piece in pieces:
        if page != current:
            starts, current = starts | {offset for offset in reached if offset >= SHORTEST_PIECE}, page
        readings = {piece, piece.removesuffix("-") or piece}  # the hyphen may be that of a broken word
        running = {at + len(each) for at in starts | running for each in readings if wanted.startswith(each, at)}
        if len(wanted) in running:
            return True
        reached |= running
    return False
