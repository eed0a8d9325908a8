"""The finished interior file."""

import io
from collections.abc import Iterator

from msgspec.structs import replace
from pypdf import PdfReader

from pdf.layout.book import Book
from pdf.layout.own_pages import flattened, merge, reading
from pdf.marks import Page
from pdf.painters.painter import finished, painted


def interior_pdf(book: Book) -> bytes:
    writer = painted(_with_flattened_pages(book))
    merged = [insert for insert in book.inserts if not insert.needs_flattening]
    for source in dict.fromkeys(insert.source for insert in merged):
        with reading(source):
            pages = PdfReader(io.BytesIO(source.data)).pages
            for insert in merged:
                if insert.source == source:
                    merge(insert, pages[insert.index], writer.pages[insert.number - 1])
    return finished(writer)


def _with_flattened_pages(book: Book) -> Iterator[Page]:
    inserts = {insert.number: insert for insert in book.inserts if insert.needs_flattening}
    for number, page in enumerate(book.pages, 1):
        yield replace(page, marks=(flattened(inserts[number]), *page.marks)) if number in inserts else page
