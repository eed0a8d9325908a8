import polib
import pytest

from installer.phrases import phrases_in_source
from model.edits.rewording import lines_of, reworded
from model.language import Language, capitals
from model.language.catalogue import BLANK, TEMPLATE, all_phrases, plural_examples, translations
from model.language.conventions import files_of, is_english, shipped_codes
from model.project import Project
from model.puzzles.example import example_crossword, example_search
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from model.words.answers import Spelling
from model.words.rude import rude_words_in

OTHERS = [code for code in shipped_codes() if not is_english(code)]


def require_none(lacking):
    assert not lacking, "run `python -m installer.phrases`, and translate what it names"


def test_the_template_lists_every_phrase_of_the_source():
    assert TEMPLATE.exists()
    require_none({phrase.english for phrase in phrases_in_source()} ^ {phrase.english for phrase in all_phrases()})


@pytest.mark.parametrize("code", shipped_codes())
def test_no_translation_is_of_a_phrase_that_has_gone(code):
    require_none(translations(code, for_children=True).keys() - {phrase.english for phrase in phrases_in_source()})


@pytest.mark.parametrize("code", OTHERS)
def test_every_phrase_is_translated(code):
    require_none([phrase.english for phrase in phrases_in_source() if phrase.english not in translations(code)])


@pytest.mark.parametrize("readers", ["adults", "children"])
@pytest.mark.parametrize("code", shipped_codes())
def test_translations_keep_their_blanks_and_fit_their_places(code, readers):
    for line in lines_of(Project(settings=PuzzleSettings(language=code), book=BookSettings(readers=readers))):
        assert reworded(line, line.standard).own == line.standard
        assert not rude_words_in(line.standard, Spelling(code))
        assert (
            not line.phrase.plural or BLANK.findall(line.standard) == BLANK.findall(line.english) or not line.standard
        )
    for file in files_of(code, "phrases.po"):
        plurals = [entry for entry in polib.pofile(str(file)) if entry.msgid_plural]
        assert all(len(entry.msgstr_plural) == len(plural_examples(code)) for entry in plurals)


@pytest.mark.parametrize("code", shipped_codes())
def test_the_example_is_a_sound_puzzle_of_three_words(code):
    for grid in (example_crossword(Language(code)), example_search(Language(code))):
        assert len(grid.placements) == 3 and grid.contradictions() == [] and grid.height <= 6


def test_plurals_lists_and_capitals_follow_the_language():
    spanish, french = Language("es"), Language("fr")
    assert [spanish.say_count("{count} crossword", "", n) for n in (1, 1000)] == ["1 crucigrama", "1000 crucigramas"]
    assert french.say_count("{count} crossword", "", 0) == "0 grille de mots croisés"
    assert french.say("Puzzle {number}: {title}", number=2, title="{mer}") == "Jeu 2\u00a0: {mer}"
    assert spanish.all_of(["Aves", "Peces", "Insectos"]) == "Aves, Peces e Insectos"
    assert spanish.all_of(["Fuego", "Hielo"]) == "Fuego y Hielo"
    assert capitals("Σταυρόλεξα, été") == "ΣΤΑΥΡΟΛΕΞΑ, ÉTÉ"


def test_a_childrens_book_says_du():
    books = (
        Project(settings=PuzzleSettings(language="de"), book=BookSettings(readers=r)) for r in ("adults", "children")
    )
    assert [book.language.say("If you get stuck").split()[1] for book in books] == ["Sie", "du"]


def test_american_and_british_english_differ():
    assert Language("en-US").say("Working space") != Language("en-GB").say("Working space")
