import base64
import io
import json
import re

import pytest
from msgspec.structs import replace
from PIL import ImageColor
from pypdf import PdfReader

from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings
from tests.support import POND, drawn_project

MARKUP = '</script><!--<script><b>x</b> & y "$title" {entry} <img src=x onerror=alert(1)>'
ANSWERS = ("otter", "owls", "stays", "trout", "roses")
SOLVED = "".join(POND.split())
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new Error() }"
SMALL_PHONE = (320, 568)


@pytest.fixture
def pond(reader):
    reader.play(drawn_project(POND))
    return reader


def test_keys_type_move_turn_and_rub_out(pond):
    pond.type("ott3er")
    pond.press("Enter")
    assert pond.text("#clue") == "4 Across Clue number 2"
    pond.type("owlx")
    pond.press("Backspace s Down Up o")
    assert (pond.text("#clue"), pond.letters) == ("3 Down Clue number 5", "OTTER....O.OWLS..........")
    pond.click(pond.square(0, 1))
    pond.click(pond.square(0, 1))
    assert pond.text("#clue b") == "1 Across"


@pytest.mark.parametrize("given_letters", [0, 3])
def test_typing_each_whole_answer_after_choosing_its_clue_solves_the_puzzle(reader, given_letters):
    reader.play(drawn_project(POND, book=BookSettings(given_letters=given_letters)))
    for place, answer in enumerate(ANSWERS):
        reader.clue(place)
        reader.type(answer)
    assert (reader.letters, reader.status) == (SOLVED, "Solved! Well done.")


def test_enter_tab_and_the_next_button_also_start_a_word_at_its_first_square(pond):
    pond.press("o t t e r Enter o w l s Tab s t a y s Enter t r o u t")
    pond.click("#next")
    pond.type("roses")
    assert pond.letters == SOLVED


def test_print_is_blank_unless_the_reader_asks_for_the_answers(reader):
    reader.play(drawn_project(POND, book=BookSettings(given_letters=1)))
    given = reader.text(".given")
    reader.type("ot")
    reader.choose("reveal-all")
    reader.choose("print-entries")
    assert reader.printed["grid"] == SOLVED.replace(".", "")
    reader.run("print()")  # as the browser's own menu does
    assert reader.printed["grid"] == given
    reader.choose("print-blank")
    assert reader.printed["grid"] == given


def test_the_real_printout_is_one_sheet_with_no_letters_or_buttons(pond):
    if pond.name == "webkit":
        pytest.skip("its driver cannot print")
    pond.type("qqqqq")
    (sheet,) = PdfReader(io.BytesIO(base64.b64decode(pond.driver.print_page()))).pages
    text = sheet.extract_text()
    assert "Clue number 5" in text and "Q" not in text and "Reveal" not in text


def test_a_move_in_an_older_tab_keeps_the_newer_tabs_progress(pond):
    with pond.second_tab():
        pond.open(pond.page)
        pond.clue(2)
        pond.type("stays")
    pond.wait_until(lambda: pond.letters.endswith("STAYS"))
    pond.clue(0)
    pond.type("o")
    pond.reload()
    assert pond.letters == "O" + "." * 19 + "STAYS"


def test_a_tab_that_was_told_nothing_still_starts_from_what_is_stored(pond):
    key = json.loads(pond.text("#data"))["key"]
    pond.type("o")
    older = pond.run("return localStorage.getItem(arguments[0])", key)
    pond.type("tt")
    pond.run("localStorage.setItem(...arguments)", key, older)  # a tab hears nothing of its own writes
    pond.type("e")
    assert pond.letters[:5] == "O..E."


