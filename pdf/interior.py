"""The finished interior file."""

import io

from pypdf import PdfReader

from pdf.book import Book
from pdf.own_pages import merge, reading
from pdf.painter import finished, painted


def interior_pdf(book: Book) -> bytes:
    writer = painted(book.pages)
    for source in dict.fromkeys(insert.source for insert in book.inserts):
        with reading(source):
            pages = PdfReader(io.BytesIO(source.data)).pages
            for insert in book.inserts:
                if insert.source == source:
                    merge(insert, pages[insert.index], writer.pages[insert.number - 1])
    return finished(writer)
