"""The proof check's verdict and findings. A click on a finding goes to what it is about."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from desktop.core.export.publish import Proof
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import TONES, Banner, Glyph, button, card, column, label, row
from model.text.phrasing import counted
from pdf.proof.finding import Finding


class FindingButton(QPushButton):
    """A button whose text wraps."""

    def __init__(self, session: Session, finding: Finding) -> None:
        super().__init__()
        self._session, self.finding = session, finding
        place = self._place()
        self._layout = row(
            column(Glyph(*TONES[finding.severity], size=18), None),
            column(label(finding.message, wrap=True), label(place, "small"), spacing=2),
            Glyph("caret-right", "faint", 14),
            margins=6,
        )
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(f"{finding.severity.title()}: {finding.message} {place}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        theme.styled(self, "quiet")
        self.clicked.connect(self._go)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def _place(self) -> str:
        finding = self.finding
        if finding.entry_id:
            return "Go to the word"
        if finding.wants_more_puzzles:
            return "Go to Puzzles"
        if finding.page:
            return f"Go to page {finding.page}"
        return "Go to the book's settings" if finding.puzzle is None else f"Go to puzzle {finding.puzzle + 1}"

    def _go(self) -> None:
        finding, session = self.finding, self._session
        if finding.entry_id:
            session.show_entry.emit(finding.entry_id)
        elif finding.page:
            session.show_page.emit(finding.page)
        elif finding.puzzle is not None:
            session.show_puzzle.emit(finding.puzzle)
        else:
            session.show_step.emit("puzzles" if finding.wants_more_puzzles else "book")


class ProofCard(QWidget):
    retry_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.update_button = button("Update now", session.update_puzzles, "link")
        self.update_button.hide()
        self.retry_button = button("Check again", self.retry_asked.emit, "link")
        self.retry_button.hide()
        self.verdict = Banner(self.update_button, self.retry_button)
        self.buttons: list[FindingButton] = []
        self._list = column(spacing=0)
        self.setLayout(column(card(self.verdict, self._list, title="Proof check")))

    def show_waiting(self) -> None:
        self.update_button.hide()
        self.retry_button.hide()
        self.verdict.say("Checking the book…")
        for stale in self.buttons:
            stale.setEnabled(False)

    def show_refusal(self, message: str) -> None:
        self.verdict.say(f"The book was not checked. {message}", "fault")
        self.retry_button.show()
        self._list_findings(())

    def show_proof(self, proof: Proof) -> None:
        project = self._session.project
        pages = counted(proof.page_count, "page")
        outdated = len(project.outdated_puzzles)
        self.update_button.setVisible(bool(outdated))
        if outdated:
            self.verdict.say(f"Export will first update {counted(outdated, 'puzzle')}.", "warning")
        elif proof.faults:
            self.verdict.say("The book cannot be exported yet.", "fault")
        else:
            self.verdict.say(f"{pages} checked: no faults.", "good")
        self._list_findings(sorted(proof.findings, key=lambda finding: finding.severity))

    def _list_findings(self, findings: Sequence[Finding]) -> None:
        for stale in self.buttons:
            stale.hide()
            stale.deleteLater()
        self.buttons = [FindingButton(self._session, finding) for finding in findings]
        before: QWidget = self.update_button
        for each in self.buttons:
            self._list.addWidget(each)
            QWidget.setTabOrder(before, each)
            before = each
