import csv

import pytest
from msgspec.structs import replace

from desktop.core.export.publish import prepare
from model.library import themes_in
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from pdf import pricing
from pdf.listing.declaration import declaration
from pdf.listing.earnings import cost_and_royalty, every_store
from pdf.listing.form import upload_summary
from pdf.proof.titles import title_findings
from resources import SAMPLE_WORDS
from tests.kinds.books import made
from tests.pdf.cover.books import book, with_entry


@pytest.mark.parametrize(
    ("price", "earned"), [(9.99, "$2.95"), (9.98, "$1.95"), (6.08, "About $0.00"), (6.07, "$6.08 or more")]
)
def test_cost_and_royalty_follow_kdps_example(price, earned):
    summary = dict(cost_and_royalty(BookSettings(price=price), 120))
    assert "$3.04" in summary["Printing cost"]
    assert earned in summary["Royalty"]


@pytest.mark.parametrize(
    ("marketplace", "binding", "trim", "pages", "cost", "least"),
    [
        ("us", "paperback", "6x9", 110, "$2.30", "$9.99"),
        ("us", "paperback", "6x9", 112, "$2.34", "$9.99"),
        ("us", "paperback", "8.25x6", 300, "$6.10", "$10.17"),
        ("us", "hardcover", "6x9", 108, "$6.80", "$11.34"),
        ("us", "hardcover", "8.5x11", 120, "$7.69", "$12.82"),
        ("uk", "paperback", "8.5x11", 108, "£2.15", "£7.99"),
        ("uk", "hardcover", "6x9", 200, "£6.15", "£10.25"),
        ("de", "paperback", "8.5x11", 120, "€2.67", "€9.99"),
        ("ca", "paperback", "6x9", 120, "CA$3.18", "CA$13.99"),
        ("au", "paperback", "8.5x11", 24, "A$5.28", "A$13.99"),
    ],
)
def test_each_marketplace_has_its_own_costs_in_its_own_money(marketplace, binding, trim, pages, cost, least):
    summary = dict(cost_and_royalty(BookSettings(marketplace=marketplace, binding=binding, trim_size=trim), pages))
    assert f"About {cost} " in summary["Printing cost"] and summary["Least price for 60%"] == least


def test_a_store_that_sells_no_hardcovers_has_no_price_for_one():
    hardcover = BookSettings(binding="hardcover", marketplace="ca")
    assert "does not sell" in dict(cost_and_royalty(hardcover, 120))["Printing cost"]
    assert (len(every_store(hardcover, 120)), len(every_store(BookSettings(), 120))) == (7, 9)


def test_the_lowest_price_is_the_first_that_pays_for_the_printing():
    for store in pricing.STORES.values():
        for cents in range(230, 1500, 7):
            price = pricing.lowest_price(store, cents / 100)
            assert pricing.royalty_rate(store, price) * price > cents - 1e-6
            assert pricing.royalty_rate(store, round(price - 0.01, 2)) * (price - 0.01) < cents


def test_following_the_advice_earns_what_it_promises():
    project = book(solutions_at_end=False, puzzles_per_page=1)
    project = replace(project, puzzles=project.puzzles * 50)

    def summary(**changes):
        return dict(prepare(replace(project, book=replace(project.book, **changes))).summary)

    raised, closer, halved = summary()["To earn more"].split(". ")
    price = float(raised.split()[1].lstrip("$"))
    assert summary(price=price)["Royalty"].split()[1] == raised.split()[-1]
    followed = summary(solutions_at_end=True, solutions_per_page=6)
    assert followed["Royalty"].split()[1] == closer.split()[-3] and "To earn more" not in followed
    assert "two volumes" in halved


def test_the_form_follows_the_settings():
    details = {"series": "Pond Life", "volume": 2, "isbn": "0306406152"}
    summary = dict(upload_summary(book(trim_size="6x9", paper="cream", large_print=True, **details)))
    assert (summary["Trim size"], summary["Bleed"], summary["Large-print book"]) == ("6 x 9 in", "No bleed", "Tick it")
    assert "cream" in summary["Ink and paper"] and "9780306406157" in summary["ISBN"]
    assert summary["Series"] == "Pond Life, book 2"
    hardcover = dict(upload_summary(book(binding="hardcover", **details)))
    assert (hardcover["Trim size"], hardcover["ISBN"]) == ("8.25 x 11 in", "Get KDP's free one")
    assert upload_summary(book(worksheet=True)) == []


def test_everything_model_written_has_to_be_declared():
    row = next(csv.DictReader(SAMPLE_WORDS.read_text("utf-8").splitlines()))
    own = book(instructions="Fill it in.", cover=CoverSettings(back_text="Mine."))
    assert declaration(own, with_cover=True).startswith("No")
    assert "description" in declaration(own, with_cover=True, with_description=True).removeprefix("No")
    cases = {
        "How to Solve": replace(own, book=BookSettings()),
        "back cover": replace(own, cover=CoverSettings()),
        "built-in clues": with_entry(own, 1, origin="bank"),
        "built-in themes": with_entry(own, 1, origin="library"),
        "sample list": with_entry(own, 1, word=row["word"], clue=row["clue"]),
        "translation": replace(own, settings=replace(own.settings, language="de")),
    }
    for named, project in cases.items():
        answer = declaration(project, with_cover=True)
        assert answer.startswith("Yes") and [name for name in cases if name in answer] == [named]
    with_intro = replace(own, puzzles=(replace(own.puzzles[0], intro=themes_in("en")[0].intro),))
    assert "built-in themes" in declaration(with_intro, with_cover=True)
    assert "built-in sentences" in declaration(made("cryptogram"), with_cover=True)
    long_answer = with_entry(own, 1, origin="bank", word="Once in a very blue moon, at last", clue=row["clue"])
    assert "sentences" not in declaration(long_answer, with_cover=True)
    assert "sample" not in declaration(with_entry(cases["sample list"], 1, origin="bank"), with_cover=True)
    answers = [dict(prepare(cases["back cover"], cover).summary)["AI-generated content"] for cover in (False, True)]
    assert [answer[:3] for answer in answers] == ["No,", "Yes"]


@pytest.mark.parametrize(
    ("details", "named"),
    [
        ({"title": "The Bestselling Crosswords"}, "“Bestselling”"),
        ({"subtitle": "The #1 book"}, "“#1”"),
        ({"subtitle": "With a FREE gift"}, "“FREE”"),
        ({"title": "<b>Crosswords</b>"}, "HTML"),
        ({"title": "Untitled"}, "does not accept"),
        ({"title": "?!"}, "does not accept"),
        ({"title": "Puzzle Book", "subtitle": "Puzzles for puzzle fans"}, "3 times"),
        ({"subtitle": "Large 8.5 x 11 pages"}, "“8.5 x 11”"),
        ({"series": "Spiral-bound fun"}, "a binding"),
        ({"title": "A" * 101, "subtitle": "B" * 100}, "201 characters"),
    ],
)
def test_a_title_that_breaks_kdps_rules_is_named_in_the_proof(details, named):
    assert sum(named in finding.message for finding in prepare(book(**details)).findings) == 1


@pytest.mark.parametrize(
    "title", ["Stress-Free Sudoku", "Gluten Free Cooking", "100 15x15 Grids", "Freedom Trail", "Book #12", "R&D < 3"]
)
def test_an_honest_title_passes(title):
    assert list(title_findings(BookSettings(title=title))) == []
