"""Settles a book's margins, sizes and order of pages, before any page is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from msgspec import Struct

from model.errors import Refusal
from model.figure import Item
from model.manuscript import Manuscript
from model.project import Project
from pdf import kdp
from pdf.layout.binding import PageCounts, PageSlot, padded, running_order
from pdf.layout.closing import closing_pages
from pdf.layout.design import PageDesign, Tightness, margins_for
from pdf.layout.figure_layout import FigureLayout
from pdf.layout.front import contents_pages, copyright_pages, hint_pages
from pdf.layout.heading import Headline, headline_of
from pdf.layout.instructions import instruction_pages
from pdf.layout.keys import Keys
from pdf.layout.length import check_length, fewest_pages, page_count
from pdf.layout.placing import LayoutCache, PlacedPuzzle, Placer, is_small
from pdf.layout.sizing import cell_limits, least_cell
from pdf.layout.tilings import TILINGS
from pdf.text.fonts import printable

LONGEST_FULL_CONTENTS = 24  # lines; past this, a book with parts lists only those and its themes


class NamedRun(Struct, frozen=True):
    """Several puzzles in a row under one heading."""

    name: str
    puzzles: range


class BookPlan:
    """A group is one puzzle, or the several that share a page."""

    def __init__(self, placer: Placer, most_per_page: int) -> None:
        manuscript, design = placer.manuscript, placer.design
        project, book = manuscript.project, design.book
        self.manuscript, self.project, self.design, self.placer = manuscript, project, design, placer
        self.most_per_page = most_per_page
        self.puzzles: list[PlacedPuzzle] = []
        self.groups: list[range] = []
        for run in placer.runs(most_per_page):
            start, end, step = len(self.puzzles), len(self.puzzles) + len(run), run[0].tiling.count
            self.groups += (range(first, min(first + step, end)) for first in range(start, end, step))
            self.puzzles += run
        self.group_of = [group for group, indices in enumerate(self.groups) for _ in indices]
        self.tightest = min((puzzle.sizes for puzzle in self.puzzles), key=lambda sizes: sizes.cell)
        self.runs = named_runs(project)
        self.keys = Keys(manuscript, design, [puzzle.sizes.cell for puzzle in self.puzzles])
        self.key_pages = self.keys.pages_at_end(compact=most_per_page > 1) if book.solutions_at_end else []
        self.copyright = copyright_pages(project, design)
        self.instructions = [] if book.worksheet else instruction_pages(manuscript, design)
        self.hints = hint_pages(design, manuscript.figures)
        self.closing = closing_pages(project, design)
        self.counts = self._page_counts()
        self.unpadded = running_order(book, self.counts)
        self.slots = padded(book, self.unpadded)

    def _page_counts(self) -> PageCounts:
        book = self.project.book
        has_contents = book.contents and not book.worksheet
        first_keys = [index for page in self.key_pages[:1] for row in page for index in row.indices]
        return PageCounts(
            groups=list(self._group_pages()),
            dividers=frozenset(self.group_of[index] for index in self.runs if book.dividers),
            can_face=partial(_can_face, [self.puzzles[group[0]] for group in self.groups]),
            keys=len(self.key_pages),
            keys_begin_with_last=self.groups[-1][0] in first_keys,
            hints=len(self.hints),
            closing=len(self.closing),
            copyright=len(self.copyright),
            contents=len(contents_pages(self.design, self.contents_entries({}))) if has_contents else 0,
            instructions=len(self.instructions),
            front=0 if book.worksheet else page_count(book.front_matter),
            back=0 if book.worksheet else page_count(book.back_matter),
        )

    def _group_pages(self) -> Iterator[int]:
        """Stops as soon as the book is too long, since very long clues can ask for thousands of pages."""
        total = 0
        for group in self.groups:
            puzzle = self.puzzles[group[0]]
            yield (pages := puzzle.pages.layout.page_count(puzzle.sizes))
            total += pages
            if pages > 2:
                check_length(self.project, total)

    @property
    def overflows(self) -> int:
        """How many puzzles need more than two facing pages."""
        return sum(pages > 2 for pages in self.counts.groups)

    @property
    def drawbacks(self) -> tuple[int, float, int, float]:
        """The worst first: overflows, squares under 0.3 in, facing pages, and squares that are less than roomy."""
        whole = [puzzle for puzzle in self.puzzles if puzzle.tiling.count == 1]
        largest = min((puzzle.pages.layout.largest_cell for puzzle in whole), default=0)
        least = min((puzzle.sizes.cell for puzzle in whole), default=0)
        wanted = (0.3 * kdp.INCH, cell_limits(self.design)[1])
        small, cramped = (max(0, min(cell, largest) - least) for cell in wanted)
        return self.overflows, small, sum(pages > 1 for pages in self.counts.groups), cramped

    def contents_entries(self, numbers: Mapping[PageSlot, int]) -> list[Item]:
        """`numbers` holds the page of each slot, once that is known."""
        project, language, count = self.project, self.project.language, len(self.puzzles)

        def entry(name: str, *slots: PageSlot, is_part: bool = bool(self.runs)) -> Item:
            page = next((numbers[slot] for slot in slots if slot in numbers), 0)
            return Item("part" if is_part else "entry", name, str(page))

        entries = [entry(language.say("How to Solve"), PageSlot("instructions"))]
        in_runs = {index for run in self.runs.values() for index in run.puzzles}
        is_short = count + len(self.runs) <= LONGEST_FULL_CONTENTS
        for index, puzzle in enumerate(project.puzzles):
            group = self.group_of[index]
            first_page = PageSlot("puzzle", group)
            if index in self.runs:
                entries.append(entry(self.runs[index].name, PageSlot("divider", group), first_page))
            if puzzle.theme and not puzzle.title.strip():
                if not index or project.puzzles[index - 1].theme != puzzle.theme:
                    entries.append(entry(puzzle.theme, first_page, is_part=False))
            elif is_short or index not in in_runs or puzzle.theme:
                entries.append(entry(self.placer.headlines[index].name, first_page, is_part=False))
        if self.hints:
            entries.append(entry(language.say("Hints"), PageSlot("hints")))
        if project.book.solutions_at_end:
            entries.append(entry(language.say("Solutions"), PageSlot("solutions divider"), PageSlot("keys")))
        return entries


def _can_face(firsts: Sequence[PlacedPuzzle], group: int) -> bool:
    puzzle = firsts[group]
    return puzzle.tiling.count == 1 and puzzle.pages.can_face(puzzle.sizes)


def plan_book(manuscript: Manuscript, cache: LayoutCache) -> BookPlan:
    """The running head gives way to larger squares or fewer pages; the rest only to keep clues from going overleaf."""
    project, count = manuscript.project, len(manuscript.figures)
    fewest = fewest_pages(project, count, sum(is_small(manuscript, index) for index in range(count)))
    check_length(project, fewest)
    headlines = [headline_of(project, index, figure) for index, figure in enumerate(manuscript.figures)]

    def planned(tightness: Tightness) -> BookPlan:
        """With the gutter that its own length calls for. The gutter only grows, so this ends in a step or two."""
        pages = fewest
        while True:
            plan = _with_no_padding(_placer(manuscript, headlines, pages, tightness, cache))
            pages = len(plan.slots)
            if plan.design.margins.inside >= margins_for(project.book, pages, plan.design.narrow).inside:
                return plan

    plan = planned(Tightness.EASY)
    if any(plan.drawbacks):
        plan = min(plan, planned(Tightness.SNUG), key=lambda plan: plan.drawbacks)
    for tightness in (Tightness.TIGHT, Tightness.TIGHTEST):
        if plan.overflows and not project.book.worksheet:
            plan = min(plan, planned(tightness), key=lambda plan: plan.overflows)
    check_length(project, len(plan.slots))
    return plan


def _with_no_padding(placer: Placer) -> BookPlan:
    """Unless it was asked for, puzzles do not share pages so closely that the book needs Notes pages to fill it."""
    asked = placer.design.book.puzzles_per_page
    if asked != "auto":
        return BookPlan(placer, asked)
    plan, fewest = BookPlan(placer, max(TILINGS)), kdp.trim_of(placer.design.book).fewest_pages
    while len(plan.unpadded) < fewest - 1 and (most := max(map(len, plan.groups))) > 1:
        plan = BookPlan(placer, most - 1)
    return plan


def named_runs(project: Project) -> dict[int, NamedRun]:
    """By the index of each one's first puzzle. A puzzle that is alone under its heading is no run."""
    runs, start = {}, 0
    for (_, name), run in groupby(project.puzzles, lambda puzzle: (puzzle.part, project.section_name(puzzle))):
        end = start + len(list(run))
        if printable(name) and end - start > 1:
            runs[start] = NamedRun(name, range(start, end))
        start = end
    return runs


