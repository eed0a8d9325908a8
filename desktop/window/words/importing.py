"""Brings a file or pasted text into the book, by way of the import view."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.window.state.session import Session
from desktop.window.words import clipboard
from desktop.window.words.import_dialog import ImportDialog
from model.errors import Refusal
from model.phrasing import counted
from model.words.edits import with_added, with_bank_clue, with_list_replaced

KINDS = "Word lists (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods *.md);;All files (*)"


def import_file(session: Session, parent: QWidget, path: Path) -> None:
    _import(session, parent, path, set())


def import_text(session: Session, parent: QWidget, text: str) -> None:
    if not text.strip():
        session.refuse("There is no text to paste; copy your words and clues first.")
        return
    _import(session, parent, text, clipboard.bank_clues())


def _import(session: Session, parent: QWidget, origin: Path | str, bank_clues: set[str]) -> None:
    before = session.project
    dialog = ImportDialog(parent, origin, before)
    try:
        entries = [with_bank_clue(e, e.clue) if e.clue in bank_clues else e for e in dialog.ask()]
        if entries:
            session.apply("import", (with_list_replaced if dialog.replacing else with_added)(session.project, entries))
    except Refusal as refusal:
        session.refuse(refusal)
    finally:
        dialog.deleteLater()
    if session.project is not before:
        session.notify(f"Imported {counted(len(entries), 'row')}.")
        session.show_entry.emit(session.project.entries[-len(entries)].id)
