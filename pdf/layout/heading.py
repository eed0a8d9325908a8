"""What stands above a puzzle: its name, level and picture, and the lines that introduce it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from model.art.pictures import art_of
from model.entry import DIFFICULTIES, LEVEL_NAMES, Difficulty
from model.figure import Art, Figure
from model.language import Language
from model.project import Project
from model.puzzle import Credits
from pdf.area import Area
from pdf.layout.design import PageDesign
from pdf.layout.wording import lone_title, solution_caption
from pdf.looks.base import TextBlock
from pdf.marks import Mark
from pdf.pictures import image_size, picture_mark
from pdf.text.fonts import CAP_HEIGHT, printable, width_of, wrap, wrap_evenly

NARROWEST_INTRO = 24  # ems; on a page that would leave it less, the intro runs under the picture
SMALL_PICTURE = 36  # points, for a picture that stands beside the name alone
MOST_INTRO = 0.3  # of the page's height; a longer one is printed after the clues
LEVEL_SHARE = 0.48  # of the name's size
LEAST_NAME_SHARE = 0.8  # of a heading's usual size; a name that would need less takes two lines


class Headline(Struct, frozen=True):
    name: str
    level: Difficulty | None = None
    picture: Art | None = None
    details: tuple[str, ...] = ()  # a subtitle or a byline
    intro: tuple[str, ...] = ()  # paragraphs
    level_below: bool = False  # under the name, and not at the end of its line


def headline_of(project: Project, index: int, figure: Figure) -> Headline:
    puzzle, book, language = project.puzzles[index], project.book, project.language
    theme, credits = project.theme_named(puzzle.theme), puzzle.credits or Credits()
    name = lone_title(project) or project.puzzle_name(index)
    if puzzle.stock_section and len(project.parts) > 1 and not (puzzle.title.strip() or puzzle.theme):
        name = language.say("Puzzle {number}", number=index + 1)  # its part's heading names a kind, in the plural
    if figure.title and not (puzzle.title.strip() or puzzle.theme or lone_title(project)):
        name = language.say("Puzzle {number}: {title}", number=index + 1, title=figure.title)
    is_guest = credits.author.strip() not in ("", book.author.strip())
    byline = credits.byline(language) if is_guest else ""
    details = (book.subtitle * book.worksheet, " · ".join(_printed([byline, credits.copyright])))
    intro = f"{puzzle.intro or theme.intro}\n{credits.notes}".splitlines()
    if secret := printable(puzzle.body.secret):
        intro = [printable(paragraph).replace(secret, "") for paragraph in intro]
    # A section that is named for its level has said it already.
    shows_level = book.show_levels and puzzle.level and not name.endswith(language.say(LEVEL_NAMES[puzzle.level]))
    picture = art_of(project, puzzle.picture or theme.picture)
    return Headline(name, puzzle.level if shows_level else None, picture, _printed(details), _printed(intro))


def solution_headline(language: Language, index: int, solution: Figure) -> Headline:
    return Headline(solution_caption(language, index), intro=_printed([solution.note]))


def _printed(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(printable, texts)))


def name_size(design: PageDesign, headlines: Iterable[Headline], width: float, largest: float) -> float:
    """The one size for all these names: the largest at which each takes a single line, within reason."""
    size = largest
    for headline in headlines:
        room = design.heading_width(width - _picture_room(design, headline, width), largest)
        size = min(size, room / max(1, width_of(printable(headline.name), design.look.display, 1)))
    return max(int(size * 2) / 2, design.at_least(largest * LEAST_NAME_SHARE))


def levels_alike(design: PageDesign, headlines: Sequence[Headline], width: float, size: float) -> Sequence[Headline]:
    """If one name leaves no room on its line for the level, every level goes under its name."""
    if all(_level_fits(design, each, width - _picture_room(design, each, width), size) for each in headlines):
        return headlines
    return [replace(headline, level_below=True) for headline in headlines]


def _level_fits(design: PageDesign, headline: Headline, width: float, size: float) -> bool:
    if headline.level is None:
        return True
    small = design.at_least(size * LEVEL_SHARE)
    taken = design.look.level_width(design.language.say(LEVEL_NAMES[headline.level]), small) + small
    return width_of(printable(headline.name), design.look.display, size) <= design.heading_width(width, size, taken)


def _picture_room(design: PageDesign, headline: Headline, width: float) -> float:
    """Its side, and the gap after it."""
    if not headline.picture:
        return 0
    has_room = width - design.picture_side - design.prose >= NARROWEST_INTRO * design.prose
    return (design.picture_side if has_room else SMALL_PICTURE) + design.prose * 0.9


class PuzzleHeading:
    """At the top of `area`. `room` is what it leaves, and `overflow` holds an intro that is too long for it."""

    def __init__(self, headline: Headline, design: PageDesign, area: Area, size: float) -> None:
        self.headline, self.design, self.size = headline, design, size
        self.overflow: tuple[str, ...] = ()
        indent = _picture_room(design, headline, area.width)
        side = indent and indent - design.prose * 0.9
        beside = replace(area, x=area.x + indent, width=area.width - indent)
        self._marks, under = self._name(beside)
        if side == SMALL_PICTURE:
            self._marks, under = self._name(beside.below(area.y + max(0, side - (under.y - area.y)) / 2))
            under = area.below(max(under.y, area.y + side + size * 0.3))
        bottom = self._add_lines(under, area.height * MOST_INTRO)
        spare = area.y + side + size * 0.5 - bottom
        if spare > 0 and side > SMALL_PICTURE:  # so little stands beside the picture that it is centred on it
            self._marks, under = self._name(beside.below(area.y + spare / 2))
            self._add_lines(under, area.height * MOST_INTRO)
        self.room = area.below(max(bottom, area.y + side + size * 0.5))
        self._picture = Area(area.x, area.y, side, side)
        if headline.picture and not isinstance(headline.picture, str):
            image_size(headline.picture, self._picture)  # refuses a blurred one before any page is drawn

    def marks(self) -> list[Mark]:
        picture = self.headline.picture
        return [*self._marks, picture_mark(picture, self._picture)] if picture else self._marks

    def _name(self, area: Area) -> tuple[list[Mark], Area]:
        """The level goes at the end of the name's line, or under it if there is no room."""
        design, look, size, level = self.design, self.design.look, self.size, self.headline.level
        if level is None:
            return design.heading(self.headline.name, area, size)
        label, rank = design.language.say(LEVEL_NAMES[level]), DIFFICULTIES.index(level) + 1
        small = design.at_least(size * LEVEL_SHARE)
        width = look.level_width(label, small)
        if not self.headline.level_below and _level_fits(design, self.headline, area.width, size):
            inset = size * look.heading_inset if look.corner else 0  # inside a banner's rounded end
            marks, under = design.heading(self.headline.name, area, size, width + small * 0.7 + inset / 2)
            foot = area.y + size * (look.heading_drop + CAP_HEIGHT)
            baseline = foot - (size - small) * CAP_HEIGHT / 2 * (look.align == "centre")
            return marks + look.level(label, rank, small, area.right - inset, baseline), under
        marks, under = design.heading(self.headline.name, area, size)
        right = area.centre + width / 2 if look.align == "centre" else area.x + width
        marks += look.level(label, rank, small, right, under.y + small * CAP_HEIGHT)
        return marks, under.below(under.y + small * 1.5)

    def _add_lines(self, area: Area, most: float) -> float:
        """Sets the details and the intro, and returns where the puzzle may begin."""
        design, look, headline = self.design, self.design.look, self.headline
        if not (headline.details or headline.intro):
            return area.y
        break_lines = wrap_evenly if look.align == "centre" else wrap
        y = area.y - self.size * 0.1
        for texts, font in ((headline.details, look.bold), (headline.intro, look.intro)):
            size = design.prose if font == look.intro else design.at_least(design.prose - 1)
            block = TextBlock(
                [line for text in texts for line in break_lines(text, font, size, area.width)], font, size
            )
            if block.height > most:
                self.overflow = tuple(dict.fromkeys((*self.overflow, *texts)))
            elif block.lines:
                self._marks += block.marks(area.centre if look.align == "centre" else area.x, y, look.align)
                y += block.height + size * 0.35
        return y + design.prose * (0.25 if design.tightness else 0.6)
