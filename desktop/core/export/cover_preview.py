"""The cover as a front end previews it: its PDF, its guide lines and a caption."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from generator.book.manuscript import lazy_manuscript_of
from model.project import Project
from pdf.kdp import INCH


class CoverPreview(Struct, frozen=True):
    pdf: bytes
    guides: list[tuple[float, float, float, float]]
    pages: int  # that its spine is for
    caption: str
    declaration: str  # the answer to KDP's question about AI, for the book with this cover


def preview_cover(task: tuple[Project, int]) -> CoverPreview:
    """Draw the cover for a project and its page count. While the count is unknown, pass 0: the spine is guessed."""
    from pdf.cover.wrap import cover_pdf, lay_out_cover
    from pdf.layout.length import fewest_pages
    from pdf.listing.declaration import declaration

    project, pages = task
    bare = replace(project, book=replace(project.book, front_matter=None, back_matter=None))  # they may be at fault
    pages = pages or fewest_pages(bare, len(project.puzzles), 0)
    cover = lay_out_cover(lazy_manuscript_of(project), pages)
    panels = cover.panels
    guides = [
        (panels.back.x, panels.back.y, panels.front.right - panels.back.x, panels.back.height),
        *((fold, 0, 0, panels.whole.height) for fold in (panels.spine.x, panels.spine.right)),
        *map(astuple, (panels.safe(panels.back), panels.safe(panels.front), panels.barcode_space)),
    ]
    edge = "the wrap" if panels.is_hardcover else "bleed"
    size = f"{panels.whole.width / INCH:.3f} × {panels.whole.height / INCH:.3f} in with {edge}"
    spine = f"Spine {panels.spine.width / INCH:.3f} in" + ", too small for the title" * cover.spine_is_bare
    barcode = "" if project.book.own_isbn else " KDP prints its barcode in the space on the back."
    caption = f"{size}. {spine}.{barcode}"
    return CoverPreview(cover_pdf(cover), guides, pages, caption, declaration(project, with_cover=True))
