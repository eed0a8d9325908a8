import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from desktop.core.export import exports, publish
from desktop.core.making import check_length
from desktop.core.presets import PRESETS, preset_of, with_preset
from desktop.window.shell.book_window import windows
from generator.book.making import generate, planned_places
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.settings.fields import with_values
from model.storage.project_file import save_project
from model.workers import Workers
from resources import SAMPLE_WORDS
from tests.desktop.driving import button_named, click, press
from tests.support import POND, drawn_project

LIST = "word,clue\notter,River swimmer\nheron,Tall wader\nnewt,Pond amphibian\n"
WORDS = ["otter", "heron", "newt"]


def words_in(window):
    return [entry.word for entry in window.session.project.entries]


def drop(window, data):
    how = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(400, 300), *how))
    QApplication.sendEvent(window, dropped := QDropEvent(QPointF(400, 300), *how))
    assert dropped.dropAction() == Qt.DropAction.CopyAction


def test_the_sample_opens_with_the_chosen_preset(window):
    click(button_named(window, "Large print preset"))
    click(button_named(window, "Try the sample"))
    assert window.step == "words"
    assert len(words_in(window)) >= 600
    assert window.session.project.book.large_print


def test_the_childrens_sample_has_only_easy_words(window):
    click(button_named(window, "Children’s preset"))
    click(button_named(window, "Try the sample"))
    assert {entry.difficulty for entry in window.session.project.entries} == {"easy"}


def test_the_keyboard_alone_chooses_a_preset_and_starts(window):
    for keys in ("Shift+Tab", "Right", "Right", "Tab", "Tab", "Tab", "Tab", "Return"):
        press(window, keys)
    assert window.step == "words"
    assert preset_of(window.session.project).name == "Children’s"
    assert not window.isWindowModified()


def test_a_preset_chosen_with_the_mouse_is_the_one_that_tab_reaches(window):
    click(pocket := button_named(window, "Pocket preset"))
    press(window, "Tab")
    press(window, "Shift+Tab")
    assert window.focusWidget() is pocket


def test_a_list_is_opened_and_the_import_undone(window, choose, answer, tmp_path):
    (tmp_path / "pond.csv").write_text(LIST)
    choose(tmp_path / "pond.csv")
    answer("Use these words")
    click(button_named(window, "Open a word list"))
    assert (window.step, words_in(window)) == ("words", WORDS)
    press(window, "Ctrl+Z")
    assert words_in(window) == []
    press(window, "Ctrl+Y")
    assert words_in(window) == WORDS


def test_a_cancelled_import_stays_on_the_welcome_view(window, answer):
    QApplication.clipboard().setText(LIST)
    answer("Cancel", "Use these words")
    click(button_named(window, "Paste"))
    assert window.step is None
    press(window, "Ctrl+V")
    assert words_in(window) == WORDS


@pytest.mark.parametrize("as_file", [True, False])
def test_a_dropped_file_or_text_is_imported(window, qtbot, answer, tmp_path, as_file):
    (tmp_path / "pond.csv").write_text(LIST)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "pond.csv")]) if as_file else data.setText(LIST)
    answer("Use these words")
    drop(window, data)
    qtbot.waitUntil(lambda: words_in(window) == WORDS)


def test_a_crossword_file_becomes_a_puzzle(window, tmp_path):
    name, data = exports.render(drawn_project(POND), [0], ["ipuz"], lambda *_: None).files.popitem()
    (tmp_path / name).write_bytes(data)
    window.opener.open_file(tmp_path / name)
    assert window.step == "puzzles"
    assert "OTTER" in {placement.answer for placement in window.session.project.puzzles[0].body.placements}


@pytest.mark.parametrize("name", ["gone.csv", "gone.gridpress", "gone.puz"])
def test_a_missing_file_is_explained(window, qtbot, answer, tmp_path, name):
    said = answer("OK")
    window.opener.open_file(tmp_path / name)
    qtbot.waitUntil(lambda: bool(said))
    assert "does not exist" in said[0]
    assert window.step is None


def test_a_general_knowledge_book_needs_no_list(window, answer):
    answer("British")
    click(button_named(window, "General knowledge"))
    assert window.step == "puzzles"
    assert window.session.project.settings.kind == "british"
    check_length(window.session.project, planned_places(window.session.project), Workers(0))


def test_recent_books_reopen_and_never_replace_an_open_book(new_window, qtbot, tmp_path):
    first = new_window()
    for name in ("Pond & stream", "Lake", "Deleted"):
        save_project(drawn_project(POND), tmp_path / f"{name}.gridpress")
        first.opener.open_file(tmp_path / f"{name}.gridpress")
    qtbot.waitUntil(lambda: all(window.isVisible() for window in windows))
    assert [window.document.name for window in windows] == ["Pond & stream", "Lake", "Deleted"]
    windows[2].close()
    windows[1].close()
    (tmp_path / "Deleted.gridpress").unlink()
    later = new_window()
    assert button_named(later, "Open Deleted") is None
    click(button_named(later, "Open Pond & stream"))
    assert later.step is None  # its own window came forward
    click(button_named(later, "Open Lake"))
    assert (later.step, later.session.project) == ("puzzles", drawn_project(POND))


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_each_preset_makes_a_book_without_a_fault(preset):
    project = with_preset(Project(read_word_list(SAMPLE_WORDS).entries), preset)
    assert with_values(project.settings, preset.settings) == project.settings
    assert with_values(project.book, preset.book) == project.book
    project = replace(project, settings=replace(project.settings, puzzles=2, effort="quick", seed=1))
    short_parts = (replace(part, settings=part.settings | {"puzzles": 1}) for part in project.parts)
    project = replace(project, parts=tuple(short_parts)) if project.parts[1:] else project
    proof = publish.prepare(generate(project, Workers(0)).project)
    assert proof.faults == []


def test_presets_do_not_pile_up_or_touch_the_users_text():
    project = own = replace(Project(), book=replace(Project().book, title="Mine", author="Me"))
    for preset in PRESETS:
        project = with_preset(project, preset)
        assert project == with_preset(own, preset)
        assert preset_of(project) is preset
        assert (project.book.title, project.book.author) == ("Mine", "Me")
