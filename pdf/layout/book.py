"""Lays out the whole interior as pages of marks."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct, msgpack

from model.errors import Refusal
from model.manuscript import Manuscript
from model.series import series_line
from pdf.area import Area
from pdf.layout.binding import PageSlot
from pdf.layout.design import Margins, PageDesign, Tightness
from pdf.layout.figure_frame import FigurePage
from pdf.layout.front import contents_pages
from pdf.layout.notes import layout_notes
from pdf.layout.placing import Family, LayoutCache, families_of
from pdf.layout.plan import BookPlan, plan_book
from pdf.layout.puzzle_pages import name_line
from pdf.layout.solutions import SolutionPages
from pdf.layout.wording import lone_title, puzzle_pointer, puzzle_span, solution_pointer
from pdf.looks.base import Titles
from pdf.looks.emblem import frontispiece
from pdf.marks import Mark, Page, moved
from pdf.text.fonts import width_of

if TYPE_CHECKING:
    from pdf.layout.own_pages import Insert

_BARE = ("title", "copyright", "divider", "picture", "solutions divider", "blank")  # no running head or page number
MOST_UNPACKED_PAGES = 320  # about 15 MB of marks
FEWEST_TITLE_PICTURES = 3  # a book with fewer keeps the emblem


class Book(Struct, frozen=True):
    """Page numbers count from 1: page n is pages[n - 1], and is printed with that number."""

    pages: Sequence[Page]  # each is drawn when it is first asked for
    margins: Margins
    puzzle_pages: tuple[int, ...]  # for each puzzle, the page with its grid
    clue_pages: tuple[tuple[int, ...], ...]  # for each puzzle, all the pages that it takes, the grid's included
    solution_pages: tuple[int, ...]
    cell: float  # a puzzle's square, in points
    clue_size: float
    notes: tuple[str, ...] = ()  # for the user
    inserts: tuple["Insert", ...] = ()  # the user's own pages, whose marks are only a page number

    @property
    def own_pages(self) -> tuple[int, ...]:
        return tuple(insert.number for insert in self.inserts)


class _LazyPages(Sequence[Page]):
    """Draws each page once, when it is first asked for."""

    def __init__(self, count: int, draw: Callable[[int], Page]) -> None:
        self._numbers = range(1, count + 1)
        self._draw = cache(draw) if count <= MOST_UNPACKED_PAGES else _kept_packed(draw)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        numbers = self._numbers[index]
        return tuple(map(self._draw, numbers)) if isinstance(numbers, range) else self._draw(numbers)


def _kept_packed(draw: Callable[[int], Page]) -> Callable[[int], Page]:
    """A cache that takes a tenth of the memory, and a little more time."""
    packed = cache(lambda number: zlib.compress(msgpack.encode(draw(number)), level=1))
    return lru_cache(maxsize=4)(lambda number: msgpack.decode(zlib.decompress(packed(number)), type=Page))


def lay_out(manuscript: Manuscript, cache: LayoutCache | None = None) -> Book:
    """A `cache` that is passed again and again makes the layout after a small change quick."""
    if not manuscript.project.puzzles:
        raise Refusal("The book has no puzzles yet; make some first.")
    cache = cache or LayoutCache()
    cache.start()
    return _Typesetter(plan_book(manuscript, cache)).book()


class _Typesetter:
    """Draws a plan's pages. Each is drawn as a right-hand page, and moved across if it is not one."""

    def __init__(self, plan: BookPlan) -> None:
        self.plan, self.project, self.design = plan, plan.project, plan.design
        self.language = plan.project.language
        self.numbers = {slot: number for number, slot in enumerate(plan.slots, 1)}
        self.group_pages: list[list[int]] = [[] for _ in plan.groups]
        for slot, number in self.numbers.items():
            if slot.role == "puzzle":
                self.group_pages[slot.index].append(number)
        # In a book the clues come first, on the left; on loose sheets the grid does.
        grids = [pages[len(pages) > 1 and not self.project.book.worksheet] for pages in self.group_pages]
        self.puzzle_pages = tuple(grids[group] for group in plan.group_of)
        if plan.key_pages:
            rows = ((self.numbers[PageSlot("keys", n)], row) for n, page in enumerate(plan.key_pages) for row in page)
            self.solution_pages = tuple(number for number, row in rows for _ in row.indices)
        else:
            self.solution_pages = tuple(self.numbers[PageSlot("solution", group)] for group in plan.group_of)
        hints = ((self.numbers[PageSlot("hints", n)], indices) for n, (_, indices) in enumerate(plan.hints))
        self.hint_pages = {index: number for number, indices in hints for index in indices}
        self._solutions: dict[Family, SolutionPages] = {}
        self._last_group: dict[int, list[FigurePage]] = {}  # kept, since a puzzle's pages are drawn one after another

    def book(self) -> Book:
        plan = self.plan
        pages = _LazyPages(len(plan.slots), self._page)
        self._check_before_drawing(pages)
        inserts, remarks = self._inserts() if plan.counts.front or plan.counts.back else ((), ())
        clue_pages = tuple(tuple(self.group_pages[group]) for group in plan.group_of)
        places = (self.puzzle_pages, clue_pages, self.solution_pages)
        notes = tuple(dict.fromkeys((*layout_notes(plan), *remarks)))
        return Book(pages, self.design.margins, *places, plan.tightest.cell, plan.tightest.size, notes, inserts)

    def _check_before_drawing(self, pages: Sequence[Page]) -> None:
        """So that whatever cannot be printed is refused now, and not when its page is turned to."""
        for puzzle in self.plan.puzzles:
            puzzle.pages.check_pictures(puzzle.sizes)
        for slot, number in self.numbers.items():
            if slot.role in ("title", "divider"):
                pages[number - 1]

    def _page(self, number: int) -> Page:
        design, slot = self.design, self.plan.slots[number - 1]
        marks = moved(self._content(slot), design.frame(number).x - design.frame().x)
        if slot.role not in _BARE:
            title = "" if slot.role in ("front", "back") else self._head(number, slot)
            if slot.role == "puzzle" and design.tightness >= Tightness.SNUG:
                marks = marks + design.foot(number, self._pointer(slot), title)
            else:
                marks = design.running_head(number, title) + marks + design.foot(number, self._pointer(slot))
        return Page(design.width, design.height, tuple(marks))

    def _content(self, slot: PageSlot) -> list[Mark]:
        plan, design = self.plan, self.design
        match slot.role:
            case "title" | "divider" | "solutions divider":
                return design.look.title_page(self._titles(slot), design.display_area(), design.at_least(9))
            case "picture":
                drawings = self._drawings(range(plan.groups[slot.index][0], len(plan.puzzles)))
                return frontispiece(design.look, drawings, design.display_area(), design.smallest)
            case "copyright":
                return plan.copyright[slot.index]
            case "contents":
                return contents_pages(design, plan.contents_entries(self.numbers))[slot.index]
            case "instructions":
                return plan.instructions[slot.index]
            case "puzzle":
                return self._puzzles(slot)
            case "closing":
                return plan.closing[slot.index]
            case "hints":
                return plan.hints[slot.index][0]
            case "solution" | "keys":
                return self._solution_marks(slot)
            case "notes":
                heading, room = design.heading(self.language.say("Notes"), design.body())
                return heading + design.ruled(room)
        return []

    def _figure_pages(self, index: int) -> list[FigurePage]:
        if index not in self._last_group:
            group = self.plan.group_of[index]
            puzzles, facing = self.plan.puzzles, len(self.group_pages[group]) > 1
            pages = {i: puzzles[i].pages.layout.pages(puzzles[i].sizes, facing) for i in self.plan.groups[group]}
            self._last_group = pages
        return self._last_group[index]

    def _puzzles(self, slot: PageSlot) -> list[Mark]:
        group = self.plan.groups[slot.index]
        marks, body = name_line(self.design) if not slot.part else ([], self.plan.placer.body)
        tiles = self.plan.puzzles[group[0]].tiling.tiles(body)
        for index, tile in zip(group, tiles, strict=False):
            puzzle = self.plan.puzzles[index]
            own = puzzle.pages.marks(self._figure_pages(index)[slot.part], puzzle.sizes, whole_page=len(tiles) == 1)
            marks += moved(own, tile.x - body.x, tile.y - body.y)
        return marks

    def _lone_solution(self, slot: PageSlot) -> int | None:
        """The index of the solution that has this page to itself, if one has."""
        if slot.role == "keys":
            index = self.plan.key_pages[slot.index][0].indices[0]
            return None if index in self.plan.keys.sizes else index
        index = self.plan.groups[slot.index][0]
        return index if self.plan.puzzles[index].tiling.count == 1 else None

    def _solution_marks(self, slot: PageSlot) -> list[Mark]:
        plan = self.plan
        if (index := self._lone_solution(slot)) is not None:
            family = (self.project.puzzles[index].kind, self.project.puzzles[index].part)
            if family not in self._solutions:
                solutions = {each: plan.manuscript.solutions[each] for each in families_of(plan.manuscript)[family]}
                self._solutions[family] = SolutionPages(solutions, self.design, plan.puzzles[index].sizes)
            return self._solutions[family].marks(index)
        if slot.role == "keys":
            return plan.keys.marks(plan.key_pages[slot.index], self.puzzle_pages)
        group = plan.groups[slot.index]
        return plan.keys.marks(plan.keys.page_for(group, plan.puzzles[group[0]].tiling), self.puzzle_pages)

    def _drawings(self, puzzles: range) -> tuple[str, ...]:
        """Each puzzle's own, or else its first picture clue."""
        headlines, figures = self.plan.placer.headlines, self.plan.manuscript.figures
        clues = ((item.picture for item in figures[index].items[:2] if item.picture) for index in puzzles)
        pictures = (headlines[index].picture or next(own, None) for index, own in zip(puzzles, clues, strict=True))
        return tuple(dict.fromkeys(picture for picture in pictures if isinstance(picture, str)))

    def _titles(self, slot: PageSlot) -> Titles:
        book, runs, everything = self.project.book, self.plan.runs, range(len(self.project.puzzles))
        if slot.role == "title":
            ringed = all(solution.diagram.rings for solution in self.plan.manuscript.solutions)
            drawings = self._drawings(everything)
            pictures = drawings if len(drawings) >= FEWEST_TITLE_PICTURES else ()
            return Titles(
                book.title, book.subtitle, book.author, series_line(self.project), ringed=ringed, pictures=pictures
            )
        if slot.role == "solutions divider":
            return Titles(self.language.say("Solutions"), puzzle_span(self.language, everything), badge="✓")
        first = self.plan.groups[slot.index][0]
        run, badge = runs[first], str(list(runs).index(first) + 1)
        return Titles(
            run.name, puzzle_span(self.language, run.puzzles), badge=badge, pictures=self._drawings(run.puzzles)
        )

    def _head(self, number: int, slot: PageSlot) -> str:
        if slot.role == "puzzle" and lone_title(self.project):
            return ""
        if slot.role == "keys" and number % 2:
            return self.language.say("Solutions")
        if slot.role == "puzzle" and number % 2 and len(self.project.parts) > 1:
            puzzle = self.project.puzzles[self.plan.groups[slot.index][0]]
            return self.project.section_name(puzzle) or self.project.book.title
        return self.project.book.title

    def _pointer(self, slot: PageSlot) -> str:
        if slot.role in ("solution", "keys"):
            index = self._lone_solution(slot)
            return "" if index is None else puzzle_pointer(self.language, self.puzzle_pages[index])
        if slot.role != "puzzle":
            return ""
        design, group = self.design, self.plan.groups[slot.index]
        if not self._figure_pages(group[0])[slot.part].grid:
            return self.plan.puzzles[group[0]].pages.facing_foot
        pointer = solution_pointer(self.language, [self.solution_pages[index] for index in group])
        if hints := [self.hint_pages[index] for index in group if index in self.hint_pages]:
            both = f"{self.language.say('Hints on page {page}', page=hints[0])} · {pointer}"
            if width_of(both, design.look.body, design.small) <= design.frame().width - 4 * design.small:
                return both
        return pointer

    def _inserts(self) -> tuple[tuple["Insert", ...], tuple[str, ...]]:
        from pdf.layout.own_pages import Insert, own_pages, place, remarks

        book, design = self.project.book, self.design
        designs = (design, PageDesign(self.project, len(self.plan.slots), narrow=True))
        inserts = []
        for slot, number in self.numbers.items():
            if source := {"front": book.front_matter, "back": book.back_matter}.get(slot.role):
                rooms = [each.frame(number).above(design.body(number).bottom) for each in designs]
                where = place(own_pages(source)[slot.index], Area(0, 0, design.width, design.height), rooms)
                inserts.append(Insert(number, source, slot.index, *where))
        return tuple(inserts), tuple(remark for insert in inserts for remark in remarks(insert, book.large_print))
