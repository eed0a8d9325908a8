"""What every page of one book shares: its look, margins, text area, headings, running head and page number."""

import math
from collections.abc import Hashable
from copy import copy
from enum import IntEnum

from msgspec import Struct

from model.errors import Refusal
from model.figure import Figure
from model.project import Project
from model.settings.book import BookSettings
from pdf import kdp
from pdf.area import Area
from pdf.diagram import GREY_BLOCK, GridStyle, has_letters_under_numbers, letter_size_under_number
from pdf.looks.base import LEADING, RULE_GREY, Look, fitted
from pdf.looks.classic import Classic
from pdf.looks.modern import Modern
from pdf.looks.playful import Playful
from pdf.marks import BLACK, Line, Mark
from pdf.text.fonts import CAP_HEIGHT, DESCENT, SANS, SANS_BOLD, Align, printable, text_marks, width_of
from pdf.text.own_font import heading_font

LOOKS: dict[str, Look] = {"classic": Classic(), "modern": Modern(), "playful": Playful()}
EDGE = 1  # keeps half a stroke, or a letter's overhang, inside the margins
HEAD_MARGIN = 0.35  # inches above the running head and under the page number; accents rise into it
LARGEST_NUMBER_BY_LETTER = 0.36  # of a solved square's width
LARGE_PRINT_SEARCH_POINTS = 22  # the letters of a word search, where its squares allow
TEXT_PITCH = 0.88  # ems from letter to letter where a diagram is a sentence: just wide enough for a W
LARGEST_SEARCH_LETTER = 0.9  # its type size, in squares; a bold W then just clears its neighbours
HEAVY_BARS_FROM = 26  # points a square; in larger ones the usual bars would not stand out


class Tightness(IntEnum):
    """How much a book gives up to make room for its puzzles. Each step includes those before it."""

    EASY = 0
    SNUG = 1  # on puzzle pages the running head moves to the foot
    TIGHT = 2  # the narrowest margins, close lines, and no heading over a facing page of clues
    TIGHTEST = 3  # the narrowest typeface and the smallest squares


class Margins(Struct, frozen=True):
    """In points. All marks lie within them, page numbers too. Odd pages have `inside` on the left."""

    inside: float
    outside: float
    top: float
    bottom: float


def margins_for(book: BookSettings, pages: int, narrow: bool = False) -> Margins:
    """`narrow` gives a very large grid nearly all that KDP allows."""
    inside, outside = (0.75, 0.5) if kdp.trim_of(book).width >= 6 else (0.6, 0.4)
    inside = max(inside, kdp.least_gutter(pages) + 0.1)
    if narrow:
        inside, outside = kdp.least_gutter(pages) + 0.03, kdp.OUTSIDE_MARGIN + 0.03
    if book.worksheet:
        inside = outside = 0.3 if narrow else 0.6
    ends = (max(outside, HEAD_MARGIN) if book.worksheet else HEAD_MARGIN) * kdp.INCH
    return Margins(inside * kdp.INCH, outside * kdp.INCH, ends, ends)


