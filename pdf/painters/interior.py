"""The finished interior file."""

import io
from collections.abc import Iterator

from msgspec.structs import replace
from pypdf import PdfReader

from pdf.layout.book import Book
from pdf.layout.own_pages import flattened, merge, reading
from pdf.marks import Page
from pdf.painters.painter import finished, painted


def interior_pdf(book: Book, numbers: range | None = None) -> bytes:
    """The whole book, or only the pages with these numbers."""
    numbers = numbers or range(1, len(book.pages) + 1)
    writer = painted(_with_flattened_pages(book, numbers))
    merged = [insert for insert in book.inserts if insert.number in numbers and not insert.needs_flattening]
    for source in dict.fromkeys(insert.source for insert in merged):
        with reading(source):
            pages = PdfReader(io.BytesIO(source.data)).pages
            for insert in merged:
                if insert.source == source:
                    merge(insert, pages[insert.index], writer.pages[numbers.index(insert.number)])
    return finished(writer)


def _with_flattened_pages(book: Book, numbers: range) -> Iterator[Page]:
    inserts = {insert.number: insert for insert in book.inserts if insert.needs_flattening}
    for number in numbers:
        page = book.pages[number - 1]
        yield replace(page, marks=(flattened(inserts[number]), *page.marks)) if number in inserts else page
