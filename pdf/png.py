"""A black-ink page as a PNG for print, rendered from the very PDF that the painter makes."""

import io
import threading

import pypdfium2

from pdf.kdp import INCH, LOWEST_DPI
from pdf.marks import Page
from pdf.painter import paint

_ONE_AT_A_TIME = threading.Lock()  # pdfium is not thread-safe, and a picture may be copied while an export runs


def page_png(page: Page) -> bytes:
    data, file = paint([page]), io.BytesIO()
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(data) as document:
        bitmap = document[0].render(scale=LOWEST_DPI / INCH, grayscale=True)
        bitmap.to_pil().save(file, "PNG", dpi=(LOWEST_DPI, LOWEST_DPI), compress_level=3)
        bitmap.close()
    return file.getvalue()
