"""The dialog in which to choose a picture for a theme or a word."""

from collections import Counter

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListView, QWidget

from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import button, column, label, row
from desktop.window.widgets.pixmaps import pixmap_of
from model.art.drawings import NamedDrawing, named_drawings
from model.art.images import upright_size
from model.art.pictures import picture_key, with_pictures
from model.errors import Refusal
from model.project import Project
from model.storage.files import attach

Index = QModelIndex | QPersistentModelIndex
PICKER_SIDE = 44
SHORTEST_KEY_WORD = 4  # letters; "the" and "in" say nothing of a theme


def _matching(text: str) -> list[NamedDrawing]:
    words = text.casefold().split()
    return [each for each in named_drawings() if all(w in f"{each.name} {each.group}".casefold() for w in words)]


def _first_search(subject: str) -> str:
    """The subject if a drawing matches it, or else its most telling word: "beach" for "At the Beach"."""
    if _matching(subject):
        return subject
    uses = Counter(word for drawing in named_drawings() for word in drawing.name.casefold().split())
    words = [word for word in subject.casefold().split() if len(word) >= SHORTEST_KEY_WORD]
    forms = [form for word in words for form in (word, word.removesuffix("s")) if form in uses]
    return min(forms, key=uses.__getitem__, default="")


class _Drawings(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[NamedDrawing] = []

    def search(self, text: str) -> None:
        self.beginResetModel()
        self.shown = _matching(text)
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        drawing = self.shown[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return pixmap_of(drawing.emoji, PICKER_SIDE)
        return drawing.name if role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole) else None


class PicturePicker(QDialog):
    """`picture` is the choice, empty for none. `project` has the user's image added, if that was chosen."""

    def __init__(self, parent: QWidget, project: Project, subject: str) -> None:
        super().__init__(parent)
        self.project, self.picture = project, ""
        self.setWindowTitle("Choose a picture")
        self.search, self.list, self._drawings = QLineEdit(clearButtonEnabled=True), QListView(), _Drawings()
        self.search.setPlaceholderText("Search the drawings, such as “bird” or “cake”")
        self.search.setAccessibleName("Search the drawings")
        self.list.setAccessibleName("Drawings")
        self.list.setModel(self._drawings)
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setUniformItemSizes(True)
        self.list.setGridSize(QSize(PICKER_SIDE + 20, PICKER_SIDE + 20))
        self.use = button("Use this drawing", self._take_drawing, "primary")
        own, none = button("Your own picture…", self._take_file, icon="image"), button("No picture", self.accept)
        foot = row(own, none, None, button("Cancel", self.reject), self.use)
        heading = label(f"A picture for “{subject}”", "title")
        self.setLayout(column(heading, self.search, self.list, foot, spacing=12, margins=20))
        self.resize(700, 540)
        self.use.setDefault(True)
        self.search.setText(_first_search(subject))
        self.search.selectAll()
        self.search.textChanged.connect(self._search)
        self.list.activated.connect(self._take_drawing)
        self._search(self.search.text())

    def _search(self, text: str) -> None:
        self._drawings.search(text)
        self.list.setCurrentIndex(self._drawings.index(0))
        self.use.setEnabled(bool(self._drawings.shown))

    def _take_drawing(self) -> None:
        self.picture = self._drawings.shown[max(0, self.list.currentIndex().row())].emoji
        self.accept()

    def _take_file(self) -> None:
        if path := dialogs.choose_file(self, "Choose a picture", "Pictures (*.jpg *.jpeg *.png)"):
            try:
                image = attach(path)
                upright_size(image)
            except Refusal as refusal:
                dialogs.tell(self, "The picture could not be used", str(refusal))
                return
            self.project, self.picture = with_pictures(self.project, image), picture_key(image)
            self.accept()


def choose_picture(parent: QWidget, project: Project, subject: str) -> tuple[Project, str] | None:
    """None if the user cancels."""
    picker = PicturePicker(parent, project, subject)
    try:
        return (picker.project, picker.picture) if picker.exec() else None
    finally:
        picker.deleteLater()
