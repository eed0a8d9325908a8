"""The clues of a grid that is being built: all of them above, and below them the current one, to write or to pick."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.window.construct.editor import GridEditor
from desktop.window.grid.rows import Row, RowList
from desktop.window.widgets.basics import button, column, label, row
from generator.kinds.construct.editing import slot_of, with_entry
from generator.kinds.construct.supply import ClueChoice
from model.entry import Entry
from model.puzzles.crossword import BLANK
from model.puzzles.grid import Placement
from model.puzzles.unfinished import current_entry, lacks_clue
from model.text.italics import carried_over
from model.words.answers import answer_of

CHOICES_HEIGHT = 132


class ClueEditor(QWidget):
    acted = Signal()

    def __init__(self, pick_missing: Callable[[], object]) -> None:
        super().__init__()
        self._editor: GridEditor | None = None
        self._word: Placement | None = None  # that the fields were filled in for
        self._entry = Entry(0, "")
        self._words: list[Placement | None] = []  # by row
        self._choices: Sequence[tuple[ClueChoice, str]] = ()
        self._offered: dict[str, Sequence[tuple[ClueChoice, str]]] = {}  # by answer
        self.list, self.choices = RowList("Clues"), RowList("Clues to pick from")
        self.choices.setFixedHeight(CHOICES_HEIGHT)
        self.place, self.clue, self.spelling = label(role="strong"), QLineEdit(), QLineEdit()
        self.clue.setAccessibleName("Clue")
        self.spelling.setAccessibleName("The answer as it is written")
        self.spelling.setToolTip(
            "Put in a phrase's spaces and hyphens here, so that its clue can give the right lengths"
        )
        self.pick = button("Pick the missing clues", pick_missing, "link", "magic-wand")
        parts = (self.list, row(self.place, self.spelling), self.clue, self.choices, row(self.pick, None))
        self.setLayout(column(*parts, spacing=6))
        self.list.chosen.connect(self._choose)
        self.list.confirmed.connect(self.start_writing)
        self.list.doubleClicked.connect(self.start_writing)
        self.choices.clicked.connect(self._pick)
        self.choices.confirmed.connect(lambda: self._pick(self.choices.currentIndex()))
        self.clue.editingFinished.connect(self.finish_writing)
        self.spelling.editingFinished.connect(self.finish_writing)
        self.clue.returnPressed.connect(self._go_on)

    def show_editor(self, editor: GridEditor) -> None:
        self._editor, word = editor, editor.word
        rows, self._words = [], []
        for each, name in editor.names.items():
            number, direction = name.split()
            if not self._words or (self._words[-1] and self._words[-1].direction is not each.direction):
                rows.append(Row(direction, is_heading=True))
                self._words.append(None)
            rows.append(_row(editor, each, number))
            self._words.append(each)
        self.list.show_rows(rows)
        self.list.select(self._words.index(word) if word else -1)
        self.pick.setVisible(any(problem.sort == "clue" for problem in editor.problems))
        self.place.setText(editor.names[word] if word else "No word here")
        is_whole = bool(word and BLANK not in word.answer)
        entry = (current_entry(editor.project, word) or Entry(0, word.answer)) if word and is_whole else Entry(0, "")
        if (word, entry) != (self._word, self._entry):
            self._word, self._entry = word, entry
            for field, text in ((self.clue, entry.clue), (self.spelling, entry.word)):
                field.setText(text)
                field.setCursorPosition(0)
        self.clue.setPlaceholderText("Write a clue, and press Enter" if is_whole else "Fill in the word first")
        self.clue.setReadOnly(not is_whole)
        self.spelling.setEnabled(is_whole)
        self._list_choices()

    def show_choices(self, word: Placement | None, choices: Sequence[tuple[ClueChoice, str]]) -> None:
        self._offered = {word.answer: choices} if word else {}
        self._list_choices()

    def _list_choices(self) -> None:
        choices = self._choices = self._offered.get(self._word.answer, ()) if self._word else ()
        rows = [Row(choice.text, " · ".join(filter(None, (choice.source, why)))) for choice, why in choices]
        self.choices.show_rows(rows)
        texts = [choice.text for choice, _ in choices]
        self.choices.select(texts.index(self._entry.clue) if self._entry.clue in texts else -1)

    def start_writing(self) -> None:
        self.clue.setFocus()
        self.clue.selectAll()

    def finish_writing(self) -> None:
        """A changed clue belongs to this puzzle alone, even if it came from the word list."""
        editor, word, old = self._editor, self._word, self._entry
        if not (editor and word in editor.names and word and (self.clue.isModified() or self.spelling.isModified())):
            return
        clue, spelling = (" ".join(field.text().split()) for field in (self.clue, self.spelling))
        if spelling != old.word and answer_of(spelling, editor.project.spelling) != word.answer:
            editor.remark = (f"Only spaces, hyphens and accents can be put into {word.answer} here.", "warning")
            spelling = old.word
        self.spelling.setText(spelling)
        self.clue.setModified(False)
        if (spelling, clue) != (old.word, old.clue):
            origin = old.origin if clue == old.clue else "user"
            italics = carried_over(old.italics, old.clue, clue)
            self._set(word, Entry(0, spelling, clue, origin=origin, picture=old.picture, italics=italics))
        self.acted.emit()

    def _pick(self, index: QModelIndex) -> None:
        if self._word and 0 <= index.row() < len(self._choices):
            entry = self._choices[index.row()][0].entry
            if isinstance(entry, Entry) and self._entry.word != self._word.answer:
                entry = replace(entry, word=self._entry.word)
            self._set(self._word, entry)
            self.acted.emit()

    def _set(self, word: Placement, entry: int | Entry) -> None:
        assert self._editor
        edit = partial(with_entry, self._editor.grid, slot_of(word), entry)
        self._editor.change(f"change to the clue for {word.answer}", edit)

    def _go_on(self) -> None:
        """To the next word that lacks a clue."""
        self.finish_writing()
        editor = self._editor
        assert editor
        words = list(editor.names)
        here = words.index(editor.word) + 1 if editor.word else 0
        waiting = (w for w in words[here:] + words[:here] if BLANK not in w.answer and lacks_clue(editor.project, w))
        if word := next(waiting, None):
            editor.choose(word)
        self.acted.emit()

    def _choose(self, place: int) -> None:
        if self._editor and (word := self._words[place]):
            self._editor.remark = None
            self._editor.choose(word)
            self.acted.emit()


def _row(editor: GridEditor, word: Placement, number: str) -> Row:
    if BLANK in word.answer:
        return Row(" ".join(word.answer), lead=number, is_done=True)
    entry = current_entry(editor.project, word)
    if entry is None or not entry.is_clued:
        return Row(word.answer, lead=number, tag="No clue", tint="warning", is_strong=True)
    tag = "Bank" * (entry.origin == "bank")
    return Row(entry.clue or "(A picture)", word.answer, number, tag, italics=entry.italics)
