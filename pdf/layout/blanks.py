"""The short lines on which a hidden message is written, a letter to each."""

from model.figure import Blanks
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.looks.base import TextBlock
from pdf.marks import Line, Mark
from pdf.text.fonts import wrap

LEAST_PITCH = 17  # points from one line to the next: room for a written capital
RULE_SHARE = 0.8  # of the pitch
ROW_HEIGHT = 1.3  # pitches


class BlankLines:
    """Rows of this width, broken between words."""

    def __init__(self, blanks: Blanks, design: PageDesign, width: float) -> None:
        self.align, size = design.look.align, design.at_least(design.prose - 1)
        self.label = TextBlock(wrap(blanks.label, design.look.intro, size, width), design.look.intro, size)
        self.pitch = max(LEAST_PITCH, design.prose * 1.2)
        most = int(width / self.pitch)
        self.rows: list[list[int]] = [[]]  # the places in each row that have a line
        for length in blanks.lengths:
            place = self.rows[-1][-1] + 2 if self.rows[-1] else 0
            for index in range(length):
                if place + (length if not index and length <= most else 1) > most:
                    self.rows.append([])
                    place = 0
                self.rows[-1].append(place)
                place += 1
        self.gap = size * 0.6  # above the label
        self.height = self.gap + self.label.height + len(self.rows) * self.pitch * ROW_HEIGHT + 1

    def marks(self, area: Area) -> list[Mark]:
        """At the top of the area."""
        is_centred = self.align == "centre"
        marks = self.label.marks(area.centre if is_centred else area.x, area.y + self.gap, self.align)
        for number, places in enumerate(filter(None, self.rows), 1):
            y = area.y + self.gap + self.label.height + number * self.pitch * ROW_HEIGHT
            left = area.centre - (places[-1] + RULE_SHARE) * self.pitch / 2 if is_centred else area.x
            marks += (
                Line(left + place * self.pitch, y, left + (place + RULE_SHARE) * self.pitch, y) for place in places
            )
        return marks
