"""Solutions as small keys, several to a page. Keys of different sizes share pages, a row at a time."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from model.figure import Figure
from model.manuscript import Manuscript
from pdf.area import Area
from pdf.diagram import diagram_marks
from pdf.layout.design import TEXT_PITCH, PageDesign
from pdf.layout.placing import families_of, is_small
from pdf.layout.sizing import SMALLEST_CELL, SMALLEST_LARGE_PRINT_CELL
from pdf.layout.tilings import KEY_TILINGS, USUAL_PER_PAGE, Tiling
from pdf.layout.wording import puzzle_pointer, solution_caption
from pdf.looks.base import TextBlock
from pdf.marks import Mark
from pdf.text.fonts import CAP_HEIGHT, text_marks, width_of, wrap

GAP = 18  # points between keys
SMALLEST_KEY_CELL, SMALLEST_LARGE_PRINT_KEY_CELL = SMALLEST_CELL - 1, 16.5  # it need not hold a number
TIGHTEST_RINGED_CELL = 17.4  # in large print, where the next choice is a page for every key
EASY_KEY_CELL = 1.25  # times the smallest; more keys than usual share a page only if they keep this size
NARROWEST_CAPTION = 10.5  # ems, for a caption that stands beside its key

Caption = Literal["beside", "line", "stacked"]  # beside the key, or above it on one line or on two


class KeySize(Struct, frozen=True):
    """How the keys of one family are set."""

    tiling: Tiling
    cell: float
    width: float  # of the widest key
    caption: Caption
    overruns: bool = False  # some keys are taller than their tile, so their neighbours on the page must be short


class KeyRow(Struct):
    indices: list[int]
    share: float  # of the page's width
    height: float


class Keys:
    """`cells` are the puzzles' own squares, which a key's never exceed."""

    def __init__(self, manuscript: Manuscript, design: PageDesign, cells: Sequence[float]) -> None:
        self.manuscript, self.solutions, self.design, self._cells = manuscript, manuscript.solutions, design, cells
        self.body = design.body().below(design.body().y + 4)
        self._name_width = width_of(self._caption(len(cells) * 10 - 1), design.look.bold, design.small + 1)
        self._pointer_width = width_of(puzzle_pointer(design.language, 888), design.look.body, design.small)
        self.sizes: dict[int, KeySize] = {}  # a solution that is not here has a page to itself

    def pages_at_end(self, compact: bool) -> list[list[KeyRow]]:
        """With `compact`, the keys of small puzzles go more to a page than is usual."""
        asked, total = self.design.book.solutions_per_page, len(self.solutions)
        for indices in families_of(self.manuscript).values():
            small = compact and all(is_small(self.manuscript, index) for index in indices)
            most = asked if asked != "auto" else max(KEY_TILINGS) if small else USUAL_PER_PAGE
            if total > 1 and (size := self._largest_count(indices, min(most, total + total % 2))):
                self.sizes |= dict.fromkeys(indices, size)
        return list(self._paged(range(len(self.solutions))))

    def count_like(self, index: int) -> int:
        """How many keys like this one would share a page in a longer book."""
        asked = self.design.book.solutions_per_page
        size = self._largest_count([index], USUAL_PER_PAGE if asked == "auto" else asked)
        return size.tiling.count if size else 1

    def page_for(self, indices: Sequence[int], tiling: Tiling) -> list[KeyRow]:
        """For the back of a page that these puzzles share."""
        self.sizes |= dict.fromkeys(indices, self._size(indices, tiling))
        return self._rows(indices)

    def _largest_count(self, indices: Sequence[int], most: int) -> KeySize | None:
        for count, tilings in KEY_TILINGS.items():
            if count <= most:
                sizes = [self._size(indices, tiling) for tiling in tilings if self._holds_caption(tiling)]
                best = max(sizes, key=lambda size: round(size.cell), default=None)
                is_extra = count > USUAL_PER_PAGE and self.design.book.solutions_per_page == "auto"
                is_extra = is_extra and not self.solutions[indices[0]].diagram.is_text
                if best and best.cell >= self._least(indices) * (EASY_KEY_CELL if is_extra else 1):
                    return best
        return self._overrunning(indices) if most >= 2 else None

    def _least(self, indices: Sequence[int]) -> float:
        if self.solutions[indices[0]].diagram.is_text:
            return self.design.small * TEXT_PITCH - 1e-6
        if not self.design.book.large_print:
            return SMALLEST_KEY_CELL
        has_rings = self.solutions[indices[0]].diagram.rings
        return SMALLEST_LARGE_PRINT_CELL if has_rings else SMALLEST_LARGE_PRINT_KEY_CELL

    def _overrunning(self, indices: Sequence[int]) -> KeySize | None:
        """Two to a page at the smallest size, if only the tallest few are too tall for that."""
        least = min(self._least(indices), TIGHTEST_RINGED_CELL)
        widest = max(self.solutions[index].diagram.width for index in indices) * least
        caption: Caption = "beside" if self._has_room_beside(widest, self.body.width) else self._caption_above(widest)
        size = KeySize(Tiling(1, 2), least, widest, caption, overruns=True)
        heights = [self._height(index, size) for index in indices]
        fits = widest <= self.body.width and max(heights) <= self.body.height
        return size if fits and 2 * fmean(heights) + GAP <= self.body.height else None

    def _holds_caption(self, tiling: Tiling) -> bool:
        return max(self._name_width, self._pointer_width) <= self._tile(tiling).width

    def _has_room_beside(self, key_width: float, tile_width: float) -> bool:
        needed = max(self._name_width, self._pointer_width, NARROWEST_CAPTION * self.design.small)
        return tile_width - key_width - GAP >= needed

    def _tile(self, tiling: Tiling) -> Area:
        return tiling.tiles(self.body, GAP)[0]

    def _size(self, indices: Sequence[int], tiling: Tiling) -> KeySize:
        tile, diagrams = self._tile(tiling), [self.solutions[index].diagram for index in indices]
        widest, deepest = max(each.width for each in diagrams), max(each.depth for each in diagrams)
        noted = [index for index in indices if self.solutions[index].note]
        largest = min(tile.width / widest, *(self._cells[index] for index in indices))
        if diagrams[0].is_text:
            largest = min(largest, self.design.prose * TEXT_PITCH)
        cell = min(largest, tile.height / deepest)
        size = KeySize(tiling, cell, cell * widest, "beside")
        is_wide = tiling.columns == 1 and not diagrams[0].is_text and self._has_room_beside(size.width, tile.width)
        if is_wide and all(self._height(index, size) <= tile.height + 1e-6 for index in indices):
            return size
        caption: Caption
        for caption in ("line", "stacked"):
            notes = max((self._note_height(index, tile.width) for index in noted), default=0)
            cell = min(largest, (tile.height - self._caption_height(caption) - notes) / deepest)
            if self._caption_above(cell * widest) == "line":
                break
        return KeySize(tiling, cell, cell * widest, caption)

    def _caption_above(self, width: float) -> Caption:
        return "line" if self._name_width + self._pointer_width + self.design.small <= width else "stacked"

    def _caption(self, index: int) -> str:
        return solution_caption(self.design.language, index)

    def _caption_height(self, caption: Caption) -> float:
        return self.design.small * (1 if caption == "line" else 2.2) + 6

    def _note(self, index: int, width: float) -> TextBlock:
        font, size = self.design.look.intro, self.design.small
        return TextBlock(wrap(self.solutions[index].note, font, size, width), font, size)

    def _side_text(self, index: int, width: float) -> TextBlock:
        """Beside a key there is room for its puzzle's name too."""
        puzzle, note = self.manuscript.project.puzzles[index], self._note(index, width)
        name = wrap(puzzle.title.strip() or puzzle.theme, note.font, note.size, width)[:2]
        return replace(note, lines=[*name, *[""] * bool(name and note.lines), *note.lines])

    def _note_height(self, index: int, width: float) -> float:
        note = self._note(index, width)
        return note.height + note.size * 0.7 if note.lines else 0

    def _height(self, index: int, size: KeySize) -> float:
        depth, width = self.solutions[index].diagram.depth * size.cell, self._tile(size.tiling).width
        if size.caption == "beside":
            beside = self._side_text(index, width - size.width - GAP)
            return max(depth, self._caption_height("stacked") + beside.size * 0.7 + beside.height)
        return self._caption_height(size.caption) + depth + self._note_height(index, width)

    def _rows(self, indices: Sequence[int]) -> list[KeyRow]:
        rows: list[KeyRow] = []
        tiles = {size: self._tile(size.tiling) for size in set(self.sizes.values())}
        for index in indices:
            share, height = 1.0, self.body.height
            if size := self.sizes.get(index):
                share = 1 / size.tiling.columns
                # At a third of the page or more, no third key joins two that overrun.
                height = max(self._height(index, size), height / 3) if size.overruns else tiles[size].height
            if rows and rows[-1].share + share <= 1 + 1e-6:
                rows[-1] = KeyRow([*rows[-1].indices, index], rows[-1].share + share, max(rows[-1].height, height))
            else:
                rows.append(KeyRow([index], share, height))
        return rows

    def _paged(self, indices: Sequence[int]) -> Iterator[list[KeyRow]]:
        page: list[KeyRow] = []
        for row in self._rows(indices):
            if page and sum(each.height + GAP for each in page) + row.height > self.body.height + 1e-6:
                yield page
                page = []
            page.append(row)
        yield page

    def marks(self, rows: Sequence[KeyRow], puzzle_pages: Sequence[int]) -> list[Mark]:
        """Spare room too small for another row is shared out between the rows."""
        spare = self.body.height - sum(row.height for row in rows) - GAP * (len(rows) - 1)
        extra = spare / len(rows) if spare < min(row.height for row in rows) else 0
        marks: list[Mark] = []
        y = self.body.y + extra / 2
        for row in rows:
            is_mixed = len({self.sizes[index].tiling.columns for index in row.indices}) > 1
            slack = (1 - row.share) * (self.body.width + GAP) / len(row.indices) if is_mixed else 0
            tallest = max(self._height(index, self.sizes[index]) for index in row.indices)
            x, top = self.body.x + slack / 2, y + min(GAP, (row.height - tallest) / 2)
            for index in row.indices:
                tile = replace(self._tile(self.sizes[index].tiling), x=x, y=top)
                marks += self._key_marks(index, puzzle_pages[index], tile)
                x += tile.width + GAP + slack
            y += row.height + GAP + extra
        return marks

    def _key_marks(self, index: int, puzzle_page: int, tile: Area) -> list[Mark]:
        design, look, small = self.design, self.design.look, self.design.small
        figure, size = self.solutions[index], self.sizes[index]
        name, pointer = self._caption(index), puzzle_pointer(design.language, puzzle_page)
        width, depth = figure.diagram.width * size.cell, figure.diagram.depth * size.cell
        baseline, top = tile.y + (small + 1) * CAP_HEIGHT, tile.y + self._caption_height(size.caption)
        if size.caption == "beside":
            beside = tile.x + size.width + GAP
            return [
                *text_marks(beside, baseline, name, look.bold, small + 1),
                *text_marks(beside, baseline + small * 1.25, pointer, look.body, small),
                *self._side_text(index, tile.right - beside).marks(beside, top + small * 0.7, "left"),
                *self._grid(figure, tile.x + (size.width - width) / 2, tile.y, size.cell),
            ]
        x = tile.centre - width / 2
        if size.caption == "line":
            marks = text_marks(tile.centre - size.width / 2, baseline, name, look.bold, small + 1)
            marks += text_marks(tile.centre + size.width / 2, baseline, pointer, look.body, small, align="right")
        else:
            marks = text_marks(tile.centre, baseline, name, look.bold, small + 1, align="centre")
            marks += text_marks(tile.centre, baseline + small * 1.25, pointer, look.body, small, align="centre")
        note = self._note(index, tile.width).marks(tile.centre, top + depth + small * 0.7, "centre")
        return [*marks, *self._grid(figure, x, top, size.cell), *note]

    def _grid(self, figure: Figure, x: float, y: float, cell: float) -> list[Mark]:
        return diagram_marks(figure.diagram, x, y, cell, self.design.grid_style(figure, cell))
