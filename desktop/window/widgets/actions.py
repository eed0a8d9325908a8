"""Commands that stand behind a button, a menu entry and a key at once."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractScrollArea, QMenu, QToolButton, QWidget

from desktop.window.widgets import theme
from desktop.window.widgets.editors import after_typing, finish_typing


def key_names(keys: str | QKeySequence) -> str:
    """As this system writes them: "Ctrl+F" is ⌘F on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def action(owner: QWidget, text: str, icon: str, run: Callable[[], object], keys: str = "", tip: str = "") -> QAction:
    """Its keys work in the widgets that it is added to. `keys` lists them with "; " between."""
    made = QAction(theme.icon(icon), text, owner)
    made.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    made.setAutoRepeat(False)  # a held Delete must not work its way through the book
    made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut = key_names(made.shortcut())
    if tip or shortcut:
        made.setToolTip(f"{tip or text} ({shortcut})" if shortcut else tip)
    made.triggered.connect(after_typing(run))
    return made


def action_button(command: QAction, style: Qt.ToolButtonStyle = Qt.ToolButtonStyle.ToolButtonIconOnly) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(command)
    button.setToolButtonStyle(style)
    button.setIconSize(QSize(18, 18))
    return button


def fill_menu(menu: QMenu, commands: Iterable[QAction | None]) -> QMenu:
    """None is a dividing line."""
    menu.aboutToShow.connect(finish_typing)
    for command in commands:
        if command:
            menu.addAction(command)
        else:
            menu.addSeparator()
    return menu


def menu_button(text: str, icon: str, commands: Iterable[QAction | None]) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.setIcon(theme.icon(icon))
    button.setIconSize(QSize(18, 18))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setMenu(fill_menu(QMenu(button), commands))
    return button


def give_commands(view: QAbstractScrollArea, commands: list[QAction | None]) -> None:
    """Gives the view these commands' keys, and a menu of them on the right mouse button."""
    menu = fill_menu(QMenu(view), commands)

    def pop_up(point: QPoint) -> None:
        if not menu.isEmpty():
            menu.popup(view.viewport().mapToGlobal(point))

    view.addActions([command for command in commands if command])
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    view.customContextMenuRequested.connect(pop_up)
