"""What KDP charges to print a copy in black ink, and what it pays for one, in each marketplace's own money."""

from typing import NamedTuple

from model.settings.book import BookSettings, Marketplace
from pdf import kdp

HIGHER_RATE, LOWER_RATE = 60, 50  # per cent of the list price
SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€", "CAD": "CA$", "AUD": "A$"}


class Tariff(NamedTuple):
    """Each pair is for a regular trim and for a large one."""

    flat: tuple[float, float]
    most_flat_pages: int
    fixed: float  # a longer book costs this, and so much a page
    per_page: tuple[float, float]


class Store(NamedTuple):
    name: str
    currency: str
    higher_rate_from: float  # the least list price that earns 60%
    paperback: Tariff
    hardcover: Tariff | None = None
    adds_vat: bool = False  # the royalty is taken on the price before it


def _euro_store(name: str) -> Store:
    per_page = (0.012, 0.016)
    paperback, hardcover = Tariff((2.05, 2.48), 108, 0.75, per_page), Tariff((5.95, 6.35), 108, 4.65, per_page)
    return Store(name, "EUR", 9.99, paperback, hardcover, adds_vat=True)


STORES: dict[Marketplace, Store] = {
    "us": Store(
        "Amazon.com",
        "USD",
        9.99,
        Tariff((2.30, 2.84), 110, 1.00, (0.012, 0.017)),
        Tariff((6.80, 7.49), 108, 5.65, (0.012, 0.017)),
    ),
    "uk": Store(
        "Amazon.co.uk",
        "GBP",
        7.99,
        Tariff((1.93, 2.15), 108, 0.85, (0.010, 0.012)),
        Tariff((5.23, 5.45), 108, 4.15, (0.010, 0.012)),
    ),
    "de": _euro_store("Amazon.de"),
    "fr": _euro_store("Amazon.fr"),
    "it": _euro_store("Amazon.it"),
    "es": _euro_store("Amazon.es"),
    "nl": _euro_store("Amazon.nl"),
    "ca": Store("Amazon.ca", "CAD", 13.99, Tariff((2.99, 3.53), 108, 1.26, (0.016, 0.021))),
    "au": Store("Amazon.com.au", "AUD", 13.99, Tariff((4.74, 5.28), 108, 2.42, (0.022, 0.027))),
}


def money(book: BookSettings, amount: float) -> str:
    """In the money of the book's marketplace: '$2.95', '£1.93', 'CA$3.53'."""
    sign = "-" if round(amount, 2) < 0 else ""
    return f"{sign}{SYMBOLS[STORES[book.marketplace].currency]}{abs(amount):,.2f}"


def tariff_of(book: BookSettings) -> Tariff | None:
    """None if the marketplace does not sell this binding."""
    store = STORES[book.marketplace]
    return store.hardcover if book.is_hardcover else store.paperback


def printing_cost(book: BookSettings, pages: int) -> float | None:
    """None if the marketplace does not sell this binding."""
    tariff, large, pages = tariff_of(book), kdp.trim_of(book).is_large, pages + pages % 2
    if tariff is None:
        return None
    if pages <= tariff.most_flat_pages:
        return tariff.flat[large]
    return round(tariff.fixed + tariff.per_page[large] * pages, 2)


def royalty_rate(store: Store, price: float) -> int:
    return HIGHER_RATE if price >= store.higher_rate_from else LOWER_RATE


def royalty(store: Store, price: float, cost: float) -> float:
    return round(royalty_rate(store, price) * price / 100 - cost, 2)


def least_price_at_higher_rate(store: Store, cost: float) -> float:
    """The least list price that earns 60% and also pays for the printing."""
    return max(store.higher_rate_from, _price_that_pays(cost, HIGHER_RATE))


def lowest_price(store: Store, cost: float) -> float:
    """The list price whose royalty just pays for the printing."""
    return min(_price_that_pays(cost, LOWER_RATE), least_price_at_higher_rate(store, cost))


def _price_that_pays(cost: float, rate: int) -> float:
    cents = round(cost * 100)
    return -(-cents * 100 // rate) / 100
