"""Paints a book that has pages of the user's own: each is merged as it is, or flattened to a picture."""

import io
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache

from msgspec.structs import replace
from pypdf import PageObject, PdfReader, PdfWriter, Transformation

from pdf import kdp
from pdf.layout.book import Book
from pdf.layout.own_pages import Insert, reading
from pdf.marks import Page, Picture
from pdf.painters.painter import paint
from pdf.reading.pdfium import opened

FLATTENED_DPI = 600


def with_own_pages(book: Book, numbers: range) -> bytes:
    writer = PdfWriter(clone_from=io.BytesIO(paint(_with_flattened_pages(book, numbers))))
    merged = [insert for insert in book.inserts if insert.number in numbers and not insert.needs_flattening]
    for source in dict.fromkeys(insert.source for insert in merged):
        with reading(source):
            pages = PdfReader(io.BytesIO(source.data)).pages
            for insert in merged:
                if insert.source == source:
                    _merge(insert, pages[insert.index], writer.pages[numbers.index(insert.number)])
    writer.metadata = None
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _with_flattened_pages(book: Book, numbers: range) -> Iterator[Page]:
    inserts = {insert.number: insert for insert in book.inserts if insert.needs_flattening}
    for number in numbers:
        page = book.pages[number - 1]
        yield replace(page, marks=(_flattened(inserts[number]), *page.marks)) if number in inserts else page


@lru_cache(maxsize=16)  # the preview asks again after every change of a setting
def _flattened(insert: Insert) -> Picture:
    """The page's content as one grey picture, which holds nothing that KDP objects to."""
    page, scale, file = insert.page, insert.scale, io.BytesIO()
    content = page.content
    crop = (content.x, max(0, page.height - content.bottom), max(0, page.width - content.right), content.y)
    with reading(insert.source), opened(insert.source.data) as document, closing(document[insert.index]) as drawn:
        bitmap = drawn.render(scale * FLATTENED_DPI / kdp.INCH, crop=crop, grayscale=True, draw_annots=False)
        bitmap.to_pil().save(file, "PNG", compress_level=1)
        bitmap.close()
    x, y = insert.x + content.x * scale, insert.y + content.y * scale
    return Picture(x, y, content.width * scale, content.height * scale, file.getvalue())


def _merge(insert: Insert, own: PageObject, onto: PageObject) -> None:
    own.pop("/Annots", None)
    crop, media = own.cropbox, own.mediabox
    xs, ys = (sorted(float(box[i + axis]) for box in (crop, media) for i in (0, 2))[1:3] for axis in (0, 1))
    page = insert.page
    centre_x = insert.x + page.width * insert.scale / 2
    centre_y = float(onto.mediabox.height) - insert.y - page.height * insert.scale / 2
    centred = Transformation().translate(-sum(xs) / 2, -sum(ys) / 2).rotate(-own.rotation)
    onto.merge_transformed_page(own, centred.scale(insert.scale).translate(centre_x, centre_y), over=False)
    onto.compress_content_streams()
