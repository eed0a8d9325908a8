"""A user of the real window, who finds each control by the words on it.

The user lives in a thread of its own, as a person is outside the program, so a dialog that waits for an answer does not
stop the story. Only `on_screen` touches widgets.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image, ImageQt
from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QScrollArea,
    QWidget,
)

from desktop.window.shell.book_window import windows
from desktop.window.shell.window import Window
from desktop.window.widgets.page_viewer import PageViewer

Result = TypeVar("Result")

PATIENCE = 150  # seconds to wait for anything, on a busy computer
GLANCE = 0.15  # seconds between looks at the screen
PAINTING = 2  # seconds for pages and thumbnails, which are drawn in the background
SIZE = (1200, 730)
SHADE = QColor(20, 24, 40, 90)  # over the window, behind a dialog


class User(QObject):
    _asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.clicks = 0
        self._file = ""
        self._asked.connect(self._run_soon)
        # The system's file choosers are not Qt's to draw or drive.
        chooser: Any = QFileDialog
        chooser.getOpenFileName = chooser.getSaveFileName = lambda *_: (self._file, "")
        chooser.getOpenFileNames = lambda *_: ([self._file], "")

    def _run_soon(self, work: Callable[[], object]) -> None:
        QTimer.singleShot(0, work)

    def on_screen(self, work: Callable[[], Result]) -> Result:
        result: Future[Result] = Future()

        def run() -> None:
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

        self._asked.emit(run)
        return result.result(PATIENCE)

    @property
    def window(self) -> Window:
        newest = windows[-1]
        assert isinstance(newest, Window)
        return newest

    def start_afresh(self) -> None:
        def start() -> None:
            earlier, window = list(windows), Window()
            window.resize(*SIZE)
            window.come_forward()
            for each in earlier:
                each.document.may_close = lambda: True  # type: ignore[method-assign]
                each.close()

        self.clicks = 0
        self.on_screen(start)

    def wait_for(self, look: Callable[[], Result | None], what: str) -> Result:
        deadline = time.monotonic() + PATIENCE
        while not (found := self.on_screen(look)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The window never showed {what}.")
            time.sleep(GLANCE)
        return found

    def find(self, words: str, kind: type[QWidget] = QWidget) -> QWidget:
        """The control that is named so, or whose name begins so if `words` ends in an asterisk."""

        def is_it(widget: QWidget) -> bool:
            name = widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")
            is_named = name.startswith(words[:-1]) if words.endswith("*") else name == words
            return is_named and widget.isVisible() and widget.isEnabled()

        def look() -> QWidget | None:
            front = QApplication.activeModalWidget() or self.window
            return next(filter(is_it, front.findChildren(kind)), None)

        widget = self.wait_for(look, f"“{words}”")
        self.on_screen(lambda: _scroll_to(widget))
        return widget

    def click(self, *names: str) -> None:
        for name in names:
            button = self.find(name, QAbstractButton)
            self._click_at(button, QPoint(10, button.height() // 2))

    def click_item(self, list_name: str, text: str) -> None:
        view = self.find(list_name, QAbstractItemView)
        assert isinstance(view, QAbstractItemView)

        def place() -> QPoint | None:
            model = view.model()
            for index in model.match(model.index(0, 0), Qt.ItemDataRole.DisplayRole, text):
                view.scrollTo(index)
                return view.visualRect(index).center()
            return None

        self._click_at(self.on_screen(view.viewport), self.wait_for(place, f"“{text}”"))

    def _click_at(self, widget: QWidget, place: QPoint) -> None:
        self.clicks += 1
        self._asked.emit(lambda: QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place))
        time.sleep(GLANCE)

    def pick_file(self, button: str, path: Path) -> None:
        """Click a button that opens the system's file chooser, and choose this file there."""
        self._file = str(path)
        self.click(button)
        self.clicks += 1

    def choose(self, name: str, choice: str) -> None:
        box = self.find(name, QComboBox)
        assert isinstance(box, QComboBox)

        def pick() -> None:
            index = box.findText(choice, Qt.MatchFlag.MatchStartsWith)
            assert index >= 0, f"“{name}” has no choice “{choice}”."
            box.setCurrentIndex(index)
            box.activated.emit(index)

        self.clicks += 2
        self.on_screen(pick)

    def type(self, name: str, text: str) -> None:
        field = self.find(name)

        def press_keys() -> None:
            field.window().activateWindow()
            field.setFocus()
            QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
            QApplication.clipboard().setText(text)  # QTest can press only the keys of ASCII
            QTest.keyClick(field, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
            QTest.keyClick(field, Qt.Key.Key_Tab)

        self.clicks += 1
        self.on_screen(press_keys)

    def read(self, words: str) -> None:
        """Wait until the window shows these words."""

        def is_shown() -> bool:
            return any(label.isVisible() and words in label.text() for label in self.window.findChildren(QLabel))

        self.wait_for(is_shown, f"“{words}”")

    def wait_until_still(self) -> None:
        """Until no job is running, and the view has the preview or check that it asked for."""

        def is_still() -> bool:
            view = self.window.stack.currentWidget()
            is_waiting = getattr(view, "pending", False) or not getattr(view, "up_to_date", True)
            viewers = self.window.findChildren(PageViewer)
            is_drawing = any(each.isVisible() and each.awaits_first_pages for each in viewers)
            return not (self.window.session.busy or is_waiting or is_drawing)

        for _ in range(3):  # one piece of work often starts the next
            time.sleep(2 * GLANCE)
            self.wait_for(is_still, "the end of its work")

    def look(self) -> Image.Image:
        """The window, with the dialog that stands in front of it."""

        def grab() -> Image.Image:
            self.window.overlay.hide()  # its passing message would cover part of the view
            picture = self.window.grab()
            if dialog := QApplication.activeModalWidget():
                with QPainter(picture) as painter:
                    painter.fillRect(picture.rect(), SHADE)
                    painter.drawPixmap(picture.rect().center() - dialog.rect().center(), dialog.grab())
            return ImageQt.fromqpixmap(picture).convert("RGB")

        self.wait_until_still()
        time.sleep(PAINTING)
        return self.on_screen(grab)


def _scroll_to(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
        parent = parent.parentWidget()
