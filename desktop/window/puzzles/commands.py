"""What can be done to the puzzles that are selected on the shelf."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox

from desktop.window.construct.new_grid import NewGridDialog
from desktop.window.puzzles.exporting import ExportDialog, OnSaved, copy_picture
from desktop.window.puzzles.making import Making
from desktop.window.puzzles.shelf import Shelf
from desktop.window.state.session import Session
from desktop.window.widgets import dialogs, theme
from desktop.window.widgets.actions import action
from model.edits import puzzles as puzzle_edits
from model.errors import Refusal
from model.importers.puzzles.crosswords import SUFFIXES
from model.text.phrasing import counted


class Commands:
    def __init__(self, session: Session, shelf: Shelf, making: Making, on_saved: OnSaved) -> None:
        self._session, self._shelf, self._making, self._on_saved = session, shelf, making, on_saved
        self.lock = action(
            shelf, "Lock", "lock-key-open", self._lock, "L", "A locked puzzle is kept when others are made again"
        )
        self.lock.setCheckable(True)
        self.again = action(
            shelf,
            "Make again",
            "arrows-clockwise",
            lambda: making.remake(shelf.selected),
            "R",
            "A new puzzle in this place",
        )
        self.all_again = action(shelf, "Make all unlocked puzzles again", "arrows-clockwise", self._all_again)
        self.earlier = action(shelf, "Move earlier", "arrow-left", lambda: self._shift(-1), "Alt+Left")
        self.later = action(shelf, "Move later", "arrow-right", lambda: self._shift(1), "Alt+Right")
        self.elsewhere = action(shelf, "Move to position…", "list-numbers", self._ask_position)
        self.delete = action(shelf, "Delete", "trash", self._delete, "Del; Backspace")
        self.export = action(shelf, "Save as files…", "download-simple", self._export)
        self.copy = action(
            shelf, "Copy as a picture", "copy", lambda: copy_picture(session, shelf.current, False), "Ctrl+C"
        )
        self.copy_solution = action(
            shelf, "Copy the solution as a picture", "copy", lambda: copy_picture(session, shelf.current, True)
        )
        self.add = action(
            shelf,
            "Add crosswords from files…",
            "file-plus",
            self._add,
            tip="Add .puz or .ipuz crosswords made elsewhere",
        )
        self.build = action(shelf, "Build a grid by hand…", "pencil-line", self._build)
        self.sharing = [self.export, self.copy, self.copy_solution]
        self.ordering = [self.earlier, self.later, self.elsewhere]
        shelf.dropped.connect(self._move)

    def refresh(self) -> None:
        puzzles, selected, idle = self._session.project.puzzles, self._shelf.selected, not self._session.busy
        chosen = [puzzles[index] for index in selected] if idle else []
        for command in (self.lock, self.delete, *self.sharing, *self.ordering):
            command.setEnabled(bool(chosen))
        self.add.setEnabled(idle)
        self.build.setEnabled(idle)
        self.all_again.setEnabled(idle and bool(puzzles))
        self.again.setEnabled(any(not puzzle.is_kept for puzzle in chosen))
        if chosen:
            locked, several = all(puzzle.locked for puzzle in chosen), f" {len(chosen):,}" * (len(chosen) > 1)
            self.lock.setChecked(locked)
            self.lock.setText(f"Unlock{several}" if locked else f"Lock{several}")
            self.lock.setIcon(theme.icon("lock-key-fill", "link") if locked else theme.icon("lock-key-open"))
            self.again.setText(f"Make{several} again")
            self.delete.setText(f"Delete {self._what}")
            self.earlier.setEnabled(selected[0] > 0)
            self.later.setEnabled(selected[0] + len(selected) < len(puzzles))

    @property
    def _what(self) -> str:
        selected = self._shelf.selected
        return f"puzzle {selected[0] + 1}" if len(selected) == 1 else counted(len(selected), "puzzle")

    def _lock(self) -> None:
        locked = not all(self._session.project.puzzles[index].locked for index in self._shelf.selected)
        changed = puzzle_edits.with_locks(self._session.project, self._shelf.selected, locked)
        self._session.apply(f"{'locking' if locked else 'unlocking'} {self._what}", changed)

    def _all_again(self) -> None:
        self._making.remake(range(len(self._session.project.puzzles)))

    def _delete(self) -> None:
        what, selected = self._what, self._shelf.selected
        self._session.apply(f"deleting {what}", puzzle_edits.without_puzzles(self._session.project, selected))
        if left := len(self._session.project.puzzles):
            self._shelf.select(min(selected[0], left - 1))
        self._session.notify(f"Deleted {what}. You can undo this.")

    def _shift(self, places: int) -> None:
        self._move(self._shelf.selected[0] + places)

    def _ask_position(self) -> None:
        selected = self._shelf.selected
        last = len(self._session.project.puzzles) - len(selected) + 1
        position = QSpinBox(minimum=1, maximum=last, value=selected[0] + 1)
        question = f"Move {self._what} to which position, from 1 to {last:,}?"
        dialogs.Prompt(self._shelf, question, position, "Move", lambda: self._move(position.value() - 1)).open()

    def _move(self, start: int) -> None:
        selected = self._shelf.selected
        if self._session.busy or not selected:
            return
        try:
            changed = puzzle_edits.with_puzzles_moved(self._session.project, selected, start)
        except Refusal as refusal:
            self._session.refuse(refusal)
        else:
            what = self._what
            with QSignalBlocker(self._shelf):  # or the puzzle that is there now would be shown first
                self._shelf.select(start, len(selected))
            self._session.apply(f"moving {what}", changed)

    def _export(self) -> None:
        ExportDialog(self._shelf.window(), self._session, self._shelf.selected, self._on_saved).open()

    def _build(self) -> None:
        NewGridDialog(self._shelf, self._session).open()

    def _add(self) -> None:
        kinds = f"Crosswords ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
        if paths := dialogs.choose_files(self._shelf, "Add crosswords", kinds):
            self._making.add_files(paths)
