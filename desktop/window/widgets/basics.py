"""Small parts that every view is built from. Users' text stays text in all of them."""

import html
from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from desktop.window.widgets import theme
from desktop.window.widgets.editors import after_typing

Tone = Literal["info", "good", "warning", "fault"]
Part = QWidget | QLayout | int | None  # a number is a gap, and None takes up the slack
Box = TypeVar("Box", bound=QBoxLayout)

TONES = {
    "info": ("info", "link"),
    "good": ("check-circle", "good"),
    "warning": ("warning", "warning"),
    "fault": ("warning-circle", "fault"),
}


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Roles: display, title, heading, strong, lead, muted, small, good, warning, fault."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    return theme.styled(made, role)


def tooltip(text: str) -> str:
    """Qt reads a tooltip as HTML if it looks like it, so make it HTML that says exactly this."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """For a button or a menu, where a single & would mark a shortcut."""
    return text.replace("&", "&&")


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "", icon: str = "") -> QPushButton:
    """Roles: primary, quiet, link, danger, menu; a secondary button has none."""
    made = theme.styled(QPushButton(text), role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)  # Enter presses it, as Space does
    if icon:
        made.setIcon(theme.icon(icon, {"primary": "on_accent", "link": "link", "danger": "fault"}.get(role, "text")))
        made.setIconSize(QSize(24, 18))  # wider than the icon, for a gap before the words
    if on_click:
        made.clicked.connect(after_typing(on_click))
    return made


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    """The name is its tooltip, and what a screen reader says."""
    made = QToolButton()
    made.setIcon(theme.icon(icon))
    made.setIconSize(QSize(18, 18))
    made.setToolTip(name)
    made.setAccessibleName(name)
    if on_click:
        made.clicked.connect(after_typing(on_click))
    return made


def row(*parts: Part, spacing: int = 8, margins: int | tuple[int, int, int, int] = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: int | tuple[int, int, int, int] = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margins: int | tuple[int, int, int, int]) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def frame(layout: QLayout, role: str = "") -> QFrame:
    """Roles: card, panel (a plain surface), bar (a surface with a line below)."""
    made = theme.styled(QFrame(), role)
    made.setLayout(layout)
    return made


def card(*parts: Part, title: str = "") -> QFrame:
    return frame(column(*([label(title, "heading")] if title else []), *parts, spacing=10, margins=16), "card")


def rule(upright: bool = False) -> QFrame:
    line = theme.styled(QFrame(), "rule")
    (line.setFixedWidth if upright else line.setFixedHeight)(1)
    return line


def scrolling(layout: QLayout) -> QScrollArea:
    """Scrolls up and down, over whatever is behind it."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content = frame(layout, "clear")
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # never wider than what shows
    area.setWidget(content)
    return area


def logo(size: int) -> QLabel:
    made = QLabel()
    made.setPixmap(theme.app_icon().pixmap(size, size))
    made.setFixedSize(size, size)
    return made


class ElidedLabel(QLabel):
    """One line that takes the room that there is, and ends in … if that is too little."""

    def __init__(self, role: str = "", text: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme.styled(self, role)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


class Glyph(QWidget):
    """An icon standing alone."""

    def __init__(self, name: str, tint: str = "text", size: int = 20) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.set_icon(name, tint)

    def set_icon(self, name: str, tint: str = "text") -> None:
        self._icon = theme.icon(name, tint)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class Banner(QFrame):
    """A message in a coloured strip, with buttons at its end. It is hidden while it has nothing to say."""

    def __init__(self, *buttons: QWidget, closable: bool = False) -> None:
        super().__init__()
        self._glyph, self._label = Glyph("info"), label(wrap=True)
        closing = [icon_button("x", "Dismiss", self.hide)] if closable else []
        layout = row(self._glyph, self._label, *buttons, *closing, spacing=10, margins=(12, 8, 8, 8))
        layout.setStretchFactor(self._label, 1)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, tone: Tone = "info") -> None:
        self._label.setText(text)
        self._glyph.set_icon(*TONES[tone])
        theme.styled(self, f"banner-{tone}")
        self.setAccessibleName(text)
        self.setVisible(bool(text))

    def text(self) -> str:
        return self._label.text()


class EmptyState(QWidget):
    """What a view shows before it has anything: why, and the way on."""

    def __init__(self, icon: str, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        self.title, self.text = label(title, "title"), label(text, "muted", wrap=True)
        self.text.setFixedWidth(400)
        for words in (self.title, self.text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture, text_row = row(None, Glyph(icon, "link", 56), None), row(None, self.text, None)
        self.setLayout(column(None, picture, self.title, text_row, 8, row(None, *buttons, None), None, margins=16))
