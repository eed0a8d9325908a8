"""Lists the files that Gridpress has replaced, and gets one back."""

import datetime
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from desktop.window.state.preferences import recent_books
from desktop.window.widgets import dialogs
from desktop.window.widgets.basics import Banner, button, column, label, row, tooltip
from desktop.window.widgets.outside import open_outside
from model.errors import Refusal
from model.storage.backups import MOST_BACKUPS, MOST_BYTES, Backup, backups_folder, backups_near, replace_files
from model.storage.files import read_file
from model.storage.project_file import LARGEST_FILE, SUFFIX
from model.text.phrasing import counted

MOST_LISTED = 4  # files of one backup; the rest are single puzzles, and share a row that leads to their folder
EXPLANATION = (
    "Whenever Gridpress replaces a book or an exported file, it keeps the earlier one here. "
    f"It keeps the last {MOST_BACKUPS} backups, up to {MOST_BYTES // 1_000_000} MB in all."
)


class BackupsDialog(QDialog):
    def __init__(self, parent: QWidget, open_book: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Backups")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(820, 480)
        self._open_book = open_book
        self._paths: list[Path] = []  # for each row, a kept file or a backup's folder
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName("Backups")
        self.table.setHeaderLabels(["File", "Replaced", "It was in"])
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.setStyleSheet("QTreeView::item { padding: 5px 4px; }")
        self.table.setColumnWidth(0, 260)
        self.table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.news = Banner()
        self.open_button = button("Open", self._open, "primary")
        self.copy_button = button("Save a copy…", self._save_copy)
        self.folder_button = button("Show the folder", self._show_folder, "link", "folder-open")
        buttons = row(self.folder_button, None, button("Close", self.accept), self.copy_button, self.open_button)
        explanation = label(EXPLANATION, "muted", wrap=True)
        self.setLayout(column(label("Backups", "title"), explanation, self.news, self.table, buttons, margins=20))
        for backup in backups_near([dialogs.last_folder(), *(book.parent for book in recent_books())]):
            self._add_rows(backup)
        self.table.currentItemChanged.connect(self._show_choice)
        self.table.itemActivated.connect(self._open)
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)
        else:
            self.news.say("Nothing has been replaced yet.")
        self._show_choice()

    def _add_rows(self, backup: Backup) -> None:
        when = datetime.datetime.fromtimestamp(backup.time)
        rows = [(Path(file.origin).name, file, backup.folder / file.name) for file in backup.files[:MOST_LISTED]]
        if rest := backup.files[MOST_LISTED:]:
            rows.append((f"and {counted(len(rest), 'more file')}", rest[0], backup.folder))
        for name, file, path in rows:
            item = QTreeWidgetItem(self.table, [name, f"{when.day} {when:%b %Y, %H:%M}", str(Path(file.origin).parent)])
            item.setToolTip(2, tooltip(file.origin))
            self._paths.append(path)

    @property
    def _chosen(self) -> Path:
        return self._paths[self.table.currentIndex().row()] if self._paths else backups_folder()

    def _show_choice(self) -> None:
        self.open_button.setEnabled(bool(self._paths))
        self.folder_button.setEnabled(bool(self._paths))
        self.copy_button.setEnabled(self._chosen.is_file())

    def _show_folder(self) -> None:
        open_outside(self._chosen if self._chosen.is_dir() else self._chosen.parent)

    def _open(self) -> None:
        path = self._chosen
        if path.suffix.lower() == SUFFIX:
            self.accept()
            self._open_book(path)
        else:
            open_outside(path)

    def _save_copy(self) -> None:
        kept = self._chosen
        kinds = f"Files of this kind (*{kept.suffix or '.pdf'})"
        if target := dialogs.choose_target(self, "Save a copy", f"{kept.stem} (earlier){kept.suffix}", kinds):
            try:
                replace_files({target: read_file(kept, LARGEST_FILE)})
                self.news.say(f"Saved “{target.name}”.", "good")
            except Refusal as refusal:
                self.news.say(str(refusal), "fault")
