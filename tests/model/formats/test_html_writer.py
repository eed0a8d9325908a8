"""Plays the exported page in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from model.exporters.html_writer import puzzle_html
from model.settings.book import BookSettings
from tests.searches import searched_project
from tests.support import POND, drawn_project

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs chromium on the PATH")

MARKUP = '</script><b>x</b> & y "$title" <img src=x onerror=alert(1)>'
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
ANIMALS = ["otter", "sea lion", "kayak", "heron"]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def play(browser, tmp_path):
    pages, surprises = [], []

    def open_page(project, before="", **device):
        path = tmp_path / "puzzle.html"
        path.write_text(puzzle_html(project, 0), encoding="utf-8")
        pages.append(page := browser.new_page(offline=True, **device))
        page.on("pageerror", lambda error: surprises.append(error))
        page.on("request", lambda request: request.url == path.as_uri() or surprises.append(request.url))
        page.add_init_script(before or ";")
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert surprises == []


def square(page, row, column, width=5):
    return page.locator(".grid > div").nth(row * width + column)


def letters(page):
    return "".join(text or "." for text in page.locator(".grid > div").all_text_contents())


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def choose(page, menu, item):
    page.locator("summary", has_text=menu).click()
    page.get_by_role("button", name=item).click()


def test_a_crossword_is_solved_by_typing_and_remembered(play):
    page = play(drawn_project(POND))
    page.keyboard.type("ott3ér")
    press(page, "Enter")
    assert page.inner_text("#clue") == "4 Across Clue number 2"
    page.keyboard.type("owlx")
    press(page, "Backspace s ArrowDown ArrowUp o")
    assert page.inner_text("#clue") == "3 Down Clue number 5"
    page.reload()
    assert letters(page) == "OTTER....O.OWLS.........."
    square(page, 0, 1).click(click_count=2)  # the second click turns the corner
    page.keyboard.type("trout")
    page.locator("li", has_text="Clue number 3").click()
    page.keyboard.type("stays")
    assert "Solved" not in page.inner_text("#status")
    press(page, "Space ArrowUp e")
    assert "Solved" in page.inner_text("#status")


def test_check_marks_wrong_letters_and_reveal_and_clear_work_without_storage(play):
    page = play(drawn_project(POND), before="Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    page.keyboard.type("oxt")
    page.get_by_role("button", name="Check").click()
    assert (page.locator(".wrong").all_text_contents(), page.inner_text("#status")) == (["X"], "1 letter is wrong.")
    choose(page, "Reveal", "This letter")
    assert letters(page)[:5] == "OXTE."
    choose(page, "Reveal", "This word")
    assert (letters(page)[:5], page.locator(".wrong").count()) == ("OTTER", 0)
    choose(page, "Reveal", "The whole puzzle")
    assert letters(page) == "".join(POND.split())
    choose(page, "Clear", "Everything")
    assert letters(page) == "." * 25


def test_a_phone_plays_with_the_puzzles_own_alphabet_and_keeps_given_letters(play):
    page = play(drawn_project("ΝΕΡΟ\nΑ...\nΙ...", book=BookSettings(given_letters=1)), **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    (given,) = page.locator(".given").all_text_contents()
    square(page, 0, 0, width=4).tap()
    for letter in "ΝΕΡΟ":
        page.get_by_role("button", name=letter, exact=True).tap()
    assert letters(page)[:4] == "ΝΕΡΟ"
    choose(page, "Clear", "Everything")
    assert letters(page).replace(".", "") == given


def test_markup_in_a_clue_or_title_stays_text_and_the_page_prints(play, tmp_path):
    page = play(drawn_project(POND, clue=lambda id: MARKUP, book=BookSettings(title=MARKUP, word_bank=True)))
    assert {page.text_content(part) for part in ("#clue span", "li span", ".book")} == {MARKUP}
    page.pdf(path=tmp_path / "printed.pdf")
    (sheet,) = PdfReader(tmp_path / "printed.pdf").pages
    text = sheet.extract_text()
    assert "trout" in text and "Reveal" not in text


def centre(page, cell):
    box = square(page, *cell, width=9).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*centre(page, start))
    page.mouse.down()
    page.mouse.move(*centre(page, end), steps=3)
    page.mouse.up()


def test_a_word_search_is_solved_by_dragging_either_way_and_by_keys(play):
    project = searched_project(ANIMALS, size=9)
    first, second, third, last = (placement.cells for placement in project.puzzles[0].body.placements)
    page = play(project)
    drag(page, first[0], first[-2])
    assert page.text_content("#count") == "0 of 4"
    drag(page, first[0], first[-1])
    drag(page, second[-1], second[0])
    page.reload()
    assert (page.text_content("#count"), page.locator("#rings line").count()) == ("2 of 4", 2)
    page.focus(".grid")
    for row, column in (third[0], third[-1]):
        press(page, "ArrowUp ArrowLeft " * 8 + "ArrowDown " * row + "ArrowRight " * column + "Enter")
    choose(page, "Reveal", "A first letter")
    page.mouse.click(*centre(page, last[-1]))
    assert "Solved" in page.inner_text("#status")


def test_a_word_search_on_a_phone_takes_taps_and_swipes(play):
    project = searched_project(ANIMALS, size=9, book=BookSettings(search_clues=True))
    first, second, *_ = (placement.cells for placement in project.puzzles[0].body.placements)
    page = play(project, **PHONE)
    assert "otter" not in page.inner_text("main")
    for cell in (first[0], first[-1]):
        page.touchscreen.tap(*centre(page, cell))
    finger = page.context.new_cdp_session(page)
    for kind, cell in (("touchStart", second[0]), *(("touchMove", cell) for cell in second), ("touchEnd", None)):
        points = [dict(zip("xy", centre(page, cell), strict=True))] if cell else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert page.text_content("#count") == "2 of 4"
