"""What fills the view while many puzzles are being made: the one that was finished last."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.window.puzzles.thumbnails import paint_thumbnail
from desktop.window.widgets import theme
from desktop.window.widgets.basics import column, label, row
from model.project import Project
from model.puzzle import Puzzle

PICTURE_PIXELS, ICON_MARGIN = 280, 100
PROGRESS_ROOM = 100  # the window's progress bar floats at the foot


class Waiting(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture, self._caption = _Picture(), label(role="heading")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, row(None, self._picture, None), 8, self._caption, None, PROGRESS_ROOM))

    def show_puzzle(self, puzzle: Puzzle | None, caption: str, project: Project) -> None:
        self._picture.puzzle, self._picture.project = puzzle, project
        self._picture.update()
        self._caption.setText(caption)


class _Picture(QWidget):
    puzzle: Puzzle | None = None
    project = Project()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(PICTURE_PIXELS, PICTURE_PIXELS)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.puzzle:
                paint_thumbnail(painter, self.rect(), self.project, self.puzzle)
            else:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("accent_soft"))
                painter.drawRoundedRect(self.rect(), 16, 16)
                middle = self.rect().adjusted(ICON_MARGIN, ICON_MARGIN, -ICON_MARGIN, -ICON_MARGIN)
                theme.icon("magic-wand", "link").paint(painter, middle)
