"""Where the parts of a wrap cover lie."""

from msgspec import Struct

from model.settings.book import BookSettings
from pdf import kdp
from pdf.cover.zone import Zone
from pdf.kdp import INCH

HINGE_CLEARANCE = 0.06  # inches beyond the hinge, since a board can shift


class Panels(Struct, frozen=True):
    """Back, spine and front are what shows on the finished book; `whole` adds the bleed, or a hardcover's wrap."""

    whole: Zone
    back: Zone
    spine: Zone
    front: Zone
    is_hardcover: bool = False

    @property
    def unit(self) -> float:
        """A hundredth of an upright cover's width. Designs are measured in these, so that they suit every trim."""
        return min(self.type_width, self.front.height * 0.85) / 100

    @property
    def type_width(self) -> float:
        return self.front.width - self._hinge

    @property
    def _hinge(self) -> float:
        """What a hinge takes of a board, beyond the usual margin."""
        return (kdp.HINGE + HINGE_CLEARANCE - kdp.COVER_MARGIN) * INCH if self.is_hardcover else 0

    @property
    def front_with_bleed(self) -> Zone:
        return Zone(self.front.x, 0, self.whole.right - self.front.x, self.whole.height)

    @property
    def barcode_space(self) -> Zone:
        """Everywhere that KDP might print its barcode."""
        margin = kdp.COVER_MARGIN + kdp.HINGE * self.is_hardcover
        lowest, highest = kdp.HARDCOVER_BARCODE_RISES if self.is_hardcover else (margin, margin)
        left = self.back.right - (margin + kdp.BARCODE_WIDTH) * INCH
        top = self.back.bottom - (highest + kdp.BARCODE_HEIGHT) * INCH
        return Zone(left, top, kdp.BARCODE_WIDTH * INCH, self.back.bottom - lowest * INCH - top)

    @property
    def barcode(self) -> Zone:
        """Where the user's own barcode goes."""
        space = self.barcode_space
        return space.between(space.bottom - kdp.BARCODE_HEIGHT * INCH, space.bottom)

    def safe(self, panel: Zone) -> Zone:
        """Where text may go on the back or the front."""
        inner = panel.inset(kdp.COVER_MARGIN * INCH)
        return inner.cut(left=self._hinge) if panel == self.front else inner.cut(right=self._hinge)

    def type_area(self, panel: Zone) -> Zone:
        """Far enough inside the safe area for accents and tilted letters."""
        return self.safe(panel).inset(2.4 * self.unit)


def panels_for(book: BookSettings, pages: int) -> Panels:
    trim = kdp.trim_of(book)
    edge, width, height = kdp.BLEED, trim.width, trim.height
    if book.is_hardcover:
        edge, width, height = kdp.HARDCOVER_WRAP, width + kdp.BOARD_EXTRA_WIDTH, height + kdp.BOARD_EXTRA_HEIGHT
    back = Zone(edge * INCH, edge * INCH, width * INCH, height * INCH)
    spine = Zone(back.right, back.y, kdp.spine_width(pages, book.paper, trim.binding) * INCH, back.height)
    front = back.shifted(back.width + spine.width, 0)
    return Panels(Zone(0, 0, front.right + back.x, back.bottom + back.y), back, spine, front, book.is_hardcover)
