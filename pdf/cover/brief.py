"""Everything that the parts of a cover are drawn from."""

from msgspec import Struct

from model.manuscript import Manuscript
from model.project import Project
from pdf.cover.panels import Panels
from pdf.cover.schemes import Scheme
from pdf.cover.showpiece import Showpiece


class Brief(Struct, frozen=True):
    manuscript: Manuscript
    panels: Panels
    scheme: Scheme
    grids: tuple[Showpiece, ...]  # at least two, which may be the same; one for each kind in a book of several
    drawings: tuple[str, ...]  # those of the book's themes
    title_font: str  # the user's own, or else the heavy one
    heavy_font: str
    plain_font: str

    @property
    def project(self) -> Project:
        return self.manuscript.project
