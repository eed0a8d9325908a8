import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from desktop.window.words import importing
from desktop.window.words.import_preview import TITLES
from desktop.window.words.view import WordsView
from model.theme import Theme
from tests.support import POND, drawn_project


@pytest.fixture
def run_import(qtbot, make_session, tmp_path):
    """run_import(data, act, project): imports a file, and calls act(dialog) once the import view has read it."""

    def run(data, act, project=None, start=None):
        session, failures = make_session(project), []
        qtbot.addWidget(view := WordsView(session))
        (path := tmp_path / "list.csv").write_bytes(data)

        def in_dialog():
            if (dialog := QApplication.activeModalWidget()) is None:  # refused already
                return
            try:
                qtbot.waitUntil(lambda: dialog.tally.text() != "Reading…" or not dialog.isVisible(), timeout=30_000)
                act(dialog)
            except BaseException as failure:
                failures.append(failure)
                dialog.reject()

        timer = QTimer(singleShot=True, interval=0, timeout=in_dialog)
        timer.start()
        start(view) if start else importing.import_files(session, view, [path])
        timer.stop()
        if failures:
            raise failures[0]
        return session

    return run


@pytest.fixture
def push(qtbot):
    return lambda button: qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def pairs(session):
    return [(entry.word, entry.clue) for entry in session.project.entries]


def test_the_view_shows_its_guesses_and_why_rows_are_unusable(run_import, push):
    def act(dialog):
        assert dialog.boxes["separator"].currentData() == "semicolon"
        assert [box.currentText() for box in dialog.roles.boxes] == ["Clue", "Word"]
        assert dialog.tally.text() == "2 usable of 3 words"
        assert "has digits or symbols (1)" in dialog.reasons.text()
        dialog.only_unusable.click()
        assert [entry.row for entry in dialog.preview.entries] == [3]
        push(dialog.add)

    session = run_import(b"Hint;Answer\nRiver swimmer;otter\nShort droid;R2D2\nPond dweller;newt\n", act)
    assert [word for word, _ in pairs(session)] == ["otter", "R2D2", "newt"]
    session.undo()
    assert pairs(session) == []


def test_guesses_can_be_changed(run_import, push, qtbot):
    def act(dialog):
        qtbot.keyClicks(dialog.boxes["encoding"], "Cyr")
        qtbot.keyClicks(dialog.boxes["header"], "Names")
        qtbot.keyClicks(dialog.roles.boxes[1], "Word")
        push(dialog.add)

    session = run_import("pet,beast\ndog,пёс\ncat,кот\n".encode("cp1251"), act)
    assert pairs(session) == [("пёс", "dog"), ("кот", "cat")]


def test_adding_keeps_the_list_and_cancel_changes_nothing(run_import, push, qtbot):
    project = drawn_project(POND)
    added = run_import(b"newt,Pond dweller", lambda dialog: push(dialog.add), project).project
    assert (added.entries[:5], added.entries[5].id) == (project.entries, 6)
    session = run_import(b"newt,Pond dweller", lambda dialog: qtbot.keyClick(dialog, Qt.Key.Key_Escape), project)
    assert session.project is project


def test_replacing_with_a_corrected_list_keeps_the_puzzles(run_import, push):
    data = b"newt,Pond dweller\nroses,Thorny ones\ntrout,Fish\nstays,Remains\nowls,Hooters\nOTTER,Holt dweller"
    project = run_import(data, lambda dialog: push(dialog.replace), drawn_project(POND)).project
    assert project.outdated(project.puzzles[0]) == []
    assert project.entry_of(project.puzzles[0].body.placements[0]).clue == "Holt dweller"
    assert len(project.entries_by_id) == 6


def test_a_long_list_is_read_in_the_background(run_import, push, qtbot):
    session = run_import(b"otter,Sleek river swimmer\n" * 5000, lambda dialog: push(dialog.add))
    qtbot.waitUntil(lambda: not session.busy)
    assert len(pairs(session)) == 5000


@pytest.mark.parametrize("size", [10, 100_000])
def test_a_pdf_is_refused_by_name(run_import, size):
    session = run_import(b"%PDF-1.7" + b" " * size, lambda dialog: None)
    assert pairs(session) == []
    assert "a PDF" in session.refusals[0]


def test_a_pasted_list_goes_through_the_import_view(run_import, push):
    QApplication.clipboard().setText("1. otter - River swimmer\n2. newt - Pond dweller")
    session = run_import(b"", lambda dialog: push(dialog.add), start=lambda view: view.table.paste())
    assert pairs(session) == [("otter", "River swimmer"), ("newt", "Pond dweller")]


def test_readings_that_fit_stand_side_by_side_for_one_click(run_import, push):
    def act(dialog):
        tiles = dialog.options.tiles
        assert [tile.accessibleName() for tile in tiles.values()][:2] == ["2 themes of 3 words", "3 words with clues"]
        assert tiles["theme-columns"].height() > 4 * dialog.fontMetrics().height() and not dialog.add.isEnabled()
        push(tiles["word-rows"])
        assert dialog.preview.entries[0].clue == "maple"
        push(tiles["theme-columns"])
        assert dialog.tally.text() == "6 words in 2 themes"
        push(dialog.add)

    session = run_import(b"Birds,Trees\nrobin,maple\nheron,cedar\nfinch,birch", act)
    assert [entry.category for entry in session.project.entries] == ["Birds"] * 3 + ["Trees"] * 3


def test_intros_and_pictures_come_into_the_book_and_undo_takes_them_out(run_import, push):
    data = "Theme,Word,Intro,Picture\nBirds,owl,They have feathers.,🦉\nBirds,wren,,".encode()

    def act(dialog):
        picture = dialog.preview.index(0, TITLES.index("Picture"))
        assert picture.data() == "owl" and not picture.data(Qt.ItemDataRole.DecorationRole).isNull()
        push(dialog.add)

    session = run_import(data, act)
    assert session.project.themes == (Theme("Birds", "They have feathers.", "🦉"),)
    session.undo()
    assert session.project.themes == ()


@pytest.mark.parametrize("as_folder", [True, False])
def test_files_dropped_together_are_a_theme_each(run_import, push, window, tmp_path, as_folder):
    (folder := tmp_path / "lists").mkdir()
    (folder / "birds.txt").write_text("robin\nheron")
    (folder / "trees.txt").write_text("oak\nelm")
    paths = [folder] if as_folder else sorted(folder.iterdir())
    run_import(b"", lambda dialog: push(dialog.add), start=lambda view: window.opener.take(paths, ""))
    assert [entry.category for entry in window.session.project.entries] == ["Birds", "Birds", "Trees", "Trees"]
