import csv
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.core.opening import read_book
from desktop.window.book.wording_dialog import PRINTED
from model.language import Language
from tests.desktop.cli.running import run
from tests.desktop.driving import click, type_into
from tests.languages.books import QUICK, text_of
from tests.support import POND, drawn_project

POLISH = {
    ("Across", ""): "Poziomo",
    ("Puzzle {number}", ""): "Łamigłówka {number}",
    ("Crossword Puzzles", ""): "Krzyżówki",
    ("{count} crossword", "1"): "jedna krzyżówka",
    ("{count} crosswords", "2, 3, 4…"): "{count} krzyżówki",
    ("{count} crosswords", "5, 6, 7…"): "{count} krzyżówek",
    ("puzzles: They fill this book", ""): "zagadka: Do rozwiązania",
    ("clues: Helpful hints", ""): "hasło: Słowo w krzyżówce",
    ("solve: Work out", ""): "ołówek: Do pisania",
}
BOOK = f"--input slowa.csv --language pl {QUICK}"


def filled_in(wording, delimiter=",", encoding="utf-8-sig"):
    Path("slowa.csv").write_text("słowo,opis\nłąka,Trawa\nszkoła,Lekcje\nokno,Szyba\nkot,Mruczy\n", encoding="utf-8")
    run("--language pl --wording-out table.csv")
    with Path("table.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    with Path("table.csv").open("w", encoding=encoding, newline="") as file:
        rows = [[*row[:-1], wording.get((row[1], row[2]), "")] for row in rows]
        csv.writer(file, delimiter=delimiter).writerows([header, *rows])


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1250"), ("\t", "utf-16")])
def test_a_polish_table_is_used_and_saved_with_the_book(delimiter, encoding):
    filled_in(POLISH, delimiter, encoding)
    result = run(f"{BOOK} --wording table.csv --save-project a.gridpress")
    text, book = text_of("output.pdf"), read_book(Path("a.gridpress")).project
    assert "Łamigłówka 1" in text and "Do rozwiązania" in text and book.book.title == "Krzyżówki"
    counted = [book.language.say_count("{count} crossword", "", count) for count in (1, 22, 12)]
    assert counted == ["jedna krzyżówka", "22 krzyżówki", "12 krzyżówek"]
    assert "phrases in English" in result.stderr


def test_a_books_wording_is_reused_through_a_workbook():
    filled_in(POLISH)
    run(f"{BOOK} --wording table.csv --save-project a.gridpress")
    run("--input a.gridpress --wording-out again.xlsx")
    run(f"{BOOK} --wording again.xlsx --save-project b.gridpress")
    assert read_book(Path("a.gridpress")).project.wording == read_book(Path("b.gridpress")).project.wording


@pytest.mark.parametrize(
    ("english", "text", "cause"),
    [
        ("Puzzle {number}", "Zadanie {numer}", "has {numer}"),
        ("Puzzle {number}", "Zadanie", "lacks {number}"),
        ("Puzzle {number}", "{number.__class__}", "lacks {number}"),
        ("Across", "x" * 500, "shorten it"),
        ("Across", "横", "none of the fonts"),
        ("clues: Helpful hints", "hasło", "a colon and its clue"),
    ],
)
def test_a_rewording_that_cannot_be_printed_is_refused(english, text, cause):
    filled_in({(english, ""): text})
    assert cause in run(f"{BOOK} --wording table.csv", status=1).stderr


def test_another_file_is_no_wording_table():
    filled_in({})
    assert "not a wording table" in run(f"{BOOK} --wording slowa.csv", status=1).stderr
    assert "one of the inputs" in run("--input slowa.csv --wording-out slowa.csv", status=1).stderr


def test_stray_braces_in_a_saved_book_stay_text():
    language = Language("pl", (("Puzzle {number}", ("{ {number} {0} {number!r} {other} }",)), ("Across", ())))
    assert language.say("Puzzle {number}", number=3) == "{ 3 {0} {number!r} {other} }"
    assert language.say("Across") == "Across"


def test_a_phrase_is_reworded_in_the_window_and_its_table_is_reused(window, choose, answer):
    def opened():
        click(window.views["book"].panel.reword)
        return QApplication.activeModalWidget()

    def reword(dialog, english, text):
        dialog.search.setText(english)
        model = dialog.table.model()
        row = next(row for row in range(model.rowCount()) if model.index(row, 1).data() == english)
        dialog.table.edit(model.index(row, PRINTED))
        editor = dialog.table.indexWidget(model.index(row, PRINTED))
        type_into(editor, text)
        QTest.keyClick(editor, Qt.Key.Key_Return)
        QApplication.processEvents()

    window.document.start(drawn_project(POND))
    window.show_step("book")
    dialog = opened()
    reword(dialog, "Puzzle {number}", "Teaser")
    assert dialog.news.isVisible() and dialog.tally.text().startswith("0 ")
    reword(dialog, "Puzzle {number}", "Teaser {number}")
    choose(Path("mine.xlsx").resolve())
    click(dialog.save_button)
    answer("Keep editing")
    dialog.reject()
    click(dialog.done_button)
    assert window.session.project.puzzle_name(0) == "Teaser 1"
    window.session.undo()
    assert window.session.project.puzzle_name(0) == "Puzzle 1"
    dialog = opened()
    click(dialog.open_button)
    click(dialog.done_button)
    assert window.session.project.puzzle_name(0) == "Teaser 1"
