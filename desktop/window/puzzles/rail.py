"""The tools beside the grid. Only those that suit the puzzle and the mode are shown."""

from desktop.window.grid.tool import Tool
from desktop.window.grid.tool_bar import ToolBar
from desktop.window.puzzles.editing import Editing
from desktop.window.puzzles.playing import Playing, Solving
from generator.book.bans import is_from_bank
from generator.kinds.registry import KINDS
from model.puzzles.crossword import BLANK

TOOLS = {  # text, icon, keys, tooltip
    "add": ("Add word", "plus-circle", "A; Ins", "Pick from the words that fit the chosen square, or anywhere"),
    "move": ("Move", "arrows-out-cardinal", "M", "Show the other places where this word fits"),
    "swap": ("Swap", "swap", "S", "Pick another word for this place"),
    "remove": ("Remove", "minus-circle", "Del; Backspace", "Take this word out of the grid"),
    "reword": ("Edit clue", "pencil-simple", "F2", "Reword this clue wherever it is used"),
    "ban": ("Ban word", "prohibit", "B", "Keep this bank word out of the book, and refill its corner"),
    "check": ("Check", "check-circle", "Ctrl+K", "Mark the wrong letters"),
    "reveal": ("Reveal word", "eye", "Ctrl+R", "Give away the answer here"),
    "restart": ("Start again", "eraser", "", "Rub out all your answers"),
}


class Rail(ToolBar):
    def __init__(self) -> None:
        super().__init__("Grid tools", TOOLS)

    def show_tool(self, tool: Tool | None) -> None:
        usable = _usable(tool) if tool else {}
        by_square = isinstance(tool, Solving) and not tool.reveals_words
        self.commands["reveal"].setText("Reveal" if by_square else TOOLS["reveal"][0])
        for name, command in self.commands.items():
            command.setVisible(name in usable)
            command.setEnabled(usable.get(name, False))


def _usable(tool: Tool) -> dict[str, bool]:
    """The tools to show, and whether each can be used now."""
    if isinstance(tool, Playing):
        return {"reveal": True, "restart": True} | ({"check": True} if isinstance(tool, Solving) else {})
    puzzle, word = tool.puzzle, tool.chosen
    usable = (
        {"reword": word is not None and BLANK not in word.answer}
        if puzzle.body.prints_clues(tool.project.book) and tool.words
        else {}
    )
    if isinstance(tool, Editing):
        usable |= {"add": True} | dict.fromkeys(("move", "swap", "remove"), word is not None)
    elif KINDS[puzzle.kind].refill and puzzle.source == "made":
        usable["ban"] = word is not None and is_from_bank(puzzle, word)
    return usable
