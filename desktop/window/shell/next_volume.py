"""Asks the little that the next volume of a series needs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QSpinBox, QWidget

from desktop.core.volumes import next_number, volume_after
from desktop.window.shell.document import BOOK_FILTER
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import button, column, label, row
from generator.planning.outcome import Outcome
from model.settings.book import LAST_VOLUME, BookSettings
from model.settings.fields import fields_of
from model.text.phrasing import listed

WIDTH = 520
ABOUT = (
    "It opens in a new window with this book's design and settings, and keeps clear of the puzzles, themes, clues and "
    "long answers of this book and of the volumes before it."
)


class NextVolumeDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget, on_started: Callable[[Outcome], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Next volume")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._on_started, self._others = session, on_started, list[Path]()
        book = session.project.book
        self.series = QLineEdit(book.series, maxLength=fields_of(BookSettings)["series"].longest_text)
        self.series.setPlaceholderText("For the title page and KDP's form")
        self.volume = QSpinBox(minimum=1, maximum=LAST_VOLUME, value=next_number(session.project))
        self.number_this = QCheckBox()
        self.number_this.setChecked(True)
        self.volume.valueChanged.connect(self._show_own_number)
        self._show_own_number()
        self.series_page = QCheckBox("End with a page “Also in This Series”")
        self.series_page.setChecked(book.series_page or not session.project.earlier)
        self.review = QCheckBox("End with a request for a review")
        self.review.setChecked(book.review_request)
        self.add = button("Keep clear of other books too…", self._choose_others, "link", "plus")
        self.others = label(role="small", wrap=True)
        self.start = button("Start the volume", self._start, "primary")
        fields = row(spacing=12)
        for name, field in (("Series", self.series), ("Volume", self.volume)):
            field.setAccessibleName(name)
            fields.addLayout(column(label(name, "caption"), field, spacing=4), int(field is self.series))
        heading = (label("Next volume", "title"), label(ABOUT, "muted", wrap=True))
        choices = (fields, 4, self.number_this, self.series_page, self.review, row(self.add, None), self.others)
        self.setLayout(column(*heading, 6, *choices, row(None, button("Cancel", self.reject), self.start), margins=22))
        self.number_this.setHidden(bool(book.volume))
        self.setFixedWidth(WIDTH)
        self.start.setDefault(True)

    @property
    def _own_number(self) -> int:
        return self._session.project.book.volume or max(self.volume.value() - 1, 1)

    def _show_own_number(self) -> None:
        self.number_this.setText(f"Also mark the book that is open now as Volume {self._own_number}")

    def _choose_others(self) -> None:
        self._others = list(dict.fromkeys([*self._others, *dialogs.choose_files(self, "Other books", BOOK_FILTER)]))
        self.others.setText(listed([path.stem for path in self._others]))

    def _start(self) -> None:
        session, on_started = self._session, self._on_started
        book = replace(session.project.book, series=self.series.text().strip(), volume=self._own_number)
        if self.number_this.isChecked() and not session.project.book.volume:
            session.apply("numbering of the volume", replace(session.project, book=book))
            session.notify(f"This book is now Volume {book.volume}. Save it, and export it again to print the number.")
        book = replace(book, series_page=self.series_page.isChecked(), review_request=self.review.isChecked())
        start = partial(volume_after, replace(session.project, book=book), self.volume.value())
        others = self._others
        self.accept()
        session.run("Starting the next volume", lambda workers, progress: workers.call(start, others), on_started)
