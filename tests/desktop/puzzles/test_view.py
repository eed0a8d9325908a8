from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

import resources
from desktop.core.export import exports
from desktop.window.puzzles import settings_panel, thumbnails
from desktop.window.puzzles.exporting import ExportDialog
from desktop.window.state import jobs
from generator.book.making import generate
from generator.kinds.registry import faults
from generator.kinds.settings import puzzle_fields
from model.edits.puzzles import with_puzzle
from model.entry import Entry
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.settings.puzzles import PuzzleSettings
from model.workers import Workers
from tests.desktop.driving import PATIENCE, type_into
from tests.support import POND, drawn_project

SMALL = PuzzleSettings(puzzles=3, grid_size=9, words_per_puzzle=6, effort="quick")
CONTROL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


@pytest.fixture(autouse=True)
def no_processes(monkeypatch):
    """Jobs keep their thread, but spawn nothing."""
    monkeypatch.setattr(jobs, "all_cores", lambda: 0)


@pytest.fixture(scope="module")
def listed():
    return Project(tuple(read_word_list(resources.FOLDER / "sample_words.csv").entries[:150]), settings=SMALL)


@pytest.fixture(scope="module")
def made(listed):
    return generate(replace(listed, settings=replace(SMALL, seed=1)), Workers(0)).project


@pytest.fixture(scope="module")
def banked():
    return generate(Project(settings=PuzzleSettings("british", 1, 7, seed=1)), Workers(0)).project


def lettered(titles, sections=None):
    project = drawn_project(*[POND] * len(titles))
    named = zip(project.puzzles, titles, sections or [""] * len(titles), strict=True)
    return replace(project, puzzles=tuple(replace(p, title=title, section=section) for p, title, section in named))


def order(user):
    return "".join(puzzle.title for puzzle in user.puzzles)


def test_a_new_user_picks_a_kind_and_makes_puzzles(use, listed, qtbot):
    user = use(listed)
    qtbot.mouseClick(user.view.start.cards["wordsearch"], Qt.MouseButton.LeftButton)
    assert user.view.settings.controls["kind"].currentText() == "Word search"
    user.view.settings.controls["puzzles"].setFocus()
    user.key("Up")
    assert "puzzles without a repeat" in user.view.settings.forecast.text()
    on_show = []
    user.view.making.arrived.connect(lambda: on_show.append((user.session.busy, user.shelf.puzzles.count(None))))
    user.press("Make 4 puzzles")
    assert user.spoken(0) == "Puzzle 1, being made" and user.shelf.isVisible()
    user.wait()
    assert on_show == [(True, 3), (True, 2), (True, 1), (True, 0)]
    assert [puzzle.kind for puzzle in user.puzzles] == ["wordsearch"] * 4 and user.grid.isVisible()
    user.session.undo()
    assert not user.puzzles and user.view.start.isVisible()


def test_rare_settings_are_tucked_away(use, listed):
    user = use(listed)
    assert not user.view.settings.controls["seed"].isVisible()
    user.press("More options")
    assert user.view.settings.controls["seed"].isVisible()
    assert set(user.view.settings.controls) == set(puzzle_fields())


def test_a_long_list_is_forecast_in_the_background(use, listed, qtbot, monkeypatch):
    monkeypatch.setattr(settings_panel, "SHORT_LIST", 10)
    forecast = use(listed).view.settings.forecast
    qtbot.waitUntil(lambda: "without a repeat" in forecast.text(), timeout=60_000)


def test_a_book_too_long_for_kdp_is_refused_before_any_search(use, listed):
    user = use(replace(listed, settings=replace(SMALL, puzzles=1000)))
    user.press("Make 1,000 puzzles")
    user.wait()
    assert "KDP allows" in user.session.refusals[0] and not user.shelf.puzzles


def test_cancel_leaves_the_puzzles_as_they_were(use, made):
    user = use(replace(made, settings=replace(SMALL, puzzles=200, effort="thorough")))
    user.press("Make 200 new puzzles")
    user.session.cancel()
    user.wait()
    assert user.shelf.puzzles == list(made.puzzles) and not user.session.past and user.grid.isVisible()


def test_what_fell_short_is_told_afterwards(use, listed):
    user = use(replace(listed, settings=replace(SMALL, puzzles=1, grid_size=5, words_per_puzzle=14)))
    user.press("Make 1 puzzle")
    user.wait()
    assert user.view.notes.isVisible() and "Fewer words than asked" in user.view.notes.text()


def test_one_puzzle_is_made_again(use, made):
    user = use(made)
    user.item(user.shelf, 1)
    user.press("Make again")
    user.wait()
    assert [new == old for new, old in zip(user.puzzles, made.puzzles, strict=True)] == [True, False, True]
    assert user.shelf.current == 1 and user.grid.tool.puzzle is user.puzzles[1]


