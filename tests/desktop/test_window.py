import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QFileOpenEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

import resources
from desktop.window import app
from desktop.window.shell.about import About
from desktop.window.shell.book_window import LEAST_SIZE
from desktop.window.shell.help import HelpWindow
from desktop.window.shell.menus import chosen_theme
from desktop.window.shell.step_bar import STEPS
from desktop.window.widgets import theme
from desktop.window.widgets.dialogs import Message
from desktop.window.words.view import REPLACE_KEYS
from generator.kinds.registry import BODIES
from model.edits.puzzles import with_locks
from model.edits.words import with_changed
from model.storage.project_file import open_project, save_project
from tests.desktop.driving import PATIENCE, button_named, click, press, type_into
from tests.support import POND, drawn_project


def test_open_edit_a_clue_generate_export(window, qtbot, choose, answer, tmp_path):
    rows = resources.SAMPLE_WORDS.read_text("utf-8").splitlines()[:41]
    (tmp_path / "animals.csv").write_text("\n".join(rows), "utf-8")
    choose(tmp_path / "animals.csv")
    answer("Use these words")
    click(button_named(window, "Open a word list"))

    press(window, "F2")
    type_into(QApplication.focusWidget(), "Aloof purrer")
    press(window, "Return")
    qtbot.waitUntil(lambda: window.session.project.entries[0].clue == "Aloof purrer")

    click(window.step_bar.next)
    type_into(window.views["puzzles"].findChild(QWidget, "puzzles"), "3")
    click(button_named(window, "Make 3 puzzles"))
    qtbot.waitUntil(lambda: len(window.session.project.puzzles) == 3, timeout=PATIENCE)

    click(window.step_bar.next)
    type_into(window.views["book"].panel.controls["author"], "The Pond Press")
    click(window.step_bar.next)
    choose(tmp_path / "book.pdf")
    click(button_named(window, "Export…"))
    qtbot.waitUntil(lambda: button_named(window, "Open the folder") is not None, timeout=PATIENCE)
    printed = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "book.pdf").pages)
    assert "Aloof purrer" in printed
    assert "The Pond Press" in printed

    choose(tmp_path / "book.gridpress")
    press(window, "Ctrl+S")
    assert open_project(tmp_path / "book.gridpress", BODIES) == window.session.project
    for _ in range(len(window.session.past)):
        press(window, "Ctrl+Z")
    assert (window.session.project.entries, window.session.project.puzzles) == ((), ())


@pytest.mark.parametrize("step", [None, *STEPS])
def test_each_view_fits_and_tab_reaches_named_controls_and_the_steps(window, step):
    if step:
        window.document.start(drawn_project(POND))
        window.show_step(step)
    QApplication.processEvents()
    assert window.minimumSizeHint().boundedTo(LEAST_SIZE) == window.minimumSizeHint()
    reached = []
    for _ in range(60):
        press(window, "Tab")
        reached.append(window.focusWidget())
    assert (window.step_bar.steps["export"] if step else button_named(window, "Classic preset")) in reached
    assert [w for w in reached if not (w.accessibleName() or (isinstance(w, QAbstractButton) and w.text()))] == []


def test_a_view_that_is_not_yet_built_is_taken_to_the_right_place(window):
    window.document.start(drawn_project(POND, POND))
    window.session.show_puzzle.emit(1)
    assert (window.step, window.views["puzzles"].shelf.current) == ("puzzles", 1)


def test_a_locked_grid_never_changes_on_export_without_a_message(window, qtbot, choose, answer, tmp_path):
    project = with_locks(drawn_project(POND), [0], True)
    owls = next(entry for entry in project.entries if entry.word == "owls")
    window.document.start(with_changed(project, [replace(owls, word="fizz")]))
    window.show_step("export")
    choose(tmp_path / "book.pdf")
    said = answer("OK")
    click(button_named(window, "Export…"))
    qtbot.waitUntil(lambda: bool(said), timeout=PATIENCE)
    assert "Puzzle 1 (locked): left out FIZZ." in said[0]


def test_the_smallest_window_leaves_the_clues_room(window):
    window.document.start(drawn_project(POND))
    window.show_step("words")
    window.resize(LEAST_SIZE)
    QApplication.processEvents()
    assert window.views["words"].table.columnWidth(1) > 220


def test_a_file_open_event_opens_the_book(window, qtbot, tmp_path):
    save_project(drawn_project(POND), tmp_path / "Pond.gridpress")
    assert app.Application.event(None, QFileOpenEvent(str(tmp_path / "Pond.gridpress")))
    qtbot.waitUntil(lambda: window.document.name == "Pond")


def test_the_dark_theme_is_chosen_and_remembered(window, qtbot):
    actions = {action.text(): action for action in window.menuBar().findChildren(type(window.menus.save))}
    actions["&Dark"].trigger()
    qtbot.waitUntil(lambda: window.grab().toImage().pixelColor(1270, 700).lightness() < 60)
    assert chosen_theme() == "dark"
    actions["&Light"].trigger()
    qtbot.waitUntil(lambda: window.grab().toImage().pixelColor(1270, 700).lightness() > 200)


