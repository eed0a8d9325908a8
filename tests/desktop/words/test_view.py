import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu

from desktop.window.words.table_model import CATEGORY, CLUE, DIFFICULTY, MUST_USE, PROBLEM, SORTED_AT_ONCE, USES, WORD
from desktop.window.words.view import REPLACE_KEYS, WordsView
from model.entry import Entry
from model.importers.wordlist.reader import read_word_list
from model.project import Project
from model.words.bank import clues_for
from tests.desktop.driving import press, type_on
from tests.support import POND, drawn_project

Key, CONTROL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
ROWS = [("otter", "River swimmer", "Mammals"), ("Éclair", "Long cake", "Food"), ("badger", "Sett dweller", "Mammals")]


class User:
    """Clicks and types in a Words view."""

    def __init__(self, qtbot, session):
        self.qtbot, self.session, self.view = qtbot, session, WordsView(session)
        self.table = self.view.table
        qtbot.addWidget(self.view)
        self.view.resize(1280, 620)
        with qtbot.waitActive(self.view):
            self.view.show()
            self.view.activateWindow()

    def click(self, row, column, modifier=Qt.KeyboardModifier.NoModifier, x=None):
        cell = self.table.visualRect(self.table.words.index(row, column))
        place = cell.center() if x is None else QPoint((cell.left() if x > 0 else cell.right()) + x, cell.center().y())
        self.qtbot.mouseClick(self.table.viewport(), Qt.MouseButton.LeftButton, modifier, place)

    def push(self, button):
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget(), key, modifier)
        QApplication.processEvents()

    def type(self, text):
        type_on(text)

    def pick(self, box, text):
        box.setFocus()
        self.qtbot.keyClicks(box, text)

    def sort(self, column):
        header = self.table.horizontalHeader()
        place = QPoint(header.sectionViewportPosition(column) + 30, 10)
        self.qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def choose_in_menu(self, *names):
        self.table.customContextMenuRequested.emit(QPoint(50, 10))
        menu = QApplication.activePopupWidget()
        for name in names:
            action = next(action for action in menu.actions() if action.text() == name)
            menu.setActiveAction(action)
            self.qtbot.keyClick(menu, Key.Key_Return)
            menu = QMenu.menuInAction(action)

    def column(self, column):
        return [self.table.words.text_at(row, column) for row in range(len(self.table.words.shown))]

    @property
    def entries(self):
        return self.session.project.entries


@pytest.fixture
def open_list(qtbot, make_session):
    def open_(rows=ROWS, project=None):
        project = project or Project(tuple(Entry(n, *row) for n, row in enumerate(rows, 1)))
        return User(qtbot, make_session(project))

    return open_


def test_typing_a_list_from_nothing(open_list):
    user = open_list([])
    user.type("otter\tRiver swimmer\nnewt\tPond dweller\tPond\th\n")
    assert [(e.word, e.clue, e.category, e.difficulty) for e in user.entries] == [
        ("otter", "River swimmer", "", None),
        ("newt", "Pond dweller", "Pond", "hard"),
    ]
    assert (user.table.currentIndex().row(), user.table.currentIndex().column()) == (2, WORD)


def test_an_edit_can_be_escaped_or_undone(open_list):
    user = open_list()
    user.click(0, CLUE)
    user.type("Wrong")
    user.press(Key.Key_Escape)
    assert user.entries[0].clue == "River swimmer"
    user.type("Holt dweller")
    user.press(Key.Key_Down)
    assert (user.entries[0].clue, user.table.currentIndex().row()) == ("Holt dweller", 1)
    user.session.undo()
    assert user.column(CLUE)[0] == "River swimmer"


def test_keys_while_typing_stay_in_the_cell(open_list):
    user = open_list()
    user.click(0, WORD)
    user.type("stoats")
    user.press(Key.Key_Backspace)
    user.type("\n")
    assert user.column(WORD) == ["stoat", "Éclair", "badger"]


