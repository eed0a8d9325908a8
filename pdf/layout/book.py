"""Lays out the whole interior as pages of marks."""

from typing import TYPE_CHECKING

from msgspec import Struct

from model.errors import Refusal
from model.language import Language
from model.manuscript import Manuscript
from model.project import Project
from pdf.area import Area
from pdf.layout.binding import PageCounts, PageSlot, padded, running_order
from pdf.layout.design import Margins, PageDesign, Tightness
from pdf.layout.plan import BookPlan, page_count, plan_book
from pdf.layout.solutions import keys_page, pointer, solution_page
from pdf.layout.wording import lone_title
from pdf.looks.base import Titles
from pdf.marks import Mark, Page, moved

if TYPE_CHECKING:
    from pdf.layout.own_pages import Insert

_BARE = ("title", "copyright", "opener", "solutions opener", "blank")  # no running head and no page number


class Book(Struct, frozen=True):
    """Page numbers count from 1: page n is pages[n - 1], and is printed with that number."""

    pages: tuple[Page, ...]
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


def fewest_pages(project: Project, puzzles: int, sections: int) -> int:
    """For a book not yet made: it can turn out longer, never shorter."""
    book = project.book
    extent = PageCounts(
        [1] * puzzles,
        frozenset(range(sections)),  # sections of one puzzle need no filler pages
        book.solutions_per_page,
        copyright=int(book.title_pages and not book.worksheet),
        contents=int(book.contents),
        front=0 if book.worksheet else page_count(book.front_matter),
        back=0 if book.worksheet else page_count(book.back_matter),
    )
    return len(padded(book, running_order(book, extent)))


def lay_out(manuscript: Manuscript) -> Book:
    project = manuscript.project
    if not project.puzzles:
        raise Refusal("The book has no puzzles yet; make some first.")
    return _Press(plan_book(manuscript, fewest_pages(project, len(project.puzzles), 0))).book()


class _Press:
    """Draws a plan's pages. Each is drawn as a right-hand page, and moved across if it is not one."""

    def __init__(self, plan: BookPlan) -> None:
        self.plan, self.project, self.design = plan, plan.project, plan.design
        self.language = plan.project.language
        self.numbers = {leaf: number for number, leaf in enumerate(plan.leaves, 1)}
        self.clue_pages = tuple(
            tuple(self.numbers[PageSlot("puzzle", index, part)] for part in range(len(faces)))
            for index, faces in enumerate(plan.faces)
        )
        self.puzzle_pages = tuple(
            next(number for number, face in zip(numbers, faces, strict=True) if face.grid)
            for numbers, faces in zip(self.clue_pages, plan.faces, strict=True)
        )
        self.solution_pages = tuple(
            self.numbers.get(PageSlot("solution", index)) or self.numbers[PageSlot("keys", index // plan.keys.per_page)]
            for index in range(len(plan.faces))
        )
        self.contents = plan.contents(self.numbers, self.puzzle_pages) if plan.extent.contents else []

    def book(self) -> Book:
        plan = self.plan
        pages = tuple(self._page(number, leaf) for number, leaf in enumerate(plan.leaves, 1))
        inserts, remarks = self._inserts() if plan.extent.front or plan.extent.back else ((), ())
        places = (self.puzzle_pages, self.clue_pages, self.solution_pages)
        notes = tuple(dict.fromkeys((*plan.notes(), *remarks)))
        return Book(pages, self.design.margins, *places, plan.scale.cell, plan.scale.size, notes, inserts)

    def _page(self, number: int, leaf: PageSlot) -> Page:
        design = self.design
        marks = moved(self._content(leaf), design.frame(number).x - design.frame().x)
        if leaf.role not in _BARE:
            title = "" if leaf.role in ("front", "back") else self._head(number, leaf)
            if leaf.role == "puzzle" and design.fit >= Tightness.SNUG:
                marks = marks + design.foot(number, self._pointer(leaf), title)
            else:
                marks = design.running_head(number, title) + marks + design.foot(number, self._pointer(leaf))
        return Page(design.width, design.height, tuple(marks))

    def _content(self, leaf: PageSlot) -> list[Mark]:
        plan, design, solutions = self.plan, self.design, self.plan.manuscript.solutions
        match leaf.role:
            case "title" | "opener" | "solutions opener":
                return design.look.title_page(self._titles(leaf), design.display_area(), design.at_least(9))
            case "copyright":
                return plan.copyright[leaf.index]
            case "contents":
                return self.contents[leaf.index]
            case "instructions":
                return plan.instructions[leaf.index]
            case "puzzle":
                return plan.puzzles[leaf.index].marks(plan.faces[leaf.index][leaf.part], plan.scales[leaf.index])
            case "keys" if plan.keys.per_page > 1:
                return keys_page(solutions, leaf.index * plan.keys.per_page, design, plan.keys, self.puzzle_pages)
            case "solution" | "keys":
                return solution_page(solutions[leaf.index], leaf.index, design, plan.scales[leaf.index])
            case "notes":
                heading, room = design.heading(self.language.say("Notes"), design.body())
                return heading + design.ruled(room)
        return []

    def _titles(self, leaf: PageSlot) -> Titles:
        book, sections = self.project.book, self.plan.sections
        if leaf.role == "title":
            ringed = all(solution.diagram.rings for solution in self.plan.manuscript.solutions)
            return Titles(book.title, book.subtitle, book.author, ringed=ringed)
        if leaf.role == "solutions opener":
            return Titles(
                self.language.say("Solutions"), _span(self.language, range(len(self.project.puzzles))), badge="✓"
            )
        section = sections[leaf.index]
        return Titles(
            section.name, _span(self.language, section.puzzles), badge=str(list(sections).index(leaf.index) + 1)
        )

    def _head(self, number: int, leaf: PageSlot) -> str:
        if leaf.role == "puzzle" and lone_title(self.project):
            return ""
        return self.language.say("Solutions") if leaf.role == "keys" and number % 2 else self.project.book.title

    def _pointer(self, leaf: PageSlot) -> str:
        if leaf.role == "puzzle" and self.plan.faces[leaf.index][leaf.part].grid:
            return self.language.say("Solution on page {page}", page=self.solution_pages[leaf.index])
        if leaf.role == "puzzle":
            return self.plan.puzzles[leaf.index].facing_foot
        if leaf.role == "solution" or (leaf.role == "keys" and self.plan.keys.per_page == 1):
            return pointer(self.language, self.puzzle_pages[leaf.index])
        return ""

    def _inserts(self) -> tuple[tuple["Insert", ...], tuple[str, ...]]:
        from pdf.layout.own_pages import Insert, own_pages, place, remarks

        book, design = self.project.book, self.design
        designs = (design, PageDesign(self.project, len(self.plan.leaves), narrow=True))
        inserts = []
        for leaf, number in self.numbers.items():
            if source := {"front": book.front_matter, "back": book.back_matter}.get(leaf.role):
                rooms = [each.frame(number).above(design.body(number).bottom) for each in designs]
                where = place(own_pages(source)[leaf.index], Area(0, 0, design.width, design.height), rooms)
                inserts.append(Insert(number, source, leaf.index, *where))
        return tuple(inserts), tuple(remark for insert in inserts for remark in remarks(insert, book.large_print))


def _span(language: Language, puzzles: range) -> str:
    first, last = puzzles[0] + 1, puzzles[-1] + 1
    if first == last:
        return language.say("Puzzle {number}", number=first)
    if last == first + 1:
        return language.say("Puzzles {first} and {last}", first=first, last=last)
    return language.say("Puzzles {first} to {last}", first=first, last=last)
