"""A column of labelled tools beside the grid."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QToolButton

from desktop.window.widgets.actions import action

WIDTH = 78


class ToolBar(QToolBar):
    asked = Signal(str)  # a tool's name

    def __init__(self, name: str, tools: Mapping[str, tuple[str, str, str, str]]) -> None:
        """Each tool has its text, icon, keys and tooltip."""
        super().__init__()
        self.setAccessibleName(name)
        self.setOrientation(Qt.Orientation.Vertical)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setIconSize(QSize(22, 22))
        self.setFixedWidth(WIDTH)
        self.setStyleSheet("QToolButton { font-size: 12px; padding: 3px 0 1px; } ::menu-indicator { image: none; }")
        self.commands: dict[str, QAction] = {}
        for tool, (text, icon, keys, tip) in tools.items():
            self.commands[tool] = action(self, text, icon, partial(self.asked.emit, tool), keys, tip)
            self.add_button(self.commands[tool])

    def add_button(self, command: QAction) -> QToolButton:
        self.addAction(command)
        button = self.widgetForAction(command)
        assert isinstance(button, QToolButton)
        button.setFixedWidth(WIDTH - 4)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button