def test_a_category_is_completed_unless_the_rest_is_deleted(open_list):
    user = open_list()
    user.click(1, CATEGORY)
    user.type("Mam")
    user.press(Key.Key_Delete)
    user.type("\n")
    assert (user.entries[1].category, user.table.currentIndex().row()) == ("Mam", 2)
    user.click(1, CATEGORY)
    user.type("Mamm\te\n")
    assert (user.entries[1].category, user.entries[1].difficulty) == ("Mammals", "easy")


def test_a_wrong_difficulty_is_refused(open_list):
    user = open_list()
    user.click(0, DIFFICULTY)
    user.type("x\n")
    assert user.session.refusals == ["“x” is not a difficulty; write easy, medium or hard."]


def test_inserting_and_deleting_rows(open_list):
    user = open_list()
    user.click(1, CLUE)
    user.press(Key.Key_Insert)
    user.type("newt\n")
    assert user.column(WORD) == ["otter", "newt", "Éclair", "badger"]
    user.click(0, WORD)
    user.click(2, WORD, CONTROL)
    user.push(user.view.delete_button)
    assert user.column(WORD) == ["newt", "badger"]
    user.press(Key.Key_A, CONTROL)
    user.press(Key.Key_Delete)
    assert user.entries == ()


def test_cutting_and_pasting_a_range(open_list):
    user = open_list([("sum", "=1+1"), ("alas", '"Woe, <b>me</b>"'), ("ivy", "")])
    user.click(0, WORD)
    user.click(1, CLUE, SHIFT)
    user.press(Key.Key_X, CONTROL)
    copied = QApplication.clipboard().mimeData()
    assert copied.text() == 'sum\t\'=1+1\nalas\t"""Woe, <b>me</b>"""\n'
    assert "&lt;b&gt;" in copied.html()
    user.click(2, WORD)
    user.press(Key.Key_V, CONTROL)
    assert user.column(CLUE) == ["", "", "=1+1", '"Woe, <b>me</b>"']


def test_pasting_from_a_spreadsheet(open_list):
    user = open_list()
    QApplication.clipboard().setText('First\r\n\r\n"Two\nlines"\r\n')
    user.click(0, CLUE)
    user.press(Key.Key_V, CONTROL)
    assert user.column(CLUE) == ["First", "", "Two\nlines"]
    QApplication.clipboard().setText("Nature\r\n")
    user.click(0, CATEGORY)
    user.click(2, CATEGORY, SHIFT)
    user.press(Key.Key_V, CONTROL)
    assert user.column(CATEGORY) == ["Nature"] * 3
    assert len(user.session.past) == 2


def test_sorting_is_only_on_screen_and_edits_reach_the_right_row(open_list):
    user = open_list()
    user.sort(WORD)
    assert user.column(WORD) == ["badger", "Éclair", "otter"]
    user.click(0, WORD)
    user.type("zebra\n")
    assert user.column(WORD) == ["zebra", "Éclair", "otter"]
    assert [entry.word for entry in user.entries] == ["otter", "Éclair", "zebra"]


def test_a_long_list_is_sorted_in_a_job_and_the_keys_still_reach_the_table(open_list, qtbot):
    user = open_list([(f"word{n % 997:03}", "Clue") for n in range(SORTED_AT_ONCE + 1)])
    user.click(0, WORD)
    user.sort(WORD)
    assert user.session.busy
    qtbot.waitUntil(lambda: not user.session.busy)
    assert user.column(WORD) == sorted(entry.word for entry in user.entries)
    assert user.table.hasFocus()


def test_searching_and_filtering(open_list):
    user = open_list([*ROWS, ("R2D2", "Droid")])
    user.press(Key.Key_F, CONTROL)
    user.type("SETT\n")
    assert user.column(WORD) == ["badger"]
    user.push(user.view.problems)
    assert user.column(WORD) == ["R2D2"]
    user.session.show_entry.emit(2)
    assert (len(user.column(WORD)), user.table.currentIndex().row()) == (4, 1)
    user.pick(user.view.filters.category, "Mam")
    user.push(user.view.add_button)
    user.type("vole\n")
    assert user.column(WORD) == ["otter", "badger", "vole"]
    assert (user.entries[-1].category, user.view.count.text()) == ("Mammals", "3 of 5 rows")


