"""A cover that the user made elsewhere. Its shape says whether it is the front or the whole wrap."""

import io
import math
from functools import lru_cache

import pypdfium2

from model.art.images import MOST_PIXELS, upright_size
from model.errors import Refusal
from model.settings.attachment import Attachment
from model.settings.book import BookSettings
from pdf.cover.panels import Panels, panels_for
from pdf.cover.picture import filling_picture, pixels_for
from pdf.cover.zone import Zone
from pdf.kdp import INCH, LOWEST_DPI, SPINE_MARGIN
from pdf.marks import Picture
from pdf.reading.pdfium import Encrypted, opened

# How much of its width art with its own words may gain or lose by cropping, in points.
WRAP_SLACK = SPINE_MARGIN * INCH  # more, and the spine's words would creep round a fold
FRONT_SLACK = 0.25 * INCH  # enough for a front that was made without bleed


def is_whole_wrap(art: Attachment, book: BookSettings) -> bool:
    """Whatever the spine, a wrap is about twice as wide as a front, so halfway between them tells the two apart."""
    width, height = _shape(art)
    front = panels_for(book, 0).front
    return width / height > math.sqrt(2) * front.width / front.height


def placed_art(art: Attachment, book: BookSettings, panels: Panels, may_crop: bool) -> Picture:
    is_wrap = is_whole_wrap(art, book)
    area = panels.whole if is_wrap else panels.front_with_bleed
    width, height = _shape(art)
    if not may_crop and abs(area.height * width / height - area.width) > (WRAP_SLACK if is_wrap else FRONT_SLACK):
        wide, high = pixels_for(area, LOWEST_DPI)
        raise Refusal(
            f"“{art.name}” is not the shape of this book's {'wrap' if is_wrap else 'front'}, which is "
            f"{area.width / INCH:.3f} × {area.height / INCH:.3f} in ({wide} × {high} pixels), so words on it could be "
            "cut off or miss the spine. Make it again on a new template or, if it has no words, let Gridpress add them."
        )
    return filling_picture(_rendered(art, area) if _is_pdf(art) else art, area, centering=(0.5, 0.5))


def _is_pdf(art: Attachment) -> bool:
    return art.data.startswith(b"%PDF-")


def _shape(art: Attachment) -> tuple[float, float]:
    if not _is_pdf(art):
        return upright_size(art)
    try:
        with opened(art.data) as document:
            if len(document) != 1:
                raise Refusal(f"“{art.name}” has {len(document)} pages; save the cover alone, as one page.")
            width, height = document.get_page_size(0)
            return width, height
    except (Encrypted, pypdfium2.PdfiumError):
        raise Refusal(f"“{art.name}” is damaged or has a password; save it again with no password.") from None


@lru_cache(maxsize=1)
def _rendered(art: Attachment, area: Zone) -> Attachment:
    """As a picture, which flattens its transparency, fonts and colour spaces all at once."""
    width, height = _shape(art)
    scale = max(area.width / width, area.height / height) * LOWEST_DPI / INCH
    if width * height * scale**2 > MOST_PIXELS:
        raise Refusal(f"“{art.name}” is far from the shape of a cover; make it on the template.")
    file = io.BytesIO()
    with opened(art.data) as document:
        document[0].render(scale=scale).to_pil().convert("RGB").save(file, "JPEG", quality=98, subsampling=0)
    return Attachment(art.name, file.getvalue())
