"""Settles a book's margins, sizes and order of pages, before any page is drawn."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.figure import Item
from model.manuscript import Manuscript
from model.phrasing import counted, numbered
from model.project import Project
from model.settings.attachment import Attachment
from pdf import kdp
from pdf.layout.binding import PageCounts, PageSlot, padded, running_order
from pdf.layout.design import PageDesign, Tightness, margins_for
from pdf.layout.figure_layout import FigureLayout, FigurePage, Sizes
from pdf.layout.front import contents_pages, copyright_pages, instruction_pages
from pdf.layout.puzzle_pages import PuzzlePages
from pdf.layout.sizing import cell_limits, choose_scale, least_cell
from pdf.layout.solutions import KeyLayout, choose_keys
from pdf.marks import Mark
from pdf.text.fonts import printable

LONGEST_FULL_CONTENTS = 24  # lines; past this, a book with sections lists only those
MOST_WORKSHEETS = 5000


class PuzzleRun(Struct, frozen=True):
    name: str
    puzzles: range


class BookPlan:
    """For a book of about `pages` pages, which sets the gutter."""

    def __init__(self, manuscript: Manuscript, pages: int, fit: Tightness) -> None:
        project, book = manuscript.project, manuscript.project.book
        self.manuscript, self.project = manuscript, project
        self.design, self.puzzles = _design(manuscript, pages, fit)
        self.scales = self._scales()
        self.scale = min(self.scales, key=lambda scale: scale.cell)  # the tightest
        self.faces = list(self._faces())
        self.keys: KeyLayout = choose_keys(manuscript.solutions, self.design, self.scale.cell)
        self.sections = sections_of(project)
        self.copyright: list[list[Mark]] = copyright_pages(project, self.design)
        self.instructions = instruction_pages(manuscript, self.design)
        self.extent = PageCounts(
            puzzles=[len(faces) for faces in self.faces],
            openers=frozenset(self.sections),
            keys_per_page=self.keys.per_page,
            copyright=len(self.copyright),
            contents=len(self.contents({}, [0] * len(self.puzzles))) if book.contents else 0,
            instructions=len(self.instructions),
            front=0 if book.worksheet else page_count(book.front_matter),
            back=0 if book.worksheet else page_count(book.back_matter),
        )
        self.leaves = padded(book, running_order(book, self.extent))

    def _scales(self) -> list[Sizes]:
        """For each puzzle. All those of one kind have the same squares and type."""
        sheets: dict[str, list[FigureLayout]] = {}
        for puzzle, pages in zip(self.project.puzzles, self.puzzles, strict=True):
            sheets.setdefault(puzzle.kind, []).append(pages.sheet)
        scales = {kind: choose_scale(self.design, own) for kind, own in sheets.items()}
        return [scales[puzzle.kind] for puzzle in self.project.puzzles]

    def _faces(self) -> Iterator[list[FigurePage]]:
        """Stops as soon as the book is too long, since very long clues can ask for thousands of pages."""
        pages = 0
        for puzzle, scale in zip(self.puzzles, self.scales, strict=True):
            yield (faces := puzzle.sheet.faces(scale))
            check_length(self.project, pages := pages + len(faces))

    @property
    def overflows(self) -> int:
        """How many puzzles need more than two facing pages."""
        return sum(pages > 2 for pages in self.extent.puzzles)

    @property
    def drawbacks(self) -> tuple[int, float, int, float]:
        """The worst first: overflows, squares under 0.3 in, facing pages, and squares that are less than roomy."""
        largest = min(puzzle.sheet.largest_cell for puzzle in self.puzzles)
        wanted = (0.3 * kdp.INCH, cell_limits(self.design)[1])
        small, cramped = (max(0, min(cell, largest) - self.scale.cell) for cell in wanted)
        return self.overflows, small, sum(pages > 1 for pages in self.extent.puzzles), cramped

    def contents(self, numbers: dict[PageSlot, int], puzzle_pages: Sequence[int]) -> list[list[Mark]]:
        def entry(name: str, leaf: PageSlot) -> Item:
            return Item("part" if self.sections else "entry", name, str(numbers.get(leaf, 0)))

        entries = [entry(self.project.language.say("How to Solve"), PageSlot("instructions"))]
        count = len(self.puzzles)
        for index in range(count):
            if index in self.sections:
                entries.append(entry(self.sections[index].name, PageSlot("opener", index)))
            if count + len(self.sections) <= LONGEST_FULL_CONTENTS or not self.project.puzzles[index].section:
                entries.append(Item("entry", self.project.puzzle_name(index), str(puzzle_pages[index])))
        if self.project.book.solutions_at_end:
            entries.append(entry(self.project.language.say("Solutions"), PageSlot("solutions opener")))
        return contents_pages(self.design, entries)

    def notes(self) -> Iterator[str]:
        book = self.project.book
        yield from self._padding_note()
        yield from self._overflow_notes()
        if book.solutions_at_end and self.keys.per_page < book.solutions_per_page:
            asked = book.solutions_per_page
            yield f"The solutions are {self.keys.per_page} to a page, since {asked} would not be legible."
        if self.scale.cell < cell_limits(self.design)[0] * 0.8:
            size = f"{self.scale.cell / kdp.INCH:.2f} in"
            yield f"The squares are only {size} wide, which is small to write in; use a smaller grid or a larger page."
        if book.running_heads and book.title.strip() and not self.design.running_head(2, book.title):
            yield "The title is too long for the top of the pages, so it is left out there."
        if book.worksheet and (book.front_matter or book.back_matter):
            yield "Worksheets leave out your opening and closing pages."

    def _padding_note(self) -> Iterator[str]:
        book, extent = self.project.book, self.extent
        fewest = kdp.trim_of(book).fewest_pages
        if len(running_order(book, extent)) < fewest - 1 and not book.worksheet:
            while len(running_order(book, extent)) < fewest - 1:
                extent = replace(extent, puzzles=[*extent.puzzles, extent.puzzles[-1]])
            closing = takewhile(lambda leaf: leaf.role in ("notes", "back", "blank"), reversed(self.leaves))
            added = counted(sum(leaf.role == "notes" for leaf in closing), "Notes page")
            more = counted(len(extent.puzzles) - len(self.puzzles), "more puzzle")
            yield f"KDP needs {fewest} pages, so the book is padded with {added}; {more} would fill it."

    def _overflow_notes(self) -> Iterator[str]:
        def named(fewest: int) -> str:
            numbers = [n for n, pages in enumerate(self.extent.puzzles, 1) if pages >= fewest]
            return numbered("puzzle", numbers, 5) if numbers else ""

        book = self.project.book
        if (puzzles := named(3)) and not book.worksheet:
            yield (
                f"The clues of {puzzles} need more than two facing pages, so the grid is repeated beside them; "
                "shorter clues, fewer words or a larger page would avoid that."
            )
        if self.design.fit >= Tightness.TIGHT:
            yield (
                "The margins are narrow and the clues closely set, to keep the clues opposite their grid; "
                "shorter clues, fewer words or a larger page would give them more air."
            )
        if named(2) and not book.solutions_at_end and not book.worksheet:
            yield (
                f"The clues of {named(2)} take a facing page, which leaves Notes pages between the puzzles; "
                "putting the solutions at the end makes a shorter book."
            )


def plan_book(manuscript: Manuscript, fewest_pages: int) -> BookPlan:
    """The running head gives way to larger squares or fewer pages; the rest only to keep clues from going overleaf."""
    project = manuscript.project
    check_length(project, fewest_pages)
    plan = _settled(BookPlan(manuscript, fewest_pages, Tightness.EASY))
    if any(plan.drawbacks):
        plan = min(plan, _settled(BookPlan(manuscript, fewest_pages, Tightness.SNUG)), key=lambda plan: plan.drawbacks)
    for fit in (Tightness.TIGHT, Tightness.TIGHTEST):
        if plan.overflows and not project.book.worksheet:
            plan = min(plan, _settled(BookPlan(manuscript, fewest_pages, fit)), key=lambda plan: plan.overflows)
    check_length(project, len(plan.leaves))
    return plan


def _settled(plan: BookPlan) -> BookPlan:
    """With the gutter that its own length calls for. The gutter only grows, so this ends in a step or two."""
    manuscript, design, pages = plan.manuscript, plan.design, len(plan.leaves)
    if design.margins.inside >= margins_for(design.book, pages, design.narrow).inside:
        return plan
    return _settled(BookPlan(manuscript, pages, design.fit))


def check_length(project: Project, pages: int) -> None:
    book, trim = project.book, kdp.trim_of(project.book)
    if book.worksheet and pages > MOST_WORKSHEETS:
        raise Refusal(f"The worksheets need more than {MOST_WORKSHEETS:,} pages; make fewer puzzles at a time.")
    if not book.worksheet and pages > trim.most_pages(book.paper):
        remedy = "make fewer puzzles" + ("" if book.solutions_at_end else ", or put the solutions at the end")
        limit = f"KDP allows {trim.most_pages(book.paper)} at {trim.name} on {book.paper} paper"
        raise Refusal(f"The book needs at least {pages:,} pages, but {limit}; {remedy}.")


def sections_of(project: Project) -> dict[int, PuzzleRun]:
    """By the index of each one's first puzzle."""
    sections, start = {}, 0
    for name, run in groupby(project.puzzles, project.section_name):
        end = start + len(list(run))
        if printable(name):
            sections[start] = PuzzleRun(name, range(start, end))
        start = end
    return sections


