"""With every phrase reworded in Cyrillic letters, any Latin word that is printed has bypassed the catalogue."""

import html
import re
import string

import msgspec
import pytest
from msgspec.structs import replace

from desktop.core.export import exports
from generator.book.manuscript import manuscript_of
from generator.kinds.registry import KINDS
from installer.phrases import phrases_in_source
from model.errors import Refusal
from model.language.catalogue import BLANK
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.fields import fields_of
from model.stock_title import retitled
from pdf.cover.wrap import lay_out_cover
from pdf.layout.book import lay_out
from pdf.listing.wording import description, keywords
from pdf.marks import Text
from pdf.poster.page import poster_pages
from tests.kinds.books import made, sample_entries

CYRILLIC = "абцдефгхийклмнопчрстувшжыз"
TABLE = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
LATIN_WORD = re.compile(r"[A-Za-z]{2,}")
# What a web page shows or reads out, but not its code.
SHOWN_HTML = re.compile(r'>([^<]+)<|(?:title|aria-label|alt|placeholder)="([^"]*)"')


def made_up(english):
    pieces = BLANK.split(english)
    return "".join(f"{{{piece}}}" if index % 2 else piece.translate(TABLE) for index, piece in enumerate(pieces))


def in_cyrillic(entry):
    return replace(entry, **{name: getattr(entry, name).translate(TABLE) for name in ("word", "clue", "category")})


@pytest.fixture(scope="module", params=KINDS)
def book(request):
    """A kind that needs English words is made with those, and they are let pass."""
    for entries, language in ((tuple(map(in_cyrillic, sample_entries())), "ru"), (sample_entries(), "en-US")):
        for sizes in ({"grid_size": 9, "words_per_puzzle": 8}, {}):
            if language == "ru" and "bank" in KINDS[request.param].made_by:
                continue
            try:
                book = made(request.param, entries, language=language, level="easy", **sizes)
            except Refusal:
                continue
            wording = {phrase.english: (made_up(phrase.english),) for phrase in phrases_in_source()}
            return retitled(book, replace(book, wording=wording))
    pytest.fail("It can be made in neither language.")


def english_in(texts, book):
    entries = [book.entry_of(word) for word in book.used_words()]
    own = str(msgspec.to_builtins([entries, [p.body for p in book.puzzles]])) if book.settings.is_english else ""
    allowed = set(LATIN_WORD.findall(own.lower()))
    return set(LATIN_WORD.findall(" ".join(texts).lower())) - allowed


def texts_on(pages):
    return [mark.text for page in pages for mark in page.marks if isinstance(mark, Text)]


def with_every_switch(book, value, **others):
    switches = [name for name, field in fields_of(BookSettings).items() if field.is_switch and name != "worksheet"]
    return replace(book, book=replace(book.book, **dict.fromkeys(switches, value) | others))


def test_the_interior_has_no_english(book):
    looks = fields_of(BookSettings)["look"].choices
    for each in (
        replace(book, book=replace(book.book, look=looks[0], volume=2, series="Серия")),
        with_every_switch(book, True, look=looks[1], given_letters=2),
        with_every_switch(book, False, look=looks[2], title_pages=True, readers="children"),
        with_every_switch(book, False, worksheet=True),
    ):
        texts = texts_on(lay_out(manuscript_of(each)).pages)
        assert english_in(texts, book) == set() and set(CYRILLIC) & set("".join(texts))


def test_the_covers_have_no_english(book):
    for template in fields_of(CoverSettings)["template"].choices:
        each = replace(book, book=replace(book.book, large_print=True), cover=replace(book.cover, template=template))
        assert english_in(texts_on([lay_out_cover(manuscript_of(each), 100).page]), book) == set()


def test_the_poster_and_the_listing_have_no_english(book):
    manuscript = manuscript_of(book)
    poster = poster_pages(book, manuscript.figures[0], manuscript.solutions[0], book.book.title)
    assert english_in([*texts_on(poster), description(manuscript), *keywords(manuscript)], book) == set()


def test_the_exports_have_no_english(book):
    files = exports.render(book, [0], ["text", "html"]).files | {"index.html": exports.index_page(book)}
    assert len(files) >= 3
    for name, data in files.items():
        texts = [data.decode()]
        if name.endswith(".html"):
            markup = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", texts[0])
            texts = [html.unescape("".join(found)) for found in SHOWN_HTML.findall(markup)]
        assert english_in(texts, book) == set(), name
