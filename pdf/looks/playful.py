"""Playful: rounded letters, headings on soft banners, and tossed tiles."""

import math

from model.puzzles.example import example_crossword
from pdf.area import Area
from pdf.looks.base import TINT, Look, TextBlock, Titles
from pdf.looks.emblem import centred_letter, emblem_place, picture_panel, picture_row, ringed_emblem
from pdf.marks import BLACK, WHITE, Box, Mark, Text
from pdf.text.fonts import CAP_HEIGHT, ROUND, ROUND_BOLD, ROUND_HEAVY, text_marks, width_of

_TILTS = (-7, 5, -3, 8, -5, 3, 6, -8, 4)  # degrees


class Playful(Look):
    body, bold, display, quiet = ROUND, ROUND_HEAVY, ROUND_HEAVY, ROUND_BOLD
    intro = ROUND
    align = "centre"
    heading_inset = 0.6
    heading_padding, heading_drop = 0.6, 0.41
    corner = 9
    pip_radius = 0.5

    def heading(self, lines: TextBlock, area: Area, reserved: float = 0) -> list[Mark]:
        size = lines.size
        height = lines.height + size * self.heading_padding
        marks: list[Mark] = [Box(area.x, area.y, area.width, height, TINT, radius=size * 0.78)]
        spare = (area.width - max(width_of(line, lines.font, size) for line in lines.lines)) / 2
        for step in range(min(3, int((spare - reserved) / size / 0.7) - 2)):
            dot, reach = size * (0.4 - step * 0.08), area.width / 2 - spare + size * (0.9 + step * 0.7)
            marks += (_dot(area.centre + side * reach, area.y + height / 2, dot, 0.45) for side in (-1, 1))
        return marks + lines.marks(area.centre, area.y + size * self.heading_drop, "centre")

    def list_heading(self, text: str, size: float, area: Area) -> list[Mark]:
        width = min(area.width, width_of(text, self.bold, size) + size * 1.5)
        pill = Box(area.x, area.y, width, area.height, BLACK, radius=area.height / 2)
        baseline = area.middle + size * CAP_HEIGHT / 2
        return [pill, *text_marks(area.x + width / 2, baseline, text, self.bold, size, WHITE, "centre")]

    def ornament(self, titles: Titles, area: Area, smallest: float) -> tuple[list[Mark], Area, Area]:
        unit = min(area.width, area.height)
        inner = area.inset(unit * 0.08)
        art = _dotted_border(area, unit * 0.02)
        if titles.badge:
            side = unit * 0.22
            size = side * (0.62 if len(titles.badge) < 3 else 0.42)
            art += self._tile(inner.centre, inner.y + inner.height * 0.43 - side * 0.6, side, titles.badge, size, -7)
            art += picture_row(titles.pictures, inner.band(0.76, 0.88))
            return art, inner.band(0.45, 0.74), inner.band(0.9, 1)
        middle = inner.band(0.48, 0.87)
        if titles.pictures:
            art += picture_panel(titles.pictures, middle)
        elif titles.ringed:
            art += ringed_emblem(self.language, middle, unit * 0.1, self.bold, smallest)
        else:
            x, y, cell = emblem_place(self.language, middle, unit * 0.11)
            for index, ((row, column), letter) in enumerate(sorted(example_crossword(self.language).letters().items())):
                centre, size = (x + (column + 0.5) * cell, y + (row + 0.5) * cell), max(smallest, cell * 0.54)
                art += self._tile(*centre, cell * 0.86, letter, size, _TILTS[index % len(_TILTS)], dark=row == 2)
        return art, inner.band(0.01, 0.45), inner.band(0.9, 1)

    def _tile(
        self, x: float, y: float, side: float, text: str, size: float, tilt: float, dark: bool = True
    ) -> list[Mark]:
        tile = Box(x - side / 2, y - side / 2, side, side, BLACK if dark else TINT, BLACK, 1.5, side * 0.2, tilt)
        cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
        turned = (
            Text(x + m.x * cos - m.y * sin, y + m.x * sin + m.y * cos, m.text, m.font, size, m.colour, tilt)
            for m in centred_letter(0, 0, text, self.display, size, WHITE if dark else BLACK)
            if isinstance(m, Text)
        )
        return [tile, *turned]


def _dot(x: float, y: float, width: float, grey: float) -> Box:
    return Box(x - width / 2, y - width / 2, width, width, grey, radius=width / 2)


def _dotted_border(area: Area, dot: float) -> list[Mark]:
    path = area.inset(dot / 2)
    across, down = (2 * round(length / dot / 4.4) for length in (path.width, path.height))
    places = [(i, j) for i in range(across + 1) for j in range(down + 1) if i in (0, across) or j in (0, down)]
    return [
        _dot(
            path.x + path.width * i / across,
            path.y + path.height * j / down,
            *((dot, 0.7), (dot / 2, 0.2))[(i + j) % 2],
        )
        for i, j in places
    ]
