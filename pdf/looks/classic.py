"""Classic: a book serif, centred headings between fine rules, and a framed title page."""

import math

from pdf.area import Area
from pdf.looks.base import Look, TextBlock, Titles
from pdf.looks.emblem import centred_letter, picture_panel, picture_row, ringed_emblem
from pdf.marks import BLACK, WHITE, Box, Line, Mark
from pdf.text.fonts import CAP_HEIGHT, SERIF, SERIF_BOLD, SERIF_ITALIC, text_marks, width_of

_PATTERN = ("...#...", ".#...#.", "...#...", "#.#.#.#", "...#...", ".#...#.", "...#...")


class Classic(Look):
    body, bold, display, quiet = SERIF, SERIF_BOLD, SERIF_BOLD, SERIF_ITALIC
    intro = SERIF_ITALIC
    align = "centre"
    heading_inset = 0.2
    heading_padding = heading_drop = 0.15
    pip_angle = 45

    def heading(self, lines: TextBlock, area: Area, reserved: float = 0) -> list[Mark]:
        top = area.y + lines.size * self.heading_drop
        marks = lines.marks(area.centre, top, "centre")
        reach = max(width_of(line, lines.font, lines.size) for line in lines.lines) / 2 + lines.size * 0.9
        y = top + lines.size * CAP_HEIGHT * 0.58
        if len(lines.lines) == 1 and area.width / 2 - reach - reserved > lines.size:
            for edge, end in ((area.x, area.centre - reach), (area.right - reserved, area.centre + reach)):
                marks += [Line(edge, y, end, y), _diamond(end, y, lines.size * 0.2)]
        return marks

    def list_heading(self, text: str, size: float, area: Area) -> list[Mark]:
        rule = area.bottom - size * 0.1
        return [*text_marks(area.x, area.y + size, text, self.bold, size * 1.1), Line(area.x, rule, area.right, rule)]

    def ornament(self, titles: Titles, area: Area, smallest: float) -> tuple[list[Mark], Area, Area]:
        unit = min(area.width, area.height)
        inner = area.inset(unit * 0.08)
        if titles.badge:
            pictures = picture_row(titles.pictures, inner.band(0.77, 0.89))
            return self._badge(titles.badge, inner, unit * 0.15) + pictures, inner.band(0.42, 0.68), inner.band(0.9, 1)
        art: list[Mark] = [
            Box(frame.x, frame.y, frame.width, frame.height, None, BLACK, weight)
            for frame, weight in ((area.inset(1.25), 2.5), (area.inset(6), 0.75))
        ]
        middle = inner.band(0.54, 0.86)
        if titles.pictures:
            art += picture_panel(titles.pictures, middle)
        elif titles.ringed:
            art += ringed_emblem(self.language, middle, unit * 0.085, self.bold, smallest)
        else:
            art += _lozenge(middle)
        return art, inner.band(0.02, 0.49), inner.band(0.89, 1)

    def _badge(self, text: str, area: Area, side: float) -> list[Mark]:
        x, y = area.centre, area.y + area.height * 0.4 - side * 0.75
        foot = area.y + area.height * 0.72
        return [
            Line(area.x, y, area.right, y),
            Box(x - side * 0.58, y - side * 0.58, side * 1.16, side * 1.16, WHITE, BLACK, angle=45),
            _diamond(x, y, side),
            *centred_letter(x, y, text, self.bold, max(16, side * (0.6 if len(text) < 3 else 0.45)), WHITE),
            *(_diamond(x + step * side * 0.3, foot, side * 0.08) for step in (-1, 0, 1)),
        ]


def _diamond(x: float, y: float, side: float) -> Box:
    return Box(x - side / 2, y - side / 2, side, side, BLACK, angle=45)


def _lozenge(area: Area) -> list[Mark]:
    """A blank crossword standing on its corner."""
    step = min(area.height, area.width * 0.55) / len(_PATTERN) / 2
    side = step * math.sqrt(2)
    marks: list[Mark] = []
    for row, squares in enumerate(_PATTERN):
        for column, square in enumerate(squares):
            x, y = area.centre + (column - row) * step, area.middle + (column + row + 1 - len(_PATTERN)) * step
            marks.append(Box(x - side / 2, y - side / 2, side, side, BLACK if square == "#" else None, BLACK, angle=45))
    return marks
