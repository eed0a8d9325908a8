"""What a new kind or language can rely on."""

import re

from desktop.core.export.exports import book_index_html
from model.exporters.playable.content import Playable, PlaySquare, PlayWord
from model.exporters.playable.page import page_html
from model.exporters.playable.phrases import PHRASES
from model.language import Language
from resources import FOLDER
from tests.support import drawn_project
from tests.written import puzzle_html


def page(squares, **fields):
    row = {(0, column): square for column, square in enumerate(squares)}
    playable = Playable(player="squares", hint="", width=len(row), height=1, squares=row, **fields)
    return page_html(drawn_project("AB"), 0, playable)


def test_linked_squares_are_filled_checked_and_undone_together(reader):
    squares = [PlaySquare(letter, link=letter, given=letter == "B") for letter in "BANANA"]
    reader.play(page(squares, unlisted_words=[PlayWord([(0, column) for column in range(6)])]))
    reader.press("b x Ctrl+k")
    assert (reader.letters, reader.texts(".wrong"), reader.status) == ("BX.X.X", list("XXX"), "1 letter is wrong.")
    reader.press("Ctrl+z")
    assert (reader.letters, len(reader.texts(".linked"))) == ("B.....", 2)
    reader.type("an")
    assert (reader.letters, reader.status) == ("BANANA", "Solved! Well done.")


def test_a_grid_of_digits_takes_only_its_digits_and_the_cursor_stays(reader):
    reader.play(page([PlaySquare("1"), PlaySquare("2", given=True), PlaySquare("3")]))
    assert reader.texts(".keyboard button") == list("123⌫") and not reader.texts("#reveal-word")
    reader.press("a 9 3 Ctrl+k")
    assert (reader.letters, reader.status) == ("32.", "1 number is wrong.")
    reader.press("1 Right 3 Right Enter Space 3")
    assert (reader.letters, reader.status) == ("123", "Solved! Well done.")


def test_with_other_phrases_the_pages_show_no_english(reader, monkeypatch):
    def say(language, english, **values):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", english).format(**values)

    monkeypatch.setattr(Language, "say", say)
    project = drawn_project("КОТ", clue=lambda id: "мяу")
    shown = """return [...document.querySelectorAll("body :not(script)")].map((each) =>
        [each.textContent, each.title, each.getAttribute("aria-label")].join(" ")).join(" ")"""
    for html in (puzzle_html(project, 0), book_index_html(project)):
        reader.open(reader.save("page.html", html))
        own_words = {*re.findall(r"\w+", f"{project.book.title} {project.puzzle_name(0)}")}
        assert set(re.findall(r"[A-Z]?[a-z]+|[A-Z]", reader.run(shown))) <= own_words


def test_the_scripts_hold_no_sentences_and_name_only_phrases_that_exist():
    scripts = "".join(path.read_text(encoding="utf-8") for path in (FOLDER / "html" / "scripts").glob("*.js"))
    code = re.sub(r"//.*", "", scripts)
    assert not re.findall(r"[\"`][A-Z][a-z]+ [a-z]", code)
    assert set(re.findall(r'(?:say|phrase)\("(\w+)"', code)) <= PHRASES.keys()