def page_count(source: Attachment | None) -> int:
    if source is None:
        return 0
    from pdf.layout.own_pages import own_pages

    return len(own_pages(source))


def _design(manuscript: Manuscript, pages: int, fit: Tightness) -> tuple[PageDesign, list[PuzzlePages]]:
    """The margins give way to a grid that would be cramped within them."""
    project = manuscript.project
    for narrow in (fit >= Tightness.TIGHT, True):
        design = PageDesign(project, pages, narrow, fit)
        puzzles = [PuzzlePages(project, index, figure, design) for index, figure in enumerate(manuscript.figures)]
        cell = min(puzzle.sheet.largest_cell for puzzle in puzzles)
        least = max(least_cell(design, puzzle.sheet) for puzzle in puzzles)
        if cell >= (least if narrow else max(least, cell_limits(design)[0] * 0.85)):
            return design, puzzles
    index = min(range(len(puzzles)), key=lambda index: puzzles[index].sheet.largest_cell)
    diagram, book = manuscript.figures[index].diagram, project.book
    how = "in large print, with 16 pt letters and 10 pt numbers," if book.large_print else "legibly"
    room = puzzles[index].sheet.room
    raise Refusal(
        f"The {diagram.width}×{diagram.height} grid of puzzle {index + 1} "
        f"cannot be printed {how} at {book.trim_size}; "
        f"use a grid size of {int(min(room.width, room.height) / least)} or less, or a larger page."
    )
