"""The least length of a book, and KDP's limit on it. This needs no fonts, so it is quick to import."""

from model.errors import Refusal
from model.project import Project
from model.settings.attachment import Attachment
from pdf import kdp
from pdf.layout.binding import PageCounts, padded, running_order
from pdf.layout.tilings import KEY_TILINGS, TILINGS, USUAL_PER_PAGE

MOST_WORKSHEETS = 5000


def fewest_pages(project: Project, puzzles: int, small: int = 0) -> int:
    """For a book not yet made, of which `small` puzzles are of a size to share pages.

    It can turn out longer, never shorter.
    """
    book = project.book
    if book.puzzles_per_page == "auto":
        groups = puzzles - small + -(-small // max(TILINGS))
    else:
        groups = -(-puzzles // book.puzzles_per_page)
    if book.solutions_per_page == "auto":
        keys = -(-((puzzles - small) * max(KEY_TILINGS) // USUAL_PER_PAGE + small) // max(KEY_TILINGS))
    else:
        keys = -(-puzzles // book.solutions_per_page)
    counts = PageCounts(
        [1] * groups,
        keys=keys,
        copyright=int(book.title_pages and not book.worksheet),
        contents=int(book.contents),
        front=0 if book.worksheet else page_count(book.front_matter),
        back=0 if book.worksheet else page_count(book.back_matter),
    )
    return len(padded(book, running_order(book, counts)))


def check_length(project: Project, pages: int) -> None:
    book, trim = project.book, kdp.trim_of(project.book)
    if book.worksheet and pages > MOST_WORKSHEETS:
        raise Refusal(f"The worksheets need more than {MOST_WORKSHEETS:,} pages; make fewer puzzles at a time.")
    if not book.worksheet and pages > trim.most_pages(book.paper):
        remedy = "make fewer puzzles" + ("" if book.solutions_at_end else ", or put the solutions at the end")
        limit = f"KDP allows {trim.most_pages(book.paper)} at {trim.name} on {book.paper} paper"
        raise Refusal(f"The book needs at least {pages:,} pages, but {limit}; {remedy}.")


def page_count(source: Attachment | None) -> int:
    if source is None:
        return 0
    from pdf.layout.own_pages import own_pages

    return len(own_pages(source))
