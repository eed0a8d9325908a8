"""A page of the cover's exact size, with its folds and safe areas, to design on in another program."""

from model.settings.book import BookSettings
from pdf.cover.lettering import Pen, lines_block
from pdf.cover.panels import Panels, panels_for
from pdf.cover.picture import pixels_for
from pdf.cover.zone import Zone, stacked
from pdf.kdp import INCH, LOWEST_DPI, SPINE_MARGIN, trim_of
from pdf.marks import BLACK, WHITE, Box, Line, Mark, Page
from pdf.text.fonts import SANS, SANS_HEAVY

LOST, RISKY, BARCODE, FOLD = (0.0, 0.4, 0.25, 0.0), (0.0, 0.13, 0.08, 0.0), (0.0, 0.1, 0.7, 0.0), (0.9, 0.5, 0.0, 0.0)


def template_page(book: BookSettings, pages: int) -> Page:
    panels = panels_for(book, pages)
    whole, spine = panels.whole, panels.spine
    visible = Zone(panels.back.x, panels.back.y, panels.front.right - panels.back.x, panels.back.height)
    marks: list[Mark] = [whole.filled(LOST), visible.filled(RISKY)]
    safe_areas = (panels.safe(panels.back), panels.safe(panels.front), spine.inset(SPINE_MARGIN * INCH, INCH / 4))
    marks += (area.filled(WHITE) for area in safe_areas if area.width > 0)
    marks.append(Box(visible.x, visible.y, visible.width, visible.height, None, BLACK))
    marks += (Line(fold, 0, fold, whole.height, colour=FOLD) for fold in (spine.x, spine.right))
    barcode = panels.barcode_space
    marks.append(barcode.filled(BARCODE))
    marks += lines_block("Keep clear for the barcode", barcode.inset(12), Pen(SANS, BLACK, 12)).within(barcode)
    edge = "folded round the boards" if book.is_hardcover else "trimmed off"
    advice = [
        "Keep words inside the white areas.",
        f"Run the background out to the edge. The dark pink is {edge}.",
        "The blue lines are the folds of the spine.",
        "Delete this template before you save your design as a PDF for print, or as a PNG.",
    ]
    facts = [
        f"{trim_of(book).name} in {book.binding}, {pages} pages on {book.paper} paper",
        f"Whole wrap: {_size(whole)}",
        f"Front alone: {_size(panels.front_with_bleed)}",
        f"Spine: {spine.width / INCH:.3f} in. It changes with the number of pages.",
    ]
    marks += _caption(panels, panels.back, "Back", advice) + _caption(panels, panels.front, "Front", facts)
    return Page(whole.width, whole.height, tuple(marks))


def _size(area: Zone) -> str:
    wide, high = pixels_for(area, LOWEST_DPI)
    return f"{area.width / INCH:.3f} × {area.height / INCH:.3f} in, or {wide} × {high} pixels"


def _caption(panels: Panels, panel: Zone, heading: str, lines: list[str]) -> list[Mark]:
    room, u = panels.type_area(panel), panels.unit
    blocks = [lines_block(line, room, Pen(SANS, BLACK, 2.8 * u)) for line in lines]
    return stacked([lines_block(heading, room, Pen(SANS_HEAVY, FOLD, 9 * u)), *blocks], 3.5 * u).within(room)