def test_setting_a_selection(open_list):
    user = open_list()
    user.click(0, WORD)
    user.click(1, WORD, SHIFT)
    user.choose_in_menu("Difficulty", "Hard")
    user.choose_in_menu("Category", "Food")
    assert [(e.difficulty, e.category) for e in user.entries] == [("hard", "Food")] * 2 + [(None, "Mammals")]


def test_must_use_by_mouse_and_key(open_list):
    user = open_list()
    user.click(0, MUST_USE, x=16)
    user.click(2, MUST_USE, x=-5)
    user.press(Key.Key_Space)
    assert [entry.must_use for entry in user.entries] == [True, False, True]


def test_find_and_replace(open_list):
    user = open_list([("hue", "A color"), ("tint", "Pale Color, colorless"), ("dye", "Add color")])
    press(user.view, REPLACE_KEYS)
    user.type("color\n\tcolour\\1\n")
    assert user.column(CLUE) == ["A colour\\1", "Pale Color, colorless", "Add color"]
    user.view.replace_bar.whole_words.click()
    user.push(user.view.replace_bar.all)
    assert user.column(CLUE)[1:] == ["Pale colour\\1, colorless", "Add colour\\1"]
    assert user.session.notes == ["Changed 2 rows."]


@pytest.mark.parametrize(
    ("row", "problem", "fixed"),
    [
        (("Pacific|Pacific Ocean", "Big sea"), "Has digits or symbols", [("Pacific", "Big sea")]),
        (("sea lion", "A sea lion, say"), "Clue contains the answer", [("sea lion", "A ___, say")]),
        (("OTTER", "River swimmer", "Mammals"), "Repeats an earlier row", []),
        (("hippopotamuses", "Big herd"), "Longer than the grid", [("hippopotamuses", "Big herd")]),
        (("smile", "Happy 中 face"), "Character cannot be printed", [("smile", "Happy face")]),
    ],
)
def test_a_problem_shows_in_its_row_and_one_click_fixes_it(open_list, qtbot, row, problem, fixed):
    user = open_list([ROWS[0], row])
    qtbot.waitUntil(lambda: user.column(PROBLEM) == ["", problem], timeout=30_000)
    user.click(1, PROBLEM, x=-20)
    assert [(e.word, e.clue) for e in user.entries[1:]] == fixed
    assert not any(user.column(PROBLEM))


def test_clues_from_the_bank_are_marked_until_they_are_rewritten(open_list):
    user = open_list([("garden", ""), ("house", ""), ("zzyzxq", ""), ("water", "Mine")])
    user.click(0, PROBLEM, x=5)
    user.press(Key.Key_Return)
    assert [entry.clue for entry in user.entries[:2]] == [clues_for("GARDEN")[0], ""]
    user.push(user.view.suggest)
    assert [entry.origin for entry in user.entries] == ["bank", "bank", "user", "user"]
    assert "none for 1 word" in user.session.notes[-1]
    user.click(1, CLUE)
    user.type("Home\n")
    assert user.entries[1].origin == "user"


def test_the_puzzles_that_use_a_word_and_how_far_the_list_goes(open_list, qtbot):
    project = drawn_project(POND, POND)
    user = open_list(project=replace(project, settings=replace(project.settings, words_per_puzzle=2, puzzles=2)))
    assert user.column(USES) == ["1, 2"] * 5
    line = "5 words: enough for 2 puzzles without a repeat"
    qtbot.waitUntil(lambda: user.view.forecast.text() == line, timeout=30_000)
    user.click(0, USES)
    with qtbot.waitSignal(user.session.show_puzzle, check_params_cb=lambda index: index == 0):
        user.press(Key.Key_Return)


def test_saving_the_list(open_list, qtbot, choose, tmp_path):
    user = open_list()
    choose(tmp_path / "mine.csv")
    user.push(user.view.save_button)
    qtbot.waitUntil(lambda: bool(user.session.notes))
    assert [(e.word, e.clue, e.category) for e in read_word_list(tmp_path / "mine.csv").entries] == ROWS
