"""A user who clicks and types on whatever the real window shows, so that a new control is tried too."""

import json

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from desktop.window.shell.book_window import windows
from tests.desktop.driving import PATIENCE, button_named, press
from tests.desktop.random_user import CLUES, WORDS
from tests.puzzle_files import FEATURES

LEFT = Qt.MouseButton.LeftButton
CONTROLS = (QAbstractButton, QComboBox, QSpinBox, QLineEdit, QPlainTextEdit, QTabBar, QAbstractScrollArea)
KEYS = ("Left", "Right", "Up", "Down", "Space", "Return", "Escape", "Del", "Tab", "F2", "A", "E", "S", "T", "1", ".")
# They leave the book's window, or change the next test's.
AVOIDED = ("&Quit", "&Close window", "&New book", "&Light", "&Dark", "Same as the &system", "Gridpress &guide")
LARGEST_NUMBER = 7  # typed into a box; more puzzles or larger grids would only be slower


class Clicker(QObject):
    """Each name in MOVES is one thing that the user does. `done` lists them, to show the way to a failure."""

    def __init__(self, qtbot, window, rng, folder):
        super().__init__(window)
        self.qtbot, self.window, self.rng, self.folder, self.done = qtbot, window, rng, folder, []
        (folder / "words.csv").write_text("Word,Clue\notter,River swimmer\nheron,Wader\nnewt,Amphibian\n")
        (folder / "guest.ipuz").write_text(json.dumps(rng.choice(list(FEATURES.values()))))
        self._answer_dialogs()

    @property
    def session(self):
        return self.window.session

    def file_to_open(self):
        return str(self.rng.choice(sorted(path for path in self.folder.iterdir() if path.is_file())))

    def move(self, name):
        self.done.append(name)
        getattr(self, name)()
        self.qtbot.waitUntil(lambda: not (self.session.busy or QApplication.activeModalWidget()), timeout=PATIENCE)
        for other in [each for each in windows if each is not self.window]:  # such as the next volume's
            other.document.may_close = lambda: True
            other.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def change_step(self):
        press(self.window, f"Ctrl+{self.rng.choice([1, 2, 2, 3, 4, 5])}")

    def use_control(self):
        self._use_any(self.window.stack.currentWidget())

    def use_command(self):
        shown = [each for each in self.window.findChildren(QWidget) if each.isVisible() and each.isEnabled()]
        commands = dict.fromkeys(command for widget in shown for command in _commands_of(widget))
        command = self.rng.choice([each for each in commands if each.text() not in AVOIDED])
        self.done.append(command.text())
        command.trigger()

    def press_keys(self):
        for key in self.rng.choices(KEYS, k=4):
            if not (QApplication.activeModalWidget() or self.session.busy):
                self.done.append(key)
                press(self.window, key)
                _close_popup()

    def undo(self):
        press(self.window, self.rng.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]))

    def make(self):
        self._click(self._puzzles_view(tab=0).make)

    def add_part(self):
        self._click(button_named(self._puzzles_view(tab=0), "Add a part"))

    def change_kind(self):
        self._use(self._puzzles_view(tab=0).findChild(QComboBox, "kind"))

    def change_language(self):
        self._use(self._puzzles_view(tab=0).findChild(QComboBox, "language"))

    def build_grid(self):
        self._puzzles_view(tab=1).commands.build.trigger()

    def work_on_puzzle(self):
        view = self._puzzles_view(tab=1)
        if view.viewer.isVisible():
            self._use(view.viewer.grid)
            self._use_any(view.viewer)
            self.press_keys()

    def _puzzles_view(self, tab):
        press(self.window, "Ctrl+2")
        self.window.views["puzzles"].tabs.setCurrentIndex(tab)
        return self.window.views["puzzles"]

    def _answer_dialogs(self):
        """It is asked for again first, since a button of one dialog may open another and wait for it."""
        QTimer.singleShot(5, self, self._answer_dialogs)
        if dialog := QApplication.activeModalWidget():
            for box in dialog.findChildren(QSpinBox):
                box.setValue(min(box.value(), LARGEST_NUMBER))
            agreeing = [each for each in dialog.findChildren(QPushButton) if each.isDefault() and each.isEnabled()]
            chance = self.rng.random()
            if chance < 0.5:
                self._use_any(dialog)
            elif chance < 0.9 and agreeing:
                self._use(agreeing[0])
            else:
                dialog.reject()

    def _use_any(self, holder):
        if controls := [each for each in holder.findChildren(QWidget) if _is_usable(each)]:
            self._use(self.rng.choice(controls))

    def _use(self, control):
        rng = self.rng
        name = control.accessibleName() or getattr(control, "text", str)()
        self.done.append(f"{type(control).__name__} {name}")
        if isinstance(control, QAbstractButton):
            self._click(control)
        elif isinstance(control, QComboBox):
            control.setCurrentIndex(index := rng.randrange(control.count()))
            control.activated.emit(index)
        elif isinstance(control, QSpinBox):
            control.setValue(rng.randint(0, LARGEST_NUMBER))
        elif isinstance(control, QLineEdit | QPlainTextEdit):
            control.setFocus()
            control.selectAll()
            QApplication.clipboard().setText(rng.choice(WORDS + CLUES))
            control.paste()
        elif isinstance(control, QTabBar):
            shown = [index for index in range(control.count()) if control.isTabVisible(index)]
            QTest.mouseClick(control, LEFT, pos=control.tabRect(rng.choice(shown)).center())
        else:
            area = control.viewport()
            reach = area.height() // 3 if isinstance(control, QAbstractItemView) else area.height()  # where rows are
            place = QPoint(rng.randrange(max(area.width(), 1)), rng.randrange(max(reach, 1)))
            rng.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])(area, LEFT, pos=place)

    def _click(self, button):
        if button:
            button.setFocus()
            button.click()


def _commands_of(widget):
    """Its own, and those in its menus."""
    menu = widget.menu() if isinstance(widget, QToolButton | QPushButton) else None
    for action in (menu or widget).actions():
        if action.text() and action.isEnabled() and action.isVisible():
            yield from _commands_of(action.menu()) if action.menu() else [action]


def _is_usable(widget):
    """The commands of a button's menu are tried by `use_command`, since an open menu would wait for the user."""
    is_part = isinstance(widget.parent(), QSpinBox | QComboBox) or isinstance(widget, QHeaderView)
    has_menu = isinstance(widget, QToolButton | QPushButton) and widget.menu()
    is_empty = isinstance(widget, QComboBox) and not widget.count()
    is_shown = isinstance(widget, CONTROLS) and widget.isVisible() and widget.isEnabled()
    return is_shown and not (is_part or has_menu or is_empty)


def _close_popup():
    if popup := QApplication.activePopupWidget():
        popup.close()


# With how often each is chosen.
MOVES = {
    "use_control": 12,
    "use_command": 4,
    "change_step": 4,
    "work_on_puzzle": 4,
    "press_keys": 2,
    "undo": 2,
    "make": 1,
    "change_kind": 1,
    "change_language": 0.5,
    "add_part": 0.5,
    "build_grid": 0.5,
}
