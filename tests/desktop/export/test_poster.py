from msgspec.structs import replace

from desktop.window.book.panel import BookPanel
from desktop.window.poster.panel import PosterPanel
from tests.desktop.driving import button_named, click, press
from tests.pdf.cover.books import book


def test_the_poster_preset_shows_the_poster_in_place_of_the_pages(window, qtbot):
    click(button_named(window, "Poster preset"))
    click(button_named(window, "Type your own"))
    chosen = window.session.project.poster
    window.session.apply("make", replace(book(), poster=chosen))
    press(window, "Ctrl+3")
    (poster,) = (panel for panel in window.findChildren(PosterPanel) if panel.isVisible())
    qtbot.waitUntil(lambda: bool(poster.viewer.pictures), timeout=60_000)
    assert not window.findChild(BookPanel).isVisible()
    click(poster.back_button)
    qtbot.waitUntil(window.findChild(BookPanel).isVisible, timeout=60_000)
    assert not poster.isVisible()
