import multiprocessing

import pypdf
import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QDesktopServices
from PySide6.QtWidgets import QApplication, QColorDialog, QPushButton

from desktop.core.export.publish import Proof, prepare
from desktop.window.export.view import ExportView
from model.project import Project
from model.storage.backups import list_backups
from pdf.kdp import trim_named
from pdf.proof.file import check_file
from pdf.proof.finding import Finding
from tests.pdf.cover.books import book, with_entry
from tests.support import POND, drawn_project


@pytest.fixture
def opened(qtbot, make_session):
    def open_view(project):
        session = make_session(project)
        view = ExportView(session)
        qtbot.addWidget(view)
        view.resize(1280, 620)
        view.show()

        def settle():
            qtbot.waitUntil(lambda: not (view.pending or session.busy), timeout=60_000)

        def click(widget):
            qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)
            settle()

        view.session, view.click, view.settle = session, click, settle
        settle()
        return view

    return open_view


def answer_next_question(qtbot, answer):
    def press():
        buttons = QApplication.activeModalWidget().findChildren(QPushButton)
        qtbot.mouseClick(next(each for each in buttons if each.text() == answer), Qt.MouseButton.LeftButton)

    QTimer.singleShot(0, press)


def test_export_writes_both_files_and_offers_to_open_them(opened, choose, tmp_path, monkeypatch):
    view, shown = opened(book(searches=1)), []
    assert view.proof_card.verdict.text() == "24 pages checked: no faults."
    assert view.listing.summary["Bleed"] == "No bleed"
    assert "17.304 × 11.250" in view.cover.caption.text()
    assert view.minimumSizeHint().width() < 1000
    interior, cover = tmp_path / "Pond-interior.pdf", tmp_path / "Pond-cover.pdf"
    choose(interior)
    view.click(view.export_button)
    assert check_file(interior.read_bytes(), trim_named("8.5x11")) == []
    assert pypdf.PdfReader(cover).pages[0].mediabox.width / 72 == pytest.approx(17.304, abs=0.001)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(url.toLocalFile()))
    for each in (view.open_interior, view.open_cover, view.open_folder):
        view.click(each)
    assert shown == [path.as_posix() for path in (interior, cover, tmp_path)]
    view.session.apply("edit", book(title="Another"))
    assert not view.done.isVisible()


def test_an_existing_cover_is_replaced_only_if_the_user_agrees(opened, choose, qtbot, tmp_path):
    view, cover = opened(book()), tmp_path / "Pond-cover.pdf"
    cover.write_bytes(b"mine")
    choose(tmp_path / "Pond.pdf")
    answer_next_question(qtbot, "Cancel")
    view.click(view.export_button)
    assert list(tmp_path.iterdir()) == [cover] and cover.read_bytes() == b"mine"
    answer_next_question(qtbot, "Replace")
    view.click(view.export_button)
    assert cover.read_bytes().startswith(b"%PDF")
    assert (list_backups()[0].folder / cover.name).read_bytes() == b"mine" and "Backups" in view.done.text()


def test_an_interior_exported_beside_an_earlier_cover_says_so(opened, choose, qtbot, tmp_path):
    view = opened(book())
    choose(tmp_path / "Pond-interior.pdf")
    view.click(view.export_button)
    view.session.apply("edit", book(title="Another"))
    view.click(view.with_cover)
    with qtbot.waitSignal(view.session.reported) as report:
        view.click(view.export_button)
    assert "“Pond-cover.pdf” is the cover of an earlier export" in report.args[1]


def test_a_cancelled_chooser_or_a_missing_folder_writes_nothing(opened, choose, tmp_path):
    view = opened(book())
    for target in (None, tmp_path / "gone" / "Pond.pdf"):
        choose(target)
        view.click(view.export_button)
    (refusal,) = view.session.refusals
    assert "folder does not exist" in refusal and not view.done.isVisible()


