"""The ways in which puzzles, or their keys, can share a page."""

from msgspec import Struct
from msgspec.structs import replace

from pdf.area import Area

TILE_GAP = 22  # points


class Tiling(Struct, frozen=True):
    columns: int = 1
    rows: int = 1

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def tiles(self, area: Area, gap: float = TILE_GAP) -> list[Area]:
        """In reading order."""
        height = (area.height - gap * (self.rows - 1)) / self.rows
        rows = (replace(area, y=area.y + row * (height + gap), height=height) for row in range(self.rows))
        return [tile for row in rows for tile in row.columns(self.columns, gap)]


WHOLE_PAGE = Tiling()
# For each number to a page. Where two do as well, the first is taken.
TILINGS = {
    6: (Tiling(2, 3), Tiling(3, 2), Tiling(1, 6)),
    4: (Tiling(2, 2), Tiling(1, 4)),
    3: (Tiling(1, 3),),
    2: (Tiling(1, 2), Tiling(2, 1)),
}
KEY_TILINGS = {12: (Tiling(3, 4), Tiling(4, 3), Tiling(2, 6)), 9: (Tiling(3, 3),), **TILINGS}
USUAL_PER_PAGE = 4
