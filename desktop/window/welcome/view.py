"""The first thing that a user sees: a kind of book to choose, and the ways to get its words."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from desktop.core.presets import PRESETS, Preset
from desktop.window.state.preferences import recent_books
from desktop.window.welcome.art import BrandPanel, PresetSketch
from desktop.window.widgets import theme
from desktop.window.widgets.basics import (
    ElidedLabel,
    Glyph,
    button,
    column,
    frame,
    label,
    logo,
    row,
    scrolling,
    tooltip,
)

RECENT_SHOWN = 5
PRESETS_IN_A_ROW = 5
TILE_HEIGHT = 66  # where there is room; a small window takes it from the padding


class Starts(Protocol):
    """The ways to begin a book, which the window provides."""

    preset: Preset

    def choose_file(self) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def paste(self) -> None: ...
    def type_own(self) -> None: ...
    def pick_themes(self) -> None: ...
    def try_sample(self) -> None: ...
    def general_knowledge(self) -> None: ...


class Tile(QPushButton):
    """A button with a picture and some lines of text on it."""

    def __init__(self, name: str, description: str, layout: QLayout, role: str = "tile") -> None:
        super().__init__()
        theme.styled(self, role)
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setLayout(layout)
        self._contents, self._usual_height = layout, 0 if role == "recent" else TILE_HEIGHT

    def sizeHint(self) -> QSize:
        return self._contents.sizeHint().expandedTo(QSize(0, self._usual_height))


class Welcome(QWidget):
    def __init__(self, opener: Starts) -> None:
        super().__init__()
        self._opener = opener
        self._presets = QButtonGroup(self)
        self.starts: dict[str, Tile] = {}
        self.summary = label(role="muted")
        main = frame(
            column(
                None,
                label("Make a new book", "display"),
                10,
                _question("What kind of book?", "A starting point: you can change every setting later."),
                self._preset_tiles(),
                self.summary,
                14,
                label("Where are the words?", "heading"),
                self._start_tiles(),
                None,
                spacing=10,
            )
        )
        main.setMaximumWidth(1040)
        centred = row(None, main, None, spacing=0, margins=(32, 12, 32, 20))
        centred.setStretch(1, 100)
        area = scrolling(centred)
        self.setLayout(row(self._brand(), area, spacing=0))
        self._presets.idToggled.connect(self._choose_preset)
        self._choose_preset()
        QShortcut(QKeySequence.StandardKey.Paste, self, opener.paste)

    def _choose_preset(self) -> None:
        self._opener.preset = PRESETS[self._presets.checkedId()]
        self.summary.setText(f"{self._opener.preset.name}: {self._opener.preset.summary}")

    def _preset_tiles(self) -> QLayout:
        tiles = QGridLayout()
        tiles.setSpacing(10)
        for number, preset in enumerate(PRESETS):
            name = label(preset.name, "strong")
            name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            contents = column(PresetSketch(preset), name, spacing=4, margins=(4, 8, 4, 6))
            tile = Tile(f"{preset.name} preset", preset.summary, contents)
            tile.setToolTip(tooltip(preset.summary))
            tile.setCheckable(True)
            tile.setAutoExclusive(True)  # as among radio buttons, Tab reaches the chosen one and arrows choose
            tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if number == 0 else Qt.FocusPolicy.ClickFocus)
            tile.setChecked(number == 0)
            self._presets.addButton(tile, number)
            tiles.addWidget(tile, *divmod(number, PRESETS_IN_A_ROW))
        return tiles

    def _start_tiles(self) -> QLayout:
        opener = self._opener
        grid = QGridLayout()
        grid.setSpacing(10)
        anything = "Excel, Word, CSV or text. Or drop it here"
        grid.addWidget(self._start("folder-open", "Open a word list", anything, opener.choose_file, "hero"), 0, 0)
        library = "Ready-made topics, or name your own"
        grid.addWidget(self._start("books", "Pick themes", library, opener.pick_themes, "hero"), 0, 1)
        others = (
            ("clipboard-text", "Paste", "From a spreadsheet or a web page", opener.paste),
            ("pencil-simple", "Type your own", "Start with an empty table", opener.type_own),
            ("sparkle", "Try the sample", "Ready-made words and clues", opener.try_sample),
            ("newspaper", "General knowledge", "Crosswords, with no list needed", opener.general_knowledge),
        )
        for number, start in enumerate(others):
            grid.addWidget(self._start(*start), 1 + number // 2, number % 2)
        return grid

    def _start(self, icon: str, name: str, description: str, command: Callable[[], None], role: str = "tile") -> Tile:
        words = column(None, label(name, "heading"), ElidedLabel("muted", description), None, spacing=1)
        picture = Glyph(icon, "on_accent" if role == "hero" else "link", 30)
        tile = self.starts[name] = Tile(
            name, description, row(picture, words, spacing=14, margins=(18, 2, 12, 2)), role
        )
        tile.clicked.connect(lambda: command())
        return tile

    def _brand(self) -> QWidget:
        promise = label("From a list of words to a puzzle book that is ready to print.", "lead", wrap=True)
        books = column(spacing=2)
        for path in recent_books()[:RECENT_SHOWN]:
            words = column(ElidedLabel("strong", path.stem), ElidedLabel("small", path.parent.name), spacing=0)
            contents = row(Glyph("book", "on_accent"), words, spacing=10, margins=(8, 6, 8, 6))
            tile = Tile(f"Open {path.stem}", str(path), contents, "recent")
            tile.setToolTip(tooltip(str(path)))
            tile.clicked.connect(partial(lambda path, *_: self._opener.open_file(path), path))
            books.addWidget(tile)
        heading = [label("Recent books", "caption")] if books.count() else []
        saved = button("Open a saved book…", self._opener.choose_file)
        panel = BrandPanel()
        name = row(logo(44), label("Gridpress", "display"), None, spacing=12)
        panel.setLayout(column(name, promise, 16, *heading, books, saved, None, spacing=10, margins=(26, 34, 26, 20)))
        return panel


def _question(question: str, remark: str) -> QLayout:
    return row(label(question, "heading"), label(remark, "muted"), None, spacing=12)