def test_clearing_and_revealing_everything_can_be_undone_even_after_a_reload(pond):
    pond.type("oxt")
    pond.choose("clear-all")
    assert pond.letters == "." * 25
    pond.reload()
    pond.click("#undo")
    assert pond.letters[:5] == "OXT.."
    pond.choose("reveal-all")
    assert (pond.letters, pond.status) == (SOLVED, "Here is the solution. Undo takes it away again.")
    pond.press("Ctrl+k")
    assert "Well done" not in pond.status
    pond.press("Ctrl+z")
    assert (pond.letters, pond.texts(".revealed")) == ("OXT" + "." * 22, [])
    pond.press("Ctrl+Shift+z")
    assert pond.letters == SOLVED


def test_a_puzzle_finished_with_a_revealed_letter_is_not_praised_though_it_is_typed_over(pond):
    pond.choose("reveal-square")
    pond.press("o t t e r Enter o w l s Enter s t a y s Enter t r o u t Enter r o s e s")
    assert pond.status == "Finished, with some help."


@pytest.mark.parametrize("storage", [NO_STORAGE, FULL_STORAGE], ids=["forbidden", "full"])
def test_check_reveal_and_clear_work_without_storage(reader, storage):
    reader.play(drawn_project(POND), before=storage)
    reader.type("oxt")
    reader.click("#check")
    assert (reader.texts(".wrong"), reader.status) == (["X"], "1 letter is wrong.")
    reader.choose("reveal-word")
    assert (reader.letters[:5], reader.texts(".wrong"), reader.texts(".revealed")) == ("OTTER", [], list("TER"))
    reader.choose("clear-word")
    assert reader.letters == "." * 25


def test_typing_goes_on_after_a_menu_or_print_and_escape_closes_a_menu(pond):
    pond.click("summary")
    pond.press("Escape")
    assert not pond.texts("details[open]")
    pond.type("o")
    pond.choose("print-blank")
    pond.type("t")
    pond.click("summary")
    pond.click("summary")
    pond.type("t")
    pond.click("summary")
    pond.type("e")
    assert not pond.texts("details[open]")
    pond.click("h1")
    pond.type("r")
    assert pond.letters[:5] == "OTTER"


def test_check_and_the_menus_are_a_key_or_two_from_the_grid(pond):
    pond.press("x x Ctrl+k")
    assert pond.status == "2 letters are wrong."
    pond.press("Escape Tab Enter Down Down Enter")
    assert pond.letters[:5] == "OTTER"


def test_a_reload_keeps_the_current_clue_and_square(pond):
    pond.clue(4)
    pond.type("ro")
    pond.reload()
    assert pond.text("#clue b") == "3 Down"
    pond.type("s")
    assert pond.letters[4::5] == "ROS.."


def enter_as_an_input_method_does(reader, text):
    reader.run("typing.value = arguments[0]; typing.dispatchEvent(new InputEvent('input'))", text)


@pytest.mark.parametrize(
    ("typed", "grid", "keep_accents"),
    [("ßœøłéẞ", "SSOEOLESS", False), ("øße\u0301ł", "ØSSÉL", True), ("νερός", "ΝΕΡΟΣ", False), ("йод", "ЙОД", False)],
    ids=["folded", "accents kept", "greek", "cyrillic"],
)
def test_typed_letters_are_folded_as_the_grid_folds_them(reader, typed, grid, keep_accents):
    reader.play(drawn_project(grid, settings=PuzzleSettings(keep_accents=keep_accents)))
    enter_as_an_input_method_does(reader, typed)
    assert reader.letters == grid


def luminance(colour):
    shares = [part / 255 for part in ImageColor.getrgb(colour)]
    linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(reader, selector):
    darker, lighter = sorted(luminance(reader.style(selector, name)) for name in ("color", "backgroundColor"))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_wrong_and_revealed_letters_are_readable_on_every_background(reader, dark):
    reader.play(drawn_project(POND), dark=dark)
    reader.press("x x x x x Enter x x x x Ctrl+k")
    backgrounds = (".cursor", ".word:not(.cursor)", ":not(.word)")
    assert min(contrast(reader, f".wrong{each}") for each in backgrounds) >= 4.5
    reader.choose("reveal-all")
    assert min(contrast(reader, f".revealed{each}") for each in backgrounds) >= 4.5


