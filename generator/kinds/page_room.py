"""An estimate of a page's room, for kinds that suit their size to it. The real layout, in `pdf`, comes later."""

from model.settings.book import BookSettings

SIDE_MARGINS = 1.25  # inches, both together
HEAD_AND_FOOT = 2.0  # inches, for the margins, the heading and the page number


def room_on_page(book: BookSettings) -> tuple[float, float]:
    """The width and height that are left for a puzzle, in inches."""
    width, height = book.page_size
    return width - SIDE_MARGINS, height - HEAD_AND_FOOT
