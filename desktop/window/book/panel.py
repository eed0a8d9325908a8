"""Every setting of the book's interior, in four groups."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QTabWidget, QWidget

from desktop.core.presets import preset_of
from desktop.window.settings.controls import SelectOnFocus
from desktop.window.settings.form import SettingsForm
from desktop.window.settings.preset_menu import fill_preset_menu
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.basics import button, column, frame, label, row, scrolling
from generator.kinds.kind import PRINTED_BY_SOME
from model.settings.book import BookSettings
from model.settings.fields import fields_of
from model.stock_title import is_stock_title

GROUPS: dict[str, Sequence[str | tuple[str, ...]]] = {
    "Title": (
        "title",
        "subtitle",
        "author",
        ("series", "volume"),
        ("isbn", "hardcover_isbn", "year"),
        "copyright_text",
    ),
    "Design": (
        ("trim_size", "hardcover_trim", "paper"),
        ("look", "clue_size"),
        "large_print",
        ("readers", "puzzles_per_page"),
        "blocks",
        "binding",
        "running_heads",
        "heading_font",
        "worksheet",
    ),
    "Solving": (
        "solutions_at_end",
        "solutions_per_page",
        "answer_lengths",
        "newspaper_lengths",
        "word_bank",
        "picture_clues",
        "show_levels",
        "search_clues",
        "given_letters",
    ),
    "Extra pages": (
        "contents",
        "dividers",
        "instructions",
        "title_pages",
        "series_page",
        "series_titles",
        "review_request",
        "front_matter",
        "back_matter",
    ),
}
SELF_EVIDENT = (
    "title",
    "series",
    "volume",
    "binding",
    "hardcover_trim",
    "hardcover_isbn",
    "subtitle",
    "author",
    "isbn",
    "year",
    "trim_size",
    "paper",
    "look",
    "clue_size",
    "readers",
    "puzzles_per_page",
    "blocks",
)
EXPLAINED = [name for name in fields_of(BookSettings) if name not in SELF_EVIDENT]


def _groups() -> dict[str, Sequence[str | tuple[str, ...]]]:
    """A setting that only some kinds print joins Solving by itself, so that a new kind needs no edit here."""
    lines = [(line,) if isinstance(line, str) else line for names in GROUPS.values() for line in names]
    of_kinds = PRINTED_BY_SOME.difference(*lines)
    return GROUPS | {"Solving": [*GROUPS["Solving"], *(name for name in fields_of(BookSettings) if name in of_kinds)]}


class BookPanel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        theme.styled(self, "side")
        self.setFixedWidth(360)
        self._session = session
        self.tabs = QTabWidget()
        for part in (self.tabs, self.tabs.tabBar()):
            part.setAccessibleName("Groups of settings")
        self.controls: dict[str, QWidget] = {}
        self.presets = button("", role="menu")
        self.presets.setAccessibleName("Apply a preset")
        self.presets.setMenu(menu := QMenu(self))
        fill_preset_menu(menu, session)
        heading = row(label("Your book", "title"), None, self.presets, margins=(20, 14, 20, 0))
        self.setLayout(column(heading, self.tabs, spacing=6))
        session.changed.connect(self._name_preset)

    def showEvent(self, event: QShowEvent) -> None:
        self._name_preset()

    def add_groups(self) -> Iterator[None]:
        """Builds the tabs, with a pause after each, since all at once would stall the window."""
        for title, names in _groups().items():
            form = SettingsForm(self._session, "book", names, EXPLAINED)
            self.controls.update(form.controls)
            extra = []
            if isinstance(title_box := form.controls.get("title"), QLineEdit):
                SelectOnFocus(title_box, self._has_stock_title)
                extra.append(self._language_part())
            self.tabs.addTab(scrolling(column(form, *extra, None, margins=(20, 16, 20, 16))), title)
            yield

    def _has_stock_title(self) -> bool:
        return is_stock_title(self._session.project.book.title, self._session.project)

    def _language_part(self) -> QFrame:
        form = SettingsForm(self._session, "settings", ["language"])
        self.language = form.controls["language"]
        self.reword = button("Reword…", self._reword, "link")
        self.reword.setToolTip("Change or translate any phrase that Gridpress prints")
        both = row(form, column(None, self.reword, margins=(0, 0, 0, 3)), spacing=4, margins=(0, 4, 0, 0))
        both.setStretch(0, 1)
        return frame(both)

    def _reword(self) -> None:
        from desktop.window.book.wording_dialog import WordingDialog

        WordingDialog(self._session, self).open()

    def _name_preset(self) -> None:
        if self.isVisible():
            preset = preset_of(self._session.project)
            self.presets.setText(f"Preset: {preset.name}" if preset else "Presets")
