import io

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.core.export import publish
from model.settings.book import BookSettings
from model.settings.fields import fields_of
from tests.desktop.driving import PATIENCE, button_named, click, press, retitle
from tests.support import POND, drawn_project


@pytest.fixture
def settle(window, qtbot):
    def wait():
        view = window.views["book"]
        qtbot.waitUntil(lambda: view.up_to_date, timeout=PATIENCE)
        qtbot.waitUntil(lambda: not view.viewer.pending, timeout=PATIENCE)

    return wait


@pytest.fixture
def view(window, settle):
    window.document.start(drawn_project(POND, POND, POND))
    window.show_step("book")
    settle()
    return window.views["book"]


def text_in_view(view):
    pages = PdfReader(io.BytesIO(view.preview.pdf)).pages
    return " ".join(pages[view.preview.painted.index(number)].extract_text() for number in view.viewer.pages_in_view)


def open_tab(view, index):
    bar = view.panel.tabs.tabBar()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())


def test_every_setting_of_the_book_has_a_control(view):
    assert view.panel.controls.keys() == fields_of(BookSettings).keys() - {
        "price",
        "marketplace",
    }  # those are in Export


def test_the_preview_is_the_exported_pdf_at_the_first_puzzle(window, view):
    proof = publish.prepare(window.session.project)
    exported = PdfReader(io.BytesIO(proof.interior)).pages
    assert text_in_view(view) == " ".join(exported[number - 1].extract_text() for number in view.viewer.pages_in_view)
    assert view.page_count.text() == f"{proof.page_count} pages"
    assert "Clue number 1" in text_in_view(view)


def test_the_preview_turns_to_the_page_that_a_change_affects(window, view, settle):
    retitle(window, "Pond Life")
    settle()
    assert view.viewer.pages_in_view == [1]
    assert "Pond Life" in text_in_view(view)
    open_tab(view, 2)
    click(view.panel.controls["solutions_at_end"])
    settle()
    assert view.preview.solution_pages[0] in view.viewer.pages_in_view
    assert not view.panel.controls["solutions_per_page"].isVisible()


def test_a_new_page_size_is_shown(view, settle):
    open_tab(view, 1)
    QTest.keyClick(view.panel.controls["trim_size"], Qt.Key.Key_End)
    settle()
    assert {picture.points for picture, _ in view.viewer.pictures.values()} == {(360, 576)}


def test_even_pages_are_on_the_left(window, view):
    click(view.pager.jumps["Title"])
    click(view.pager.forward)
    assert view.pager.place.text() == "Pages 2–3"
    view.viewer.setFocus()
    press(window, "End")
    assert view.viewer.pages_in_view == [24]
    press(window, "Left")
    assert view.viewer.pages_in_view == [22, 23]
    window.session.show_page.emit(7)
    assert view.viewer.pages_in_view == [6, 7]


def test_the_next_pages_are_painted_before_they_are_turned_to(view, qtbot):
    following = view.viewer.pages_in_view[-1] + 2
    qtbot.waitUntil(lambda: following in view.preview.painted, timeout=PATIENCE)


def test_the_next_pages_are_drawn_ahead_but_never_shown_after_a_change(window, view, settle, qtbot):
    def pixels():
        return {index: picture.pixels for index, (picture, _) in view.viewer.pictures.items()}

    view.viewer.go_to(view.preview.puzzle_pages[0] - 2)
    qtbot.waitUntil(lambda: bool(view.viewer._next_pictures), timeout=PATIENCE)
    view.viewer.turn(1)
    assert [index + 1 for index in pixels()] == view.viewer.pages_in_view
    before = pixels()
    view.viewer.turn(-1)
    settle()
    qtbot.waitUntil(lambda: bool(view.viewer._next_pictures), timeout=PATIENCE)
    project = window.session.project
    window.session.apply("clue", replace(project, entries=tuple(replace(e, clue="New") for e in project.entries)))
    settle()
    view.viewer.turn(1)
    settle()
    assert pixels().keys() == before.keys() and pixels() != before


def test_pages_are_painted_as_they_are_turned_to(view, settle):
    assert view.preview.solution_pages[0] not in view.preview.painted
    click(view.pager.jumps["Solutions"])
    settle()
    assert "Solution to Puzzle 1" in text_in_view(view)
    assert sorted(view.viewer.pictures) == [number - 1 for number in view.viewer.pages_in_view]


def test_a_changed_clue_shows_on_the_page_in_view(window, view, settle):
    project = window.session.project
    entries = (replace(project.entries[0], clue="A brand new clue"), *project.entries[1:])
    window.session.apply("clue", replace(project, entries=entries))
    settle()
    assert "A brand new clue" in text_in_view(view)


def test_margin_guides_can_be_switched_off(view):
    def pink():
        image = view.viewer.grab().toImage()
        colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(200, 208))
        return sum(colour.red() - colour.green() > 100 for colour in colours)

    assert pink()
    click(view.guides)
    assert not pink()


def test_zooming_draws_the_pages_larger(view, settle):
    width = next(iter(view.viewer.pictures.values()))[0].width
    click(view.pager.zoom_in)
    settle()
    assert next(iter(view.viewer.pictures.values()))[0].width == pytest.approx(1.5 * width, abs=3)
    assert view.viewer.verticalScrollBar().maximum() > 0


def test_a_bad_attachment_is_explained_and_can_be_removed(view, settle, choose, tmp_path):
    (tmp_path / "intro.pdf").write_text("not a PDF")
    choose(tmp_path / "intro.pdf")
    open_tab(view, 3)
    click(button_named(view, "Your opening pages"))
    settle()
    assert "intro.pdf" in view.notes.text()
    assert view.viewer.page_count == 0
    click(button_named(view, "Remove your opening pages"))
    settle()
    assert view.viewer.page_count == 24


def test_a_deleted_word_is_flagged_and_the_rest_still_shown(window, view, settle):
    window.session.apply("delete", replace(window.session.project, entries=window.session.project.entries[1:]))
    settle()
    assert "3 puzzles" in view.outdated.text()
    assert "Clue number 2" in text_in_view(view)


def test_outdated_puzzles_are_updated_from_the_preview(window, view, qtbot, settle):
    window.session.apply("delete", replace(window.session.project, entries=window.session.project.entries[:-1]))
    settle()
    click(view.update_button)
    qtbot.waitUntil(lambda: not window.session.busy, timeout=PATIENCE)
    settle()
    assert view.preview.outdated == 0
    assert not view.outdated.isVisible()


def test_scrolling_over_a_control_changes_nothing(window, view):
    before, spot = window.session.project, QPointF(5, 5)
    for name in ("year", "trim_size"):
        how = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(view.panel.controls[name], QWheelEvent(spot, spot, QPoint(), QPoint(0, -120), *how))
    assert window.session.project is before


def test_a_preset_is_one_undo_step(window, view):
    before = window.session.project
    view.panel.presets.menu().actions()[3].trigger()
    assert (window.session.project.book.trim_size, view.panel.presets.text()) == ("6x9", "Preset: Pocket")
    press(window, "Ctrl+Z")
    assert window.session.project is before


def test_without_puzzles_the_view_points_the_way(window):
    click(button_named(window, "Type your own"))
    press(window, "Ctrl+3")
    click(button_named(window, "Go to Puzzles"))
    assert window.step == "puzzles"
