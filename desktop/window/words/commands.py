"""The table's commands, with their keys, for its context menu and the view's toolbar."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit, QMenu

from desktop.window.state.session import Session
from desktop.window.themes.pictures import choose_picture
from desktop.window.widgets.actions import action
from desktop.window.widgets.basics import literal
from desktop.window.widgets.dialogs import Prompt
from desktop.window.widgets.editors import finish_typing
from desktop.window.words.delegate import categories_of
from desktop.window.words.table import WordsTable
from model.edits import words as edits
from model.entry import DIFFICULTIES, Entry
from model.text.phrasing import counted

MOST_LISTED_CATEGORIES = 25


class Commands:
    def __init__(self, session: Session, table: WordsTable) -> None:
        self._session, self._table = session, table
        self._editing = [
            action(table, "Cut", "scissors", table.cut, "Ctrl+X; Shift+Del"),
            action(table, "Copy", "copy", table.copy, "Ctrl+C; Ctrl+Ins"),
            action(table, "Paste", "clipboard-text", table.paste, "Ctrl+V; Shift+Ins"),
            action(table, "Clear", "eraser", table.clear, "Del; Backspace"),
            action(table, "Fill down", "arrow-line-down", table.fill_down, "Ctrl+D"),
        ]
        self._rows = [
            action(table, "Insert row above", "plus", table.insert_row, "Ctrl++; Ins"),
            action(table, "Delete rows", "trash", table.delete_rows, "Ctrl+-"),
        ]
        table.addActions([*self._editing, *self._rows])
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._pop_up)

    def _pop_up(self, place: QPoint) -> None:
        finish_typing()
        menu = QMenu(self._table)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        row = self._table.currentIndex().row()
        if fix := self._table.words.fix_at(row):
            menu.addAction(literal(fix.label), partial(self._table.fix, row))
        for group in (self._editing, self._rows):
            menu.addSeparator()
            menu.addActions(group)
        menu.addSeparator()
        self.add_for_selection(menu)
        menu.popup(self._table.viewport().mapToGlobal(place))

    def add_for_selection(self, menu: QMenu) -> None:
        table, entries = self._table, self._table.selected_entries()
        if not entries:
            menu.addAction("Select some rows first").setEnabled(False)
            return
        categories = menu.addMenu("Category")
        for name in categories_of(self._session.project.entries)[:MOST_LISTED_CATEGORIES]:
            categories.addAction(literal(name[:60]), partial(table.set_selected, "category", name))
        categories.addSeparator()
        categories.addAction("New category…", self._ask_category)
        categories.addAction("No category", partial(table.set_selected, "category", ""))
        levels = menu.addMenu("Difficulty")
        for level in (*DIFFICULTIES, ""):
            levels.addAction(level.title() or "No difficulty", partial(table.set_selected, "difficulty", level))
        must = menu.addAction("Must use", table.toggle_must_use)
        must.setCheckable(True)
        must.setChecked(all(entry.must_use for entry in entries))
        if len(entries) == 1:
            menu.addAction("Picture…", partial(self._choose_picture, entries[0]))
        if entries[1:]:
            menu.addAction("Fix what can be fixed", lambda: table.fix(*table.selected_cells()))
            menu.addAction("Suggest missing clues", partial(self.suggest_clues, entries))
        elif self._session.project.settings.is_english and (clues := edits.offered_clues(entries[0])):
            offers = menu.addMenu("Suggested clues")
            for clue in clues:
                offers.addAction(literal(clue), partial(self._take_clues, [edits.with_bank_clue(entries[0], clue)]))

    def _ask_category(self) -> None:
        table, name = self._table, QLineEdit()
        question = "Which category do the selected rows belong to?"
        Prompt(table, question, name, "Set category", lambda: table.set_selected("category", name.text())).open()

    def _choose_picture(self, entry: Entry) -> None:
        if choice := choose_picture(self._table, self._session.project, entry.word):
            project, picture = choice
            self._session.apply("change of picture", edits.with_changed(project, [replace(entry, picture=picture)]))

    def _take_clues(self, clued: Sequence[Entry]) -> bool:
        return self._table.change("suggest clues", lambda project: edits.with_changed(project, clued))

    def suggest_clues(self, entries: Sequence[Entry]) -> None:
        if not self._session.project.settings.is_english:
            self._session.notify("The built-in clues are in English, and this book is not.")
            return
        lacking = [entry for entry in entries if entry.word.strip() and not entry.clue.strip()]
        clued = edits.clued_from_bank(lacking)
        rest = (
            f" The bank has none for {counted(len(lacking) - len(clued), 'word')}." if len(lacking) > len(clued) else ""
        )
        if not clued:
            self._session.notify(rest.strip() or "Every word has a clue already.")
        elif self._take_clues(clued):
            self._session.notify(f"Added {counted(len(clued), 'model-written clue')} for you to read over.{rest}")