def is_in_sight(reader, selector):
    """Nothing covers or clips its corners."""
    script = """const square = document.querySelector(arguments[0]), box = square.getBoundingClientRect();
        const points = [[box.left + 1, box.top + 1], [box.right - 1, box.bottom - 1]];
        return points.every((point) => square.contains(document.elementFromPoint(...point)));"""
    return reader.run(script, selector)


def overflow(reader):
    return reader.run("return document.documentElement.scrollWidth - document.documentElement.clientWidth")


def test_on_a_phone_a_long_clue_never_hides_the_current_square(reader):
    long_clue = ("A clue that runs on for line after line " * 5)[:170]
    reader.play(drawn_project(POND, clue=lambda id: long_clue if id in (3, 5) else "Short"), phone=SMALL_PHONE)
    for _ in ANSWERS:
        reader.tap("#next")
        assert is_in_sight(reader, ".cursor")
    reader.tap("#previous")
    for _ in "ROSES":
        reader.tap(".keyboard button")
        assert is_in_sight(reader, ".cursor")
    assert reader.letters[4::5] == "QQQQQ"


def test_at_320_pixels_nothing_overflows_whichever_menu_is_open(reader):
    book = BookSettings(title="Donaudampfschifffahrtsgesellschaftskapitän" * 2, word_bank=True)
    reader.play(drawn_project(POND, clue=lambda id: "x" * 90, book=book), phone=SMALL_PHONE)
    for action in ("reveal-all", "clear-all", "print-entries"):
        reader.click(f"details:has(#{action}) summary")
        assert overflow(reader) == 0
        assert 0 <= reader.box(f"#{action}")["left"] < reader.box(f"#{action}")["right"] <= 320


def test_a_25_by_25_opens_zoomed_on_a_phone_follows_the_cursor_and_zooms_out(reader):
    reader.play(drawn_project("\n".join(["A" * 25, *["." * 24 + "B"] * 24])), phone=SMALL_PHONE)
    assert reader.box(".cursor")["width"] >= 32 and overflow(reader) == 0
    for keys in ("End", "Enter End"):
        reader.tap("#clue")
        reader.press(keys)
        assert is_in_sight(reader, ".cursor")
    reader.run("scrollTo(0, 0)")
    reader.click("#zoom")
    assert reader.box(".grid")["width"] <= 320 and is_in_sight(reader, ".cursor")


def test_a_phone_plays_with_the_puzzles_own_alphabet_and_keeps_given_letters(reader):
    reader.play(drawn_project("ΝΕΡΟ\nΑ...\nΙ...", book=BookSettings(given_letters=1)), phone=(360, 640))
    given, keys = reader.text(".given"), reader.texts(".keyboard button")
    reader.tap(reader.square(0, 0))
    for letter in "ΝΕΡΟ":
        reader.driver.find_elements("css selector", ".keyboard button")[keys.index(letter)].click()
    assert reader.letters[:4] == "ΝΕΡΟ"
    reader.choose("clear-all")
    assert reader.letters.replace(".", "") == given


def test_markup_in_a_clue_or_title_stays_text_and_nothing_is_fetched(reader):
    project = drawn_project(POND, clue=lambda id: MARKUP, book=BookSettings(title=MARKUP, word_bank=True))
    reader.play(replace(project, puzzles=(replace(project.puzzles[0], title=MARKUP),)))
    assert {reader.text(part) for part in ("#clue span", "li span", ".book")} == {MARKUP}
    assert reader.text("h1").endswith(MARKUP) and MARKUP in reader.element("#typing").get_attribute("aria-label")
    assert not reader.texts("[src], link[href]:not([href^='data:'])")
    assert not re.search(r"url\(|@import|https?:", reader.page.read_text(encoding="utf-8"))
