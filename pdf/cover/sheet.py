"""Where the parts of a wrap cover lie, and what is known to whatever draws on them."""

from msgspec import Struct

from model.manuscript import Manuscript
from model.project import Project
from model.settings.book import Paper
from pdf import kdp
from pdf.cover.schemes import Scheme
from pdf.cover.showpiece import Showpiece
from pdf.cover.zone import Zone
from pdf.kdp import INCH


class Panels(Struct, frozen=True):
    """Back, spine and front are as trimmed; `whole` adds the bleed."""

    whole: Zone
    back: Zone
    spine: Zone
    front: Zone

    @property
    def unit(self) -> float:
        """A hundredth of an upright cover's width. Designs are measured in these, so that they suit every trim."""
        return min(self.front.width, self.front.height * 0.85) / 100

    @property
    def front_with_bleed(self) -> Zone:
        return Zone(self.front.x, 0, self.whole.right - self.front.x, self.whole.height)

    @property
    def barcode(self) -> Zone:
        safe = self.safe(self.back)
        width, height = kdp.BARCODE_WIDTH * INCH, kdp.BARCODE_HEIGHT * INCH
        return Zone(safe.right - width, safe.bottom - height, width, height)

    @staticmethod
    def safe(panel: Zone) -> Zone:
        return panel.inset(kdp.COVER_MARGIN * INCH)

    def type_area(self, panel: Zone) -> Zone:
        """Far enough inside the safe area for accents and tilted letters."""
        return self.safe(panel).inset(2.4 * self.unit)


def sheet_for(trim: kdp.Trim, pages: int, paper: Paper) -> Panels:
    bleed, spine = kdp.BLEED * INCH, kdp.spine_width(pages, paper) * INCH
    back = Zone(bleed, bleed, trim.width * INCH, trim.height * INCH)
    whole = Zone(0, 0, 2 * (back.width + bleed) + spine, back.height + 2 * bleed)
    return Panels(whole, back, Zone(back.right, bleed, spine, back.height), back.shifted(back.width + spine, 0))


class Brief(Struct, frozen=True):
    manuscript: Manuscript
    sheet: Panels
    scheme: Scheme
    grids: tuple[Showpiece, Showpiece]

    @property
    def project(self) -> Project:
        return self.manuscript.project