def test_a_fault_stops_the_export_and_leads_to_its_row(opened, qtbot):
    view = opened(with_entry(book(), 2, clue="<b>Tea</b> 茶"))
    assert not view.export_button.isEnabled()
    with qtbot.waitSignal(view.session.show_entry) as shown:
        view.click(view.proof_card.buttons[0])
    assert shown.args == [2]
    view.session.apply("edit", book())
    view.settle()
    assert view.export_button.isEnabled()


def test_a_finding_leads_to_its_page_or_to_the_settings(opened, qtbot):
    view = opened(book())
    view.proof_card.show_proof(Proof((Finding("fault", "Too wide. " * 30, page=7), Finding("fault", "W" * 200))))
    assert view.proof_card.minimumSizeHint().width() < 350
    signals = ((view.session.show_page, 7), (view.session.show_step, "book"))
    for each, (signal, expected) in zip(view.proof_card.buttons, signals, strict=True):
        with qtbot.waitSignal(signal) as shown:
            view.click(each)
        assert shown.args == [expected]


def test_outdated_puzzles_are_updated_on_request_or_by_the_export(opened, choose, qtbot, tmp_path):
    view = opened(with_entry(book(), 2, word="owns"))
    with qtbot.waitSignal(view.session.show_puzzle) as shown:
        view.click(view.proof_card.buttons[0])
    assert shown.args == [0]
    view.click(view.proof_card.update_button)
    assert "no faults" in view.proof_card.verdict.text()
    view.session.undo()
    view.settle()
    choose(tmp_path / "Pond.pdf")
    view.click(view.export_button)
    assert "OWNS" in [placement.answer for placement in view.session.project.puzzles[0].body.placements]
    printed = "".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / "Pond.pdf").pages)
    assert "OWNS" in "".join(printed.split())


def test_a_fault_that_only_the_export_meets_writes_nothing(opened, choose, tmp_path):
    view = opened(with_entry(book(instructions="茶"), 2, word="owns"))
    choose(tmp_path / "Pond.pdf")
    view.click(view.export_button)
    assert "茶" in view.session.refusals[0] and list(tmp_path.iterdir()) == []


def test_the_preview_and_the_royalty_follow_the_settings(opened, qtbot):
    view = opened(book())
    viewer = view.cover.viewer
    qtbot.waitUntil(lambda: bool(viewer.pictures), timeout=60_000)
    navy = viewer.pictures[0][1].pixelColor(3, 200)
    qtbot.keyClicks(view.cover.form.controls["colours"], "Teal")
    qtbot.waitUntil(lambda: viewer.pictures[0][1].pixelColor(3, 200) != navy, timeout=60_000)
    assert view.session.project.cover.colours == "teal"
    lined = viewer.grab().toImage()
    view.click(view.cover.guides)
    assert viewer.grab().toImage() != lined
    price = view.listing.form.controls["price"]
    price.selectAll()
    qtbot.keyClicks(price, "20")
    view.settle()
    assert "$9.16" in view.listing.summary["Royalty"]


def test_a_small_picture_stops_only_the_cover(opened, choose, tmp_path):
    view = opened(book())
    Image.new("RGB", (300, 200)).save(tmp_path / "small.png")
    choose(tmp_path / "small.png")
    view.click(view.cover.form.controls["picture"].findChild(QPushButton))
    assert "at least" in view.cover.refusal.text() and not view.export_button.isEnabled()
    view.click(view.with_cover)
    choose(tmp_path / "Pond.pdf")
    view.click(view.export_button)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Pond.pdf", "small.png"]
    assert view.done.isVisible() and not view.open_cover.isVisible()


def test_an_empty_book_and_worksheets_show_only_what_applies(opened):
    view = opened(Project())
    assert view.empty.isVisible() and not view.export_button.isVisible()
    view.session.apply("edit", book(worksheet=True))
    view.settle()
    assert view.proof_card.verdict.text() == "3 pages checked: no faults."
    assert not any(part.isVisible() for part in (view.cover, view.with_cover, view.listing))


