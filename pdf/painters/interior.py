"""The finished interior file."""

from pdf.layout.book import Book
from pdf.painters.painter import paint


def interior_pdf(book: Book, numbers: range | None = None) -> bytes:
    """The whole book, or only the pages with these numbers."""
    numbers = numbers or range(1, len(book.pages) + 1)
    if any(insert.number in numbers for insert in book.inserts):
        from pdf.painters.merging import with_own_pages  # late, since pypdf takes longer to import than a book to paint

        return with_own_pages(book, numbers)
    return paint(book.pages[number - 1] for number in numbers)
