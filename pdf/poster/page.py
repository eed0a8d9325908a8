"""Lays out a poster: photograph, title and message, then the grid as large as its clues allow."""

import io
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from model.art.images import opaque, upright_size
from model.clue_squares import SQUARE_EMS
from model.errors import Refusal
from model.figure import Diagram, Figure
from model.project import Project
from model.settings.attachment import Attachment
from model.settings.poster import PosterSize
from model.text.phrasing import counted
from pdf.cover.lettering import Pen, line_block
from pdf.cover.picture import ABOVE_MIDDLE, pixels_for
from pdf.cover.zone import Block, Zone, stacked
from pdf.diagram import GridStyle, diagram_marks, has_letters_under_numbers
from pdf.inks import mixed
from pdf.kdp import INCH, MILLIMETRE
from pdf.marks import WHITE, Box, Page, Picture
from pdf.poster.lists import ListSetter
from pdf.poster.styles import SCRIPT, STYLES, Palette, Style, palette_of
from pdf.proof.content import unprintable
from pdf.text.fonts import CAP_HEIGHT, fit_lines, printable
from pdf.text.own_font import heading_font

A_SIZES = {"a4": (210, 297), "a3": (297, 420), "a2": (420, 594)}
SMALLEST_TYPE, SMALLEST_CELL, ROOMY_CELL = 7, 13, 20  # points
SMALLEST_SQUARE_TYPE = 5  # points, for clues inside the squares, as in a puzzle magazine
LOWEST_DPI, KEPT_DPI = 150, 300  # a poster is seen from further off than a book
# In hundredths of the page's width.
MARGIN, GAP, LARGEST_TYPE, LARGEST_CELL, PHOTO_HEIGHT = 11.5, 3, 2.3, 8, 23
CELL_TO_TYPE = 2.5  # a square of this many ems suits its clues; with less, the clues give way
NARROWEST_PHOTO, WIDEST_PHOTO = 0.7, 1.8  # width to height; beyond these it is cropped


def page_size(size: PosterSize) -> tuple[float, float]:
    """In points."""
    width, height = (side * MILLIMETRE * INCH for side in A_SIZES[size]) if size in A_SIZES else _inches(size)
    return width, height


def _inches(size: str) -> Iterator[float]:
    return (float(side) * INCH for side in size.split("x"))


def poster_index(project: Project) -> int:
    """Which of the book's puzzles is on the poster."""
    if not project.puzzles:
        raise Refusal("A poster shows one of the puzzles; make them first.")
    if (number := project.poster.puzzle) > len(project.puzzles):
        puzzles = counted(len(project.puzzles), "puzzle")
        raise Refusal(f"There is no puzzle {number} for the poster, since the book has {puzzles}; choose another.")
    return number - 1


def poster_pages(project: Project, figure: Figure, solution: Figure, title: str) -> list[Page]:
    settings, puzzle = project.poster, project.puzzles[poster_index(project)]
    style = STYLES[settings.style]
    style = replace(style, title_font=heading_font(project.book, style.title_font))
    message = settings.message or project.book.subtitle
    if credits := puzzle.credits:  # the note may be needed to solve it
        byline = " · ".join(filter(None, (credits.byline(project.language), credits.copyright)))
        message = "\n".join((message, byline, credits.notes)).strip()
    lists = " ".join((*(item.text for item in figure.items), *figure.word_bank))
    for name, text in (("The poster's title", title), ("The poster's message", message), ("The puzzle", lists)):
        if problem := unprintable(name, text):
            raise Refusal(problem)
    sheet = _Poster(Zone(0, 0, *page_size(settings.size)), style, palette_of(settings.colour.strip() or style.colour))
    if figure.diagram.has_written_clues:  # the list would repeat them
        figure = replace(figure, items=tuple(item for item in figure.items if item.role == "paragraph"))
    if settings.solution == "filled-in":
        figure = replace(figure, diagram=solution.diagram, task="", blanks=None, word_bank=(), note=solution.note)
    pages = [sheet.page(figure, title, message, settings.photo)]
    if settings.solution == "second-page":
        key = Figure(solution.diagram, note=solution.note)
        pages.append(sheet.page(key, title, project.language.say("Solution"), None))
    return pages


