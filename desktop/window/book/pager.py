"""The controls under the preview, for moving through the book and zooming."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from desktop.window.widgets.basics import button, icon_button, label, row
from desktop.window.widgets.page_viewer import ZOOMS, PageViewer


class Pager(QWidget):
    def __init__(self, viewer: PageViewer) -> None:
        super().__init__()
        self._viewer = viewer
        self._first_puzzle = self._first_solution = 1
        self.back = icon_button("caret-left", "Previous page", lambda: viewer.turn(-1))
        self.forward = icon_button("caret-right", "Next page", lambda: viewer.turn(1))
        self.zoom_out = icon_button("magnifying-glass-minus", "Zoom out", lambda: viewer.zoom_by(-1))
        self.zoom_in = icon_button("magnifying-glass-plus", "Zoom in", lambda: viewer.zoom_by(1))
        self.place = label()
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.place.setMinimumWidth(104)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName("Page")
        self.jumps = {
            "Title": button("Title", lambda: viewer.go_to(1), "link"),
            "Puzzles": button("Puzzles", lambda: viewer.go_to(self._first_puzzle), "link"),
            "Solutions": button("Solutions", lambda: viewer.go_to(self._first_solution), "link"),
        }
        turning = row(self.back, self.place, self.forward, spacing=0)
        zooming = row(self.zoom_out, self.zoom_in, spacing=0)
        self.setLayout(row(turning, self._slider, 8, *self.jumps.values(), zooming, spacing=6, margins=(14, 0, 14, 8)))
        for jump in self.jumps.values():
            jump.hide()  # until there are landmarks
        self._slider.valueChanged.connect(viewer.go_to)
        viewer.moved.connect(self._follow)
        self._follow()

    def set_landmarks(self, puzzle_pages: Sequence[int], solution_pages: Sequence[int]) -> None:
        self._first_puzzle, self._first_solution = puzzle_pages[0], solution_pages[0]
        for name, jump in self.jumps.items():
            jump.setVisible(name != "Title" or self._first_puzzle > 1)

    def _follow(self) -> None:
        viewer, pages = self._viewer, self._viewer.pages_in_view
        self.setEnabled(bool(pages))
        self.place.setText(f"Page{'s' * (len(pages) > 1)} {'–'.join(map(str, pages))}" if pages else "")
        self.back.setEnabled(1 not in pages)
        self.forward.setEnabled(viewer.page_count not in pages)
        self.zoom_out.setEnabled(viewer.zoom > ZOOMS[0])
        self.zoom_in.setEnabled(viewer.zoom < ZOOMS[-1])
        with QSignalBlocker(self._slider):
            self._slider.setSingleStep(2 if viewer.facing else 1)
            self._slider.setRange(1, max(viewer.page_count, 1))
            self._slider.setValue(viewer.page)
