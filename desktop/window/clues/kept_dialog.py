"""Chooses which reworded clues and banned words are kept for later books."""

from itertools import compress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from desktop.core.kept import Kept, read_kept, save_kept, worth_keeping
from desktop.window.clues.tick_table import TickTable
from desktop.window.state.session import Session
from desktop.window.widgets.basics import EmptyState, button, column, label, row
from model.errors import Refusal

COLUMNS = {"Answer": 170, "Built-in clue": 0, "Your wording": 0, "From": 110}
ABOUT = "Each book that you start from now on uses what is ticked. Untick a row to drop it. Saved books do not change."
NOTHING = "When you reword a built-in clue or ban a word, you can keep that here for all your later books."


class KeptDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Keep for later books")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, about = session, ABOUT
        try:
            self._before = read_kept()
        except Refusal:
            self._before, about = Kept(), f"What was kept before cannot be read, and Save replaces it. {ABOUT}"
        self._all = self._before.joined(worth_keeping(session.project))
        old = {*self._before.clues, *self._before.banned}
        rows = [(c.answer, c.old, c.new, "Kept" if c in old else "This book") for c in self._all.clues]
        rows += [(word, "Banned word", "", "Kept" if word in old else "This book") for word in self._all.banned]
        self.table = TickTable("Clues and words to keep", COLUMNS, rows, [True] * len(rows))
        self.save = button("Save", self._save, "primary")
        heading = column(label("Keep for later books", "title"), label(about, "muted", wrap=True), spacing=2)
        body = self.table if rows else EmptyState("bookmark-simple", "Nothing to keep yet", NOTHING)
        layout = column(heading, body, row(None, button("Cancel", self.reject), self.save), spacing=10, margins=20)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.save.setDefault(True)
        self.resize(860, 480)

    def _save(self) -> None:
        ticks, clues = self.table.ticks, self._all.clues
        kept = Kept(tuple(compress(clues, ticks)), tuple(compress(self._all.banned, ticks[len(clues) :])))
        try:
            save_kept(kept)
        except Refusal as refusal:
            self._session.refuse(refusal)
            return
        self.accept()
        self._session.notify(f"Gridpress keeps {kept} for your later books.")
