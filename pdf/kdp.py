"""Amazon KDP's rules for black-ink paperbacks without bleed. Lengths are in inches unless a name says points."""

from msgspec import Struct

from model.errors import Refusal
from model.settings.book import Paper

INCH = 72
FEWEST_PAGES = 24
OUTSIDE_MARGIN = 0.25
GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875))  # (up to this many pages, margin)
SMALLEST_TYPE_POINTS = 7
LARGE_PRINT_POINTS = 16
THINNEST_LINE_POINTS = 0.75
LOWEST_DPI = 300


class Trim(Struct, frozen=True):
    width: float
    height: float
    most_white_pages: int = 828
    most_cream_pages: int = 776

    @property
    def name(self) -> str:
        return f"{self.width:g}x{self.height:g}"

    def most_pages(self, paper: Paper) -> int:
        return self.most_white_pages if paper == "white" else self.most_cream_pages


TRIMS = {
    trim.name: trim
    for trim in (
        Trim(5, 8),
        Trim(5.06, 7.81),
        Trim(5.25, 8),
        Trim(5.5, 8.5),
        Trim(6, 9),
        Trim(6.14, 9.21),
        Trim(6.69, 9.61),
        Trim(7, 10),
        Trim(7.44, 9.69),
        Trim(7.5, 9.25),
        Trim(8, 10),
        Trim(8.25, 6, 800, 750),
        Trim(8.25, 8.25, 800, 750),
        Trim(8.27, 11.69, 780, 730),
        Trim(8.5, 8.5, 590, 550),
        Trim(8.5, 11, 590, 550),
    )
}
PAPER_NAMES = {"letter": "8.5x11", "a4": "8.27x11.69"}


def trim_named(name: str) -> Trim:
    typed = "".join(name.lower().replace("×", "x").split())
    if trim := TRIMS.get(PAPER_NAMES.get(typed, typed)):
        return trim
    raise Refusal(f"KDP has no paperback size “{name}”; choose one of {', '.join(TRIMS)}.")


def least_gutter(pages: int) -> float:
    return next((margin for most, margin in GUTTERS if pages <= most), GUTTERS[-1][1])