def _placer(
    manuscript: Manuscript, headlines: Sequence[Headline], pages: int, tightness: Tightness, cache: LayoutCache
) -> Placer:
    """For a book of about this many pages. The margins give way to a grid that would be cramped within them."""
    for narrow in (tightness >= Tightness.TIGHT, True):
        design = PageDesign(manuscript.project, pages, narrow, tightness)
        placer = Placer(manuscript, headlines, design, cache)
        layouts = [puzzle.layout for puzzle in placer.whole_pages]
        wanted = 0 if narrow else cell_limits(design)[0] * 0.85
        cramped = [i for i, each in enumerate(layouts) if each.largest_cell < max(wanted, least_cell(design, each))]
        if not cramped and not narrow and placer.lost_clue_squares:
            narrower = Placer(manuscript, headlines, PageDesign(manuscript.project, pages, True, tightness), cache)
            return min(placer, narrower, key=lambda each: each.lost_clue_squares)
        if not cramped:
            return placer
    index = min(cramped, key=lambda index: layouts[index].largest_cell)
    raise Refusal(_too_large(index + 1, layouts[index]))


def _too_large(number: int, layout: FigureLayout) -> str:
    """Says what to change, for a puzzle whose squares would be too small for their letters."""
    diagram, book, least = layout.diagram, layout.design.book, least_cell(layout.design, layout)
    how = "in large print, with 16 pt letters and 10 pt numbers," if book.large_print else "legibly"
    problem = f"cannot be printed {how} at {kdp.trim_of(book).name}"
    if not diagram.row_gap:
        size = int(min(layout.room.width, layout.room.height) / least)
        grid = f"The {diagram.width}×{diagram.height} grid of puzzle {number}"
        return f"{grid} {problem}; use a grid size of {size} or less, or a larger page."
    if len(diagram.words) == 1:
        return f"Puzzle {number} {problem}; shorten its text, or use a larger page."
    across, down = layout.room.width / (diagram.width * least), layout.room.height / (diagram.depth * least)
    words = int(len(diagram.words) * min(across, 1) * min(down, 1))  # they are arranged anew, so it is area that counts
    return (
        f"The {len(diagram.words)} words of puzzle {number} {problem}; "
        f"set Words per puzzle to {words} or less and make it again, or use a larger page."
    )