class PageDesign:
    def __init__(
        self, project: Project, pages: int = 0, narrow: bool = False, tightness: Tightness = Tightness.EASY
    ) -> None:
        book, self.language = project.book, project.language
        trim = kdp.trim_of(book)
        self.book, self.look, self.tightness = book, copy(LOOKS[book.look]), tightness
        self.look.language = self.language
        self.look.display = heading_font(book, self.look.display)
        if tightness is Tightness.TIGHTEST:
            self.look.body = SANS
        self.narrow, self.margins = narrow, margins_for(book, pages, narrow)
        self.width, self.height = trim.width * kdp.INCH, trim.height * kdp.INCH
        self.smallest = kdp.LARGE_PRINT_POINTS if book.large_print else kdp.SMALLEST_TYPE_POINTS
        self.smallest_number = kdp.LARGE_PRINT_NUMBER_POINTS if book.large_print else kdp.SMALLEST_TYPE_POINTS
        is_large = trim.width >= 7 and trim.height > 8
        self.small = self.at_least(9 if is_large else 8.5)
        self.for_children = book.readers == "children"
        self.prose = self.at_least((12 if is_large else 10.5) + 2 * self.for_children)
        self.picture_side = 66 if is_large else 44  # of a theme's picture
        self.heading_size = max(22 if is_large else 17, self.smallest * 1.2)

    @property
    def geometry(self) -> Hashable:
        """Equal for two designs that would place a puzzle alike."""
        return self.book.without_texts(), self.language, self.margins, self.tightness

    def at_least(self, size: float) -> float:
        return max(size, self.smallest)

    def frame(self, number: int = 1) -> Area:
        """All that lies inside the margins of this page."""
        margins = self.margins
        left = margins.inside if number % 2 else margins.outside
        width, height = self.width - margins.inside - margins.outside, self.height - margins.top - margins.bottom
        return Area(left, margins.top, width, height).inset(EDGE)

    def body(self, number: int = 1) -> Area:
        """What the running head and the page number leave."""
        frame = self.frame(number)
        head = self.small * CAP_HEIGHT + self.heading_size if self.book.running_heads else self.heading_size / 2
        return frame.below(frame.y + head).above(frame.bottom - self.small - self.heading_size / 2)

    def display_area(self) -> Area:
        """For a title page, which has neither of them."""
        frame, spare = self.frame().inset(4), max(0, self.margins.outside - self.margins.top)
        return frame.below(frame.y + spare).above(frame.bottom - spare)

    def puzzle_body(self) -> Area:
        body = self.body()
        return body.below(self.frame().y + 3) if self.tightness >= Tightness.SNUG else body

    def heading(self, text: str, area: Area, size: float = 0, reserved: float = 0) -> tuple[list[Mark], Area]:
        """A heading, and the area under it. It is smaller than `size` only if that keeps it on one line."""
        size = size or self.heading_size
        smallest = min(size, self.at_least(self.heading_size * 0.7))
        width = self.heading_width(area.width, size, reserved)
        lines = fitted(text, self.look.display, width, size * (LEADING + 0.01), size, smallest)
        height = lines.height + lines.size * self.look.heading_padding
        if height > self.body().height / 2:
            raise Refusal(f"The name “{text[:40]}…” is too long for a heading; shorten it.")
        gap = size * (0.45 if self.tightness else 0.6)
        return self.look.heading(lines, area, reserved), area.below(area.y + height + gap)

    def heading_width(self, width: float, size: float, reserved: float = 0) -> float:
        """What a heading's words may take, when `reserved` points at its right end are for something else."""
        return width - 2 * self.look.heading_inset * size - reserved * (2 if self.look.align == "centre" else 1)

    def running_head(self, number: int, text: str) -> list[Mark]:
        frame = self.frame(number).inset(1)
        x, align = (frame.centre, self.look.align) if self.look.align == "centre" else self._outer(number)
        baseline = frame.y + self.small * CAP_HEIGHT
        return [*text_marks(x, baseline, self._cut(text, frame.width), self.look.quiet, self.small, BLACK, align)]

    def _cut(self, title: str, width: float) -> str:
        """A running title too long for its place is cut at its colon, or else left out."""
        choices = (printable(title), printable(title.partition(":")[0])) if self.book.running_heads else ()
        return next((words for words in choices if width_of(words, self.look.quiet, self.small) <= width), "")

    def foot(self, number: int, pointer: str = "", title: str = "") -> list[Mark]:
        """The page number and any title at the outer corner, and where to turn next at the inner."""
        frame, look, size = self.frame(number), self.look, self.small
        baseline = frame.bottom - size * DESCENT
        (outer, outward), (inner, inward) = self._outer(number), self._outer(number, opposite=True)
        step = width_of(str(number), look.bold, size) + size
        title = self._cut(title, frame.width - step - width_of(pointer, look.body, size) - 2 * size)
        beside = outer + (step if outward == "left" else -step)
        marks = [
            *text_marks(inner, baseline, pointer, look.body, size, BLACK, inward),
            *text_marks(beside, baseline, title, look.quiet, size, BLACK, outward),
            *text_marks(outer, baseline, str(number), look.bold, size, BLACK, outward),
        ]
        return [*sorted(marks, key=lambda mark: mark.x)]  # in reading order

    def _outer(self, number: int, opposite: bool = False) -> tuple[float, Align]:
        frame = self.frame(number)
        on_right = bool(number % 2) or self.book.worksheet
        return (frame.right, "right") if on_right != opposite else (frame.x, "left")

    def ruled(self, area: Area) -> list[Mark]:
        """Lines to write on, down to the foot of the area."""
        pitch = 32 if self.book.large_print else 24
        count = round(area.height / pitch)
        levels = (area.y + (area.height - EDGE) * line / count for line in range(1, count + 1))
        return [Line(area.x, y, area.right, y, colour=RULE_GREY) for y in levels]

    def working_space(self, area: Area) -> list[Mark]:
        """Turns what a small puzzle leaves of its page into room for trying out answers."""
        baseline = area.y + self.small + 24
        label = text_marks(area.x, baseline, self.language.say("Working space"), self.look.quiet, self.small)
        return [*label, *self.ruled(area.below(baseline))]

    def grid_style(self, figure: Figure, cell: float) -> GridStyle:
        if figure.diagram.is_text:
            return GridStyle(self.at_least(round(min(cell / TEXT_PITCH, self.heading_size), 1)))
        if not figure.diagram.has_boxes:
            return self._search_style(figure, cell)
        blocks = GREY_BLOCK if figure.diagram.grey_blocks else BLACK
        numbers = max(self.smallest_number, round(min(cell * 0.27, 12), 1))
        letters = self.at_least(round(cell * 0.56, 1))
        if has_letters_under_numbers(figure.diagram):
            # A solution has numbers only where they leave the letters legible.
            under_number = math.floor(letter_size_under_number(cell, numbers) * 10) / 10
            if under_number >= self.smallest and numbers <= cell * LARGEST_NUMBER_BY_LETTER:
                letters = min(letters, under_number)
            elif not figure.is_solution:
                letters = self.at_least(min(letters, under_number))
            else:
                letters, numbers = self.at_least(round(cell * 0.64, 1)), 0
        frame = 2.25 if figure.diagram.bars and cell >= HEAVY_BARS_FROM else 1.5 if cell > 15 else 1
        return GridStyle(letters, numbers, blocks, frame_width=frame, smallest_clue=self.smallest)

    def _search_style(self, figure: Figure, cell: float) -> GridStyle:
        """Bare letters need no room for a square's lines, so they are larger; in large print they are bold too."""
        frame = 1.5 if cell > 15 else 1
        if figure.is_solution or not self.book.large_print:
            return GridStyle(self.at_least(round(cell * 0.6, 1)), frame_width=frame)
        letters = min(cell * LARGEST_SEARCH_LETTER, max(LARGE_PRINT_SEARCH_POINTS, cell * 0.72))
        return GridStyle(self.at_least(round(letters, 1)), font=SANS_BOLD, frame_width=frame)
