"""Beside the grid: its clues or words, and the words that were left out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from desktop.window.grid.rows import Row, RowList
from desktop.window.grid.tool import Answers, Tool
from desktop.window.puzzles.playing import Playing, Solving
from desktop.window.widgets.basics import column
from generator.kinds.registry import reason_for
from model.entry import Entry
from model.figure import Item
from model.puzzle import Puzzle
from model.puzzles.crossword import BLANK
from model.text.phrasing import listed

MOST_NAMED = 100


class CluePanel(QWidget):
    chosen = Signal(int)  # a word's index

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
        self.list.chosen.connect(self._choose)
        self._words: list[int | None] = []  # that each row leads to

    def show_tool(self, tool: Tool) -> None:
        items = _items(tool)
        # In play, a listed word must not lead to its place.
        self._words = [None if isinstance(tool, Solving) and item.role != "clue" else item.word for item in items]
        self.list.show_rows([_row(tool, item) for item in items])
        if tool.word is not None and tool.word in self._words:
            self.list.select(self._words.index(tool.word))
        else:
            self.list.select(-1)
        self.left_out.show_rows(_left_out_rows(tool.puzzle))
        self.tabs.setTabText(0, _title(tool))
        self.tabs.setTabText(1, f"Left out ({len(tool.puzzle.left_out):,})")
        self.tabs.setTabVisible(1, bool(tool.puzzle.left_out) and not isinstance(tool, Playing))

    def _choose(self, row: int) -> None:
        if (word := self._words[row]) is not None:
            self.chosen.emit(word)

    def edit_current(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.list.setFocus()
        self.list.scrollTo(self.list.currentIndex())
        self.list.edit(self.list.currentIndex())


def _title(tool: Tool) -> str:
    if tool.play.is_ringed:
        return "Words to find"
    if any(item.role == "clue" for item in tool.figure.items):
        return "Clues"
    return "Words" if any(item.role == "word" for item in tool.figure.items) else "About"


def _items(tool: Tool) -> list[Item]:
    """What the page lists, or else its instruction. Beside the answers are the other words too, and the hints."""
    figure = tool.figure
    items = list(figure.items) or [Item("paragraph", figure.task)]
    if credits := tool.puzzle.credits:
        lines = (credits.byline(tool.project.language), *credits.notes.splitlines())
        items[:0] = (Item("paragraph", line) for line in lines if line)
    if isinstance(tool, Answers):
        listed_words = {item.word for item in items}
        for index, word in enumerate(tool.puzzle.body.words):
            if index not in listed_words:
                entry = tool.project.entry_of(word)
                items.append(Item("word", entry.word if entry else word.answer, word=index))
        if figure.hints:
            items += [Item("heading", "Hints"), *(Item("paragraph", hint) for hint in figure.hints)]
    return items


def _row(tool: Tool, item: Item) -> Row:
    if item.word is None:
        return Row(item.text, lead=item.label, is_heading=item.role == "heading")
    word = tool.puzzle.body.words[item.word]
    entry = tool.project.entry_in(tool.puzzle, word) or Entry(0, word.answer)
    if item.role == "clue":
        is_found = tool.play.is_ringed and tool.is_done(item)
        # A whole sentence needs its spaces, and a file's answer may have a rebus or several parts.
        in_full = not tool.words[1:] or (tool.puzzle.source == "imported" and not item.is_stub)
        answer = entry.word if in_full else word.answer
        detail = answer if isinstance(tool, Answers) else entry.word * is_found
        text = "Picture clue" if item.picture and not entry.clue else item.running_text or "No clue"
        row = Row(text, detail, item.hanging_label, word=word)
        row = row._replace(italics=item.running_italics, bold_start=len(item.continued))
    else:
        row = Row(item.text, is_strong=True, word=word)
    row = row._replace(picture=item.picture)
    if isinstance(tool, Playing):
        return row._replace(is_done=tool.is_done(item))
    if tool.puzzle.body.prints_clues(tool.project.book) and BLANK not in word.answer:
        row = row._replace(draft=entry.clue)
    if isinstance(tool, Answers) and word in tool.outdated:
        if tool.project.entry_of(word) is None:
            return row._replace(text="No longer in the word list", detail=word.answer, tag="Deleted", tint="fault")
        return row._replace(tag="Changed", tint="fault")
    return row._replace(tag="Bank") if entry.origin == "bank" else row


def _left_out_rows(puzzle: Puzzle) -> list[Row]:
    answers_by_cause: dict[str, list[str]] = {}
    for word in puzzle.left_out:
        answers_by_cause.setdefault("\n".join(reason_for(puzzle, word)), []).append(word.answer)
    return [Row(listed(answers, MOST_NAMED), cause, is_strong=True) for cause, answers in answers_by_cause.items()]
