"""The field in which a cell of the word table is typed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.window.words import clipboard
from model.importers.wordlist.limits import LONGEST_CELL


class CellEditor(QLineEdit):
    """It belongs to an entry, whatever happens to the rows beneath it."""

    range_pasted = Signal()

    def __init__(self, parent: QWidget, entry_id: int) -> None:
        super().__init__(parent, maxLength=LONGEST_CELL)
        self.entry_id = entry_id
        self.is_filled = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and clipboard.holds_range():
            self.range_pasted.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if clipboard.holds_range() and (paste := menu.findChild(QAction, "edit-paste")):
            paste.triggered.disconnect()
            paste.triggered.connect(self.range_pasted, Qt.ConnectionType.QueuedConnection)  # once the menu has gone
        menu.popup(event.globalPos())
