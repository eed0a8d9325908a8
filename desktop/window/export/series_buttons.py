"""The ways from a finished book to its clues, and to its next volume."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.state.session import Session
from desktop.window.widgets.basics import button, row


class SeriesButtons(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.proofread = button("Proofread the clues", partial(session.show_step.emit, "clues"), icon="list-bullets")
        self.next_volume = button("Next volume…", session.next_volume_asked.emit, icon="books")
        self.setLayout(row(self.proofread, self.next_volume))
