"""Works the Construct tab of the real window with the mouse and keyboard only."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.window.grid.drawing import box
from tests.desktop.driving import PATIENCE, button_named, click, press

LEFT = Qt.MouseButton.LeftButton


class Builder:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.session = qtbot, window, window.session
        window.show_step("puzzles")
        self.view = window.views["puzzles"]
        self.viewer = self.view.viewer
        self.tab = self.viewer.constructor

    @property
    def grid(self):
        return self.session.project.puzzles[self.view.shelf.current].body

    @property
    def rows(self):
        letters, grid = self.grid.letters(), self.grid
        return ["".join(letters.get((r, c), "#") for c in range(grid.width)) for r in range(grid.height)]

    @property
    def hint(self):
        return self.viewer.hint.text()

    @property
    def look(self):
        return self.viewer.grid.state

    @property
    def listed(self):
        return [word.answer for word in self.tab.words.list.words]

    def start(self, side, kind="American crossword"):
        self.press("Build a grid by hand…")
        dialog = QApplication.activeModalWidget()
        click(button_named(dialog, kind))
        dialog.across.setValue(side)
        click(button_named(dialog, "Start"))
        self.come_back()

    def come_back(self):
        """Offscreen, nothing hands the focus back after a dialog."""
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.tab.searcher.pending and not self.session.busy, timeout=PATIENCE)

    def press(self, name):
        QApplication.processEvents()
        click(button_named(self.window, name))

    def keys(self, *keys):
        for each in keys:
            press(self.window, each)

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def show(self, bar, text):
        index = next(i for i in range(bar.count()) if bar.tabText(i).startswith(text) and bar.isTabVisible(i))
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())

    def _centre(self, cell):
        QApplication.processEvents()
        return self.viewer.grid.mapFromScene(box(self.look.diagram, cell).center())

    def square(self, cell, direction=None):
        QTest.mouseClick(self.viewer.grid.viewport(), LEFT, pos=self._centre(cell))
        if direction and self.tab.editor.direction != direction:
            self.keys("Space")

    def drag(self, start, end):
        viewport = self.viewer.grid.viewport()
        QTest.mousePress(viewport, LEFT, pos=self._centre(start))
        QTest.mouseMove(viewport, self._centre(end))
        QTest.mouseRelease(viewport, LEFT, pos=self._centre(end))

    def item(self, view, row):
        QApplication.processEvents()
        view.scrollTo(index := view.model().index(row))
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())

    def theme_word(self, cell, text):
        self.square(cell, "across")
        self.press("Theme word")
        field = QApplication.activeModalWidget().field
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.come_back()
