from pathlib import Path

import pytest
from msgspec.structs import replace

from desktop.core.making import make_puzzles
from desktop.core.opening import read_book
from desktop.core.parts import with_settings
from desktop.window.words.importing import import_files
from generator.book.language import with_language_found
from model.edits.words import with_added, with_list_replaced
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.words.language_detection import detect
from model.workers import Workers
from tests.desktop.cli.running import run
from tests.desktop.driving import PATIENCE
from tests.languages.books import QUICK, SPANISH, entries, text_of

FRENCH = "chien: Il aboie, forêt: Pleine d'arbres, école: On y apprend à lire, fromage: Fait avec du lait"
ENGLISH = "otter: River swimmer, heron: Tall wading bird, trout: Spotted fish, reed: Plant of the bank"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (FRENCH, "fr fr"),
        ("Hund: Er bellt, Bäcker: Er backt unser Brot, Schule: Hier lernen Kinder, Mond: Scheint nachts", "de de"),
        ("cane, gatto, casa, scuola, albero, finestra, strada, stella, mela, formaggio, latte, pane, acqua", "it it"),
        ("cão, gato, casa, escola, árvore, janela, caminho, estrela, maçã, queijo", "pt pt"),
        ("hond, kat, huis, school, boom, raam, weg, ster, appel, kaas, ijs, melk, brood, water", "nl nl"),
        ("pies, kot, dom, szkoła, drzewo, okno, droga, gwiazda, jabłko, ser", "pl pl"),
        ("dog: Der beste Freund des Menschen, house: Darin wohnt die Familie, tree: Er hat grüne Blätter", "de en"),
        ("schön: Beautiful, Haus: House, Nacht: Night time, Mädchen: Girl", "en de"),
        (ENGLISH, "en en"),
        ("apple: Fruit, pear: Fruit too, grape: Vine fruit, lemon: Sour", "en en"),
        ("penne: Short tubes, gnocchi: Little dumplings, fusilli: Spirals, orzo: Like rice", "en en"),
        ("café, naïve, piñata, jalapeño, résumé, taco", "en en"),
        ("bol, assiette, cocotte, spatule, râpe", "en en"),  # not Italian, which has no â
        ("Paprika, Kohlrabi, Spinat, Sellerie, Möhre, Rhabarber, Rettich, Kartoffel", "en en"),  # nor Swedish
        ("casa, mesa, sol", "en en"),
        ("12, ?", "en en"),
    ],
)
def test_the_language_is_found_and_a_doubtful_list_stays_english(text, found):
    assert detect(entries(text)) == tuple(found.split())


def test_english_is_british_for_british_grids_alone():
    def code(kind):
        return with_language_found(Project(entries(ENGLISH), settings=PuzzleSettings(kind))).language.code

    assert [code(kind) for kind in ("british", "american", "freeform", "british,american")] == ["en-GB", *["en-US"] * 3]


def test_a_made_book_keeps_its_language_until_its_list_is_replaced():
    settings = PuzzleSettings(puzzles=1, effort="quick", seed=1)
    book = make_puzzles(Project(entries(FRENCH), settings=settings), Workers(0)).project
    assert (book.language.code, book.book.title) == ("fr", "Mots croisés")
    swamped = with_language_found(with_added(book, entries(",".join([ENGLISH] * 9))))
    assert swamped.language.code == "fr" and not swamped.outdated(swamped.puzzles[0])
    replaced = with_language_found(with_list_replaced(book, entries(ENGLISH)))
    assert (replaced.language.code, replaced.book.title) == ("en-US", "Crossword Puzzles")


def test_only_a_stock_title_follows_the_language():
    german = with_settings(Project(), 1, {"language": "de"})
    assert with_settings(german, 1, {"language": "it"}).book.title == "Cruciverba"
    named = replace(german, book=replace(german.book, title="Omas Rätsel"))
    assert with_settings(named, 1, {"language": "it"}).book.title == "Omas Rätsel"


def test_a_book_from_the_first_release_keeps_its_wording_and_its_folding():
    old = read_book(Path(__file__).parents[1] / "model/samples/version-1.gridpress").project
    old = with_language_found(with_added(old, entries(FRENCH)))
    assert old.language.code == old.spelling.language == "en"
    assert "ring" in old.language.say("Find and ring the words. They run {directions}.")


def test_a_saved_book_changes_language_and_keeps_its_grids():
    run(f"--input {SPANISH} {QUICK} --save-project a.gridpress")
    run("--input a.gridpress --language Italian --answer-language es --jobs 1 --save-project b.gridpress")
    first, second = (read_book(Path(name)).project for name in ("a.gridpress", "b.gridpress"))
    assert first.puzzles == second.puzzles and second.book.title == "Cruciverba"
    assert "orizzontali" in text_of("output.pdf").lower()
    assert "choose from" in run("--input a.gridpress --language klingon", status=2).stderr


def test_the_window_shows_what_it_found_and_one_undo_takes_back_the_import(window, answer, qtbot):
    window.document.start(Project())
    window.show_step("puzzles")
    answer("Use these words")
    import_files(window.session, window, [Path(SPANISH)])
    qtbot.waitUntil(lambda: window.session.project.language.code == "es", timeout=PATIENCE)
    window.show_step("book")
    box = window.views["book"].panel.language
    assert box.currentText() == "Automatic: Spanish" and len(window.session.past) == 1
    box.setCurrentIndex(box.findData("pt"))
    assert window.session.project.book.title == "Palavras cruzadas"