def test_a_new_theme_reaches_the_steps_that_were_out_of_sight(window, qtbot):
    window.document.start(drawn_project(POND))
    for step in STEPS:
        window.show_step(step)
    theme.apply("dark")
    try:
        qtbot.waitUntil(window.updatesEnabled)
        for step in STEPS:
            window.show_step(step)
            view = window.views[step]
            assert view.isVisible() and view.window() is window
            assert view.grab().toImage().pixelColor(4, 4).lightness() < 60
    finally:
        theme.apply("light")


@pytest.mark.parametrize("dark", [False, True])
def test_text_has_the_contrast_that_wcag_asks(dark):
    def luminance(name):
        parts = QColor(theme.COLOURS[name][dark]).getRgbF()[:3]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    grounds = ("window", "surface", "canvas", "accent_soft")
    pairs = [(ink, ground) for ink in ("text", "muted", "link") for ground in grounds]
    pairs += [(tone, f"{tone}_soft") for tone in ("good", "warning", "fault")] + [("on_accent", "accent")]
    assert [pair for pair in pairs if max(map(luminance, pair)) / min(map(luminance, pair)) < 4.5] == []


def test_the_guide_shows_pictures_and_follows_links(window, monkeypatch, tmp_path):
    (tmp_path / "images").mkdir()
    QImage(2000, 1000, QImage.Format.Format_RGB32).save(str(tmp_path / "images" / "wide.png"))
    (tmp_path / "guide.md").write_text("# Guide\n\n![A page](images/wide.png)\n\nSee [covers](cover.md#the-spine).")
    (tmp_path / "cover.md").write_text("# Covers\n\n" + "Words.\n\n" * 80 + "## The spine\n\n" + "More.\n\n" * 80)
    monkeypatch.setattr(resources, "DOCS", tmp_path)
    press(window, "F1")
    guide = window.findChild(HelpWindow)
    assert guide.text.horizontalScrollBar().maximum() == 0
    assert guide.text.document().size().height() > 310
    guide.text.setFocus()
    QTest.keyClick(guide.text, Qt.Key.Key_Tab)
    QTest.keyClick(guide.text, Qt.Key.Key_Return)
    assert guide.topics.currentItem().text() == "Covers"
    assert guide.text.cursorForPosition(guide.text.rect().topLeft()).block().text() == "The spine"
    guide.text.anchorClicked.emit(QUrl("missing.md"))
    assert guide.topics.currentItem().text() == "Covers"


def test_about_shows_every_notice(window):
    about = About(window)
    shown = set()
    for index in range(about.names.count()):
        about.names.setCurrentRow(index)
        shown.add(tuple(about.text.toPlainText().split()))
    assert shown == {tuple(notice.read_text("utf-8").split()) for notice in resources.NOTICES.glob("*.txt")}


@pytest.mark.parametrize(
    "text", ["C:" + "\\Documents" * 9 + " is read-only.", "A note.\n\n" * 60], ids=["wide", "tall"]
)
def test_a_long_message_can_all_be_read_on_a_small_screen(window, text):
    message = Message(window, "Title", text, "OK")
    message.show()
    assert message.size().boundedTo(LEAST_SIZE) == message.size()
    assert message.text.width() >= message.text.fontMetrics().horizontalAdvance(text.split()[0])
    assert message.text.height() >= message.text.heightForWidth(message.text.width())


def test_a_long_list_is_cut_and_searched_in_the_background(window, qtbot, monkeypatch):
    monkeypatch.setattr("desktop.window.state.session.SHORT_LIST", 0)
    window.document.start(drawn_project(POND))
    window.show_step("words")
    bar, session = window.views["words"].replace_bar, window.session
    press(window, REPLACE_KEYS)
    type_into(bar.old, "number")
    click(bar.all)
    qtbot.waitUntil(lambda: not session.busy)
    bar.dismiss()
    press(window, "Ctrl+A")
    press(window, "Ctrl+X")
    qtbot.waitUntil(lambda: not session.project.entries)
    assert QApplication.clipboard().text().startswith("otter\tClue  1\t")
    assert window.focusWidget() is window.views["words"].table
    QApplication.clipboard().clear()


def test_a_book_with_an_unknown_page_size_can_be_put_right(window, qtbot):
    project = drawn_project(POND)
    window.document.start(replace(project, book=replace(project.book, trim_size="3x99")))
    window.show_step("export")
    qtbot.waitUntil(lambda: not window.views["export"].pending, timeout=PATIENCE)
    assert not button_named(window, "Export…").isEnabled()
    window.show_step("book")
    book = window.views["book"]
    qtbot.waitUntil(lambda: book.up_to_date, timeout=PATIENCE)
    assert "3x99" in book.notes.text()
    QTest.keyClick(book.panel.controls["trim_size"], Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: book.preview is not None, timeout=PATIENCE)
