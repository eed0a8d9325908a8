"""The cover as a front end previews it: its PDF, its guide lines and a caption."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from generator.book.manuscript import manuscript_of
from model.project import Project
from pdf.kdp import INCH


class CoverPreview(Struct, frozen=True):
    pdf: bytes
    guides: list[tuple[float, float, float, float]]
    caption: str


def preview_cover(task: tuple[Project, int]) -> CoverPreview:
    """Draw the cover for a project and its page count. While the count is unknown, pass 0: the spine is guessed."""
    from pdf.cover.wrap import cover_pdf, lay_out_cover
    from pdf.layout.plan import fewest_pages

    project, pages = task
    bare = replace(project, book=replace(project.book, front_matter=None, back_matter=None))  # they may be at fault
    cover = lay_out_cover(manuscript_of(project), pages or fewest_pages(bare, len(project.puzzles), 0))
    sheet = cover.sheet
    guides = [
        (sheet.back.x, sheet.back.y, sheet.front.right - sheet.back.x, sheet.back.height),
        *((fold, 0, 0, sheet.whole.height) for fold in (sheet.spine.x, sheet.spine.right)),
        *map(astuple, (sheet.safe(sheet.back), sheet.safe(sheet.front), sheet.barcode)),
    ]
    size = f"{sheet.whole.width / INCH:.3f} × {sheet.whole.height / INCH:.3f} in with bleed"
    spine = f"Spine {sheet.spine.width / INCH:.3f} in" + ("" if cover.has_spine_text else ", too small for the title")
    barcode = "" if project.book.isbn.strip() else " KDP prints its barcode in the space on the back."
    return CoverPreview(cover_pdf(cover), guides, f"{size}. {spine}.{barcode}" if pages else "")
