"""The pages that a solver writes on."""

from msgspec.structs import replace

from model.errors import Refusal
from model.project import Project
from model.puzzles.givens import given_cells
from pdf.layout.area import Area
from pdf.layout.design import Design, Fit
from pdf.layout.listing import puzzle_listing, shows_clues
from pdf.layout.sheet import Face, Scale, Sheet
from pdf.looks.base import Lines
from pdf.marks import Line, Mark
from pdf.text.fonts import text_marks, width_of, wrap
from pdf.text.wording import lone_title, task

LEAST_WORKING_SPACE = 115  # points; a smaller gap at the foot of a page is left empty


class PuzzlePages:
    def __init__(self, project: Project, index: int, design: Design) -> None:
        self.project, self.design = project, design
        self.puzzle = puzzle = project.puzzles[index]
        body = design.puzzle_body()
        top: list[Mark] = []
        if design.book.worksheet:
            top, body = self._name_line(body)
        heading, room = design.heading(lone_title(project) or project.puzzle_name(index), body)
        if design.book.worksheet:
            lines, room = self._task(room)
            heading += lines
        listed = "Clues" if shows_clues(project, puzzle) else "Words"
        name = f"{listed} for Puzzle {index + 1}"
        self.facing_heading, facing_room = design.heading(name, design.puzzle_body())
        self.facing_foot = ""
        listing = puzzle_listing(project, puzzle, design.look)
        if design.fit >= Fit.TIGHT and listing.headed:
            self.facing_heading, self.facing_foot, facing_room = [], name, design.puzzle_body()
        self.heading = top + heading
        self.sheet = Sheet(design, puzzle, listing, room, facing_room)

    def marks(self, face: Face, scale: Scale) -> list[Mark]:
        style = self.design.grid_style(self.puzzle, scale.cell)
        marks = self.sheet.marks(face, scale, style, given=given_cells(self.project, self.puzzle))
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
        for label, part in (("Name", name), ("Date", date)):
            start = part.x + width_of(label, font, size) + size / 2
            marks += [*text_marks(part.x, baseline, label, font, size), Line(start, baseline, part.right, baseline)]
        return marks, body.below(baseline + size * 1.3)

    def _task(self, room: Area) -> tuple[list[Mark], Area]:
        look, size = self.design.look, self.design.prose
        text = self.design.book.instructions.strip() or task(self.project, self.puzzle)
        wrapped = [line for part in text.splitlines() for line in wrap(part, look.body, size, room.width)]
        lines = Lines(wrapped, look.body, size)
        if lines.height > room.height / 2:
            raise Refusal("The instructions take more than half of a worksheet; shorten them.")
        marks = lines.marks(room.centre if look.align == "centre" else room.x, room.y, look.align)
        return marks, room.below(room.y + lines.height + size)
