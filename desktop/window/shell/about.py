"""The version, and the notices of everything that ships with the app."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QPlainTextEdit, QWidget

import resources
from desktop.window.widgets.basics import button, column, label, logo, row
from model.version import __version__

PROMISE = "Everything happens on this computer: your words and your books are never sent anywhere."


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("About Gridpress")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1000, 560)
        notices = sorted(resources.NOTICES.glob("*.txt"), key=lambda path: (path.stem.lower() != "qt", path.stem))
        self.names, self.text = QListWidget(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.names.setAccessibleName("Notices")
        self.names.setFixedWidth(170)
        self.names.ensurePolished()  # before it measures its rows
        self.names.addItems([notice.stem.replace("-", " ").title() for notice in notices])
        self.text.setAccessibleName("Text of the notice")
        self.names.currentRowChanged.connect(lambda index: self.text.setPlainText(notices[index].read_text("utf-8")))
        self.names.setCurrentRow(0)
        name = column(label(f"Gridpress {__version__}", "title"), label(PROMISE, "muted"), spacing=2)
        self.setLayout(
            column(
                row(logo(56), name, None, spacing=14),
                6,
                label("Licences of the software, fonts and data that Gridpress uses", "caption"),
                row(self.names, self.text, spacing=10),
                row(None, button("Close", self.accept, "primary")),
                spacing=10,
                margins=20,
            )
        )
