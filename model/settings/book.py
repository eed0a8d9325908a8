"""How the pages look, and what stands around the puzzles."""

import datetime
import re
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from model.settings.attachment import Attachment

Paper = Literal["white", "cream"]
Binding = Literal["paperback", "hardcover"]
HardcoverTrim = Literal["nearest", "8.25x11", "7x10", "6.14x9.21", "6x9", "5.5x8.5"]
Marketplace = Literal["us", "uk", "de", "fr", "it", "es", "nl", "ca", "au"]
LookName = Literal["classic", "modern", "playful"]

LAST_VOLUME = 999
USUAL_PAGE = (8.5, 11.0)


def _sides_of(trim: str) -> tuple[float, float]:
    """The width and height in a name such as 6x9. For any other name, which only export refuses, the usual page's."""
    sides = re.fullmatch(r"(\d\d?(?:\.\d+)?)x(\d\d?(?:\.\d+)?)", trim)
    return (float(sides[1]), float(sides[2])) if sides else USUAL_PAGE


class BookSettings(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=200, title="Title", description="As in your KDP listing.")] = (
        "Crossword Puzzles"
    )
    subtitle: Annotated[str, Meta(max_length=200, title="Subtitle", description="As in your KDP listing.")] = ""
    author: Annotated[str, Meta(max_length=200, title="Author", description="As in your KDP listing.")] = ""
    series: Annotated[
        str, Meta(max_length=100, title="Series", description="Its name, for the title page and KDP's form.")
    ] = ""
    volume: Annotated[
        int, Meta(ge=0, le=LAST_VOLUME, title="Volume", description="The book's number in its series, or 0 for none.")
    ] = 0
    year: Annotated[int, Meta(ge=1900, le=2200, title="Year", description="For the copyright line.")] = field(
        default_factory=lambda: datetime.date.today().year
    )
    copyright_text: Annotated[
        str, Meta(max_length=4000, title="Copyright text", description="Replaces the standard notice.")
    ] = ""
    isbn: Annotated[
        str, Meta(max_length=30, title="ISBN", description="Your own ISBN. Leave it out to use KDP's free one.")
    ] = ""
    hardcover_isbn: Annotated[
        str, Meta(max_length=30, title="Hardcover ISBN", description="Each binding needs an ISBN of its own.")
    ] = ""
    instructions: Annotated[
        str, Meta(max_length=8000, title="How to solve", description="Replaces the standard instructions.")
    ] = ""
    trim_size: Annotated[str, Meta(title="Page size", description="One of KDP's paperback trims, in inches.")] = (
        "8.5x11"
    )
    binding: Annotated[
        Binding, Meta(title="Binding", description="A hardcover has its own page size, cover and ISBN.")
    ] = "paperback"
    hardcover_trim: Annotated[
        HardcoverTrim, Meta(title="Hardcover size", description="In inches; nearest follows the paperback's.")
    ] = "nearest"
    paper: Annotated[Paper, Meta(title="Paper", description="Sets the page limit and the spine's width.")] = "white"
    look: Annotated[LookName, Meta(title="Look", description="The typefaces and headings.")] = "classic"
    heading_font: Annotated[
        Attachment | None, Meta(title="Your font for headings", description="A .ttf or .otf that may be embedded.")
    ] = None
    large_print: Annotated[bool, Meta(title="Large print", description="Every letter is 16 pt or more.")] = False
    readers: Annotated[
        Literal["adults", "children"],
        Meta(title="Readers", description="Children get simpler instructions, and larger squares and type."),
    ] = "adults"
    puzzles_per_page: Annotated[
        Literal["auto", 1, 2, 4, 6],
        Meta(title="Puzzles per page", description="With auto, small puzzles such as sudoku share a page."),
    ] = "auto"
    clue_size: Annotated[
        Annotated[int, Meta(ge=8, le=24)] | Literal["auto"], Meta(title="Clue size", description="In points.")
    ] = "auto"
    worksheet: Annotated[
        bool, Meta(title="Worksheet", description="Handouts with a name line: no front matter and no padding.")
    ] = False
    solutions_at_end: Annotated[
        bool, Meta(title="Solutions at the end", description="Otherwise each is on the back of its puzzle.")
    ] = True
    solutions_per_page: Annotated[
        Literal["auto", 1, 2, 4, 6],
        Meta(title="Solutions per page", description="At the end of the book; fewer where they would not be legible."),
    ] = "auto"
    title_pages: Annotated[
        bool, Meta(title="Title and copyright pages", description="Switch off if your opening pages have their own.")
    ] = True
    contents: Annotated[bool, Meta(title="Table of contents", description="List the puzzles, themes or parts.")] = False
    dividers: Annotated[
        bool, Meta(title="Divider pages", description="A page before each part of several puzzles, and the solutions.")
    ] = True
    show_levels: Annotated[
        bool, Meta(title="Show levels", description="Print Easy, Medium or Hard with each puzzle that has a level.")
    ] = True
    running_heads: Annotated[bool, Meta(title="Running heads", description="The title at the top of pages.")] = True
    blocks: Annotated[
        Literal["enclosed", "black", "grey", "none"],
        Meta(title="Empty squares", description="enclosed leaves the outside of a freeform grid white."),
    ] = "enclosed"
    answer_lengths: Annotated[
        bool, Meta(title="Answer lengths", description="Show (5) after every clue, and not only after phrases.")
    ] = False
    newspaper_lengths: Annotated[
        bool,
        Meta(
            title="Lengths as in newspapers",
            description="Every clue of a British grid shows its answer's length, and no clue of an American one.",
        ),
    ] = True
    word_bank: Annotated[bool, Meta(title="Word bank", description="List a crossword's answers as a help.")] = False
    given_letters: Annotated[
        int, Meta(ge=0, le=20, title="Letters given", description="How many letters each crossword starts with.")
    ] = 0
    search_clues: Annotated[
        bool, Meta(title="Clues in word searches", description="Print the clues in place of the words to find.")
    ] = False
    picture_clues: Annotated[
        bool, Meta(title="Picture clues", description="Print a word's picture, if it has one, in place of its clue.")
    ] = False
    front_matter: Annotated[
        Attachment | None, Meta(title="Your opening pages", description="A PDF to go before the puzzles.")
    ] = None
    back_matter: Annotated[
        Attachment | None, Meta(title="Your closing pages", description="A PDF to go at the end.")
    ] = None
    series_page: Annotated[
        bool, Meta(title="Also in this series", description="A closing page that lists the series' other books.")
    ] = False
    series_titles: Annotated[
        str, Meta(max_length=4000, title="Its titles", description="One on each line, in place of the earlier volumes.")
    ] = ""
    review_request: Annotated[
        bool, Meta(title="Ask for a review", description="A closing note that thanks the solver and asks for one.")
    ] = False
    marketplace: Annotated[
        Marketplace, Meta(title="Marketplace", description="The Amazon store for the cost and royalty.")
    ] = "us"
    price: Annotated[
        float, Meta(ge=0.99, le=250, title="List price", description="In the marketplace's money, before any VAT.")
    ] = 9.99

    @property
    def is_hardcover(self) -> bool:
        return self.binding == "hardcover" and not self.worksheet

    @property
    def page_size(self) -> tuple[float, float]:
        """The width and height in inches, in the book's present binding."""
        width, height = _sides_of(self.trim_size)
        if not self.is_hardcover:
            return width, height
        if self.hardcover_trim != "nearest":
            return _sides_of(self.hardcover_trim)
        sizes = sorted(_sides_of(name) for name in get_args(HardcoverTrim) if name != "nearest")
        return min(sizes, key=lambda size: abs(size[0] - width) + abs(size[1] - height))

    @property
    def own_isbn(self) -> str:
        """The user's ISBN for this binding. Empty if KDP is to supply one."""
        return (self.hardcover_isbn if self.is_hardcover else self.isbn).strip()

    def without_texts(self) -> Self:
        """With what has no bearing on the puzzles blanked, so that two books' ways of setting them can be compared."""
        texts = ("title", "subtitle", "author", "series", "copyright_text", "isbn", "hardcover_isbn", "instructions")
        return replace(
            self,
            **dict.fromkeys((*texts, "series_titles"), ""),
            volume=0,
            year=2000,
            price=1,
            front_matter=None,
            back_matter=None,
        )
