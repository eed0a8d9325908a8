import pytest
from msgspec.structs import replace

from generator.book.manuscript import manuscript_of
from model.language.conventions import shipped_codes
from pdf.listing.wording import description, keywords
from tests.pdf.cover.books import book


def with_themes(project, *themes):
    return replace(project, puzzles=tuple(replace(project.puzzles[0], theme=theme) for theme in themes))


@pytest.mark.parametrize("language", shipped_codes())
@pytest.mark.parametrize("settings", [{}, {"large_print": True}, {"readers": "children"}])
def test_there_are_always_seven_keywords_within_kdps_rules(language, settings):
    project = with_themes(book(searches=1, **settings), "Free Gifts", "Kindle Bestsellers", '"Quoted", <b>')
    found = keywords(manuscript_of(replace(project, settings=replace(project.settings, language=language))))
    assert len(set(found)) == 7 and all(0 < len(phrase) <= 50 for phrase in found)
    assert [word for word in ("free", "kindle", "best", '"', ",", "<") if word in " ".join(found)] == []


def test_the_listing_says_only_what_is_true_of_the_book():
    plain = manuscript_of(book(searches=1))
    assert "2 crosswords and 1 word search" in description(plain)
    themed = manuscript_of(with_themes(book(large_print=True, series="Ponds", volume=2), "Garden Birds", "Trees"))
    for claim in ("large print", "garden birds"):
        for wording in (description, lambda manuscript: " ".join(keywords(manuscript))):
            assert [claim in wording(each).lower() for each in (plain, themed)] == [False, True]
    assert "volume 2 of Ponds" in description(themed)
    for_children = keywords(manuscript_of(book(readers="children")))
    assert "crosswords for kids" in for_children and "adults" not in " ".join(for_children)


def test_the_description_is_in_the_books_language():
    project = book()
    german = description(manuscript_of(replace(project, settings=replace(project.settings, language="de"))))
    assert "Kreuzworträtsel" in german and "22 × 28" in german
