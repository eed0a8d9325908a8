"""Amazon KDP's rules for black-ink books without bleed. Lengths are in inches unless a name says points."""

from msgspec import Struct

from model.errors import Refusal
from model.settings.book import Binding, BookSettings, Paper

INCH = 72
FEWEST_PAGES = 24
FEWEST_HARDCOVER_PAGES, MOST_HARDCOVER_PAGES = 76, 550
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

AI_QUESTION = "AI-generated content"  # on the form

MILLIMETRE = 1 / 25.4  # a hardcover's case is made in these
HARDCOVER_SPINE_EXTRA = 4.8 * MILLIMETRE
BOARD_EXTRA_WIDTH, BOARD_EXTRA_HEIGHT = 5 * MILLIMETRE, 6 * MILLIMETRE  # beyond the trim
HARDCOVER_WRAP = 15 * MILLIMETRE  # the art that is folded round each outer edge of a board
HINGE = 10 * MILLIMETRE  # on each board, beside the spine; it takes no text
HARDCOVER_BARCODE_RISES = (0.375, 0.76)  # above the board's foot; sources differ, so both are kept clear


class Trim(Struct, frozen=True):
    width: float
    height: float
    most_white_pages: int = 828
    most_cream_pages: int = 776
    binding: Binding = "paperback"

    @property
    def fewest_pages(self) -> int:
        return FEWEST_HARDCOVER_PAGES if self.binding == "hardcover" else FEWEST_PAGES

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
HARDCOVER_TRIMS = {
    f"{width:g}x{height:g}": Trim(width, height, MOST_HARDCOVER_PAGES, MOST_HARDCOVER_PAGES, "hardcover")
    for width, height in ((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11))
}
PAPER_NAMES = {"letter": "8.5x11", "a4": "8.27x11.69"}


def trim_named(name: str, binding: Binding = "paperback") -> Trim:
    typed = "".join(name.lower().replace("×", "x").split())
    trims = HARDCOVER_TRIMS if binding == "hardcover" else TRIMS
    if trim := trims.get(PAPER_NAMES.get(typed, typed)):
        return trim
    raise Refusal(f"KDP has no {binding} size “{name}”; choose one of {', '.join(trims)}.")


def trim_of(book: BookSettings) -> Trim:
    """The page size and page limits of the book in its present binding."""
    paperback = trim_named(book.trim_size)
    if not book.is_hardcover:
        return paperback
    return HARDCOVER_TRIMS[Trim(*book.page_size).name]


def least_gutter(pages: int) -> float:
    return next((margin for most, margin in GUTTERS if pages <= most), GUTTERS[-1][1])


def spine_width(pages: int, paper: Paper, binding: Binding = "paperback") -> float:
    return (pages + pages % 2) * SPINE_PER_PAGE[paper] + (HARDCOVER_SPINE_EXTRA if binding == "hardcover" else 0)
