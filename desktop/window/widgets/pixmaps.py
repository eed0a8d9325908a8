"""A theme's or a word's picture on screen."""

from functools import lru_cache

from PySide6.QtGui import QPixmap

from desktop.window.widgets import theme
from model.art.pictures import picture_file
from model.errors import Refusal
from model.figure import Art

SHARPNESS = 2  # pixels to a point, for dense screens


def pixmap_of(art: Art | None, side: int) -> QPixmap:
    """Empty for no picture, and for an image that cannot be read, which the proof check names."""
    return _pixmap(art, side, theme.colour("text").name()) if art else QPixmap()


@lru_cache(maxsize=2048)
def _pixmap(art: Art, side: int, ink: str) -> QPixmap:
    pixmap = QPixmap()
    try:
        pixmap.loadFromData(picture_file(art, side * SHARPNESS, ink))
    except Refusal:
        return pixmap
    pixmap.setDevicePixelRatio(SHARPNESS)
    return pixmap
