"""The poster's settings beside its live preview."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.core.export.extras import poster_pdf, usual_poster_title
from desktop.window.settings.form import SettingsForm
from desktop.window.state.background import BackgroundTask
from desktop.window.state.session import Session
from desktop.window.widgets.basics import Banner, button, column, frame, label, row, scrolling
from desktop.window.widgets.page_viewer import PageViewer
from model.project import Project

SETTINGS_WIDTH = 360
SETTINGS = (
    "title",
    "message",
    ("style", "colour"),
    "photo",
    ("size", "puzzle"),
    "solution",
)


def choose_poster(session: Session, chosen: bool) -> None:
    """Show the poster in place of the book, or go back to the book."""
    project = session.project
    session.apply("change between book and poster", replace(project, poster=replace(project.poster, is_chosen=chosen)))


class PosterPanel(QWidget):
    previewed = Signal()  # a preview, or the reason why there is none, has arrived

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._asked: Project | None = None
        self._previews = BackgroundTask(self, self._show_preview, self._show_refusal)
        self.viewer, self.refusal = PageViewer("Preview of the poster"), Banner()
        self.viewer.viewport().setLayout(column(None, self.refusal, None, margins=48))
        self.form = SettingsForm(session, "poster", SETTINGS)
        self.form.show_when("puzzle", lambda project: max(len(project.puzzles), project.poster.puzzle) > 1)
        self.back_button = button("Switch to a book", lambda: choose_poster(session, False), "link")
        heading = row(label("Your poster", "title"), None, self.back_button)
        settings = frame(column(scrolling(column(heading, self.form, None, spacing=14, margins=20))), "side")
        settings.setFixedWidth(SETTINGS_WIDTH)
        self.setLayout(row(settings, frame(column(self.viewer), "canvas"), spacing=0))
        session.changed.connect(self._refresh)

    @property
    def pending(self) -> bool:
        return self._previews.pending

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        project = self._session.project
        if self.isVisible() and project is not self._asked:
            self._asked = project
            self.form.controls["title"].setProperty("placeholderText", usual_poster_title(project))
            self._previews.request(poster_pdf, project.without_unused_rows())

    def _show_preview(self, pdf: bytes) -> None:
        self.refusal.say("")
        self.viewer.show_pdf(pdf)
        self.previewed.emit()

    def _show_refusal(self, message: str) -> None:
        self._asked = None  # what stopped it may pass
        self.refusal.say(message, "fault" if self._session.project.puzzles else "info")
        self.viewer.clear()
        self.previewed.emit()
