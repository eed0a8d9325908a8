"""Checks over every theme of the library, in every language."""

from collections import Counter

import pytest

from model.art.drawings import has_drawing
from model.edits.words import offered_clues
from model.entry import Entry
from model.errors import Refusal
from model.library import library_languages, themes_in, themes_named
from model.words.answers import Spelling, answer_of
from model.words.giveaways import printed_pairs, sharing_a_clue
from model.words.screening import WordRules, problem_of, warning_of
from pdf.text.fonts import missing_characters

LANGUAGES = library_languages()


def test_english_has_four_hundred_themes_in_collections_that_each_make_a_book():
    themes = themes_in("en-US")
    assert len(themes) >= 400 and min(Counter(theme.collection for theme in themes).values()) >= 20
    assert min(len(theme.entries) for theme in themes) >= 30 and themes_in("en-GB") == themes


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_theme_has_its_own_name_an_intro_and_drawings_that_exist(language):
    themes = themes_in(language)
    assert len({theme.name.casefold() for theme in themes}) == len(themes) >= 40
    assert [theme.name for theme in themes if "," in theme.name or not 20 <= len(theme.intro) <= 240] == []
    pictures = {theme.picture for theme in themes} | {e.picture for theme in themes for e in theme.entries if e.picture}
    assert [picture for picture in pictures if not has_drawing(picture)] == []
    text = "".join(theme.name + theme.intro + "".join(e.word + e.clue for e in theme.entries) for theme in themes)
    assert not missing_characters("".join(set(text)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_theme_makes_one_crossword_with_no_warning(language):
    spelling, found = Spelling(language), []
    rules = WordRules(needs_clues=True, longest_answer=15, spelling=spelling)
    for theme in themes_in(language):
        clues = {answer_of(entry.word, spelling): entry.clue for entry in theme.entries}
        problems = (problem_of(entry, rules) or warning_of(entry, rules, frozenset()) for entry in theme.entries)
        found += [(theme.name, problem.reason) for problem in problems if problem]
        found += [(theme.name, pair) for pair in (*printed_pairs(clues, language), *sharing_a_clue(clues))]
        found += [(theme.name, "an answer twice")] * (len(clues) < len(theme.entries))
    assert found == []


def test_themes_are_found_by_name_or_by_collection_however_they_are_typed():
    assert [theme.name for theme in themes_named(["garden birds", "50 STATES"], LANGUAGES)] == [
        "Garden Birds",
        "The 50 States",
    ]
    assert {theme.collection for theme in themes_named(["decades"], LANGUAGES)} == {"The Decades"}
    with pytest.raises(Refusal, match="did you mean “Garden Birds”"):
        themes_named(["Garden Brids"], LANGUAGES)


def test_a_suggested_clue_suits_the_rows_category():
    (theme,) = themes_named(["Garden Birds"], LANGUAGES)
    for entry in theme.entries:
        assert offered_clues(Entry(1, entry.word, category="Garden birds"))[0] == entry.clue
    assert "gulp" not in offered_clues(Entry(1, "swallow", category="Birds"))[0].lower()
