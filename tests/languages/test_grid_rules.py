import json
from pathlib import Path

import puz
import pytest
from msgspec.structs import replace

from desktop.core.export import exports
from desktop.core.export.publish import prepare
from desktop.core.opening import add_puzzle_file
from model.edits.word_fixes import fix_for
from model.entry import Entry
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.words.answers import Spelling, answer_of, lengths_of, sort_key
from model.words.rude import avoided_words, rude_words_in
from model.words.screening import WordRules, problem_of, warning_of
from pdf.text.fonts import SERIF, width_of, wrap
from tests.desktop.cli.running import run
from tests.languages.books import GERMAN, QUICK, SPANISH, answers, text_of
from tests.support import drawn_project

DUTCH = PuzzleSettings(language="nl")


def test_a_spanish_list_keeps_its_enye_and_gets_no_english_fill():
    assert {"AÑO", "ARBOL", "NIÑO"} <= set(answers(f"--input {SPANISH}"))
    refusal = run(f"--input {SPANISH} --kind british {QUICK}", status=1).stderr
    assert "--fill-list" in refusal and "Language: Spanish" in refusal and not Path("output.pdf").exists()


def test_a_newspaper_book_with_no_list_is_refused_in_another_language():
    assert "--fill-list" in run(f"--kind american --language fr {QUICK}", status=1).stderr


def test_german_words_that_differ_in_an_umlaut_are_two_answers():
    assert answers(f"--input {GERMAN}")[:2] == answers(f"--input {GERMAN} --language de")[:2] == ["SCHON", "SCHOEN"]
    assert answers(f"--input {GERMAN} --keep-accents")[:2] == ["SCHON", "SCHÖN"]
    assert answers(f"--input {GERMAN} --language en-GB")[:2] == ["SCHON", "SCHON"]


def test_a_word_search_lists_its_words_in_the_languages_order():
    run(f"--input {SPANISH} --kind wordsearch --keep-accents {QUICK} --export text")
    listed = Path("puzzle-001.txt").read_text(encoding="utf-8").split("\n\n")[1].split("\n")[1:]
    assert listed[:3] == ["año", "árbol", "camino"] and listed[-1] == "ventana"
    assert "año árbol" in text_of("output.pdf")


@pytest.mark.parametrize(
    ("code", "words", "squares"),
    [
        ("es", "año pingüino ÁRBOL pin\u0303a", "AÑO PINGUINO ARBOL PIÑA"),
        ("de", "schwül Öl Straße GROẞ Café", "SCHWUEL OEL STRASSE GROSS CAFE"),
        ("fr", "cœur garçon Noël", "COEUR GARCON NOEL"),
        ("it", "città perché", "CITTA PERCHE"),
        ("pt", "maçã avô", "MACA AVO"),
        ("nl", "ijs IJssel bĳ bijectie Fiji ski-jack ruïne", "ĲS ĲSSEL BĲ BIJECTIE FIJI SKIJACK RUINE"),
        ("pl", "łoś żółw", "ŁOŚ ŻÓŁW"),
        ("el", "ήλιος", "ΗΛΙΟΣ"),
        ("tr", "inci ılık", "İNCİ ILIK"),
        ("en-GB", "piñata Björn bijou", "PINATA BJORN BIJOU"),
    ],
)
def test_each_language_spells_its_grids_in_its_own_way(code, words, squares):
    assert [answer_of(word, Spelling(code)) for word in words.split()] == squares.split()


@pytest.mark.parametrize(
    ("code", "ordered"),
    [
        ("es", "ángel anzuelo año árbol nube ñu oso"),
        ("de", "Apfel Ärger Arzt Maße Mast Ofen Öl"),
        ("nl", "idee ijs inkt yoga"),
        ("sv", "apa zebra ål älg ö"),
        ("pl", "lato lew łąka łoś mak"),
    ],
)
def test_words_sort_as_in_the_languages_dictionaries(code, ordered):
    assert sorted(set(ordered.split()), key=lambda word: sort_key(word, Spelling(code))) == ordered.split()


@pytest.mark.parametrize("keep", [False, True])
def test_rude_words_are_noticed_however_they_are_folded(keep):
    assert rude_words_in("un cono, un coño, un año", Spelling("es", keep)) == ["coño"]
    assert rude_words_in("Mose, Möse, MOESE, Scheisse", Spelling("de", keep)) == ["Möse", "MOESE", "Scheisse"]
    assert rude_words_in("encule, enculé", Spelling("fr", keep)) == ["encule", "enculé"]
    assert {"MOESE", "MOSE", "FUCK"} <= avoided_words(Spelling("de", keep))
    assert "MÖSE" in avoided_words(Spelling("de", True))


def test_a_word_that_folding_makes_rude_is_warned_of():
    assert "ANO" in warning_of(Entry(1, "año", "Spanish year"), WordRules(True, 13), frozenset()).reason
    assert warning_of(Entry(1, "año", "Doce meses"), WordRules(True, 13, Spelling("es")), frozenset()) is None


def test_the_bank_offers_no_clue_to_another_language():
    entry, rules = Entry(1, "Gift"), WordRules(True, 13, Spelling("de"), language="de")
    assert fix_for(entry, problem_of(entry, rules), rules, frozenset()) is None
    assert fix_for(entry, problem_of(entry, rules), WordRules(True, 13), frozenset()).entry.origin == "bank"


def test_ij_counts_as_one_letter_and_survives_each_format():
    assert lengths_of("vrije tijd", Spelling("nl")) == "(4,3)"
    files = exports.render(drawn_project("ĲS K.", settings=DUTCH), [0], ["ipuz", "puz"]).files
    assert json.loads(files["puzzle-001.ipuz"])["solution"][0] == ["IJ", "S"]
    assert puz.load(files["puzzle-001.puz"]).solution == "YSK."
    Path("a.ipuz").write_bytes(files["puzzle-001.ipuz"])
    assert add_puzzle_file(Project(), Path("a.ipuz")).puzzles[0].body.letters()[0, 0] == "Ĳ"


@pytest.mark.parametrize("typed", ["rijbewijs", "rybewys"])
def test_ij_is_typed_into_one_square_in_the_window(use, typed):
    user = use(drawn_project("RĲBEWĲS", settings=DUTCH))
    user.mode("Play")
    user.type(typed)
    assert "".join(user.look.letters.values()) == "RĲBEWĲS"


def test_ij_is_typed_into_one_square_on_the_web_page(reader):
    reader.play(drawn_project("VRĲBLĲ", settings=DUTCH))
    reader.run("typing.value = 'vryblij'; typing.dispatchEvent(new InputEvent('input'))")
    assert reader.letters == "VRĲBLĲ"


def test_a_word_wider_than_its_column_breaks_at_a_hyphen_or_between_syllables():
    width = width_of("otorrinolarin-", SERIF, 16) + 1
    assert wrap("otorrinolaringólogo", SERIF, 16, width, "es") == ["otorrinolarin-", "gólogo"]
    assert wrap("Castilla-La-Mancha", SERIF, 16, width, "es") == ["Castilla-La-", "Mancha"]


def test_a_broken_word_passes_the_proof_check():
    project = drawn_project("RĲK", settings=DUTCH)
    long = [replace(entry, clue="arbeidsongeschiktheidsverzekeringsmaatschappijen") for entry in project.entries]
    proof = prepare(
        replace(project, entries=tuple(long), book=replace(project.book, trim_size="5x8", large_print=True))
    )
    Path("a.pdf").write_bytes(proof.interior)
    assert "- " in text_of("a.pdf").partition("arbeids")[2][:50]
