"""The panel at the foot of a crossword's page that lists its answers."""

from collections.abc import Sequence

from model.figure import Item
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.looks.base import LEADING, TINT, TextBlock
from pdf.marks import Box, Mark
from pdf.text.fonts import text_marks, wrap

PANEL_PADDING = 2.9  # ems: what its heading and its margins add to the height of its lines
GAP_ABOVE = 0.9  # ems
MOST_OF_PAGE = 0.25  # of the height


class WordBank:
    """`height` is 0 if it is too large for a panel in `spare` points; then it follows the clues, as `items`."""

    def __init__(self, words: Sequence[str], design: PageDesign, size: float, width: float, spare: float) -> None:
        self.look, self.heading = design.look, design.language.say("Word bank")
        text = ", ".join(word.replace(" ", "\u00a0") for word in words)
        self.lines = TextBlock(wrap(text, self.look.body, size, width - 2 * size), self.look.body, size)
        needed = size * (len(self.lines.lines) * LEADING + PANEL_PADDING + GAP_ABOVE)
        fits = needed <= min(design.height * MOST_OF_PAGE, spare)
        self.height = self.lines.height + size * (PANEL_PADDING + GAP_ABOVE) if fits else 0
        self.items = () if fits else (Item("heading", self.heading), Item("paragraph", ", ".join(words)))

    def marks(self, room: Area) -> list[Mark]:
        """At the foot of the room."""
        if not self.height:
            return []
        size = self.lines.size
        panel = room.below(room.bottom - self.height + size * GAP_ABOVE)
        return [
            Box(panel.x, panel.y, panel.width, panel.height, TINT, radius=self.look.corner),
            *text_marks(panel.centre, panel.y + size * 1.5, self.heading, self.look.bold, size, align="centre"),
            *self.lines.marks(panel.centre, panel.y + size * 2.2, "centre"),
        ]
