"""Rarely needed controls, folded away under a heading."""

from PySide6.QtWidgets import QWidget

from desktop.window.widgets import theme
from desktop.window.widgets.basics import Part, button, column, frame, row


class Fold(QWidget):
    def __init__(self, heading: str, *parts: Part) -> None:
        super().__init__()
        self.button = button(heading, self.toggle, "link", "caret-right")
        self.contents = frame(column(*parts, spacing=10, margins=(0, 4, 0, 8)), "clear")
        self.contents.hide()
        self.setLayout(column(row(self.button, None), self.contents, spacing=0))

    def toggle(self) -> None:
        opening = self.contents.isHidden()
        self.contents.setVisible(opening)
        self.button.setIcon(theme.icon("caret-down" if opening else "caret-right", "link"))
        self.button.setAccessibleDescription("Expanded" if opening else "Collapsed")
