"""What fills the view while many puzzles are being made: the one that was finished last."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.window.puzzles.thumbnails import paint_thumbnail
from desktop.window.widgets import theme
from desktop.window.widgets.basics import column, label, row
from model.project import Project
from model.puzzle import Puzzle

PICTURE_PIXELS, ICON_MARGIN = 280, 100
PROGRESS_ROOM = 100  # the window's progress bar floats at the foot
GLIMPSE_MS = 250  # for which a puzzle stays on show; quicker changes only flicker, and slow the making


class Waiting(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture, self._caption = _Picture(), label(role="heading")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._glimpse = QTimer(self, singleShot=True, interval=GLIMPSE_MS)
        self._glimpse.timeout.connect(self._show_latest)
        self._latest: tuple[Puzzle | None, str, Project] | None = None  # that has yet to be shown
        self.setLayout(column(None, row(None, self._picture, None), 8, self._caption, None, PROGRESS_ROOM))

    def show_puzzle(self, puzzle: Puzzle | None, caption: str, project: Project) -> None:
        self._latest = (puzzle, caption, project)
        if puzzle is None or not self._glimpse.isActive():
            self._show_latest()

    def _show_latest(self) -> None:
        if self._latest:
            self._picture.puzzle, caption, self._picture.project = self._latest
            self._latest = None
            self._picture.update()
            self._caption.setText(caption)
            self._glimpse.start()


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
