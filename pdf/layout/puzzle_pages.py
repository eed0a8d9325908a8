"""The pages that a solver writes on."""

from msgspec.structs import replace

from model.errors import Refusal
from model.figure import Figure
from model.project import Project
from pdf.area import Area
from pdf.layout.design import PageDesign, Tightness
from pdf.layout.figure_layout import FigureLayout, FigurePage, Sizes
from pdf.layout.wording import lone_title
from pdf.looks.base import TextBlock
from pdf.marks import Line, Mark
from pdf.text.fonts import text_marks, width_of, wrap

LEAST_WORKING_SPACE = 115  # points; a smaller gap at the foot of a page is left empty


class PuzzlePages:
    def __init__(self, project: Project, index: int, figure: Figure, design: PageDesign) -> None:
        self.project, self.design = project, design
        self.figure, language = figure, project.language
        body = design.puzzle_body()
        top: list[Mark] = []
        if design.book.worksheet:
            top, body = self._name_line(body)
        heading, room = design.heading(lone_title(project) or project.puzzle_name(index), body)
        if design.book.worksheet:
            lines, room = self._task(room)
            heading += lines
        if figure.has_clues:
            name = language.say("Clues for Puzzle {number}", number=index + 1)
        else:
            name = language.say("Words for Puzzle {number}", number=index + 1)
        self.facing_heading, facing_room = design.heading(name, design.puzzle_body())
        self.facing_foot = ""
        if design.fit >= Tightness.TIGHT and any(item.role == "heading" for item in figure.items[:1]):
            self.facing_heading, self.facing_foot, facing_room = [], name, design.puzzle_body()
        self.heading = top + heading
        self.sheet = FigureLayout(design, figure, room, facing_room)

    def marks(self, face: FigurePage, scale: Sizes) -> list[Mark]:
        marks = self.sheet.marks(face, scale)
        spare = self.sheet.spare(face, scale)
        if spare.height >= LEAST_WORKING_SPACE and face.grid:
            marks += self.design.working_space(spare)
        return (self.heading if face.grid else self.facing_heading) + marks

    def _name_line(self, body: Area) -> tuple[list[Mark], Area]:
        font, size = self.design.look.body, self.design.prose
        baseline = body.y + size + 8
        name = replace(body, width=body.width * 0.62)
        date = Area(name.right + size, body.y, body.width - name.width - size, 0)
        marks: list[Mark] = []
        for label, part in ((self.design.language.say("Name"), name), (self.design.language.say("Date"), date)):
            start = part.x + width_of(label, font, size) + size / 2
            marks += [*text_marks(part.x, baseline, label, font, size), Line(start, baseline, part.right, baseline)]
        return marks, body.below(baseline + size * 1.3)

    def _task(self, room: Area) -> tuple[list[Mark], Area]:
        look, size = self.design.look, self.design.prose
        text = self.design.book.instructions.strip() or self.figure.task
        wrapped = [line for part in text.splitlines() for line in wrap(part, look.body, size, room.width)]
        lines = TextBlock(wrapped, look.body, size)
        if lines.height > room.height / 2:
            raise Refusal("The instructions take more than half of a worksheet; shorten them.")
        marks = lines.marks(room.centre if look.align == "centre" else room.x, room.y, look.align)
        return marks, room.below(room.y + lines.height + size)
