"""What a copy costs and earns, and what would earn more."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from model.errors import Refusal
from model.manuscript import Manuscript
from model.settings.book import BookSettings
from pdf import kdp, pricing
from pdf.layout.book import Book, lay_out
from pdf.pricing import STORES, money

FAIR_SHARE = 0.25  # of the list price; a book that earns less gets advice
PAGES_AROUND_PUZZLES = 8  # about this many title, instruction and dividing pages, which a second volume needs too
ROOMY_SOLUTIONS = 3  # with fewer to a page, setting them closer is worth a trial layout


def earnings_summary(manuscript: Manuscript, pages: Book) -> list[tuple[str, str]]:
    """Rows for the book's own marketplace. Empty for worksheets."""
    book, count = manuscript.project.book, len(pages.pages)
    if book.worksheet:
        return []
    rows = cost_and_royalty(book, count)
    advice = " ".join(_ways_to_earn_more(manuscript, pages))
    return [*rows, ("To earn more", advice)] if advice else rows


def cost_and_royalty(book: BookSettings, pages: int) -> list[tuple[str, str]]:
    store, cost = STORES[book.marketplace], pricing.printing_cost(book, pages)
    if cost is None:
        return [("Printing cost", f"KDP does not sell hardcovers on {store.name}; choose another marketplace")]
    price, lowest = money(book, book.price) + " before VAT" * store.adds_vat, pricing.lowest_price(store, cost)
    if book.price < lowest:
        royalty = f"None at {price}; set a price of {money(book, lowest)} or more"
    else:
        earned, rate = pricing.royalty(store, book.price, cost), pricing.royalty_rate(store, book.price)
        royalty = f"About {money(book, earned)} a copy at {price} ({rate}% less printing)"
    return [
        ("Printing cost", f"About {money(book, cost)} a copy on {store.name}, for {pages} pages"),
        ("Royalty", royalty),
        ("Least price for 60%", money(book, pricing.least_price_at_higher_rate(store, cost))),
    ]


def every_store(book: BookSettings, pages: int) -> list[tuple[str, str, str, str]]:
    """For each that sells the book's binding: its name, the cost, the least price for 60%, and the royalty at that."""
    rows = []
    for code, store in STORES.items():
        there = replace(book, marketplace=code)
        if (cost := pricing.printing_cost(there, pages)) is not None:
            price = pricing.least_price_at_higher_rate(store, cost)
            royalty = pricing.royalty(store, price, cost)
            rows.append((store.name, money(there, cost), money(there, price), money(there, royalty)))
    return rows


def _ways_to_earn_more(manuscript: Manuscript, pages: Book) -> Iterator[str]:
    book, count = manuscript.project.book, len(pages.pages)
    store, cost = STORES[book.marketplace], pricing.printing_cost(book, count)
    if cost is None:
        return
    earned = pricing.royalty(store, book.price, cost)
    is_poor = earned < book.price * FAIR_SHARE
    fair_price = math.ceil(cost / (pricing.HIGHER_RATE / 100 - FAIR_SHARE) + 0.01) - 0.01
    price = max(store.higher_rate_from, fair_price if is_poor else 0)
    if price > book.price:
        yield f"At {money(book, price)} a copy earns {money(book, pricing.royalty(store, price, cost))}."
    if not is_poor:
        return
    half = count // 2 + PAGES_AROUND_PUZZLES // 2
    shorter = [(f"As two volumes of about {half + half % 2} pages, each", half)] * (len(pages.puzzle_pages) > 1)
    is_above_flat_cost = cost > (pricing.printing_cost(book, 0) or cost)
    if is_above_flat_cost and (closer := _pages_with_closer_solutions(manuscript, pages)):
        shorter.insert(
            0, (f"With the solutions at the end and Solutions per page at 6, it has {closer} pages and", closer)
        )
    for way, length in shorter:
        better = pricing.royalty(store, book.price, pricing.printing_cost(book, length) or cost)
        if better > max(earned, 0) and length >= kdp.trim_of(book).fewest_pages:
            yield f"{way} earns {money(book, better)} at {money(book, book.price)}."


def _pages_with_closer_solutions(manuscript: Manuscript, pages: Book) -> int:
    """0 if they are close already. Only a layout can tell how many stay legible on a page."""
    project = manuscript.project
    closer = replace(project.book, solutions_at_end=True, solutions_per_page=6)
    if closer == project.book or len(pages.solution_pages) >= ROOMY_SOLUTIONS * len(set(pages.solution_pages)):
        return 0
    try:
        return len(lay_out(replace(manuscript, project=replace(project, book=closer))).pages)
    except Refusal:
        return 0
