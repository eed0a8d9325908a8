"""The Construct tab: keeps the grid, its tools, its side panel and the filler's advice in step."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QTabBar

from desktop.window.construct import hints
from desktop.window.construct.clue_editor import ClueEditor
from desktop.window.construct.editor import GridEditor
from desktop.window.construct.fill_lists import SourcesDialog
from desktop.window.construct.searcher import Searcher
from desktop.window.construct.tools import ConstructTools
from desktop.window.construct.word_panel import WordPanel
from desktop.window.grid.grid_view import GridView
from desktop.window.grid.rows import Row, RowList
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import column, frame, label
from generator.autofill.slots import Slot
from generator.kinds.construct import editing, worker
from generator.kinds.construct.advice import Adviser, News, WordList
from generator.kinds.construct.completion import Outcome
from generator.kinds.construct.listing import Proof, Revision
from generator.kinds.construct.supply import Candidate
from generator.kinds.construct.verdict import Verdict
from model.puzzles.crossword import BLANK, Crossword, Symmetry
from model.puzzles.unfinished import is_lattice, lacks_clue
from model.text.phrasing import counted, listed

WORDS, CLUES, TO_DO = range(3)
LOADING = "Reading the words…"

Change = Callable[[Crossword, str, Adviser], Iterator[worker.Done | None]]  # a search that ends in a new grid


class Constructor(QObject):
    said = Signal(str, str)  # the hint under the grid, and its role

    def __init__(self, session: Session, view: GridView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self.editor: GridEditor | None = None  # None while another tab is in front
        self.verdict: Verdict | None = None
        self.searcher = Searcher(self)
        self._asked: tuple[Crossword, Slot | None] | None = None  # what the latest advice is to be about
        self._listed: tuple[Crossword, Slot | None] | None = None  # and what the list that is shown is about
        self._changing: tuple[Crossword, str, str] | None = None  # the grid, undo label and hint of a running change
        self._wants_tightest, self._trouble = False, ""
        self._sources: SourcesDialog | None = None
        self.tools = ConstructTools(self._set_symmetry)
        self.words, self.clues = WordPanel(self.suggest_blocks, self.show_sources), ClueEditor(self._pick_clues)
        self.to_do, self.tabs, pages = RowList("Still to do"), QTabBar(expanding=False), QStackedWidget()
        self.tabs.setAccessibleName("Words, clues, or what is still to do")
        self.figures = label(role="small", wrap=True)
        to_do = frame(column(self.to_do, self.figures))
        for name, page in (("Words", self.words), ("Clues", self.clues), ("To do", to_do)):
            self.tabs.addTab(name)
            pages.addWidget(page)
        self.side = frame(column(self.tabs, pages, spacing=6))
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self._connect()

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self.sync)
        self.tools.asked.connect(self._use)
        self.searcher.found.connect(self._receive)
        self.searcher.loading.connect(partial(self._show_trouble, LOADING))
        self.searcher.refused.connect(self._refuse)
        self.words.list.tried.connect(self._try_word)
        self.words.list.taken.connect(self._take_word)
        self.words.list.scrolled.connect(self.searcher.look_at)
        self.words.list.left.connect(self._leave_list)
        self.clues.acted.connect(self.sync)
        self.to_do.chosen.connect(self._go_to_problem)
        self.to_do.clicked.connect(lambda index: self._go_to_problem(index.row()))
        self._view.confirmed.connect(self._enter_panel)
        self._session.interrupting.connect(self.clues.finish_writing)

    def show_puzzle(self, index: int) -> None:
        project = self._session.project
        if self.editor and self.editor.index == index:
            self.editor.show(project, index)
        else:
            self.editor, self.verdict = GridEditor(project, index, self._commit), None
            self.editor.choose(next(iter(self.editor.names)))
        has_other_words = self.searcher.follow(project, index)
        if (
            has_other_words
            or self._trouble not in ("", LOADING)
            or (self._changing and self._changing[0] != self.editor.grid)
        ):
            self._asked = self._changing = None
        self.sync()

    def leave(self) -> None:
        self.searcher.stop()
        self.editor = self._asked = self._listed = self._changing = None
        self.tools.show_editor(None)

    def show_problem(self) -> None:
        """Goes to the first thing that is missing."""
        if self.editor and self.editor.problems:
            sort = self.editor.problems[0].sort
            self.tabs.setCurrentIndex({"rule": TO_DO, "blank": WORDS, "clue": CLUES}[sort])
            self._go_to_problem(0)
            (self.clues.clue if sort == "clue" else self._view).setFocus()

    def sync(self) -> None:
        if not (editor := self.editor):
            return
        if self._asked != (editor.grid, editor.slot) and not self._changing:
            self._ask(editor)
        if self._view.hasFocus():
            editor.trial = ""
        is_too_open = hints.needs_blocks(editor)
        editor.at_fault = self.verdict.cells if self.verdict and not is_too_open else ()
        self._view.show_tool(editor)
        self.tools.show_editor(editor, is_searching=bool(self._changing))
        place = f"{editor.names[editor.word]} ({len(editor.word.answer)})" if editor.word else "Block"
        has_words = bool(self.words.list.words) or self._listed != self._asked
        self.words.show_place(place, self._trouble or hints.note_for(editor, has_words, self.verdict), is_too_open)
        self.tabs.setTabText(TO_DO, f"To do ({len(editor.problems)})" if editor.problems else "To do")
        if self.tabs.currentIndex() == CLUES:
            self.clues.show_editor(editor)
        elif self.tabs.currentIndex() == TO_DO:
            self.to_do.show_rows(
                [Row(each.message) for each in editor.problems] or [Row("Nothing. It is ready to print.")]
            )
            self.figures.setText(hints.figures_of(editor.grid))
        waiting = self._changing and (self._changing[2], "strong")
        self.said.emit(*(editor.remark or waiting or hints.hint_for(editor, self.verdict)))

    def _ask(self, editor: GridEditor) -> None:
        if not self._asked or self._asked[0] != editor.grid:
            self.verdict = None
        self._asked, self._listed, editor.trial = (editor.grid, editor.slot), None, ""
        self.searcher.start(partial(worker.advise, editor.grid, editor.slot, self._wants_tightest))

    def _receive(self, found: list[News | worker.Done]) -> None:
        editor, self._trouble = self.editor, ""
        assert editor
        had_words = bool(self.words.list.words)
        for news in found:
            if isinstance(news, Proof):
                self.words.show_proof(news)
            elif isinstance(news, Revision):
                self.words.revise(news)
            elif isinstance(news, WordList):
                self._show_list(editor, news)
            elif isinstance(news, Verdict):
                self.verdict = news
            elif isinstance(news, worker.Done):
                self._finish_change(editor, news.result)
        if any(isinstance(n, WordList | Verdict | worker.Done) for n in found) or had_words > bool(
            self.words.list.words
        ):
            self.sync()

    def _show_list(self, editor: GridEditor, found: WordList) -> None:
        if found.slot != editor.slot:  # the tightest was asked for
            editor.choose(next(word for word in editor.names if editing.slot_of(word) == found.slot))
        self._asked = self._listed = (editor.grid, found.slot)
        editor.choices = found.choices
        self.words.show_words(found)
        self.clues.show_choices(editor.word, found.clues)

    def _show_trouble(self, message: str) -> None:
        self._trouble = message
        self.words.show_words(None)
        self.sync()

    def _refuse(self, message: str) -> None:
        if self._changing and self.editor:
            self.editor.remark, self._changing, self._asked = (message, "warning"), None, None
            self.sync()
        else:
            self.verdict = Verdict(Outcome.UNKNOWN, message)
            self._show_trouble(message)

    def _commit(self, step: str, grid: Crossword) -> None:
        """Not if the puzzle has changed meanwhile, as it can while a fill goes on behind another step."""
        project, editor = self._session.project, self.editor
        if editor and editor.index < len(project.puzzles) and project.puzzles[editor.index].body is editor.grid:
            self._session.apply(step, editing.with_grid(project, editor.index, grid))

    def _use(self, name: str) -> None:
        editor = self.editor
        assert editor
        self._view.setFocus()
        editor.remark = None
        if name != "blocks":
            editor.paints_blocks = False
        squares = editor.selection or [editor.cell]
        match name:
            case "blocks" if editor.selection:
                editor.toggle_blocks()
            case "blocks":
                editor.paints_blocks = not editor.paints_blocks
            case "theme_word":
                self._ask_for_theme_word(editor)
            case "pin":
                answers, pinning = [word.answer for word in editor.chosen_words], not editor.is_pinned
                step = f"{'pinning' if pinning else 'unpinning'} {listed(answers, most=2)}"
                editor.change(step, partial(editing.with_pins, editor.grid, answers, pinning))
            case "fill" if self._changing:
                self._asked = self._changing = None
                editor.remark = ("Stopped. The grid is as it was.", "info")
            case "fill":
                self._start_change(worker.fill_rest, "filling the grid", "Filling the grid…")
            case "refill":
                self._refill(editor)
            case "clear":
                editor.clear(editor.selection or (editor.word.cells if editor.word else ()))
            case "clear_all":
                editor.clear(editor.letters)
            case "circle":
                editor.change("change of circles", partial(editing.with_marks_toggled, editor.grid, "circled", squares))
            case "shade":
                editor.change("change of shading", partial(editing.with_marks_toggled, editor.grid, "shaded", squares))
            case "suggest_blocks":
                self.suggest_blocks()
            case "show_sources":
                self.show_sources()
        self.sync()

    def suggest_blocks(self) -> None:
        self._view.setFocus()
        self._start_change(worker.find_blocks, "the suggested blocks", "Looking for a pattern that can be filled…")

    def show_sources(self) -> None:
        assert self.editor
        if self._sources:  # not when it closes, since a list may still be on its way to it
            self._sources.deleteLater()
        project = self._session.project
        self._sources = SourcesDialog(self._view, self._session, project.part_of(project.puzzles[self.editor.index]))
        self._sources.open()

    def _pick_clues(self) -> None:
        self._start_change(worker.pick_clues, "picking clues", "Picking clues…")

    def _set_symmetry(self, symmetry: Symmetry) -> None:
        if self.editor:
            self.editor.change("change of symmetry", partial(editing.with_symmetry, self.editor.grid, symmetry))

    def _refill(self, editor: GridEditor) -> None:
        word, cells, unwanted = editor.word, editor.selection, ""
        if word and not cells:
            crossing = (other for other in editor.names if not set(other.cells).isdisjoint(word.cells))
            cells = [cell for other in crossing for cell in other.cells]
            unwanted = "" if editor.is_pinned else word.answer
        self._start_change(partial(worker.refill, cells, unwanted), "the refill", "Looking for other words…")

    def _start_change(self, change: Change, step: str, hint: str) -> None:
        assert self.editor
        self.editor.remark, self._changing = None, (self.editor.grid, step, hint)
        self.searcher.start(partial(change, self.editor.grid, secrets.token_hex(8)))
        self.sync()

    def _finish_change(self, editor: GridEditor, result: Crossword | Verdict) -> None:
        assert self._changing
        step, self._changing, self._asked = self._changing[1], None, None
        if isinstance(result, Verdict):
            more = " Try again to search further, or add a block." if result.outcome is Outcome.UNKNOWN else ""
            editor.remark = (result.message + more, "warning" if more else "fault")
            return
        before = {word.answer for word in editor.grid.placements}
        editor.change(step, lambda: result)
        whole = [word for word in result.placements if BLANK not in word.answer]
        new = sum(word.answer not in before for word in whole)
        unclued = sum(lacks_clue(editor.project, word) for word in whole)
        if unclued and (new or self.tabs.currentIndex() == CLUES):
            asking = f"{counted(unclued, 'word needs', 'words need')} a clue from you; see the Clues tab."
            editor.remark = (f"Put in {counted(new, 'new word')}. {asking}" if new else asking, "warning")
        elif new:
            editor.remark = (f"Put in {counted(new, 'new word')}, with clues.", "good")

    def _ask_for_theme_word(self, editor: GridEditor) -> None:
        direction = editor.word.direction if editor.word else editor.direction
        field, start = QLineEdit(placeholderText="With its spaces, as in sea lion"), editor.cell

        def place() -> None:
            typed, spelling = field.text(), editor.project.spelling
            lattice = is_lattice(editor.project.puzzles[editor.index].kind)
            if typed.strip():
                edit = partial(editing.with_theme_word, editor.grid, start, direction, typed, spelling, lattice)
                editor.change(f"placing {typed.upper()}", edit)
            self.sync()

        question = f"Theme word, {direction} from row {start[0] + 1}, column {start[1] + 1}"
        dialogs.Prompt(self._view, question, field, "Place it", place).open()

    def _try_word(self, answer: str) -> None:
        if self.editor and self._listed == self._asked:
            self.editor.trial = answer if not self._view.hasFocus() else ""
            self._view.show_tool(self.editor)

    def _take_word(self, candidate: Candidate) -> None:
        """Then goes on to the slot that has the fewest words left, which is the best one to settle next."""
        editor = self.editor
        if editor and (slot := editor.slot) and self._listed == (editor.grid, slot):
            editor.remark, self._wants_tightest = None, True
            editor.change(
                f"placing {candidate.answer}",
                partial(editing.with_word, editor.grid, slot, candidate.answer, candidate.word),
            )
            self._wants_tightest = False
            self.sync()

    def _enter_panel(self) -> None:
        if self.editor and (word := self.editor.word):
            self.tabs.setCurrentIndex(WORDS if BLANK in word.answer else CLUES)
            (self.words.list.enter if BLANK in word.answer else self.clues.start_writing)()

    def _leave_list(self, letter: str) -> None:
        self._view.setFocus()
        if self.editor and letter:
            self.editor.type(letter)
        self.sync()

    def _go_to_problem(self, place: int) -> None:
        editor = self.editor
        if editor and 0 <= place < len(editor.problems):
            problem = editor.problems[place]
            if problem.word:
                editor.choose(problem.word)
            if editor.cell not in problem.cells:
                editor.cell, editor.anchor = problem.cells[0], None
            editor.remark = None
            self.sync()
