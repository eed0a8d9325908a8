"""What to choose on KDP's form, and what a copy costs and earns."""

import csv
from functools import cache

from model.isbn import printed_isbn
from model.project import Project
from pdf import kdp
from resources import SAMPLE_WORDS


def upload_summary(project: Project, page_count: int) -> list[tuple[str, str]]:
    """Empty for worksheets, which are not uploaded."""
    book = project.book
    if book.worksheet:
        return []
    trim = kdp.trim_named(book.trim_size)
    cost = kdp.printing_cost(trim, page_count)
    return [
        ("Author", book.author.strip() or "None yet; the book needs the name that you give KDP"),
        ("Trim size", f"{trim.width:g} x {trim.height:g} in"),
        ("Ink and paper", f"Black ink, {book.paper} paper"),
        ("Bleed", "No bleed"),
        ("Large-print book", "Tick it" if book.large_print else "Leave unticked"),
        ("Low-content book", "Leave unticked"),
        ("ISBN", f"Your own, {printed_isbn(book.isbn)}" if book.isbn.strip() else "Get KDP's free one"),
        ("AI-generated content", _declaration(project)),
        ("Printing cost", f"About ${cost:.2f} a copy, for {page_count} pages"),
        ("Royalty", _earnings(book.price, cost)),
    ]


def _earnings(price: float, cost: float) -> str:
    lowest = kdp.lowest_price(cost)
    if price < lowest:
        return f"None at ${price:.2f}; set a price of ${lowest:.2f} or more"
    earned, rate = abs(kdp.royalty(price, cost)), kdp.royalty_rate(price)  # abs, so that nothing is never "-0.00"
    return f"About ${earned:.2f} a copy at ${price:.2f} ({rate:.0%} less printing)"


def _declaration(project: Project) -> str:
    clued = (puzzle for puzzle in project.puzzles if puzzle.body.prints_clues(project.book))
    entries = {entry for puzzle in clued for p in puzzle.body.words if (entry := project.entry_of(p))}
    if any(entry.origin == "bank" for entry in entries):
        return "Yes, declare AI-generated text: the built-in clues are model-written"
    if any((entry.word.strip().casefold(), entry.clue.strip()) in _sample_clues() for entry in entries):
        return "Yes, declare AI-generated text: the sample list's clues are model-written"
    return "No, unless AI made your own clues or pictures"


@cache
def _sample_clues() -> frozenset[tuple[str, str]]:
    """Known by their text, because the sample can be imported like any other list."""
    with SAMPLE_WORDS.open(encoding="utf-8", newline="") as file:
        return frozenset((row["word"].casefold(), row["clue"]) for row in csv.DictReader(file))
