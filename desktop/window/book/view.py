"""The Book step: the settings, and a live preview that turns to the page that a change affects."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from desktop.core.export.publish import load_libraries
from desktop.core.setting_words import words_for
from desktop.window.book.pager import Pager
from desktop.window.book.panel import BookPanel
from desktop.window.book.preview import Focus, Preview, PreviewRequest, make_preview
from desktop.window.poster.panel import PosterPanel
from desktop.window.state.background import WORK, BackgroundTask
from desktop.window.state.session import Session
from desktop.window.widgets.basics import Banner, ElidedLabel, button, column, frame, label, row
from desktop.window.widgets.no_puzzles import NoPuzzles
from desktop.window.widgets.page_viewer import PageViewer
from model.project import Project
from model.settings.book import BookSettings
from model.text.phrasing import counted, numbered
from pdf.kdp import INCH, trim_of

PAGES_AHEAD = 4  # painted on each side of the pages in view, so that the next turns need not wait
LAST_PAGE = 10**6
FRONT_PAGES = {
    **dict.fromkeys(("title", "subtitle", "author", "series", "volume", "title_pages", "front_matter"), 1),
    **dict.fromkeys(("year", "isbn", "hardcover_isbn", "copyright_text"), 2),
    **dict.fromkeys(("instructions", "contents"), 3),
}
SEEN_IN_SOLUTIONS = {"solutions_at_end", "solutions_per_page"}
SEEN_IN_PUZZLES = {
    "clue_size",
    "blocks",
    "answer_lengths",
    "newspaper_lengths",
    "word_bank",
    "given_letters",
    "search_clues",
    "worksheet",
    "picture_clues",
    "puzzles_per_page",
    "show_levels",
}


class BookView(QWidget):
    def __init__(self, session: Session, panel: BookPanel) -> None:
        super().__init__()
        self._session = session
        self.preview: Preview | None = None
        self._requested: Project | None = None
        self._previewed = session.project.book
        self._wanted_page = 0
        self._is_led = False  # the request under way turns to a page of its own choosing
        self._turning = False  # the request under way is only for more pages of the book that is shown
        self.panel, self.viewer = panel, PageViewer("Preview of the book’s pages", facing=True)
        self.pager = Pager(self.viewer)
        self.page_count, self.facts = label(role="heading"), ElidedLabel("muted")
        self.guides = QCheckBox("Margin guides")
        self.guides.setChecked(True)
        self.guides.setToolTip("Show the margins that everything stays within. They are never printed.")
        self.update_button = button("Update now", session.update_puzzles, "link")
        self.outdated, self.notes = Banner(self.update_button), Banner(closable=True)
        self.unfinished = Banner(button("Go to it", self._go_to_unfinished, "link"))
        self._lay_out()
        self._maker = BackgroundTask(self, self._show_preview, self._show_refusal)
        self._pause = QTimer(self, singleShot=True)  # lets the several changes of one action arrive together
        self._pause.timeout.connect(self._refresh)
        self.guides.toggled.connect(self.viewer.set_guides_shown)
        self.viewer.pages_wanted.connect(self._fetch_pages)
        session.changed.connect(self._pause.start)
        session.show_page.connect(self._show_page)

    def _lay_out(self) -> None:
        advice = "Make the puzzles, and the book appears here just as it will print."
        self._empty = NoPuzzles(self._session, "book-open", "No pages yet", advice)
        top = row(self.page_count, self.facts, self.guides, spacing=12, margins=(20, 12, 20, 0))
        top.setStretch(1, 1)
        banners = column(self.outdated, self.unfinished, self.notes, spacing=6, margins=(20, 6, 20, 0))
        self._pages = frame(column(top, banners, self.viewer, self.pager, spacing=0), "canvas")
        self._stack = QStackedWidget()
        self._stack.addWidget(self._pages)
        self._stack.addWidget(self._empty)
        self.poster = PosterPanel(self._session)
        self.poster.hide()
        self.setLayout(row(self.panel, self._stack, self.poster, spacing=0))

    @property
    def up_to_date(self) -> bool:
        is_only_ahead = self._turning and self.viewer.holds()
        return self._requested is self._session.project and (is_only_ahead or not self._maker.pending)

    def showEvent(self, event: QShowEvent) -> None:
        if self.preview is None:  # what stopped it may have passed
            self._requested = None
        self._refresh()

    def _refresh(self) -> None:
        project = self._session.project
        if not self.isVisible() or project is self._requested:
            return
        self._requested = project
        is_poster = project.poster.is_chosen
        for widget in (self.panel, self._stack, self.poster):
            widget.setVisible((widget is self.poster) == is_poster)
        if is_poster:
            return
        self._stack.setCurrentWidget(self._pages if project.puzzles else self._empty)
        if project.puzzles:
            self.facts.setText("Setting the pages…")
            focus = Focus(self._wanted_page) if self._wanted_page else self._affected(project.book)
            self._turning, self._is_led = False, focus is not None
            printed = project.without_unused_rows()
            self._maker.request(make_preview, PreviewRequest(printed, focus or Focus(self.viewer.page)))
        else:
            self._maker.cancel()
            self._clear()

    def _fetch_pages(self) -> None:
        """A new layout that is on its way is not dropped for this; the viewer asks again once that has come."""
        if self._requested and (self._turning or not self._maker.pending):
            self._turning = True
            focus = Focus(self.viewer.page, reach=PAGES_AHEAD)
            self._maker.request(make_preview, PreviewRequest(self._requested.without_unused_rows(), focus))

    def _clear(self) -> None:
        self.preview = None
        self.viewer.clear()
        self.page_count.clear()
        self.outdated.say("")
        self.unfinished.say("")
        self.notes.say("")

    def _show_refusal(self, reason: str) -> None:
        """The old pages go, so that they are not taken for the result of the new settings."""
        self._clear()
        self.facts.setText("The pages cannot be set like this.")
        self.notes.say(reason, "fault")

    def _show_preview(self, preview: Preview) -> None:
        assert self._requested
        book, pages = self._requested.book, len(preview.margins)
        if self.preview is None:  # Export comes next
            WORK.submit(load_libraries, None, lambda: True)
        if not self._turning:
            self.viewer.page = self._wanted_page or (preview.page if self._is_led else self.viewer.page)
        self.preview, self._previewed, self._wanted_page = preview, book, 0
        self.viewer.facing, self.viewer.cream = not book.worksheet, book.paper == "cream" and not book.worksheet
        self.pager.set_landmarks(preview.puzzle_pages, preview.solution_pages)
        self.viewer.show_pdf(preview.pdf, pages, [[area] for area in preview.margins], preview.painted)
        self.page_count.setText(counted(pages, "page"))
        sizes = f"{preview.cell / INCH:.2f} in squares  ·  {preview.clue_size:g} pt text"
        page = words_for("hardcover_trim" if book.is_hardcover else "trim_size", trim_of(book).name)
        self.facts.setText(f"{page}  ·  {sizes}")
        if (notes := "\n".join(preview.notes)) != self.notes.text():  # once dismissed, the same notes stay away
            self.notes.say(notes)
        changed = f"Words have changed in {counted(preview.outdated, 'puzzle')}. Exporting brings the grids up to date."
        self.outdated.say(changed if preview.outdated else "", "warning")
        which = numbered("puzzle", [index + 1 for index in preview.unfinished])
        self.unfinished.say(f"Finish {which} before you export the book." if preview.unfinished else "", "warning")

    def _go_to_unfinished(self) -> None:
        if self.preview and self.preview.unfinished:
            self._session.show_puzzle.emit(self.preview.unfinished[0])

    def _affected(self, book: BookSettings) -> Focus | None:
        """Where the changes since the last preview show. None if that is anywhere."""
        changed = {name for name in book.__struct_fields__ if getattr(book, name) != getattr(self._previewed, name)}
        if self.preview is None:  # the first, or the first after a refusal
            return Focus(1) if "front_matter" in changed and book.front_matter else Focus(puzzle=0)
        if changed & SEEN_IN_PUZZLES:
            in_view = self.viewer.pages_in_view
            return Focus(puzzle=next((i for i, page in enumerate(self.preview.puzzle_pages) if page in in_view), 0))
        if changed & SEEN_IN_SOLUTIONS:
            return Focus()
        if "back_matter" in changed:
            return Focus(LAST_PAGE)
        pages = [FRONT_PAGES[name] for name in changed & FRONT_PAGES.keys()]
        return Focus(min(pages)) if pages else None

    def _show_page(self, number: int) -> None:
        if self._requested is self._session.project and (self._turning or not self._maker.pending):
            self.viewer.go_to(number)
        else:
            self._wanted_page = number
