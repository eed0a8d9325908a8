"""What to choose on KDP's form, with the marketplace and price that the royalty depends on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from desktop.core.export.publish import Proof
from desktop.window.settings.form import SettingsForm
from desktop.window.state.session import Session
from desktop.window.widgets.basics import card, column, label
from desktop.window.widgets.fold import Fold
from pdf.kdp import AI_QUESTION
from pdf.pricing import STORES

STORE_HEADINGS = ("Store", "Printing", "60% from", "Royalty there")


class ListingCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.summary: dict[str, str] = {}
        self.form = SettingsForm(session, "book", [("marketplace", "price")])
        self._rows = QFormLayout(horizontalSpacing=12, verticalSpacing=6)
        table = QGridLayout()
        self.stores = [[label(role="small") for _ in STORE_HEADINGS] for _ in STORES]
        for line, cells in enumerate([[label(heading, "caption") for heading in STORE_HEADINGS], *self.stores]):
            for place, cell in enumerate(cells):
                table.addWidget(cell, line, place, Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft)
        self.fold = Fold("Every marketplace", table)
        self.setLayout(column(card(self._rows, self.form, self.fold, title="What to choose on KDP's form")))
        self.hide()

    def show_proof(self, proof: Proof, declaration: str) -> None:
        """The proof is of the interior. If the book has our cover too, `declaration` is the answer about AI."""
        summary = dict(proof.summary) | ({AI_QUESTION: declaration} if declaration and proof.summary else {})
        for line, cells in enumerate(self.stores):
            for place, cell in enumerate(cells):
                cell.setText(proof.stores[line][place] if line < len(proof.stores) else "")
        if summary == self.summary:
            return
        self.summary = summary
        while self._rows.rowCount():
            self._rows.removeRow(0)
        for name, value in summary.items():
            question, answer = label(name, "muted"), label(value, wrap=True)
            answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            for each in (question, answer):
                each.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._rows.addRow(question, answer)
        self.setVisible(bool(summary))
