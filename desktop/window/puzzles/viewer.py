"""One puzzle: its grid, the tools for it and its clues, kept in step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from desktop.window.construct.constructor import Constructor
from desktop.window.grid.grid_view import GridView
from desktop.window.grid.tool import Answers, Tool
from desktop.window.grid.tool_bar import WIDTH
from desktop.window.puzzles.clue_panel import CluePanel
from desktop.window.puzzles.editing import Editing
from desktop.window.puzzles.heading import Facts, summary
from desktop.window.puzzles.playing import Attempt, Playing, Searching, Solving
from desktop.window.puzzles.rail import Rail
from desktop.window.puzzles.word_picker import WordPicker
from desktop.window.state.session import Session
from desktop.window.widgets import theme
from desktop.window.widgets.actions import action, action_button, give_commands
from desktop.window.widgets.basics import button, column, frame, label, row, tooltip
from generator.kinds.freeform.editing import Fit, fitting_words
from generator.kinds.registry import play_of
from model.edits.puzzles import with_clue, with_puzzle
from model.errors import Refusal
from model.puzzle import Puzzle, UsedWord
from model.puzzles.crossword import BLANK as BLANK_SQUARE
from model.puzzles.grid import Cell, Placement
from model.puzzles.unfinished import is_constructible, problems

ANSWERS, BLANK, PLAY, CONSTRUCT = range(4)
MODES = (("Answers", "key"), ("Blank grid", "grid-four"), ("Play", "play"), ("Construct", "pencil-line"))
EDITORS: dict[str, type[Answers]] = {"freeform": Editing}  # the kinds that can be changed by hand
SIDE_WIDTH, HINT_HEIGHT = 250, 38


class Viewer(QWidget):
    ban_asked = Signal(int, str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._attempts: dict[object, Attempt] = {}  # by the grid, so that one outlasts a reworded clue
        self.tool: Tool | None = None  # None in the Construct tab
        self._index = -1
        self.modes = QTabBar(expanding=False, usesScrollButtons=False)
        self.modes.setAccessibleName("How to show the puzzle")
        for text, icon in MODES:
            self.modes.addTab(theme.icon(icon, "muted"), text)
        self.modes.setTabVisible(CONSTRUCT, False)
        self.modes.setElideMode(Qt.TextElideMode.ElideRight)  # rather than keep the window from being narrow
        self.grid, self.rail, self.clues, self.picker = GridView(), Rail(), CluePanel(), WordPicker()
        self.constructor = Constructor(session, self.grid)
        self.figures, self.hint = Facts(), label(wrap=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hint.setFixedHeight(HINT_HEIGHT)
        self._side = QStackedWidget()
        self._side.addWidget(self.clues)
        self._side.addWidget(self.picker)
        self._side.addWidget(self.constructor.side)
        self._rails = QStackedWidget()
        self._rails.setFixedWidth(WIDTH)
        self._rails.addWidget(self.rail)
        self._rails.addWidget(self.constructor.tools)
        self._side.setMinimumWidth(SIDE_WIDTH)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        grid = self.grid
        self.zooming = [
            action(self, "Zoom out", "magnifying-glass-minus", lambda: grid.zoom_by(-1), "-; Ctrl+-"),
            action(self, "Show the whole grid", "corners-out", grid.zoom_to_fit, "0; Ctrl+0"),
            action(self, "Zoom in", "magnifying-glass-plus", lambda: grid.zoom_by(1), "+; =; Ctrl++; Ctrl+="),
        ]
        grid.addActions(self.zooming)
        self.all_clues = button("All clues", lambda: self._session.show_step.emit("clues"), "link", "list-bullets")
        self.all_clues.setToolTip("Search, correct and proofread every clue of the book")
        top = row(self.modes, self.figures)
        top.setStretchFactor(self.figures, 1)
        zooms = frame(row(*map(action_button, self.zooming), spacing=0))
        zooms.setStyleSheet("QToolButton { padding: 4px 1px; }")
        zooms.setFixedWidth(WIDTH)
        lines = (row(WIDTH + 6, top, spacing=0), row(self._rails, grid, spacing=6), row(zooms, self.hint, spacing=6))
        middle = column(*lines, spacing=6)
        lines[1].setStretch(1, 1)
        layout = row(middle, column(self._side, self.all_clues, spacing=2), spacing=14)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        building = [*self.constructor.tools.commands.values()]
        give_commands(self.grid, [*self.rail.commands.values(), *building])
        self.constructor.words.list.addActions(building)
        self.constructor.said.connect(self._say)
        give_commands(self.clues.list, [*self.rail.commands.values()])
        self.modes.currentChanged.connect(self._change_mode)
        self.modes.tabBarClicked.connect(lambda: self.grid.setFocus())
        self.rail.asked.connect(self._use)
        self.grid.acted.connect(self._sync)
        self.grid.double_clicked.connect(self._add_at)
        self.clues.chosen.connect(self._choose)
        self._session.show_word.connect(self._show_word)
        self.clues.list.edited.connect(self._reword)
        self.clues.list.clicked.connect(self._back_to_play)
        self.clues.list.confirmed.connect(self._back_to_play)
        self.clues.list.confirmed.connect(lambda: self.rail.commands["reword"].trigger())
        self.picker.tried.connect(self._try_picked)
        self.picker.taken.connect(lambda: self._edit(Editing.put_down))
        self.picker.cancelled.connect(lambda: self._edit(Editing.put_back))

    def show_puzzle(self, index: int) -> None:
        """Afresh from the session. The same puzzle keeps its selected word and its zoom."""
        project, old = self._session.project, self.tool
        puzzle, is_other, self._index = project.puzzles[index], index != self._index, index
        mode = self._settle_mode(puzzle, is_other)
        self.all_clues.setVisible(project.prints_clues)
        if is_other:
            self.grid.zoom_to_fit()
        if mode == CONSTRUCT:
            self._construct()
            return
        self.constructor.leave()
        self._rails.setCurrentWidget(self.rail)
        if mode == PLAY:
            play = play_of(project, puzzle)
            grid = (play.figure.diagram.words, *play.solution.diagram.letters().items(), *play.given)
            attempt = self._attempts.setdefault(grid, Attempt())
            self.tool = (Searching if play.is_ringed else Solving)(project, index, attempt)
        elif mode == ANSWERS:
            editor = Answers if puzzle.source == "imported" else EDITORS.get(puzzle.kind, Answers)
            self.tool = editor(project, index, self._commit)
        else:
            self.tool = Tool(project, index)
        if old is None or old.index != index:
            self.clues.list.scrollToTop()
        else:
            self._select(old.chosen.answer if old.chosen else "")
            if old.cell and type(old) is type(self.tool) and old.puzzle.body is puzzle.body:
                self.tool.go_to(old.cell)
        self.figures.setText(summary(puzzle, self.tool.play.solution.diagram))
        self._sync()

    def show_problem(self) -> None:
        """For an unfinished puzzle, goes to what it lacks."""
        project = self._session.project
        if 0 <= self._index < len(project.puzzles) and problems(project, project.puzzles[self._index]):
            self.modes.setCurrentIndex(CONSTRUCT)
            self.constructor.show_problem()

    def leave(self) -> None:
        """No puzzle is on show any more."""
        self._index = -1
        self.constructor.leave()

    def _settle_mode(self, puzzle: Puzzle, is_other: bool) -> int:
        """Offers the tabs that suit the puzzle. An unfinished one opens in Construct."""
        has_blanks = any(BLANK_SQUARE in word.answer for word in puzzle.body.words) and is_constructible(puzzle)
        offered = {PLAY: not has_blanks, CONSTRUCT: is_constructible(puzzle)}
        mode = CONSTRUCT if is_other and problems(self._session.project, puzzle) else self.modes.currentIndex()
        with QSignalBlocker(self.modes):
            self.modes.setTabEnabled(PLAY, offered[PLAY])
            if self.modes.isTabVisible(CONSTRUCT) != offered[CONSTRUCT]:
                self.modes.setTabVisible(CONSTRUCT, offered[CONSTRUCT])
                self.modes.updateGeometry()
            self.modes.setCurrentIndex(mode if offered.get(mode, True) else ANSWERS)
        return self.modes.currentIndex()

    def _construct(self) -> None:
        old, self.tool = self.tool, None
        self.rail.show_tool(None)
        self._rails.setCurrentWidget(self.constructor.tools)
        self._side.setCurrentWidget(self.constructor.side)
        self.constructor.show_puzzle(self._index)
        editor = self.constructor.editor
        assert editor
        if old and old.index == self._index and old.word is not None and old.puzzle.body is editor.grid:
            editor.choose(editor.grid.placements[old.word])
            self.constructor.sync()
        self.figures.setText(summary(self._session.project.puzzles[self._index], editor.diagram))

    def _select(self, answer: str) -> None:
        assert self.tool
        answers = [word.answer for word in self.tool.puzzle.body.words]
        if answer in answers:
            self.tool.choose(answers.index(answer))

    def _sync(self) -> None:
        if not (tool := self.tool):
            self.constructor.sync()
            return
        self.grid.show_tool(tool)
        self.rail.show_tool(tool)
        self.clues.show_tool(tool)
        self._side.setCurrentWidget(self.picker if isinstance(tool, Editing) and tool.is_picking else self.clues)
        self._say(*(tool.remark or (tool.hint, "strong" if isinstance(tool, Solving) else "muted")))

    def _say(self, text: str, role: str) -> None:
        theme.styled(self.hint, role)
        news = text if text != self.hint.text() else ""
        self.hint.setText(text)
        self.hint.setToolTip(tooltip(text))
        if QAccessible.isActive() and self.grid.hasFocus() and (tool := self.tool or self.constructor.editor):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.grid, f"{tool.spoken()} {news}"))

    def _change_mode(self) -> None:
        if self._index >= 0:
            self.show_puzzle(self._index)

    def _add_at(self, cell: Cell) -> None:
        if self.tool and self.tool.word is None and self.tool.cell == cell:
            self.rail.commands["add"].trigger()

    def _choose(self, word: int) -> None:
        assert self.tool
        self.tool.remark = None
        self.tool.choose(word)
        self._sync()

    def _show_word(self, word: int) -> None:
        if self.tool and word < len(self.tool.puzzle.body.words):
            self._choose(word)
            self.grid.setFocus()

    def _back_to_play(self) -> None:
        if isinstance(self.tool, Playing):
            self.grid.setFocus()

    def _use(self, name: str) -> None:
        self.grid.setFocus()
        tool = self.tool
        assert tool
        if name == "reword":
            self._edit(Editing.put_back)
            self.clues.edit_current()
        elif name == "ban" and tool.chosen:
            self.ban_asked.emit(tool.index, tool.chosen.answer)
        elif isinstance(tool, Playing):
            tool.remark = None
            getattr(tool, name)()
            self._sync()
        elif name in ("add", "swap"):
            self._edit(Editing.put_back)
            self._find_words(name == "swap")
        else:
            self._edit(Editing.start_moving if name == "move" else Editing.remove)

    def _edit(self, change: Callable[[Editing], object]) -> None:
        if isinstance(self.tool, Editing):
            self.grid.setFocus()
            self.tool.remark = None
            change(self.tool)
            self._sync()

    def _find_words(self, swapping: bool) -> None:
        tool = self.tool
        assert isinstance(tool, Editing)
        square, instead_of = None if tool.placement else tool.cell, tool.placement if swapping else None
        find = partial(fitting_words, tool.project, tool.index, square, instead_of)
        show = partial(self._offer_words, tool.index, square, instead_of)
        self._session.work_through(len(tool.project.entries), "Finding the words that fit", find, show)

    def _offer_words(self, index: int, square: Cell | None, instead_of: Placement | None, fits: list[Fit]) -> None:
        if not self.tool or self.tool.index != index:  # the user went on to another puzzle during the search
            return
        where = f"instead of {instead_of.answer}" if instead_of else "through this square" if square else "this grid"
        if fits:
            self._edit(lambda tool: tool.start_picking(instead_of))
            self.picker.offer(self.tool.project, f"Words that fit {where}", fits)
        else:
            remedy = "Try another square" if square else "Add words to your list"
            self.tool.remark = (f"No other word fits {where}. {remedy}, or remove a word to make room.", "warning")
            self._sync()

    def _try_picked(self) -> None:
        if isinstance(self.tool, Editing):
            self.tool.in_hand = self.picker.word
            self._sync()

    def _commit(self, label: str, puzzle: Puzzle, done: str, answer: str) -> None:
        assert self.tool
        self._session.apply(label, with_puzzle(self._session.project, self.tool.index, puzzle))
        self._select(answer)
        self.tool.remark = (done, "good")

    def _reword(self, word: UsedWord, clue: str) -> None:
        assert self.tool
        project = self._session.project
        holders = [index for index, puzzle in enumerate(project.puzzles) if word in puzzle.body.words]
        if not holders:
            return
        index = self.tool.index if self.tool.index in holders else holders[0]
        try:
            self._session.apply(f"change to the clue for {word.answer}", with_clue(project, index, word, clue))
        except Refusal as refusal:
            self.tool.remark = (str(refusal), "warning")
            self._sync()
