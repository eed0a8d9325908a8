import csv

import pytest

from pdf import kdp
from pdf.proof.listing import upload_summary
from resources import SAMPLE_WORDS
from tests.pdf.cover.books import book, with_entry


@pytest.mark.parametrize(
    ("price", "earned"), [(9.99, "$2.95"), (9.98, "$1.95"), (6.08, "$0.00"), (6.07, "$6.08 or more")]
)
def test_cost_and_royalty_follow_kdps_example(price, earned):
    summary = dict(upload_summary(book(price=price), 120))
    assert "$3.04" in summary["Printing cost"]
    assert earned in summary["Royalty"]


@pytest.mark.parametrize(
    ("trim", "pages", "cost"), [("6x9", 110, 2.30), ("6x9", 112, 2.34), ("6.14x9.21", 24, 2.84), ("8.25x6", 300, 6.10)]
)
def test_printing_cost(trim, pages, cost):
    assert kdp.printing_cost(kdp.trim_named(trim), pages) == cost


def test_the_lowest_price_is_the_first_that_pays_for_the_printing():
    for cents in range(230, 1500, 7):
        price = kdp.lowest_price(cents / 100)
        assert kdp.royalty_rate(price) * price * 100 > cents - 1e-6
        assert kdp.royalty_rate(price - 0.01) * (price - 0.01) * 100 < cents


def test_the_form_follows_the_settings():
    summary = dict(upload_summary(book(trim_size="6x9", paper="cream", large_print=True, isbn="0306406152"), 24))
    assert (summary["Trim size"], summary["Bleed"], summary["Large-print book"]) == ("6 x 9 in", "No bleed", "Tick it")
    assert "cream" in summary["Ink and paper"] and "9780306406157" in summary["ISBN"]
    assert upload_summary(book(worksheet=True), 4) == []


def test_model_written_clues_have_to_be_declared():
    row = next(csv.DictReader(SAMPLE_WORDS.read_text("utf-8").splitlines()))
    own, bank, sample = (
        book(),
        with_entry(book(), 1, origin="bank"),
        with_entry(book(), 1, word=row["word"], clue=row["clue"]),
    )
    answers = [dict(upload_summary(project, 24))["AI-generated content"][:3] for project in (own, bank, sample)]
    assert answers == ["No,", "Yes", "Yes"]
