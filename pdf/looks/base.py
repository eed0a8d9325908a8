"""What a look decides: typefaces, headings, and the pages that show a title."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from model.errors import Refusal
from model.language import Language
from pdf.area import Area
from pdf.marks import BLACK, WHITE, Box, Colour, Mark
from pdf.text.fonts import CAP_HEIGHT, DESCENT, Align, fit_lines, text_marks, width_of

RULE_GREY = 0.6
TINT = 0.88
LEADING = 1.2
LEVEL_PIPS = 3
PIP_PITCH = 0.68  # ems


class Titles(Struct, frozen=True):
    """The words of the title page, or of a section's opening page, which has a badge."""

    title: str
    subtitle: str = ""
    byline: str = ""
    series: str = ""
    badge: str = ""
    ringed: bool = False  # the book's answers are ringed, not written in, and so are the emblem's
    pictures: tuple[str, ...] = ()  # the themes' drawings, to show in place of the emblem or under a part's name


class TextBlock(Struct, frozen=True):
    """A few lines of display type, measured from the top of the capitals to the foot of the descenders."""

    lines: Sequence[str]
    font: str
    size: float

    @property
    def height(self) -> float:
        return self.size * (LEADING * (len(self.lines) - 1) + CAP_HEIGHT + DESCENT) if self.lines else 0

    def marks(self, x: float, top: float, align: Align, colour: Colour = BLACK) -> list[Mark]:
        first = top + self.size * CAP_HEIGHT
        return [
            mark
            for index, line in enumerate(self.lines)
            for mark in text_marks(x, first + index * self.size * LEADING, line, self.font, self.size, colour, align)
        ]


def fitted(text: str, font: str, width: float, height: float, largest: float, smallest: float) -> TextBlock:
    size, lines = fit_lines(text, font, width, height, largest, smallest, LEADING)
    return TextBlock(lines, font, size)


class Look(ABC):
    language = Language()  # each book sets its own on its copy
    body: str
    bold: str
    display: str
    quiet: str  # running heads and subtitles
    intro: str  # a theme's intro, and notes
    align: Align
    heading_inset = 0.0  # at each end of a page's heading, in ems
    heading_padding: float  # the height that its ornament adds, in ems
    heading_drop: float  # how much of that lies above the letters
    corner = 0.0  # the radius of panels
    pip_radius = pip_angle = 0.0  # the shape of the marks that count a puzzle's level

    @abstractmethod
    def heading(self, lines: TextBlock, area: Area, reserved: float = 0) -> list[Mark]:
        """A page's heading, at the top of the area. Its ornament leaves the last `reserved` points of the line free."""

    def level_width(self, name: str, size: float) -> float:
        return width_of(name, self.quiet, size) + size * (0.2 + LEVEL_PIPS * PIP_PITCH)

    def level(self, name: str, rank: int, size: float, right: float, baseline: float) -> list[Mark]:
        """The level's name, then three pips of which `rank` are filled."""
        side = size * (0.4 if self.pip_angle else 0.48)
        top = baseline - (size * CAP_HEIGHT + side) / 2
        marks: list[Mark] = [*text_marks(right - self.level_width(name, size), baseline, name, self.quiet, size)]
        for pip in range(LEVEL_PIPS):
            left = right - size * PIP_PITCH * (LEVEL_PIPS - pip - 0.5) - side / 2
            fill, radius = BLACK if pip < rank else WHITE, side * self.pip_radius
            marks.append(Box(left, top, side, side, fill, BLACK, radius=radius, angle=self.pip_angle))
        return marks

    @abstractmethod
    def list_heading(self, text: str, size: float, area: Area) -> list[Mark]:
        """'Across' or 'Down', filling the area, which is one and a half ems high."""

    @abstractmethod
    def ornament(self, titles: Titles, area: Area, smallest: float) -> tuple[list[Mark], Area, Area]:
        """The art of a title or opening page, and the room that it leaves for the titles and for the byline."""

    def title_page(self, titles: Titles, area: Area, smallest: float) -> list[Mark]:
        """Titles too long to share the page with the art have it to themselves."""
        art, room, foot = self.ornament(titles, area, smallest)
        scale = min(area.width, area.height * 0.9) * (0.8 if titles.badge else 1)
        byline = fitted(titles.byline, self.bold, foot.width, foot.height, scale * 0.048, smallest)
        stack = self._stack(titles, room, scale, smallest)
        if stack is None or byline.height > foot.height:
            art, area = [], area.inset(4)
            byline = fitted(titles.byline, self.bold, area.width, 0, smallest, smallest)
            foot = area.below(area.bottom - byline.height)
            stack = self._stack(titles, area.above(foot.y - smallest), scale, smallest)
        if stack is None:
            raise Refusal(f"“{titles.title[:40]}” does not fit on its title page; shorten it or choose a larger page.")
        return stack + byline.marks(self._anchor(foot), foot.middle - byline.height / 2, self.align) + art

    def _stack(self, titles: Titles, area: Area, scale: float, smallest: float) -> list[Mark] | None:
        subtitle = fitted(titles.subtitle, self.quiet, area.width, area.height * 0.35, scale * 0.048, smallest)
        gap = subtitle.size * 1.1 if subtitle.lines else 0
        series = fitted(titles.series, self.bold, area.width, area.height * 0.15, scale * 0.034, smallest)
        above = series.height + series.size * 1.4 if series.lines else 0
        room = area.height - subtitle.height - gap - above
        title = fitted(titles.title, self.display, area.width, room, scale * 0.135, smallest)
        if title.height > room:
            return None
        x, top = self._anchor(area), area.y + above + (room - title.height) / 2
        return [
            *title.marks(x, top, self.align),
            *subtitle.marks(x, top + title.height + gap, self.align),
            *series.marks(x, top - above, self.align),
        ]

    def _anchor(self, area: Area) -> float:
        return area.centre if self.align == "centre" else area.x
