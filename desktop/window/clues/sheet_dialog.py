"""Shows what a proofreader's sheet would change, before anything does."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QWidget

from desktop.core.clue_sheets import ReturnedSheet
from desktop.core.clue_table import puzzles_of
from desktop.window.clues.tick_table import TickTable
from desktop.window.state.session import Session
from desktop.window.widgets.basics import button, column, label, row
from model.project import Project
from model.text.phrasing import counted

COLUMNS = {"Where": 190, "Answer": 130, "In the book": 0, "In the sheet": 0, "Note": 180}
MOST_PROBLEMS = 500
ROWS_PER_CHANGE = 10  # a change takes as long as looking at this many rows of a list


def _small_difference(old: str, new: str) -> str:
    """One changed word is easy to miss in a whole clue."""
    before, after = old.split(), new.split()
    pairs = [(a, b) for a, b in zip(before, after, strict=False) if a != b]
    return " → ".join(pairs[0]) if len(before) == len(after) > 1 and len(pairs) == 1 else ""


class SheetDialog(QDialog):
    def __init__(self, session: Session, sheet: ReturnedSheet, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("The proofreader's changes")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._sheet = session, sheet
        changes, problems = sheet.reading.changes, sheet.reading.problems
        rows = [(c.row.where, c.row.answer, c.row.clue, c.clue, self._note(n)) for n, c in enumerate(changes)]
        self.changes = TickTable("Changes", COLUMNS, rows, [not change.is_stale for change in changes])
        self.everywhere = QCheckBox("Change a shared clue in its other puzzles too")
        self.problems = QPlainTextEdit("\n".join(problems[:MOST_PROBLEMS]), readOnly=True)
        self.problems.setAccessibleName("Rows that cannot be applied")
        self.problems.setFixedHeight(self.fontMetrics().height() * min(len(problems) + 2, 8))
        left_out = label(f"{counted(len(problems), 'row')} cannot be applied", "warning")
        self.apply = button("", self._apply, "primary")
        cancel = button("Cancel" if changes else "Close", self.reject)
        heading = column(label("The proofreader's changes", "title"), label(sheet.summary, "muted"), spacing=2)
        buttons = row(self.everywhere, None, cancel, self.apply)
        self.setLayout(column(heading, self.changes, left_out, self.problems, buttons, spacing=10, margins=20))
        for widget, is_needed in (
            (self.changes, changes),
            (self.apply, changes),
            (self.everywhere, any(sheet.sharers)),
            (left_out, problems),
            (self.problems, problems),
        ):
            widget.setHidden(not is_needed)
        self.apply.setDefault(True)
        self.changes.toggled.connect(self._count)
        self._count()
        self.resize(*((1000, 540) if changes else (700, 0)))

    def _note(self, index: int) -> str:
        if self._sheet.reading.changes[index].is_stale:
            return "You have changed this since the sheet went out"
        change, sharers = self._sheet.reading.changes[index], self._sheet.sharers[index]
        shared = f"Shared with {puzzles_of(sharers)}" if sharers else ""
        first = self._sheet.giveaways[index] or _small_difference(change.row.clue, change.clue)
        return "\n".join(filter(None, (first, shared)))

    def _count(self) -> None:
        self.apply.setText(f"Apply {counted(len(self.changes.ticked), 'change')}")
        self.apply.setEnabled(bool(self.changes.ticked))

    def _apply(self) -> None:
        session, sheet, chosen, everywhere = (
            self._session,
            self._sheet,
            self.changes.ticked,
            self.everywhere.isChecked(),
        )
        count = len(sheet.new_clues(chosen, everywhere))
        project = session.project

        def done(changed: Project) -> None:
            session.apply("the proofreader's changes", changed)
            session.notify(f"Changed {counted(count, 'clue')}. Undo takes them all back.")

        self.accept()
        session.work_through(
            ROWS_PER_CHANGE * count, "Changing the clues", lambda: sheet.applied(project, chosen, everywhere), done
        )
