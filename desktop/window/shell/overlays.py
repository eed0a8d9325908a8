"""What floats over the views: a job's progress, passing remarks, and the answer to a dragged file."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QShortcut
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import EmptyState, button, column, frame, label, row

LIFT = 44
WIDEST_REMARK = 620
READING_MS, MS_A_LETTER = 2200, 45
BEAT_MS = 30


class Overlay(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._behind = session, parent
        self.remark, self.job_label, self.count = label(wrap=True), label(role="strong"), label(role="muted")
        self.progress = QProgressBar(textVisible=False)
        self.cancel = button("Cancel", self._cancel)
        self.cancel.setToolTip("Stop, and leave the book as it was (Esc)")
        QShortcut(Qt.Key.Key_Escape, self.cancel, self._cancel)  # live only while the button shows
        work = column(row(self.job_label, None, self.count), self.progress, spacing=6)
        self._job = frame(row(work, self.cancel, spacing=16, margins=(18, 12, 12, 12)), "job")
        self._job.setFixedWidth(440)
        self._toast = frame(row(self.remark, margins=(16, 10, 16, 10)), "toast")
        self._timer, self._beat = QTimer(self, singleShot=True), QTimer(self, singleShot=True, interval=BEAT_MS)
        self._reported = (0, 0)
        self.setLayout(column(row(None, self._toast, None), row(None, self._job, None)))
        self._job.hide()
        self._end_remark()
        self._timer.timeout.connect(self._end_remark)
        session.notified.connect(self._say)
        session.busy_changed.connect(self._show_job)
        self._beat.timeout.connect(self._show_progress)
        session.progressed.connect(self._note_progress)
        parent.installEventFilter(self)

    def _say(self, text: str) -> None:
        if not text:
            return
        self.remark.setText(text)
        self.remark.ensurePolished()
        self.remark.setFixedWidth(min(self.remark.fontMetrics().horizontalAdvance(text) + 6, WIDEST_REMARK))
        self.remark.setFixedHeight(
            self.remark.fontMetrics()
            .boundingRect(0, 0, self.remark.width(), 0, Qt.TextFlag.TextWordWrap, text)
            .height()
            + 2
        )
        self._toast.show()
        self._timer.start(READING_MS + MS_A_LETTER * len(text))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.remark, text))
        self._settle()

    def _end_remark(self) -> None:
        self._toast.hide()
        self._settle()

    def _show_job(self, busy: bool) -> None:
        if busy:
            self._toast.hide()
            self.job_label.setText(f"{self._session.job_label}…")
            self.progress.setAccessibleName(self._session.job_label)
            self.cancel.setEnabled(True)
            self._reported = (0, 0)
            self._show_progress()
        self._job.setVisible(busy)
        self._settle()

    def _note_progress(self, done: int, total: int) -> None:
        """Record progress, to be shown a moment later. A burst of steps then costs only one repaint."""
        self._reported = (done, total)
        if not self._beat.isActive():
            self._beat.start()

    def _show_progress(self) -> None:
        done, total = self._reported
        counting = total > 1
        self.progress.setRange(0, total if counting and done else 0)  # a range of nothing keeps moving
        self.progress.setValue(done)
        self.count.setText(f"{done:,} of {total:,}" if counting else "")

    def _cancel(self) -> None:
        self.cancel.setEnabled(False)
        self._session.cancel()

    def _settle(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self._job.isHidden())
        self.setVisible(not (self._job.isHidden() and self._toast.isHidden()))
        for part in (self._toast, self):
            if layout := part.layout():
                layout.activate()
        self.resize(self.sizeHint())
        self.move((self._behind.width() - self.width()) // 2, self._behind.height() - self.height() - LIFT)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._settle()
        return False


class DropHint(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        theme.styled(self, "drop")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        hint = EmptyState("file-arrow-down", "Drop it here", "A word list, a Gridpress book, or a .puz or .ipuz file")
        self.setLayout(column(hint))
        self.hide()

    def cover(self) -> None:
        self.setGeometry(self.window().rect().adjusted(12, 12, -12, -12))
        self.raise_()
        self.show()
