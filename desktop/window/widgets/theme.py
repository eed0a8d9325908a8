"""The window's colours, icons and styles, in light and dark. The style sheet is resources/theme.qss."""

import json
from functools import cache, lru_cache
from string import Template
from typing import Literal, TypeVar

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

import resources

Mode = Literal["system", "light", "dark"]
Widget = TypeVar("Widget", bound=QWidget)

ICONS = resources.FOLDER / "icons"
FAMILIES = ["Segoe UI", "Helvetica Neue", "Lato", "Noto Sans"]
TEXT_PIXELS = 13

COLOURS = {  # light, dark
    "window": ("#f5f6fa", "#15171e"),
    "surface": ("#ffffff", "#1e212b"),  # cards, panels and tables
    "field": ("#ffffff", "#171a22"),
    "stripe": ("#fafbfd", "#222530"),
    "canvas": ("#e6e8f0", "#0f1116"),  # behind pages and grids
    "hover": ("#eef0f6", "#2a2e3b"),
    "border": ("#e1e4ec", "#2f3442"),
    "outline": ("#c8cdda", "#454c5f"),
    "text": ("#1b2030", "#e9ebf2"),
    "muted": ("#5b6377", "#a3aabd"),
    "faint": ("#8b92a5", "#737b90"),
    "accent": ("#4353dc", "#5565e8"),  # a fill, under on_accent
    "accent_hover": ("#3442bd", "#4757d6"),
    "accent_soft": ("#e8ebfd", "#2a3059"),
    "on_accent": ("#ffffff", "#ffffff"),
    "link": ("#3846c8", "#a3aeff"),  # the accent, for text and icons
    "good": ("#14733f", "#62d394"),
    "good_soft": ("#e2f5e9", "#173324"),
    "warning": ("#8f5600", "#f3bd5b"),
    "warning_soft": ("#fff3d6", "#3a2e14"),
    "fault": ("#bd2a2f", "#ff8f8f"),
    "fault_soft": ("#fde8e8", "#402024"),
    # A grid is paper in both themes.
    "paper": ("#ffffff", "#f4f4f0"),
    "ink": ("#1b2030", "#1b2030"),
    "highlight": ("#d5dcff", "#c5ceff"),  # the current word, on paper
    "cursor": ("#ffd563", "#ffd563"),  # the current square, on paper
}


class _Theme(QObject):
    changed = Signal()
    mode: Mode | None = None
    dark = False


_theme = _Theme()
changed = _theme.changed
"""Every widget is repainted then; connect only to redo what has a colour stored in it, such as a style sheet."""


def is_dark() -> bool:
    return _theme.dark


def colour(name: str) -> QColor:
    return QColor(COLOURS[name][_theme.dark])


def styled(widget: Widget, role: str) -> Widget:
    """Give a widget one of the style sheet's roles, such as primary, quiet, heading, muted or card."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def apply(mode: Mode) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    hints, first = app.styleHints(), _theme.mode is None
    if first:
        app.setStyle("Fusion")
        hints.colorSchemeChanged.connect(_follow_system)
    _theme.mode = mode
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(mode, Qt.ColorScheme.Unknown))  # for the title bar and the system's dialogs
    dark = schemes.get(mode, hints.colorScheme()) == Qt.ColorScheme.Dark
    if first or dark != _theme.dark:
        _theme.dark = dark
        app.setPalette(_palette())
        if first:  # last, since a new style brings back the system's own fonts for tables and menus
            app.setFont(_text_font(app))
        changed.emit()


def style_window(window: QWidget) -> None:
    """Give the style sheet to a window that has no parent, and so to all that is in it or opens from it.

    With the sheet on the application, Qt would restyle a widget each time that it or any ancestor joins a layout, and a
    view would take five times as long to build.
    """
    sheet = Template((resources.FOLDER / "theme.qss").read_text("utf-8"))
    window.setStyleSheet(sheet.substitute({name: colour(name).name() for name in COLOURS}, icons=ICONS.as_posix()))


def _text_font(app: QApplication) -> QFont:
    if not any(map(QFontDatabase.hasFamily, FAMILIES)):  # the usual stand-in, DejaVu Sans, is too wide for the panels
        for weight in ("Regular", "Bold"):
            QFontDatabase.addApplicationFont(str(resources.FOLDER / "fonts" / f"NotoSans-{weight}.ttf"))
    font = app.font()
    font.setFamilies([*FAMILIES, font.family()])
    font.setPointSizeF(TEXT_PIXELS * 72 / app.primaryScreen().logicalDotsPerInch())
    return font


def _follow_system() -> None:
    if _theme.mode == "system":
        apply("system")


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("surface"), colour("window"))
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "surface": (role.Base, role.ToolTipBase),
        "stripe": (role.AlternateBase,),
        "accent": (role.Highlight, role.Accent),
        "on_accent": (role.HighlightedText,),
        "link": (role.Link, role.LinkVisited),
        "faint": (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    return palette


def app_icon() -> QIcon:
    return QIcon(str(ICONS / "gridpress.svg"))


@cache
def icon(name: str, tint: str = "text") -> QIcon:
    """A Phosphor icon such as "trash" or "lock-fill" (resources/icons/phosphor.json). It follows the theme."""
    return QIcon(_Glyph(chr(_icon_font()[1][name]), tint))


@cache
def _icon_font() -> tuple[str, dict[str, int]]:
    font = QFontDatabase.addApplicationFontFromData((ICONS / "phosphor.ttf").read_bytes())
    return QFontDatabase.applicationFontFamilies(font)[0], json.loads((ICONS / "phosphor.json").read_bytes())


class _Glyph(QIconEngine):
    def __init__(self, character: str, tint: str) -> None:
        super().__init__()
        self._character, self._tint = character, tint

    def clone(self) -> QIconEngine:
        return _Glyph(self._character, self._tint)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        _paint_glyph(painter, rect, self._character, self._ink(mode))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return _glyph_pixmap(size.width(), size.height(), self._character, self._ink(mode))

    def _ink(self, mode: QIcon.Mode) -> str:
        return colour("faint" if mode == QIcon.Mode.Disabled else self._tint).name()


def _paint_glyph(painter: QPainter, rect: QRect, character: str, ink: str) -> None:
    font = QFont(_icon_font()[0])
    font.setPixelSize(max(1, min(rect.width(), rect.height())))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.save()
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, character)
    painter.restore()


@lru_cache(maxsize=512)  # Qt asks again at every repaint of a button
def _glyph_pixmap(width: int, height: int, character: str, ink: str) -> QPixmap:
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _paint_glyph(painter, pixmap.rect(), character, ink)
    return pixmap
