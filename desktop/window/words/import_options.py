"""The readings that fit a list, side by side, for one click."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from desktop.window.widgets import theme
from desktop.window.widgets.basics import ElidedLabel, column, label, row
from model.importers.wordlist.choices import SHAPES, Option


class _Tile(QPushButton):
    """As tall as the labels on it; a button's own size goes by its text."""

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)


class OptionPicker(QWidget):
    picked = Signal(str)  # a shape's name

    def __init__(self) -> None:
        super().__init__()
        self.tiles: dict[str, QPushButton] = {}
        self._options: Sequence[Option] = ()
        self._row = row(spacing=12)
        self.setLayout(column(label("Which of these is your list?", "heading"), self._row, spacing=8))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_options(self, options: Sequence[Option], chosen: str | None) -> None:
        if options != self._options:
            for tile in self.tiles.values():
                self._row.removeWidget(tile)
                tile.deleteLater()
            self._options, self.tiles = options, {option.shape: self._tile(option) for option in options}
        for shape, tile in self.tiles.items():
            tile.setChecked(shape == chosen)
        self.setVisible(bool(options))

    def _tile(self, option: Option) -> QPushButton:
        shape = SHAPES[option.shape]
        glimpse = [ElidedLabel("", " ".join(line[:200].split())) for line in option.glimpse]
        layout = column(
            ElidedLabel("strong", option.summary), ElidedLabel("small", shape), 6, *glimpse, None, spacing=2
        )
        layout.setContentsMargins(14, 12, 14, 12)
        tile = theme.styled(_Tile(), "tile")
        tile.setCheckable(True)
        tile.setAutoDefault(False)
        tile.setAccessibleName(option.summary)
        tile.setAccessibleDescription(". ".join([shape, *option.glimpse]))
        tile.setCursor(Qt.CursorShape.PointingHandCursor)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tile.setLayout(layout)
        tile.clicked.connect(lambda: self.picked.emit(option.shape))
        self._row.addWidget(tile, 1)
        return tile