def test_the_files_are_of_the_book_as_it_is_now_whether_or_not_its_check_has_ended(opened, choose, tmp_path):
    view = opened(book())
    for title, checked in (("Marsh", False), ("Meadow", True)):
        view.session.apply("edit", project := book(title=title))
        if checked:
            view.settle()
        choose(path := tmp_path / f"{title}.pdf")
        view.click(view.export_button)
        fresh = prepare(project, with_cover=True)
        assert (path.read_bytes(), path.with_stem(f"{title}-cover").read_bytes()) == (fresh.interior, fresh.cover)


def test_a_check_whose_process_died_says_so_and_can_be_tried_again(opened):
    view = opened(drawn_project(POND))
    for process in multiprocessing.active_children():
        process.kill()
        process.join()
    project = view.session.project
    view.session.apply("worksheets", replace(project, book=replace(project.book, worksheet=True)))
    view.settle()
    assert "was stopped" in view.proof_card.verdict.text()
    view.click(view.proof_card.retry_button)
    assert "no faults" in view.proof_card.verdict.text()


def test_every_page_of_a_worksheet_can_be_seen_even_if_turned_while_hidden(opened, qtbot):
    project = drawn_project(POND, POND)
    view = opened(replace(project, book=replace(project.book, worksheet=True)))
    view.click(view.pager.forward)
    qtbot.waitUntil(lambda: list(view.sheet.pictures) == [1], timeout=60_000)
    view.sheet.go_to(1)
    view.hide()
    view.sheet.go_to(3)
    qtbot.waitUntil(lambda: not view.sheet.pending, timeout=60_000)
    view.show()
    view.grab()
    qtbot.waitUntil(lambda: list(view.sheet.pictures) == [2], timeout=60_000)


def test_the_rare_things_are_folded_away_and_lead_to_a_hardcover_template_and_kit(opened, qtbot, choose, tmp_path):
    view = opened(book(title="Pond", trim_size="6x9"))
    assert not (view.more.kit_button.isVisible() or view.cover.template_button.isVisible())
    for fold in (view.more.fold, view.cover.folds[1], view.listing.fold):
        view.click(fold.button)
    qtbot.keyClicks(view.more.form.controls["binding"], "Hard")
    qtbot.keyClicks(view.listing.form.controls["marketplace"], "Amazon.de")
    view.settle()
    assert "76 pages" in view.proof_card.verdict.text() and "€5.95" in view.listing.summary["Printing cost"]
    assert [cell.text() for cell in view.listing.stores[1]] == ["Amazon.co.uk", "£5.23", "£8.72", "£0.00"]
    assert "back cover" in view.listing.summary["AI-generated content"]
    choose(tmp_path / "template.pdf")
    view.click(view.cover.template_button)
    assert pypdf.PdfReader(tmp_path / "template.pdf").pages[0].mediabox.height / 72 == pytest.approx(10.417, abs=0.001)
    choose(tmp_path)
    view.click(view.more.kit_button)
    assert (tmp_path / "Pond-hardcover-listing" / "listing.txt").exists()


def test_a_poster_is_designed_and_exported_in_place_of_the_book(opened, qtbot, choose, tmp_path, monkeypatch):
    view = opened(book())
    view.click(view.more.fold.button)
    view.click(view.more.poster_button)
    qtbot.keyClicks(view.poster.form.controls["message"], "With love")
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("#aa3355"))
    view.click(view.poster.form.controls["colour"].findChild(QPushButton))
    assert view.session.project.poster.colour == "#aa3355" and not view.cover.isVisible()
    choose(tmp_path / "gift.pdf")
    view.click(view.export_button)
    assert [path.name for path in tmp_path.iterdir()] == ["gift.pdf"]
    assert "With love" in pypdf.PdfReader(tmp_path / "gift.pdf").pages[0].extract_text()
    view.click(view.poster.back_button)
    assert view.cover.isVisible() and view.export_button.isEnabled()
