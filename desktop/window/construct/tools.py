"""The tools beside a grid that is being built."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QToolButton

from desktop.window.construct.editor import GridEditor
from desktop.window.grid.tool_bar import ToolBar
from desktop.window.widgets import theme
from desktop.window.widgets.actions import action, fill_menu
from model.puzzles.crossword import BLANK, Symmetry

TOOLS = {  # text, icon, keys, tooltip
    "blocks": ("Blocks", "square-fill", "Ctrl+B", "Click squares to add or remove blocks. The full stop does so too"),
    "theme_word": ("Theme word", "text-aa", "Ctrl+T", "Write a word or phrase from here, with its blocks, and pin it"),
    "pin": ("Pin", "push-pin", "Ctrl+P", "A pinned word and its clue stay when squares are refilled or cleared"),
    "fill": ("Fill", "magic-wand", "Ctrl+F", "Fill every blank square, and pick clues for the new words"),
    "refill": ("Refill", "arrows-clockwise", "Ctrl+R", "Other words for the selected squares, or around this word"),
    "clear": ("Clear", "eraser", "Ctrl+Backspace", "Rub out the selected squares, or this word"),
    "circle": ("Circle", "circle", "Ctrl+L", "Circle this square, or the selected ones"),
    "shade": ("Shade", "square-half", "Ctrl+D", "Shade this square, or the selected ones"),
}
MORE = {
    "suggest_blocks": ("Suggest blocks", "magic-wand"),
    "clear_all": ("Clear all but the pinned words", "eraser"),
    "show_sources": ("Fill lists…", "books"),
}
SYMMETRIES: dict[Symmetry, str] = {"turn": "Half-turn symmetry", "mirror": "Left-right symmetry", "none": "No symmetry"}


class ConstructTools(ToolBar):
    def __init__(self, set_symmetry: Callable[[Symmetry], object]) -> None:
        super().__init__("Construct tools", TOOLS)
        self.commands["blocks"].setCheckable(True)
        more = [action(self, text, icon, partial(self.asked.emit, name)) for name, (text, icon) in MORE.items()]
        group, self.symmetries = QActionGroup(self), dict[Symmetry, QAction]()
        for symmetry, text in SYMMETRIES.items():
            self.symmetries[symmetry] = choice = group.addAction(text)
            choice.setCheckable(True)
            choice.triggered.connect(lambda _, symmetry=symmetry: set_symmetry(symmetry))
        grid = QAction(theme.icon("dots-three-circle"), "Grid", self)
        self.more = self.add_button(grid)
        self.more.setMenu(fill_menu(QMenu(self), [*more, None, *self.symmetries.values()]))
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

    def show_editor(self, editor: GridEditor | None, is_searching: bool = False) -> None:
        """With none, the tools' keys do nothing."""
        commands = self.commands
        for command in commands.values():
            command.setVisible(editor is not None)
        if editor is None:
            return
        commands["blocks"].setChecked(editor.paints_blocks)
        self._reword("pin", *(("Unpin", "push-pin-slash") if editor.is_pinned else TOOLS["pin"][:2]))
        self._reword("fill", *(("Stop", "stop") if is_searching else TOOLS["fill"][:2]))
        commands["pin"].setEnabled(bool(editor.chosen_words))
        commands["fill"].setEnabled(is_searching or BLANK in editor.letters.values())
        for name in ("refill", "clear", "circle", "shade"):
            commands[name].setEnabled(bool(editor.selection or editor.word))
        self.symmetries[editor.grid.symmetry].setChecked(True)

    def _reword(self, name: str, text: str, icon: str) -> None:
        if self.commands[name].text() != text:
            self.commands[name].setText(text)
            self.commands[name].setIcon(theme.icon(icon))