def test_a_locked_puzzle_stays_when_all_are_made_again(use, made):
    user = use(made)
    user.press("Lock")
    assert user.spoken(0) == "Puzzle 1, locked" and not user.button("Make again").isEnabled()
    user.menu("More", "Make all unlocked puzzles again")
    user.wait()
    same = [new.body.placements == old.body.placements for new, old in zip(user.puzzles, made.puzzles, strict=True)]
    assert same == [True, False, False]


def test_a_puzzle_is_renamed_by_keyboard(use):
    user = use(drawn_project(POND, POND))
    user.item(user.shelf, 1)
    user.key("F2")
    user.type("<i>Pond</i> & co")
    user.key("Return")
    assert user.spoken(1) == "Puzzle 2, <i>Pond</i> & co" and len(user.session.past) == 1


def test_a_half_typed_name_stays_with_its_own_puzzle(use):
    user = use(lettered("ab"))
    user.view.heading.edit()
    user.type("x")
    user.item(user.shelf, 1)
    assert order(user) == "xb" and user.view.heading.name.text() == "b"
    user.session.undo()
    assert user.shelf.current == 0 and user.view.heading.name.text() == "a"


def test_puzzles_are_reordered_by_keyboard_and_by_dragging(use, qtbot):
    user = use(lettered("abcde"))
    user.item(user.shelf, 0)
    user.key("Right", ALT)
    assert order(user) == "bacde" and user.shelf.current == 1
    user.item(user.shelf, 2, CONTROL)
    start, end = (user.shelf.visualRect(user.shelf.model().index(row)).center() for row in (1, 4))
    assert start.x() == end.x()
    qtbot.mousePress(user.shelf.viewport(), Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(user.shelf.viewport(), end + QPoint(20, 0))
    qtbot.mouseRelease(user.shelf.viewport(), Qt.MouseButton.LeftButton, pos=end + QPoint(20, 0))
    assert order(user) == "bdeac" and user.shelf.selected == [3, 4]


def test_notes_wait_for_a_user_who_is_on_another_step(use, qtbot):
    project = replace(drawn_project(POND), puzzles=(), settings=replace(SMALL, puzzles=1))
    user = use(replace(project, entries=(*project.entries, Entry(9, "zzz", "Snore", must_use=True))))
    user.press("Make 1 puzzle")
    user.view.hide()
    qtbot.waitUntil(lambda: not user.session.busy, timeout=PATIENCE)
    user.view.show()
    assert user.view.notes.isVisible() and "ZZZ" in user.view.notes.text()


def test_a_puzzle_is_moved_to_a_typed_position(use, qtbot):
    user = use(lettered("abcde"))
    user.view.commands.elsewhere.trigger()
    prompt = QApplication.activeModalWidget()
    type_into(prompt.field, "4")
    qtbot.keyClick(prompt.field, Qt.Key.Key_Return)
    assert order(user) == "bcdae"


def test_a_move_may_not_split_a_section(use):
    user = use(lettered("abcd", "XXYY"))
    user.item(user.shelf, 1)
    user.key("Right", ALT)
    assert order(user) == "abcd" and "split a section" in user.session.refusals[0]


def test_puzzles_are_deleted_down_to_none_and_come_back(use):
    user = use(lettered("abc"))
    user.item(user.shelf, 2)
    user.key("Delete")
    assert order(user) == "ab" and user.view.heading.name.text() == "b"
    user.key("A", CONTROL)
    user.key("Delete")
    assert user.view.start.isVisible()
    user.session.undo()
    assert order(user) == "ab" and user.grid.isVisible()


def test_a_changed_answer_marks_its_puzzles_until_one_click_repairs_them(use):
    project = drawn_project(POND, "CAT O.. W..")
    user = use(project)
    respelled = (replace(project.entries[0], word="otters"), *project.entries[1:])
    user.session.apply("typing", replace(project, entries=respelled))
    assert [user.spoken(0), user.spoken(1)] == ["Puzzle 1, needs updating", "Puzzle 2"]
    assert user.viewer.clues.list.rows[1].tag == "Changed" and (0, 0) in user.look.wrong
    user.press("Update now")
    user.wait()
    assert "OTTERS" in user.answers and user.view.outdated.isHidden() and user.spoken(0) == "Puzzle 1"


def test_thumbnails_that_one_repaint_has_no_time_for_follow_by_themselves(use, qtbot, monkeypatch):
    monkeypatch.setattr("desktop.window.puzzles.shelf.DRAWING_SECONDS", -1)
    thumbnails._picture.cache_clear()
    use(lettered(["1", "2", "3", "4"]))
    qtbot.waitUntil(lambda: thumbnails._picture.cache_info().misses >= 4)
    assert thumbnails._picture.cache_info().currsize == 0
    monkeypatch.undo()
    qtbot.waitUntil(lambda: thumbnails._picture.cache_info().currsize == 4)


def test_another_step_can_point_at_a_puzzle_among_a_thousand(use):
    thumbnails._picture.cache_clear()
    project = lettered([str(number) for number in range(1000)])
    user = use(project)
    user.session.show_puzzle.emit(776)
    user.view.grab()
    assert user.view.heading.number.text() == "Puzzle 777"
    tops = [user.shelf.visualRect(user.shelf.model().index(row)).top() for row in range(4)]
    assert tops[0] == tops[2] < tops[3]
    assert thumbnails._picture.cache_info().misses < 50


def test_an_edited_bank_clue_becomes_the_users(use, banked):
    user = use(banked)
    assert {row.tag for row in user.viewer.clues.list.rows if not row.is_heading} == {"Bank"}
    user.item(user.viewer.clues.list, 1)
    user.press("Edit clue")
    user.type("My own\r")
    assert (user.viewer.clues.list.rows[1].draft, user.viewer.clues.list.rows[1].tag) == ("My own", "")


def test_a_bank_word_is_banned_from_every_unlocked_puzzle_and_allowed_again(use, banked):
    puzzle = banked.puzzles[0]
    user = use(replace(banked, puzzles=(puzzle, puzzle, replace(puzzle, locked=True))))
    answer = puzzle.body.placements[0].answer
    user.clue(answer)
    user.key("F2")
    user.type("Half typed")
    user.press("Ban word")
    user.wait()
    assert [any(word.answer == answer for word in p.body.placements) for p in user.puzzles] == [False, False, True]
    assert not any(map(faults, user.puzzles)) and "still in puzzle 3" in user.view.notes.text()
    assert user.session.project.banned == (answer,) and len(user.session.past) == 2
    user.tab(user.view.tabs, "Settings")
    user.press("Allow again")
    assert user.session.project.banned == ()


def save(user, qtbot, *formats, everything=False):
    user.menu("Share", "Save as files…")
    dialog = next(dialog for dialog in user.view.findChildren(ExportDialog) if dialog.isVisible())
    for name, box in dialog.formats.items():
        if box.isChecked() != (name in formats):
            qtbot.keyClick(box, Qt.Key.Key_Space)
    qtbot.keyClick(dialog.all if everything else dialog.some, Qt.Key.Key_Space)
    qtbot.mouseClick(dialog.save, Qt.MouseButton.LeftButton)


def test_one_puzzle_or_all_are_saved_as_files_and_none_is_replaced_unasked(use, qtbot, choose, tmp_path, monkeypatch):
    user = use(drawn_project(POND, POND))
    choose(tmp_path)
    user.item(user.shelf, 1)
    save(user, qtbot, "text", "ipuz")
    user.wait()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["puzzle-002.ipuz", "puzzle-002.txt"]
    assert "Saved 2 files" in user.view.notes.text() and user.button("Open the folder")
    (tmp_path / "puzzle-002.txt").write_text("mine")
    for answer, kept in (("Cancel", True), ("Replace", False)):
        monkeypatch.setattr("desktop.window.widgets.dialogs.ask", lambda *_, answer=answer: answer)
        save(user, qtbot, "text", everything=True)
        user.wait()
        assert ((tmp_path / "puzzle-002.txt").read_bytes() == b"mine") == kept
        assert (tmp_path / "puzzle-001.txt").exists() != kept


def test_a_puzzle_is_copied_as_a_picture(use):
    user = use(drawn_project(POND))
    QApplication.clipboard().clear()
    user.square((0, 0))
    user.key("C", CONTROL)
    user.wait()
    assert QApplication.clipboard().image().width() > 300
    QApplication.clipboard().clear()


def test_crosswords_are_added_from_files_and_a_bad_one_is_named(use, tmp_path: Path, monkeypatch):
    files = exports.render(drawn_project(POND), [0], ["puz", "ipuz"]).files | {"broken.puz": b"not a puzzle"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(tmp_path / name) for name in files], ""))
    user = use(Project())
    user.press("Add crosswords from files…")
    user.wait()
    assert [puzzle.source for puzzle in user.puzzles] == ["imported"] * 2 and "OTTER" in user.answers
    assert "broken.puz" in user.view.notes.text() and not user.button("Make again").isEnabled()


def test_everything_that_takes_the_keyboard_has_a_name(use, banked):
    user = use(with_puzzle(banked, 0, replace(banked.puzzles[0], locked=True)))
    reachable = [w for w in user.view.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    nameless = [
        widget
        for widget in reachable
        if widget.isVisible()
        and not widget.focusProxy()
        and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    ]
    assert len(reachable) > 20 and nameless == []
