"""Gives every puzzle its room and its sizes: a page or more, or a tile on a page that it shares."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from model.figure import Figure
from model.manuscript import Manuscript
from model.puzzle import LARGEST_MINI
from pdf.area import Area
from pdf.kdp import INCH
from pdf.layout.design import PageDesign
from pdf.layout.figure_frame import Sizes
from pdf.layout.heading import Headline, levels_alike, name_size
from pdf.layout.puzzle_pages import PuzzlePages, name_line
from pdf.layout.sizing import cell_limits, choose_sizes, sizes_in_tiles
from pdf.layout.tilings import TILINGS, WHOLE_PAGE, Tiling

LEAST_SHARED_BOX, LEAST_SHARED_CELL_FOR_CHILDREN = 0.3 * INCH, 0.52 * INCH
TILE_NAME_SHARE = 0.68  # of a page's heading

Family = tuple[str, int]  # a kind and a part: its puzzles have the same squares and type


class PlacedPuzzle(Struct, frozen=True):
    pages: PuzzlePages
    sizes: Sizes
    tiling: Tiling = WHOLE_PAGE


class LayoutCache:
    """Keeps the puzzles measured for one layout of a book, so that the next measures only what has changed."""

    def __init__(self) -> None:
        self._earlier: dict[Hashable, dict[int, PuzzlePages]] = {}
        self._current: dict[Hashable, dict[int, PuzzlePages]] = {}

    def start(self) -> None:
        """Forgets whatever the last layout did not use."""
        self._earlier, self._current = self._current, {}

    def puzzles(
        self, design: PageDesign, puzzles: Sequence[tuple[int, Figure, Headline]], area: Area, size: float
    ) -> list[PuzzlePages]:
        task = design.book.instructions if design.book.worksheet else ""
        shared = (design.geometry, task, area, size)
        earlier = self._earlier.get(shared, {})
        current = self._current.setdefault(shared, {})
        for index, figure, headline in puzzles:
            known = current.get(index) or earlier.get(index)
            if not (known and known.figure is figure and known.heading.headline == headline):
                known = PuzzlePages(design, index + 1, figure, headline, area, size)
            current[index] = known
        return [current[index] for index, _, _ in puzzles]


def is_small(manuscript: Manuscript, index: int) -> bool:
    diagram = manuscript.figures[index].diagram
    return manuscript.project.puzzles[index].body.is_small or max(diagram.width, diagram.height) <= LARGEST_MINI


def families_of(manuscript: Manuscript) -> dict[Family, list[int]]:
    families: dict[Family, list[int]] = {}
    for index, puzzle in enumerate(manuscript.project.puzzles):
        families.setdefault((puzzle.kind, puzzle.part), []).append(index)
    return families


class Placer:
    def __init__(
        self, manuscript: Manuscript, headlines: Sequence[Headline], design: PageDesign, cache: LayoutCache
    ) -> None:
        self.manuscript, self.headlines, self.design, self._cache = manuscript, headlines, design, cache
        self.body = name_line(design)[1]
        self._families = families_of(manuscript)
        self._tiled: dict[tuple[Family, Tiling], dict[int, PlacedPuzzle]] = {}
        self.whole_pages = self._measured(range(len(headlines)), self.body, design.heading_size)

    @property
    def lost_clue_squares(self) -> int:
        """How many puzzles have to list the clues that were meant for their squares."""
        pages = self.whole_pages
        return sum(each.figure.diagram.has_written_clues > each.layout.diagram.has_written_clues for each in pages)

    def runs(self, most_per_page: int) -> Iterator[list[PlacedPuzzle]]:
        """The puzzles in order. Those of one run follow each other through the tiles of its pages."""
        runs = [(run, self._tiling(run, most_per_page)) for run in self._neighbours(most_per_page)]
        alone = {index for run, tiling in runs if tiling == WHOLE_PAGE for index in run}
        alike: dict[Hashable, list[int]] = {}
        for index in sorted(alone):  # clues inside squares need far larger ones than the same clues in a list
            key = self._family(index), self.whole_pages[index].layout.diagram.has_written_clues
            alike.setdefault(key, []).append(index)
        sizes: dict[int, Sizes] = {}
        for own in alike.values():
            sizes |= dict.fromkeys(own, choose_sizes(self.design, [self.whole_pages[index].layout for index in own]))
        for run, tiling in runs:
            if tiling == WHOLE_PAGE:
                yield [PlacedPuzzle(self.whole_pages[index], sizes[index]) for index in run]
            else:
                yield [self._in_tiles(self._family(index), tiling)[index] for index in run]

    def _family(self, index: int) -> Family:
        puzzle = self.manuscript.project.puzzles[index]
        return puzzle.kind, puzzle.part

    def _measured(self, indices: Sequence[int], area: Area, largest_name: float) -> list[PuzzlePages]:
        headlines = [self.headlines[index] for index in indices]
        size = name_size(self.design, headlines, area.width, largest_name)
        alike = zip(indices, levels_alike(self.design, headlines, area.width, size), strict=True)
        puzzles = [(index, self.manuscript.figures[index], headline) for index, headline in alike]
        return self._cache.puzzles(self.design, puzzles, area, size)

    def _neighbours(self, most_per_page: int) -> Iterator[list[int]]:
        """Runs of puzzles under one heading, which either may all share pages or may not."""
        puzzles = self.manuscript.project.puzzles
        sharing = {family for family in self._families if most_per_page > 1 and self._may_share(family)}

        def standing(index: int) -> Hashable:
            return puzzles[index].part, puzzles[index].section, self._family(index) in sharing or -index

        return (list(run) for _, run in groupby(range(len(puzzles)), standing))

    def _may_share(self, family: Family) -> bool:
        book, indices = self.design.book, self._families[family]
        if self.manuscript.figures[indices[0]].diagram.has_clue_squares:  # they are made to fill a page
            return False
        if book.puzzles_per_page == "auto":
            # A handout is one puzzle, and so is a theme's page.
            is_themed = any(self.headlines[index].picture or self.headlines[index].intro for index in indices)
            if book.worksheet or is_themed or not all(is_small(self.manuscript, index) for index in indices):
                return False
        return any(self._in_tiles(family, tiling) for tiling in TILINGS[2])

    def _tiling(self, run: Sequence[int], most_per_page: int) -> Tiling:
        """The most to a page that fit, and of the shapes with that many, the one with the largest squares."""
        families = set(map(self._family, run))
        for count, tilings in TILINGS.items():
            if count <= min(most_per_page, len(run) + len(run) % 2) and len(run) > 1:
                fitting = [tiling for tiling in tilings if all(self._in_tiles(each, tiling) for each in families)]
                if fitting:
                    return max(fitting, key=lambda each: self._in_tiles(self._family(run[0]), each)[run[0]].sizes.cell)
        return WHOLE_PAGE

    def _in_tiles(self, family: Family, tiling: Tiling) -> dict[int, PlacedPuzzle]:
        """By index. Empty if any of the family would be cramped."""
        if (family, tiling) not in self._tiled:
            indices, design, tile = self._families[family], self.design, tiling.tiles(self.body)[0]
            least = self._least_cell(self.manuscript.figures[indices[0]])
            diagrams = (self.manuscript.figures[index].diagram for index in indices)
            placed = {}
            if all(each.width * least <= tile.width and each.depth * least <= tile.height for each in diagrams):
                measured = self._measured(indices, tile, design.at_least(design.heading_size * TILE_NAME_SHARE))
                if sizes := sizes_in_tiles(design, [each.layout for each in measured], least):
                    placed = {i: PlacedPuzzle(each, sizes, tiling) for i, each in zip(indices, measured, strict=True)}
            self._tiled[family, tiling] = placed
        return self._tiled[family, tiling]

    def _least_cell(self, figure: Figure) -> float:
        """Sharing that was not asked for must leave the squares generous."""
        design = self.design
        least, comfortable, _ = cell_limits(design)
        if design.book.puzzles_per_page != "auto":
            return least * 0.9
        if figure.diagram.row_gap:  # lines of writing, which are no easier for being larger
            has_boxes = any(square.outline == "box" for square in figure.diagram.squares.values())
            return max(least, LEAST_SHARED_BOX) if has_boxes else least
        return LEAST_SHARED_CELL_FOR_CHILDREN if design.for_children else comfortable * 1.2
