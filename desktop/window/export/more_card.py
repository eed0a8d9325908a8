"""The other things that a book can become: a hardcover, a listing kit and a poster."""

from PySide6.QtWidgets import QWidget

from desktop.window.poster.panel import choose_poster
from desktop.window.settings.form import SettingsForm
from desktop.window.state.session import Session
from desktop.window.widgets.basics import button, column, frame, label
from desktop.window.widgets.fold import Fold


class MoreCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.form = SettingsForm(session, "book", [("binding", "hardcover_trim"), "hardcover_isbn"])
        self.kit_button = button("Save the listing kit…", icon="storefront")
        self.poster_button = button("Make a poster", lambda: choose_poster(session, True), icon="gift")
        kit = label("A description, seven keywords, and pictures of the cover and pages.", "small", wrap=True)
        poster = label("One puzzle as a gift, with a message and a photograph.", "small", wrap=True)
        self._kit = frame(column(self.kit_button, kit, spacing=4), "clear")
        parts = (self.form, self._kit, column(self.poster_button, poster, spacing=4))
        self.fold = Fold("Hardcover, listing kit and poster", *parts)
        self.setLayout(column(frame(column(self.fold, margins=(16, 8, 16, 8)), "card")))
        session.changed.connect(self._follow_change)
        self._follow_change()

    def _follow_change(self) -> None:
        is_worksheet = self._session.project.book.worksheet
        for widget in (self.form, self._kit):
            widget.setHidden(is_worksheet)
        self.fold.button.setText("Poster" if is_worksheet else "Hardcover, listing kit and poster")
