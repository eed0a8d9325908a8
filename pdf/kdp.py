"""Amazon KDP's rules for black-ink paperbacks without bleed. Lengths are in inches unless a name says points."""

import math

from msgspec import Struct

from model.errors import Refusal
from model.settings.book import Paper

INCH = 72
FEWEST_PAGES = 24
OUTSIDE_MARGIN = 0.25
GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875))  # (up to this many pages, margin)
SMALLEST_TYPE_POINTS = 7
LARGE_PRINT_POINTS = 16
LARGE_PRINT_NUMBER_POINTS = 10  # our own rule, for the numbers in the squares
THINNEST_LINE_POINTS = 0.75
LOWEST_DPI = 300
MOST_BLANK_PAGES = 4  # in a row
MOST_BLANK_PAGES_AT_END = 10

BLEED = 0.125
BLEED_MARGIN = 0.375  # of an interior with bleed, from the edge of the file
COVER_MARGIN = 0.25  # inside the trim and the folds
SPINE_PER_PAGE = {"white": 0.002252, "cream": 0.0025}
SPINE_MARGIN = 0.0625
FEWEST_PAGES_FOR_SPINE_TEXT = 80
BARCODE_WIDTH, BARCODE_HEIGHT = 2, 1.2

MOST_PAGES_AT_FLAT_COST = 110
HIGHER_ROYALTY_FROM = 9.99  # US dollars


class Trim(Struct, frozen=True):
    width: float
    height: float
    most_white_pages: int = 828
    most_cream_pages: int = 776

    @property
    def name(self) -> str:
        return f"{self.width:g}x{self.height:g}"

    @property
    def is_large(self) -> bool:
        """Large trims cost more to print."""
        return self.width > 6.12 or self.height > 9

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


def spine_width(pages: int, paper: Paper) -> float:
    return (pages + pages % 2) * SPINE_PER_PAGE[paper]


def printing_cost(trim: Trim, pages: int) -> float:
    """In US dollars, on Amazon.com."""
    flat, per_page = (2.84, 0.017) if trim.is_large else (2.30, 0.012)
    return flat if pages <= MOST_PAGES_AT_FLAT_COST else round(1 + per_page * (pages + pages % 2), 2)


def royalty_rate(price: float) -> float:
    return 0.6 if price >= HIGHER_ROYALTY_FROM else 0.5


def royalty(price: float, cost: float) -> float:
    return round(royalty_rate(price) * price - cost, 2)


def lowest_price(cost: float) -> float:
    """The list price whose royalty just pays for the printing."""
    cents = round(cost * 100)
    return min(2 * cents / 100, max(HIGHER_ROYALTY_FROM, math.ceil(cents * 10 / 6) / 100))
