"""Beside the word table: the book's themes, with their counts, and the name, intro and picture of the chosen one."""

from msgspec.structs import replace
from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QLineEdit, QListView, QPlainTextEdit, QWidget

from desktop.core.themes import theme_counts, with_theme, with_theme_renamed
from desktop.window.state.session import Session
from desktop.window.themes.pictures import Index, choose_picture
from desktop.window.widgets import theme as colours
from desktop.window.widgets.basics import button, column, label, row
from desktop.window.widgets.pixmaps import pixmap_of
from model.art.pictures import art_of
from model.errors import Refusal
from model.project import Project
from model.text.phrasing import counted
from model.theme import Theme, theme_key

WIDTH, SMALL_PICTURE, LARGE_PICTURE = 270, 26, 44


class _Themes(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.project = Project()
        self.counts: list[tuple[str, int]] = []

    def follow(self, project: Project) -> None:
        before, self.project = self.project, project
        counts = self.counts if project.entries is before.entries else list(theme_counts(project).items())
        if counts != self.counts:
            self.beginResetModel()
            self.counts = counts
            self.endResetModel()
        elif counts:
            self.dataChanged.emit(self.index(0), self.index(len(counts) - 1))

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.counts)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        name, count = self.counts[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            art = art_of(self.project, self.project.theme_named(name).picture)
            return QIcon(pixmap_of(art, SMALL_PICTURE)) if art else colours.icon("tag", "muted")
        return f"{name}  ({count:,})" if role == Qt.ItemDataRole.DisplayRole else None


class ThemesPanel(QWidget):
    chosen = Signal(str)  # the user has clicked a theme

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._themes, self._name = session, _Themes(), ""
        self.heading, self.list = label(role="heading"), QListView(uniformItemSizes=True)
        self.list.setAccessibleName("Themes")
        self.list.setModel(self._themes)
        self.list.setIconSize(QSize(SMALL_PICTURE, SMALL_PICTURE))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setStyleSheet("QListView::item { padding: 3px 4px; }")
        self.name, self.intro = QLineEdit(maxLength=100), QPlainTextEdit(tabChangesFocus=True)
        self.name.setAccessibleName("Theme's title")
        self.intro.setAccessibleName("Theme's intro")
        self.intro.setPlaceholderText("An intro or fun fact, printed above the puzzle")
        self.intro.setFixedHeight(112)
        self.picture = button("", self._choose_picture)
        self.picture.setAccessibleName("Theme's picture")
        self.picture.setToolTip("Choose the theme's picture")
        self.picture.setIconSize(QSize(LARGE_PICTURE, LARGE_PICTURE))
        self.picture.setFixedSize(LARGE_PICTURE + 16, LARGE_PICTURE + 16)
        self.picture.setStyleSheet("QPushButton { padding: 0; }")
        title = column(label("Title", "caption"), self.name, spacing=2)
        self.setLayout(column(self.heading, self.list, row(self.picture, title), self.intro))
        self.setFixedWidth(WIDTH)
        self.list.selectionModel().currentChanged.connect(self._select)
        self.list.clicked.connect(lambda: self.chosen.emit(self._name))
        self.name.editingFinished.connect(self._rename)
        self.intro.textChanged.connect(self._reword)
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self._themes.follow(self._session.project)
            keys = [theme_key(name) for name, _ in self._themes.counts]
            self.heading.setText(counted(len(keys), "theme"))
            place = keys.index(theme_key(self._name)) if theme_key(self._name) in keys else 0
            self.list.setCurrentIndex(self._themes.index(place))
            self._select(self.list.currentIndex())

    def _select(self, index: QModelIndex) -> None:
        if index.isValid():
            self._name = self._themes.counts[index.row()][0]
            theme = self._theme()
            art = art_of(self._session.project, theme.picture)
            self.picture.setIcon(QIcon(pixmap_of(art, LARGE_PICTURE)) if art else colours.icon("image", "muted"))
            self.name.setText(self._name)
            if self.intro.toPlainText().split() != theme.intro.split():
                self.intro.setPlainText(theme.intro)

    def _theme(self) -> Theme:
        return self._session.project.theme_named(self._name)

    def _rename(self) -> None:
        old, new = self._name, self.name.text()
        if new != old:
            try:
                project = with_theme_renamed(self._session.project, old, new)
                self._name = new
                self._session.apply("change of the theme's title", project)
            except Refusal as refusal:
                self.name.setText(old)
                self._session.refuse(refusal)

    def _reword(self) -> None:
        text = self.intro.toPlainText()
        if self._name and text.split() != self._theme().intro.split():
            try:
                project = with_theme(self._session.project, replace(self._theme(), intro=text))
                self._session.apply("change of the theme's intro", project, merge=("intro", self._name))
            except Refusal as refusal:
                self.intro.undo()
                self._session.notify(str(refusal))

    def _choose_picture(self) -> None:
        if choice := choose_picture(self, self._session.project, self._name):
            project, picture = choice
            self._session.apply(
                "change of the theme's picture", with_theme(project, replace(self._theme(), picture=picture))
            )
