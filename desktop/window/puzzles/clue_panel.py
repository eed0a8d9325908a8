"""Beside the grid: its clues or words, and the words that were left out."""

from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from desktop.window.puzzles.editing import Editing
from desktop.window.puzzles.playing import Playing
from desktop.window.puzzles.rows import Row, RowList
from desktop.window.puzzles.tool import Tool
from desktop.window.widgets.basics import column
from generator.kinds.registry import reason_for
from model.phrasing import listed
from model.puzzle import Puzzle
from model.puzzles.grid import Grid, Placement
from model.puzzles.numbering import Clue

MOST_NAMED = 100


class CluePanel(QWidget):
    chosen = Signal(Placement)

    def __init__(self) -> None:
        super().__init__()
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName("Clues, or words left out")
        self.list, self.left_out = RowList("Clues"), RowList("Words left out")
        pages = QStackedWidget()
        for page in (self.list, self.left_out):
            self.tabs.addTab(page.accessibleName())
            pages.addWidget(page)
        self.setLayout(column(self.tabs, pages, spacing=6))
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.list.chosen.connect(lambda row: self.chosen.emit(self.list.rows[row].word))

    def show_tool(self, tool: Tool) -> None:
        rows: list[Row] = []
        is_crossword = tool.puzzle.is_crossword
        for heading, clues in groupby(tool.clues, lambda clue: clue.placement.direction.title() * is_crossword):
            if heading:
                rows.append(Row(heading, is_heading=True))
            rows += (_row(tool, clue)._replace(word=clue.placement) for clue in clues)
        self.list.show_rows(rows)
        self.list.select([row.word for row in rows].index(tool.word) if tool.word else -1)
        self.left_out.show_rows(_left_out_rows(tool.puzzle))
        self.tabs.setTabText(0, "Clues" if is_crossword else "Words to find")
        self.tabs.setTabText(1, f"Left out ({len(tool.puzzle.left_out):,})")
        self.tabs.setTabVisible(1, bool(tool.puzzle.left_out) and not isinstance(tool, Playing))

    def edit_current(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.list.setFocus()
        self.list.scrollTo(self.list.currentIndex())
        self.list.edit(self.list.currentIndex())


def _row(tool: Tool, clue: Clue) -> Row:
    word, entry, answers = clue.placement, clue.entry, isinstance(tool, Editing)
    if tool.puzzle.is_crossword:
        row = Row(clue.text or "No clue", word.answer * answers, str(clue.number))
    elif tool.project.book.search_clues and clue.text and not answers:
        row = Row(clue.text, entry.word * tool.is_done(word), str(clue.number))
    else:
        row = Row(entry.word, entry.clue * (answers and tool.project.book.search_clues), is_strong=True)
    if isinstance(tool, Playing):
        return row._replace(is_done=tool.is_done(word))
    if tool.puzzle.is_crossword or tool.project.book.search_clues:
        row = row._replace(draft=entry.clue)
    if isinstance(tool, Editing) and word in tool.outdated:
        if tool.project.entry_of(word) is None:
            return row._replace(text="No longer in the word list", detail=word.answer, tag="Deleted", tint="fault")
        return row._replace(tag="Changed", tint="fault")
    return row._replace(tag="Bank") if entry.origin == "bank" else row


def _left_out_rows(puzzle: Puzzle[Grid]) -> list[Row]:
    answers_by_cause: dict[str, list[str]] = {}
    for word in puzzle.left_out:
        answers_by_cause.setdefault("\n".join(reason_for(puzzle, word)), []).append(word.answer)
    return [Row(listed(answers, MOST_NAMED), cause, is_strong=True) for cause, answers in answers_by_cause.items()]
