"""The Words step."""

import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from desktop.core.list_summary import ListSummary, summarise_list
from desktop.core.themes import is_themed, themes_on_offer, with_puzzle_for_each_theme
from desktop.window.state.background import BackgroundTask
from desktop.window.state.session import Session
from desktop.window.themes.panel import ThemesPanel
from desktop.window.widgets import dialogs
from desktop.window.widgets.actions import key_names
from desktop.window.widgets.basics import Banner, button, column, icon_button, label, row
from desktop.window.widgets.editors import finish_typing
from desktop.window.words import importing
from desktop.window.words.adding_themes import pick_themes
from desktop.window.words.commands import Commands
from desktop.window.words.filters import ANY_PROBLEM, Filters
from desktop.window.words.replace_bar import ReplaceBar
from desktop.window.words.table import WordsTable
from desktop.window.words.table_model import CLUE, PROBLEM, WORD
from model.exporters.word_list import save_word_list
from model.text.phrasing import counted

SUMMARY_PAUSE_MS = 250
REPLACE_KEYS = "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"  # Cmd+H hides a Mac's app
INVITATION = "Type your words below, paste them from a spreadsheet, or import a file."
KEYS = "Type in a cell to change it. Tab moves along the row, Enter moves down. Right-click for more."


class WordsView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.table = WordsTable(session)
        session.changed.connect(self._follow_change)  # first, since the other parts read the table's rows
        self.commands = Commands(session, self.table)
        self.filters, self.replace_bar = Filters(session, self.table), ReplaceBar(session, self.table)
        self.forecast, self.count, self.detail = (
            label(role="muted", wrap=True),
            label(role="small"),
            label(role="small"),
        )
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.problems = button("", lambda: self.filters.show_rows(ANY_PROBLEM), "danger", "warning-circle")
        self.suggest = button(
            "Suggest clues", lambda: self.commands.suggest_clues(session.project.entries), icon="sparkle"
        )
        self.suggest.setToolTip("Fill in the missing clues from the built-in bank")
        self.nothing_shown = Banner(button("Show all rows", lambda: self.filters.show_rows(None), "link"))
        self.themes = ThemesPanel(session)
        self.themes_button = button("Themes", self._show_themes, "quiet", "image")
        self.themes_button.setToolTip("Show or hide each category's title, intro and picture")
        self._wants_themes: bool | None = None  # until the user says, they show if the book is themed
        self.make_themed = button("Make a puzzle for each", self._make_themed, "link")
        self.offer = Banner(self.make_themed)
        self._lay_out()
        self._summariser = BackgroundTask(self, self._show_summary)
        self._pause = QTimer(self, singleShot=True, interval=SUMMARY_PAUSE_MS)
        self._stale = True
        self._connect()
        self._follow_screening()

    def _lay_out(self) -> None:
        self.import_button = button("Import…", self._import, icon="folder-open")
        self.library_button = button("Pick themes…", self._pick_themes, icon="books")
        self.save_button = button("Save list…", self._save, icon="download-simple")
        self.add_button = button("Add word", self.table.add_word, "quiet", "plus")
        self.delete_button = button("Delete rows", self.table.delete_rows, "quiet", "trash")
        self.set_button = button("Set for selection", role="quiet", icon="tag")
        self.set_button.setStyleSheet("QPushButton { padding-right: 14px; }")  # room for its arrow
        self.set_button.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(finish_typing)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: self.commands.add_for_selection(menu))
        replace = icon_button("swap", f"Find and replace ({key_names(REPLACE_KEYS)})", self.replace_bar.bring_up)
        heading = row(
            column(label("Your words", "title"), self.forecast, spacing=2),
            self.problems,
            self.suggest,
            self.library_button,
            self.import_button,
            self.save_button,
        )
        heading.setStretch(0, 1)
        tools = row(
            self.add_button,
            self.delete_button,
            self.set_button,
            self.themes_button,
            None,
            self.filters,
            replace,
            spacing=4,
        )
        tools.setStretchFactor(self.filters, 4)
        self.filters.setMaximumWidth(620)
        foot = row(self.detail, self.count)
        foot.setStretch(0, 1)
        self.setLayout(
            column(
                heading,
                tools,
                self.replace_bar,
                self.nothing_shown,
                self.offer,
                row(self.table, self.themes, spacing=14),
                foot,
                spacing=10,
                margins=(20, 16, 20, 10),
            )
        )

    def _connect(self) -> None:
        words = self.table.words
        self._pause.timeout.connect(self._ask_for_summary)
        words.screened.connect(self._follow_screening)
        words.dataChanged.connect(self._describe_table)
        self.table.selectionModel().currentChanged.connect(self._describe_table)
        self.table.list_pasted.connect(lambda text: importing.import_text(self._session, self, text))
        self.themes.chosen.connect(self.filters.show_category)
        self._session.show_entry.connect(self._reveal)
        for keys, run in (("Ctrl+F", self._start_search), (REPLACE_KEYS, self.replace_bar.bring_up)):
            QShortcut(QKeySequence(keys), self, run, context=Qt.ShortcutContext.WindowShortcut)

    def _follow_change(self) -> None:
        """Skipped while another step is in front, since a long list takes time and memory to screen."""
        if self.isVisible():
            self.table.words.follow()
            self._offer_themes()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_change()
        if not self.table.currentIndex().isValid():
            self.table.go_to(0, WORD)
        if not event.spontaneous():
            self.table.setFocus()
        self._ask_for_summary()

    def _start_search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _follow_screening(self) -> None:
        entries, troubled = self._session.project.entries, self.table.words.screening.troubled
        self.filters.refresh()
        self.problems.setText(f"{counted(len(troubled), 'row')} to check")
        self.problems.setVisible(bool(troubled))
        self.suggest.setVisible(any(problem.kind == "no clue" for problem in troubled.values()))
        self.save_button.setEnabled(bool(entries))
        if not entries or self.forecast.text() in ("", INVITATION):
            self.forecast.setText(counted(len(entries), "row") if entries else INVITATION)
        self._stale = True
        self._summariser.cancel()
        self._pause.start()
        self._describe_table()
        self._offer_themes()

    def _offer_themes(self) -> None:
        project = self._session.project
        has_categories = any(entry.category for entry in project.entries)
        is_wanted = bool(project.themes) or is_themed(project) if self._wants_themes is None else self._wants_themes
        self.themes_button.setVisible(has_categories)
        self.themes.setVisible(has_categories and is_wanted)
        count = themes_on_offer(project) if has_categories else 0
        self.offer.say(f"Your list has {count} themes." if count else "")

    def _show_themes(self) -> None:
        self._wants_themes = self.themes.isHidden()
        self._offer_themes()

    def _make_themed(self) -> None:
        self._session.apply("a puzzle for each theme", with_puzzle_for_each_theme(self._session.project))
        self._session.notify("Each theme will have its own puzzle, with its title, intro and picture.")

    def _ask_for_summary(self) -> None:
        if self._stale and self.isVisible() and self._session.project.entries:
            self._stale = False
            self._summariser.request(summarise_list, self._session.project)

    def _show_summary(self, summary: ListSummary) -> None:
        self.forecast.setText(summary.forecast)
        self.table.words.set_unprintable(summary.unprintable)

    def _describe_table(self) -> None:
        words, total = self.table.words, len(self._session.project.entries)
        self.detail.setText(words.explanation_at(self.table.currentIndex().row(), PROBLEM) or KEYS)
        self.count.setText(f"{len(words.shown):,} of " * (len(words.shown) != total) + counted(total, "row"))
        self.nothing_shown.say("No row matches the search and filters." if total and not words.shown else "")

    def _reveal(self, entry_id: int) -> None:
        if self.filters.narrowing:
            self.filters.show_rows(None)
        if (line := self.table.words.row_of(entry_id)) is not None:
            self.table.go_to(line, CLUE)
            self.table.scrollTo(self.table.currentIndex(), WordsTable.ScrollHint.PositionAtCenter)
            self.table.setFocus()

    def _pick_themes(self) -> None:
        pick_themes(self._session, self, self._session.project.book.readers)

    def _import(self) -> None:
        if paths := dialogs.choose_files(self, "Import word lists", importing.LIST_FILTER):
            importing.import_files(self._session, self, paths)

    def _save(self) -> None:
        path = dialogs.choose_target(self, "Save the word list", "Words.xlsx", "Excel workbook (*.xlsx);;CSV (*.csv)")
        if path:
            project = self._session.project
            saved = f"Saved {counted(len(project.entries), 'row')} to “{path.name}”."
            self._session.run(
                "Saving the list",
                lambda *_: save_word_list(project, path),
                lambda backup: self._session.notify_saved(saved, backed_up=bool(backup)),
                writes=True,
            )
