"""What to choose on KDP's form."""

from model.isbn import printed_isbn
from model.project import Project
from pdf import kdp
from pdf.listing.declaration import declaration

Row = tuple[str, str]  # a question of the form, and its answer


def upload_summary(project: Project) -> list[Row]:
    """For the interior alone; a cover can change the answer about AI. Empty for worksheets, which are not uploaded."""
    book = project.book
    if book.worksheet:
        return []
    trim = kdp.trim_of(book)
    series = [("Series", _series(book.series.strip(), book.volume))] if book.series.strip() or book.volume else []
    return [
        ("Author", book.author.strip() or "None yet; the book needs the name that you give KDP"),
        *series,
        *([("Format", "Hardcover")] if book.is_hardcover else []),
        ("Trim size", f"{trim.width:g} x {trim.height:g} in"),
        ("Ink and paper", f"Black ink, {book.paper} paper"),
        ("Bleed", "No bleed"),
        ("Large-print book", "Tick it" if book.large_print else "Leave unticked"),
        ("Low-content book", "Leave unticked"),
        ("ISBN", f"Your own, {printed_isbn(book.own_isbn)}" if book.own_isbn else "Get KDP's free one"),
        (kdp.AI_QUESTION, declaration(project, with_cover=False)),
    ]


def _series(name: str, volume: int) -> str:
    if not name:
        return f"Book {volume}; give the series a name, so that Amazon shows its books together"
    return f"{name}, book {volume}" if volume else name
