"""The Book step: the settings, and a live preview that turns to the page that a change affects."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from desktop.window.book.pager import Pager
from desktop.window.book.panel import BookPanel
from desktop.window.book.preview import Preview, make_preview
from desktop.window.settings.wording import words_for
from desktop.window.state.background import Latest
from desktop.window.state.session import Session
from desktop.window.widgets.basics import Banner, ElidedLabel, button, column, frame, label, row
from desktop.window.widgets.no_puzzles import NoPuzzles
from desktop.window.widgets.page_viewer import PageViewer
from model.phrasing import counted
from model.project import Project
from model.settings.book import BookSettings
from pdf.kdp import INCH

PAUSE_MS = 150
FRONT_PAGES = {
    **dict.fromkeys(("title", "subtitle", "author", "title_pages", "front_matter"), 1),
    **dict.fromkeys(("year", "isbn", "copyright_text"), 2),
    **dict.fromkeys(("instructions", "contents"), 3),
}
SEEN_IN_SOLUTIONS = {"solutions_at_end", "solutions_per_page"}
SEEN_IN_PUZZLES = {
    "clue_size",
    "blocks",
    "answer_lengths",
    "word_bank",
    "given_letters",
    "search_clues",
    "worksheet",
    "picture_clues",
    "puzzles_per_page",
    "show_levels",
}


class BookView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.preview: Preview | None = None
        self._requested: Project | None = None
        self._previewed = session.project.book
        self._wanted_page = 0
        self.panel, self.viewer = BookPanel(session), PageViewer("Preview of the book’s pages", facing=True)
        self.pager = Pager(self.viewer)
        self.page_count, self.facts = label(role="heading"), ElidedLabel("muted")
        self.guides = QCheckBox("Margin guides")
        self.guides.setChecked(True)
        self.guides.setToolTip("Show the margins that everything stays within. They are never printed.")
        self.update_button = button("Update now", session.update_puzzles, "link")
        self.outdated, self.notes = Banner(self.update_button), Banner(closable=True)
        self._lay_out()
        self._maker = Latest(self, self._show_preview, self._show_refusal)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._refresh)
        self.guides.toggled.connect(self.viewer.set_guides_shown)
        session.changed.connect(self._pause.start)
        session.show_page.connect(self._show_page)

    def _lay_out(self) -> None:
        advice = "Make the puzzles, and the book appears here just as it will print."
        self._empty = NoPuzzles(self._session, "book-open", "No pages yet", advice)
        top = row(self.page_count, self.facts, self.guides, spacing=12, margins=(20, 12, 20, 0))
        top.setStretch(1, 1)
        banners = column(self.outdated, self.notes, spacing=6, margins=(20, 6, 20, 0))
        self._pages = frame(column(top, banners, self.viewer, self.pager, spacing=0), "canvas")
        self._stack = QStackedWidget()
        self._stack.addWidget(self._pages)
        self._stack.addWidget(self._empty)
        self.setLayout(row(self.panel, self._stack, spacing=0))

    @property
    def up_to_date(self) -> bool:
        return self._requested is self._session.project and not self._maker.pending

    def showEvent(self, event: QShowEvent) -> None:
        if self.preview is None:  # what stopped it may have passed
            self._requested = None
        self._refresh()

    def _refresh(self) -> None:
        project = self._session.project
        if not self.isVisible() or project is self._requested:
            return
        self._requested = project
        self._stack.setCurrentWidget(self._pages if project.puzzles else self._empty)
        if project.puzzles:
            self.facts.setText("Setting the pages…")
            self._maker.request(make_preview, project)
        else:
            self._maker.cancel()
            self._clear()

    def _clear(self) -> None:
        self.preview = None
        self.viewer.clear()
        self.page_count.clear()
        self.outdated.say("")
        self.notes.say("")

    def _show_refusal(self, reason: str) -> None:
        """The old pages go, so that they are not taken for the result of the new settings."""
        self._clear()
        self.facts.setText("The pages cannot be set like this.")
        self.notes.say(reason, "fault")

    def _show_preview(self, preview: Preview) -> None:
        assert self._requested
        book, pages = self._requested.book, len(preview.margins)
        self.viewer.page = self._wanted_page or self._page_to_show(preview, book)
        self.preview, self._previewed, self._wanted_page = preview, book, 0
        self.viewer.facing, self.viewer.cream = not book.worksheet, book.paper == "cream" and not book.worksheet
        self.pager.set_landmarks(preview.puzzle_pages, preview.solution_pages)
        self.viewer.show_pdf(preview.pdf, pages, [[area] for area in preview.margins])
        self.page_count.setText(counted(pages, "page"))
        sizes = f"{preview.cell / INCH:.2f} in squares  ·  {preview.clue_size:g} pt clues"
        self.facts.setText(f"{words_for('trim_size', book.trim_size)}  ·  {sizes}")
        if (notes := "\n".join(preview.notes)) != self.notes.text():  # once dismissed, the same notes stay away
            self.notes.say(notes)
        changed = f"Words have changed in {counted(preview.outdated, 'puzzle')}. Exporting brings the grids up to date."
        self.outdated.say(changed if preview.outdated else "", "warning")

    def _page_to_show(self, preview: Preview, book: BookSettings) -> int:
        changed = {name for name in book.__struct_fields__ if getattr(book, name) != getattr(self._previewed, name)}
        if self.preview is None:  # the first, or the first after a refusal
            return 1 if "front_matter" in changed and book.front_matter else preview.puzzle_pages[0]
        if changed & SEEN_IN_PUZZLES:
            seen = (index for index, page in enumerate(self.preview.puzzle_pages) if page in self.viewer.pages_in_view)
            return preview.puzzle_pages[min(next(seen, 0), len(preview.puzzle_pages) - 1)]
        if changed & SEEN_IN_SOLUTIONS:
            return preview.solution_pages[0]
        if "back_matter" in changed:
            return len(preview.margins)
        return min((FRONT_PAGES[name] for name in changed & FRONT_PAGES.keys()), default=self.viewer.page)

    def _show_page(self, number: int) -> None:
        if self.up_to_date:
            self.viewer.go_to(number)
        else:
            self._wanted_page = number