class _Poster(Struct, frozen=True):
    paper: Zone
    style: Style
    palette: Palette

    @property
    def unit(self) -> float:
        return self.paper.width / 100

    def page(self, figure: Figure, title: str, message: str, photo: Attachment | None) -> Page:
        u = self.unit
        room = self.paper.inset(MARGIN * u)
        smallest, roomy = SMALLEST_CELL, ROOMY_CELL
        if figure.diagram.has_written_clues:
            smallest, roomy = SQUARE_EMS * SMALLEST_SQUARE_TYPE, SQUARE_EMS * SMALLEST_TYPE
        for scale in (1, 0.8, 0.6):  # a crowded page has a smaller heading
            words = [self._title(title, room, scale), self._message(message, room, scale)]
            heading = stacked([self._photo(photo, room, scale) if photo else Block(), *words], 2.2 * u * scale)
            lists, cell = self._fitted(figure, room.between(room.y + heading.height + GAP * u, room.bottom))
            if cell >= min(roomy, room.width / figure.diagram.width):
                break
        if cell < smallest:
            raise Refusal("The puzzle and its clues do not fit on a poster of this size; choose a larger one.")
        blocks = [block for block in (heading, self._grid(figure.diagram, room, cell), lists) if block.height]
        spare = room.height - stacked(blocks, GAP * u).height
        content = stacked(blocks, GAP * u + min(spare / 4, 4 * u))
        marks = (*self.style.border(self.paper, u, self.palette), *content.within(room))
        return Page(self.paper.width, self.paper.height, marks)

    def _fitted(self, figure: Figure, room: Zone) -> tuple[Block, float]:
        """The lists in the largest type that leaves squares to match it, and the side of those squares."""
        diagram, size = figure.diagram, LARGEST_TYPE * self.unit
        widest = min(room.width / diagram.width, LARGEST_CELL * self.unit)
        while True:
            lists = ListSetter(room, self.style, self.palette, size).block(figure)
            cell = min(widest, (room.height - lists.height - GAP * self.unit * bool(lists.height)) / diagram.depth)
            if cell >= min(widest, size * CELL_TO_TYPE) or size == SMALLEST_TYPE:
                return lists, cell
            size = max(SMALLEST_TYPE, size * 0.96)

    def _title(self, title: str, room: Zone, scale: float) -> Block:
        """A script's flourishes reach well above its capitals and below its baseline."""
        font, largest = self.style.title_font, self.style.title_size * self.unit * scale
        size, lines = fit_lines(title, font, room.width * 0.92, largest * 1.75, largest, SMALLEST_TYPE, 1.15)
        pen = Pen(font, self.palette.strong, size)
        block = stacked((line_block(line, room, pen, size) for line in lines), size * (1.15 - CAP_HEIGHT))
        above, below = (size * 0.12, size * 0.22) if font == SCRIPT else (0, size * 0.15)
        return Block(above + block.height + below, block.at(above)) if lines else Block()

    def _message(self, message: str, room: Zone, scale: float) -> Block:
        """Each line that was typed starts a line, and all are of one size."""
        typed, font = [line for line in message.splitlines() if printable(line)], self.style.message_font
        if not typed:
            return Block()
        largest, height = 2.7 * self.unit * scale**0.5, 11 * self.unit * scale / len(typed)
        width = room.width * 0.88
        size = min(fit_lines(line, font, width, height, largest, SMALLEST_TYPE, 1.4)[0] for line in typed)
        lines = (line for text in typed for line in fit_lines(text, font, width, 0, size, size)[1])
        pen = Pen(font, self.palette.ink, size)
        return stacked((line_block(line, room, pen, size) for line in lines), size * (1.4 - CAP_HEIGHT))

    def _photo(self, photo: Attachment, room: Zone, scale: float) -> Block:
        """In a white mount with a fine line round it."""
        wide, high = upright_size(photo)
        height, mount = PHOTO_HEIGHT * self.unit * scale, 0.8 * self.unit
        width = height * min(max(wide / high, NARROWEST_PHOTO), WIDEST_PHOTO)
        area = Zone(room.centre - width / 2, mount, width, height)
        dpi = min(wide / width, high / height) * INCH
        if dpi < LOWEST_DPI:
            needed = "{} × {}".format(*pixels_for(area, LOWEST_DPI))
            raise Refusal(
                f"“{photo.name}” is {wide} × {high} pixels, which would print blurred on a poster of this size; "
                f"choose a photograph of at least {needed} pixels, or a smaller poster."
            )
        picture = Picture(area.x, area.y, width, height, _jpeg(photo, pixels_for(area, min(dpi, KEPT_DPI))))
        edge = area.inset(-mount)
        frame = Box(edge.x, edge.y, edge.width, edge.height, None, self.palette.colour, 0.16 * self.unit)
        return Block(edge.height + mount, [picture, frame])

    def _grid(self, diagram: Diagram, room: Zone, cell: float) -> Block:
        """A loose grid stands free, with tinted squares and no blocks."""
        palette = self.palette
        if diagram.loose:
            diagram = replace(diagram, blocks=frozenset(), framed=False)
        style = GridStyle(
            letter_size=cell * (0.52 if has_letters_under_numbers(diagram) else 0.62),
            number_size=max(4.5, cell * 0.26),
            blocks=palette.strong,
            ink=palette.ink,
            paper=palette.tint if diagram.loose else None,
            shade=mixed(palette.strong, WHITE, 0.72),
            clue_shade=palette.tint,
            font=self.style.bold_font,
            line_width=max(0.6, cell * 0.025),
            frame_width=max(1.4, cell * 0.06),
        )
        marks = diagram_marks(diagram, room.centre - diagram.width * cell / 2, 0, cell, style)
        return Block(diagram.depth * cell, marks)


@lru_cache(maxsize=2)  # the preview asks again at every letter of the message
def _jpeg(photo: Attachment, size: tuple[int, int]) -> bytes:
    data = io.BytesIO()
    opaque(photo, *size, centering=ABOVE_MIDDLE).save(data, "JPEG", quality=94, subsampling=0)
    return data.getvalue()
