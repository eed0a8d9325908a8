import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from desktop.window.grid.drawing import box
from desktop.window.puzzles.settings_panel import SettingsPanel
from desktop.window.puzzles.view import PuzzlesView

LEFT = Qt.MouseButton.LeftButton
NO_KEY = Qt.KeyboardModifier.NoModifier


class User:
    """Works the Puzzles step with the mouse and keyboard only."""

    def __init__(self, qtbot, session):
        self.qtbot, self.session, self.view = qtbot, session, PuzzlesView(session, SettingsPanel(session))
        self.viewer, self.grid, self.shelf = self.view.viewer, self.view.viewer.grid, self.view.shelf
        qtbot.addWidget(self.view)
        self.view.resize(1280, 620)
        with qtbot.waitActive(self.view):
            self.view.show()
            self.view.activateWindow()

    @property
    def puzzles(self):
        return self.session.project.puzzles

    @property
    def answers(self):
        return {word.answer for word in self.puzzles[self.shelf.current].body.placements}

    @property
    def hint(self):
        return self.viewer.hint.text()

    @property
    def look(self):
        return self.grid.state

    def button(self, text):
        QApplication.processEvents()
        return next(b for b in self.view.findChildren(QAbstractButton) if b.text() == text and b.isVisible())

    def press(self, text):
        self.qtbot.mouseClick(self.button(text), LEFT)

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.session.busy, timeout=120_000)

    def key(self, key, modifier=NO_KEY):
        QApplication.processEvents()
        self.qtbot.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"), modifier)

    def keys(self, *keys):
        for key in keys:
            self.key(key)

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def tab(self, bar, text):
        index = next(i for i in range(bar.count()) if bar.tabText(i).startswith(text) and bar.isTabVisible(i))
        self.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())

    def mode(self, text):
        self.tab(self.viewer.modes, text)

    def centre_of(self, cell):
        return self.grid.mapFromScene(box(self.look.diagram, cell).center())

    def square(self, cell, double=False):
        click = self.qtbot.mouseDClick if double else self.qtbot.mouseClick
        click(self.grid.viewport(), LEFT, pos=self.centre_of(cell))

    def hold(self, cell):
        self.qtbot.mousePress(self.grid.viewport(), LEFT, pos=self.centre_of(cell))

    def pull(self, cell):
        for _ in range(2):  # the view may zoom out at the first, to show places beyond the grid
            self.qtbot.mouseMove(self.grid.viewport(), self.centre_of(cell))

    def let_go(self, cell):
        self.qtbot.mouseRelease(self.grid.viewport(), LEFT, pos=self.centre_of(cell))

    def drag(self, start, end):
        self.hold(start)
        self.pull(end)
        self.let_go(end)

    def item(self, view, row, modifier=NO_KEY, double=False):
        QApplication.processEvents()
        index = view.model().index(row)
        view.scrollTo(index)
        self.qtbot.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())
        if double:
            self.qtbot.mouseDClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())

    def clue(self, text, double=False):
        clues = self.viewer.clues.list
        self.item(clues, next(i for i, row in enumerate(clues.rows) if text in (row.text, row.detail)), double=double)

    def menu(self, button, text):
        menu: QMenu = self.button(button).menu()
        menu.popup(self.view.pos())
        entry = next(action for action in menu.actions() if action.text() == text)
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
        with self.qtbot.waitActive(self.view):
            self.view.activateWindow()

    def spoken(self, row):
        return self.shelf.model().index(row).data(Qt.ItemDataRole.AccessibleTextRole)


@pytest.fixture
def use(qtbot, make_session):
    return lambda project: User(qtbot, make_session(project))
