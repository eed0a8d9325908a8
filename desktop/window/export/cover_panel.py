"""The cover's settings beside its live preview."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.core.export.cover_preview import CoverPreview, preview_cover
from desktop.window.settings.form import SettingsForm
from desktop.window.state.background import BackgroundTask
from desktop.window.state.session import Session
from desktop.window.widgets.basics import Banner, button, column, frame, label, row, rule, scrolling
from desktop.window.widgets.fold import Fold
from desktop.window.widgets.page_viewer import PageViewer
from model.project import Project

SETTINGS_WIDTH = 250


class CoverPanel(QWidget):
    previewed = Signal()  # a preview, or the reason why there is none, has arrived
    template_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.refusal = Banner()
        self.viewer, self.caption = PageViewer("Cover preview"), label(role="small", wrap=True)
        self.form = SettingsForm(session, "cover", ["template", "colours", "picture", "back_text"], ["picture"])
        self.form.controls["back_text"].setFixedHeight(90)
        self.guides = QCheckBox("Guide lines")
        self.guides.setToolTip("Show where the cover is trimmed and folded, and its safe area. They are never printed.")
        self.guides.setChecked(True)
        self.guides.toggled.connect(self.viewer.set_guides_shown)
        self._previews = BackgroundTask(self, self._show_preview, self._show_refusal)
        self._asked: tuple[Project, int] | None = None
        self._guess: CoverPreview | None = None  # what was last asked for, if that was without a page count
        note = label("The title, author and ISBN come from the Book step.", "small", wrap=True)
        self.colours = SettingsForm(session, "cover", ["background", "accent"])
        self.art = SettingsForm(session, "cover", ["art", "art_lettering"], ["art"])
        self.template_button = button("Save a template…", self.template_asked.emit, icon="download-simple")
        advice = label("It has this cover's exact size. Design on it in Canva or any program.", "small", wrap=True)
        self.folds = (
            Fold("Your own colours", self.colours),
            Fold("Your own art", self.template_button, advice, self.art),
        )
        self.declaration = ""  # for KDP's question about AI; empty while there is no cover
        parts = (label("Cover", "heading"), self.form, column(*self.folds, spacing=2), note, None)
        settings = frame(column(scrolling(column(*parts, spacing=12, margins=16))), "panel")
        settings.setFixedWidth(SETTINGS_WIDTH)
        foot = row(self.caption, self.guides, spacing=16, margins=(16, 8, 16, 8))
        foot.setStretch(0, 1)
        preview = column(self.viewer, frame(foot, "panel"), spacing=0)
        preview.setStretch(0, 1)
        self.viewer.viewport().setLayout(column(None, self.refusal, None, margins=48))
        self.setLayout(row(preview, rule(upright=True), settings, spacing=0))

    @property
    def pending(self) -> bool:
        return self._previews.pending

    def show_cover(self, project: Project, pages: int) -> None:
        """`pages` is 0 while the count is unknown. If it was then guessed rightly, the cover is not drawn again."""
        asked, guess = self._asked, self._guess
        if (project, pages) == asked:
            return
        self._asked, self._guess = (project, pages), None
        if guess and guess.pages == pages and asked == (project, 0):
            self.caption.setText(guess.caption)
        else:
            self._previews.request(preview_cover, (project.without_unused_rows(), pages))

    def _show_preview(self, preview: CoverPreview) -> None:
        self.refusal.say("")
        self.viewer.show_pdf(preview.pdf, guides=[preview.guides])
        self._guess = preview if self._asked and not self._asked[1] else None
        self.caption.setText("" if self._guess else preview.caption)
        self.declaration = preview.declaration
        self.previewed.emit()

    def _show_refusal(self, message: str) -> None:
        self._asked = None  # what stopped it may pass
        self.refusal.say(message, "fault")
        self.viewer.clear()
        self.caption.clear()
        self.declaration = ""
        self.previewed.emit()
