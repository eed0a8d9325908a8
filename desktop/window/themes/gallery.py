"""The library's themes as cards to search through and tick."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from random import Random

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QListView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop.window.themes.pictures import Index
from desktop.window.widgets import theme as colours
from desktop.window.widgets.basics import Banner, button, column, frame, label, row
from desktop.window.widgets.choices import choice_box
from desktop.window.widgets.pixmaps import pixmap_of
from model.language.conventions import conventions_of, is_english
from model.library import Audience, LibraryTheme, library_languages, themes_in, themes_matching
from model.text.phrasing import counted

CARD, PICTURE = QSize(142, 122), 52
BOOKFUL = 50  # themes; the usual length of a themed book
THIN_BOOK = 15  # themes; with their solutions they just fill the 24 pages that KDP asks for
ALL = "All themes"


def _shortage(found: int) -> str:
    if not found:
        return "The library has no theme like that."
    return f"The library has {counted(found, 'theme')} like that, too few for a book." if found < THIN_BOOK else ""


class _Themes(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.shown: Sequence[LibraryTheme] = ()
        self.chosen: dict[LibraryTheme, None] = {}  # in the order of choosing

    def show(self, themes: Sequence[LibraryTheme]) -> None:
        self.beginResetModel()
        self.shown = themes
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        theme = self.shown[index.row()]
        if role == Qt.ItemDataRole.CheckStateRole:
            return Qt.CheckState.Checked if theme in self.chosen else Qt.CheckState.Unchecked
        return theme.name if role == Qt.ItemDataRole.DisplayRole else None


class _Card(QStyledItemDelegate):
    def __init__(self, themes: _Themes) -> None:
        super().__init__(themes)
        self._themes = themes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return CARD

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, card = self._themes.shown[index.row()], option.rect.adjusted(4, 4, -4, -4)
        is_chosen = theme in self._themes.chosen
        is_pointed_at = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colours.colour("accent" if is_chosen or is_pointed_at else "border"), 1 + is_chosen))
        painter.setBrush(colours.colour("accent_soft" if is_chosen else "surface"))
        painter.drawRoundedRect(card, 8, 8)
        painter.drawPixmap(card.center().x() - PICTURE // 2, card.top() + 12, pixmap_of(theme.picture, PICTURE))
        if is_chosen:
            colours.icon("check-circle-fill", "link").paint(painter, QRect(card.right() - 25, card.top() + 6, 20, 20))
        painter.setPen(colours.colour("text"))
        name = card.adjusted(6, PICTURE + 16, -6, -4)
        painter.drawText(name, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, theme.name)
        painter.restore()


class _Cards(QListView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class Gallery(QDialog):
    """Ends with `chosen` themes, or with `topic` set if the user would rather ask a chat assistant."""

    def __init__(self, parent: QWidget, language: str, readers: Audience = "adults") -> None:
        super().__init__(parent)
        self.setWindowTitle("Pick themes")
        self.topic: str | None = None
        self.topic_language, self._readers = language, readers  # the book's, until the user chooses another
        self._themes, self._languages = _Themes(), library_languages()
        self.search = QLineEdit(clearButtonEnabled=True, placeholderText="Search, such as “birds” or “Christmas”")
        self.search.setAccessibleName("Search the themes")
        self.language = choice_box("Language of the themes")
        self.language.addItems(["English" if is_english(c) else conventions_of(c).name for c in self._languages])
        self.language.setCurrentIndex(self._languages.index(language) if language in self._languages else 0)
        self.collections, self.cards = QListWidget(), _Cards()
        self.collections.setAccessibleName("Collections")
        self.collections.setFixedWidth(210)
        self.collections.setStyleSheet("QListWidget::item { padding: 4px 6px; }")
        self._set_up_cards()
        self._name, self._intro, self._words = label(role="heading"), label(wrap=True), label(role="small", wrap=True)
        self.nothing = Banner(button("Ask a chat assistant…", self._ask, "link"))
        self.all_shown, self.bookful = (
            button("", self._choose_shown),
            button(f"Choose {BOOKFUL} for me", self._fill_book),
        )
        self.clear = button("Clear", lambda: self._choose(()), "quiet")
        self.add = button("", self.accept, "primary")
        self.add.setDefault(True)
        self._lay_out()
        self.search.textChanged.connect(self._search)
        self.language.currentIndexChanged.connect(self._change_language)
        self.collections.currentRowChanged.connect(self._show_cards)
        self._show_language()

    @property
    def chosen(self) -> list[LibraryTheme]:
        return list(self._themes.chosen)

    def _set_up_cards(self) -> None:
        cards = self.cards
        cards.setAccessibleName("Themes; Space ticks one")
        cards.setModel(self._themes)
        cards.setItemDelegate(_Card(self._themes))
        cards.setViewMode(QListView.ViewMode.IconMode)
        cards.setResizeMode(QListView.ResizeMode.Adjust)
        cards.setMovement(QListView.Movement.Static)
        cards.setUniformItemSizes(True)
        cards.setMouseTracking(True)
        cards.clicked.connect(self._toggle)
        cards.entered.connect(self._describe)
        cards.selectionModel().currentChanged.connect(self._describe)

    def _lay_out(self) -> None:
        about = frame(column(self._name, self._intro, self._words, None, spacing=3, margins=(4, 4, 4, 0)))
        about.setFixedHeight(126)
        remark = label("Each makes one puzzle. You can change every word and clue afterwards.", "muted")
        top = row(column(label("Pick themes", "title"), remark, spacing=2), None, self.search, self.language)
        self.search.setMinimumWidth(280)
        self.language.setMinimumWidth(130)
        middle = row(self.collections, column(self.nothing, self.cards, about), spacing=12)
        ask = button("Another topic? Ask a chat assistant…", self._ask, "link")
        foot = row(self.bookful, self.all_shown, self.clear, ask, None, button("Cancel", self.reject), self.add)
        self.setLayout(column(top, middle, foot, spacing=12, margins=20))
        self.resize(QSize(1140, 740).boundedTo(self.screen().availableSize() * 0.92))

    def _library(self) -> Sequence[LibraryTheme]:
        """The themes for the book's readers come first."""
        themes = themes_in(self._languages[self.language.currentIndex()])
        return sorted(themes, key=lambda theme: theme.audience != self._readers)

    def _change_language(self, index: int) -> None:
        self.topic_language = self._languages[index]
        self._show_language()

    def _show_language(self) -> None:
        self._themes.chosen = {}  # a book has one language
        self.collections.clear()
        self.collections.addItems([ALL, *dict.fromkeys(theme.collection for theme in self._library())])
        self.collections.setCurrentRow(0)

    def _search(self) -> None:
        self.collections.setCurrentRow(0)
        self._show_cards()

    def _show_cards(self) -> None:
        name = self.collections.currentItem().text() if self.collections.currentRow() > 0 else None
        themes = (theme for theme in self._library() if name in (None, theme.collection))
        self._themes.show(themes_matching(self.search.text(), themes))
        self.nothing.say(_shortage(len(self._themes.shown)) if self.search.text().strip() else "")
        self._describe(self._themes.index(0))
        self._choose(self.chosen)

    def _describe(self, index: QModelIndex) -> None:
        theme = self._themes.shown[index.row()] if index.isValid() else None
        self._name.setText(f"{theme.name} · {counted(len(theme.word_list), 'word')}" if theme else "")
        self._intro.setText(theme.intro if theme else "")
        self._words.setText(", ".join(theme.word_list) if theme else "")

    def _toggle(self, index: QModelIndex) -> None:
        theme, chosen = self._themes.shown[index.row()], self.chosen
        self._choose([each for each in chosen if each != theme] if theme in chosen else [*chosen, theme])

    def _choose_shown(self) -> None:
        self._choose([*self.chosen, *self._themes.shown])

    def _fill_book(self) -> None:
        """Tops the choice up with a spread of the collections shown, keeping children's themes out of adults' books."""
        shown = [theme for theme in self._themes.shown if theme not in self._themes.chosen]
        on_offer = {theme.audience for theme in shown}
        audiences = {theme.audience for theme in self.chosen} or on_offer & {self._readers} or on_offer
        suited = [theme for theme in shown if theme.audience in audiences]
        groups = [list(group) for _, group in groupby(suited, lambda theme: theme.collection)]
        turns = zip_longest(*(Random().sample(group, len(group)) for group in groups))
        spread = [theme for turn in turns for theme in turn if theme]
        self._choose([*self.chosen, *spread[: max(0, BOOKFUL - len(self.chosen))]])

    def _choose(self, themes: Sequence[LibraryTheme]) -> None:
        self._themes.chosen = dict.fromkeys(themes)
        count, shown = len(self._themes.chosen), len(self._themes.shown)
        self.add.setText(f"Add {counted(count, 'theme')}" if count else "Add themes")
        self.all_shown.setText(f"Choose these {shown}")
        self.add.setEnabled(count > 0)
        self.clear.setEnabled(count > 0)
        self.bookful.setEnabled(count < BOOKFUL <= count + shown)
        self.all_shown.setVisible(1 < shown < len(self._library()) or 1 < shown <= BOOKFUL)
        self.cards.viewport().update()

    def _ask(self) -> None:
        self.topic = self.search.text()
        self.accept()
