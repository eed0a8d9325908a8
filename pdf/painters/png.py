"""A black-ink page as a PNG for print, rendered from the very PDF that the painter makes."""

import io
import zlib

from model.errors import Refusal
from pdf.kdp import INCH, LOWEST_DPI
from pdf.marks import Page
from pdf.painters.painter import paint
from pdf.reading.pdfium import opened

SCALE = LOWEST_DPI / INCH
MOST_PIXELS = 80_000_000  # six square feet


def page_png(page: Page) -> bytes:
    if page.width * page.height * SCALE**2 > MOST_PIXELS:
        raise Refusal("the picture would be too large; shorten the clues or use svg")
    file = io.BytesIO()
    with opened(paint([page])) as document:
        bitmap = document[0].render(scale=SCALE, grayscale=True)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    picture.save(file, "PNG", dpi=(LOWEST_DPI, LOWEST_DPI), compress_type=zlib.Z_RLE)  # a page is mostly runs
    return file.getvalue()


def page_picture(pdf: bytes, number: int, longest: int) -> bytes | None:
    """A page of any PDF, counted from 1, as a PNG for the screen. None if there is no such page."""
    file = io.BytesIO()
    with opened(pdf) as document:
        if not 1 <= number <= len(document):
            return None
        page = document[number - 1]
        bitmap = page.render(scale=longest / max(page.get_size()))
        picture = bitmap.to_pil().copy()
        bitmap.close()
        page.close()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
