"""What to choose on KDP's form, with the price that the royalty depends on."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from desktop.window.settings.form import SettingsForm
from desktop.window.state.session import Session
from desktop.window.widgets.basics import card, column, label


class ListingCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.summary: dict[str, str] = {}
        self.form = SettingsForm(session, "book", ["price"])
        self._rows = QFormLayout(horizontalSpacing=12, verticalSpacing=6)
        self.setLayout(column(card(self._rows, self.form, title="What to choose on KDP's form")))
        self.hide()

    def show_summary(self, summary: Sequence[tuple[str, str]]) -> None:
        self.summary = dict(summary)
        while self._rows.rowCount():
            self._rows.removeRow(0)
        for name, value in summary:
            question, answer = label(name, "muted"), label(value, wrap=True)
            answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            for each in (question, answer):
                each.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._rows.addRow(question, answer)
        self.setVisible(bool(summary))
