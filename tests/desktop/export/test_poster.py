import pdfplumber
import pytest
from msgspec.structs import replace

from desktop.core.export.extras import poster_pdf
from desktop.window.book.panel import BookPanel
from desktop.window.poster.panel import PosterPanel
from tests.desktop.driving import button_named, click, press
from tests.kinds.books import made
from tests.pdf.cover.books import book


def test_the_poster_preset_shows_the_poster_in_place_of_the_pages(window, qtbot):
    click(button_named(window, "Poster preset"))
    click(button_named(window, "Type your own"))
    press(window, "Ctrl+3")  # its title can be typed before the puzzle is made
    (poster,) = (panel for panel in window.findChildren(PosterPanel) if panel.isVisible())
    window.session.apply("make", replace(book(), poster=window.session.project.poster))
    qtbot.waitUntil(lambda: bool(poster.viewer.pictures), timeout=60_000)
    assert not window.findChild(BookPanel).isVisible()
    click(poster.back_button)
    qtbot.waitUntil(window.findChild(BookPanel).isVisible, timeout=60_000)
    assert not poster.isVisible()


@pytest.mark.parametrize(
    ("kind", "language", "title"),
    [("freeform", "en-US", "Crossword"), ("wordsearch", "es", "Sopa de letras"), ("sudoku", "de", "Sudoku")],
)
def test_an_untitled_poster_is_headed_with_what_it_is(kind, language, title, tmp_path):
    def heading(project):
        (tmp_path / "poster.pdf").write_bytes(poster_pdf(project))
        with pdfplumber.open(tmp_path / "poster.pdf") as poster:
            return poster.pages[0].extract_text().splitlines()[0]

    project = made(kind, puzzles=1, words_per_puzzle=6, language=language)
    assert heading(project) == title
    assert heading(replace(project, book=replace(project.book, title="Anna and Ben"))) == "Anna and Ben"
