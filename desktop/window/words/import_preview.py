"""The parts of the import view that show a reading: each column's role, and the rows that result."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtWidgets import QComboBox, QScrollArea

from desktop.window.widgets import theme
from desktop.window.widgets.basics import ElidedLabel, column, frame, row, tooltip
from desktop.window.widgets.choices import choice_box, offer
from desktop.window.widgets.pixmaps import pixmap_of
from desktop.window.words.table_model import TOP, Index
from model.art.drawings import drawing_name
from model.art.pictures import picture_key
from model.edits.words import text_of
from model.entry import Entry
from model.importers.wordlist.choices import Reading, Role
from model.theme import Theme, theme_key
from model.words.answers import Spelling, answer_of
from model.words.screening import BRIEFS, Problem

TITLES = ("Word", "In the grid", "Clue", "Category", "Intro", "Picture", "Difficulty", "Not usable because")
WIDTHS = (150, 150, 0, 140, 0, 130, 90, 180)  # 0 takes the room that is left
ROLE_NAMES: dict[Role, str] = {
    "word": "Word",
    "clue": "Clue",
    "category": "Category",
    "difficulty": "Difficulty",
    "must-use": "Must use",
    "origin": "Clue origin",
    "intro": "Theme's intro",
    "picture": "Picture",
    "theme-picture": "Theme's picture",
    "skip": "Leave out",
}
CARD_WIDTH, PICTURE_SIDE = 170, 20


class PreviewModel(QAbstractTableModel):
    def __init__(self, spelling: Spelling) -> None:
        super().__init__()
        self.spelling = spelling
        self.entries: Sequence[Entry] = ()
        self._problems: dict[int, Problem] = {}
        self._themes: dict[str, Theme] = {}
        self._image_names: dict[str, str] = {}

    def show(self, entries: Sequence[Entry], problems: dict[int, Problem], reading: Reading) -> None:
        self.beginResetModel()
        self.entries, self._problems = entries, problems
        self._themes = {theme_key(each.name): each for each in reading.themes}
        self._image_names = {picture_key(image): image.name for image in reading.pictures}
        self.endResetModel()

    def used_columns(self) -> list[int]:
        """Those that hold anything, so that the others can give up their room."""
        themes = self._themes.values()
        clue, category, picture, difficulty = (
            any(map(attrgetter(field), self.entries)) for field in ("clue", "category", "picture", "difficulty")
        )
        intro, picture = any(each.intro for each in themes), picture or any(each.picture for each in themes)
        used = (True, True, clue, category, intro, picture, difficulty, bool(self._problems))
        return [place for place, is_used in enumerate(used) if is_used]

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return TITLES[section] if orientation == Qt.Orientation.Horizontal else str(self.entries[section].row)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        problem = self._problems.get(entry.id)
        own = self._themes.get(theme_key(entry.category)) or Theme("")
        key = entry.picture or own.picture
        if role == Qt.ItemDataRole.DecorationRole and TITLES[index.column()] == "Picture" and drawing_name(key):
            return pixmap_of(key, PICTURE_SIDE)
        if role == Qt.ItemDataRole.DisplayRole:
            answer, brief = ("", BRIEFS[problem.kind]) if problem else (answer_of(entry.word, self.spelling), "")
            picture = self._image_names.get(key) or drawing_name(key) or key  # the system may have no emoji font
            level = text_of(entry, "difficulty")
            texts = (entry.word, answer, entry.clue, entry.category, own.intro, picture, level, brief)
            return texts[index.column()].replace("\n", " ")
        if role == Qt.ItemDataRole.ForegroundRole and problem and index.column() in (0, len(TITLES) - 1):
            return theme.colour("fault")
        return tooltip(problem.reason if problem else entry.clue) if role == Qt.ItemDataRole.ToolTipRole else None


class RolePicker(QScrollArea):
    """A box for each of the file's columns, under a glimpse of what it holds."""

    picked = Signal(tuple)

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[QComboBox] = []
        self._samples: Sequence[str] = ()
        self._roles: Sequence[Role] = ()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(2 * self.fontMetrics().height() + 40)

    def show_columns(self, samples: Sequence[str], roles: Sequence[Role]) -> None:
        if samples != self._samples:
            self._build(samples)
        self._samples, self._roles = samples, roles
        for box, role in zip(self.boxes, roles, strict=False):
            offer(box, [(name, each) for each, name in ROLE_NAMES.items()], role)

    def _build(self, samples: Sequence[str]) -> None:
        self.boxes, cards = [], []
        for number, sample in enumerate(samples, 1):
            box = choice_box(f"Role of column {number}, {sample[:40]}", 5)
            box.activated.connect(lambda _, place=number - 1: self._pick(place))
            caption = ElidedLabel("small", f"Column {number}: {' '.join(sample[:80].split()) or 'empty'}")
            caption.setToolTip(tooltip(sample))
            self.boxes.append(box)
            cards.append(frame(column(caption, box, None, spacing=4)))
            cards[-1].setMaximumWidth(CARD_WIDTH)
        if old := self.takeWidget():
            old.deleteLater()  # one of its boxes may be sending the signal that led here
        layout = row(*cards, None, spacing=12)
        for card in cards:
            layout.setStretchFactor(card, 100)
        self.setWidget(frame(layout, "clear"))

    def _pick(self, place: int) -> None:
        """The column that had this role takes the one given up, so that one click swaps word and clue."""
        roles, role = list(self._roles), self.boxes[place].currentData()
        if role != "skip" and role in roles and not (role == "word" and roles[place] == "skip" and "clue" not in roles):
            roles[roles.index(role)] = roles[place]
        roles[place] = role
        self.picked.emit(tuple(roles))
