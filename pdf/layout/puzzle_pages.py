"""One puzzle with its heading: on a page, on facing pages, or on its share of a page."""

from msgspec.structs import replace

from model.errors import Refusal
from model.figure import Figure, Item
from pdf.area import Area
from pdf.layout.design import PageDesign, Tightness
from pdf.layout.figure_frame import FigurePage, Sizes
from pdf.layout.figure_layout import FigureLayout
from pdf.layout.flow import TextStyle
from pdf.layout.heading import Headline, PuzzleHeading
from pdf.looks.base import TextBlock
from pdf.marks import Line, Mark
from pdf.pictures import image_size
from pdf.text.fonts import text_marks, width_of, wrap

LEAST_WORKING_SPACE = 115  # points; a smaller gap at the foot of a page is left empty
FEWEST_CLUES_FOR_A_PAGE = 8  # fewer would look lost on a page of their own


class PuzzlePages:
    """`area` is the body of a right-hand page, or the first tile of it."""

    def __init__(
        self, design: PageDesign, number: int, figure: Figure, headline: Headline, area: Area, name_size: float
    ) -> None:
        self.design, self.figure, language = design, figure, design.language
        self.heading = PuzzleHeading(headline, design, area, name_size)
        room, self._task_marks = self.heading.room, list[Mark]()
        if design.book.worksheet:
            self._task_marks, room = self._task(room)
        if self.heading.overflow:
            note = (Item("heading", language.say("Note")), *(Item("paragraph", text) for text in self.heading.overflow))
            figure = replace(figure, items=(*figure.items, *note), has_clues=True)
        if figure.has_clues:
            name = language.say("Clues for Puzzle {number}", number=number)
        else:
            name = language.say("Words for Puzzle {number}", number=number)
        self.facing_heading, facing_room = design.heading(name, design.puzzle_body(), name_size)
        self.facing_foot = ""
        if design.tightness >= Tightness.TIGHT and any(item.role == "heading" for item in figure.items[:1]):
            self.facing_heading, self.facing_foot, facing_room = [], name, design.puzzle_body()
        self.layout = FigureLayout(design, figure, room, facing_room)

    def check_pictures(self, sizes: Sizes) -> None:
        """Refuses a picture clue that would print blurred."""
        side = TextStyle(self.design.look, sizes.size).picture_side
        for item in self.figure.items:
            if item.picture and not isinstance(item.picture, str):
                image_size(item.picture, Area(0, 0, side, side))

    def can_face(self, sizes: Sizes) -> bool:
        """True if its clues would look well on a facing page."""
        has_enough = self.figure.has_clues and len(self.figure.items) >= FEWEST_CLUES_FOR_A_PAGE
        return has_enough and self.layout.fits_two_pages(replace(sizes, apart=True))

    def marks(self, page: FigurePage, sizes: Sizes, whole_page: bool = True) -> list[Mark]:
        marks = self.layout.marks(page, sizes)
        if not page.grid:
            return self.facing_heading + marks
        spare = self.layout.spare(page, sizes)
        if whole_page and spare.height >= LEAST_WORKING_SPACE and self.layout.has_working_space:
            marks += self.design.working_space(spare)
        return self.heading.marks() + self._task_marks + marks

    def _task(self, room: Area) -> tuple[list[Mark], Area]:
        look, size = self.design.look, self.design.prose
        text = self.design.book.instructions.strip() or self.figure.task
        wrapped = [line for part in text.splitlines() for line in wrap(part, look.body, size, room.width)]
        lines = TextBlock(wrapped, look.body, size)
        if lines.height > self.design.body().height * 0.45:
            raise Refusal("The instructions take about half of a worksheet; shorten them.")
        marks = lines.marks(room.centre if look.align == "centre" else room.x, room.y, look.align)
        return marks, room.below(room.y + lines.height + size)


def name_line(design: PageDesign) -> tuple[list[Mark], Area]:
    """A worksheet's lines for a name and a date, and what they leave for its puzzles. A book's page has none."""
    body, font, size = design.puzzle_body(), design.look.body, design.prose
    if not design.book.worksheet:
        return [], body
    baseline = body.y + size + 8
    name = replace(body, width=body.width * 0.62)
    date = Area(name.right + size, body.y, body.width - name.width - size, 0)
    marks: list[Mark] = []
    for label, part in ((design.language.say("Name"), name), (design.language.say("Date"), date)):
        start = part.x + width_of(label, font, size) + size / 2
        marks += [*text_marks(part.x, baseline, label, font, size), Line(start, baseline, part.right, baseline)]
    return marks, body.below(baseline + size * 1.3)
