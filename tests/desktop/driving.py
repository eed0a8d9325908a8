"""What a user's hands do."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

PATIENCE = 60_000  # ms; only a failing test waits this long


def button_named(parent, name):
    buttons = parent.findChildren(QAbstractButton)
    return next((b for b in buttons if b.isVisible() and name in (b.text(), b.accessibleName())), None)


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=QPoint(10, widget.height() // 2))


def press(window, keys):
    """Sent by way of the window system, so that shortcuts and focus work as they do for a user."""
    if not window.isActiveWindow():  # offscreen, nothing hands the focus back after a dialog
        window.activateWindow()
        QApplication.processEvents()
    QTest.keySequence(window.windowHandle(), QKeySequence(keys))


def type_into(widget, text):
    widget.setFocus()
    QTest.keySequence(widget, QKeySequence("Ctrl+A"))
    QTest.keyClicks(widget, text)


def retitle(window, title):
    press(window, "Ctrl+3")
    type_into(window.views["book"].panel.controls["title"], title)


def type_on(text):
    """Wherever the focus is, and goes."""
    for character in text:
        QTest.keyClick(
            QApplication.focusWidget(), {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(character, character)
        )
        QApplication.processEvents()
