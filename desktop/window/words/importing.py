"""Brings files, folders or pasted text into the book, by way of the import view."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from desktop.core.import_preview import Origin
from desktop.window.state.session import Session
from desktop.window.words import clipboard
from desktop.window.words.import_dialog import ImportDialog
from model.edits.words import with_bank_clue, with_reading
from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.choices import Reading
from model.importers.wordlist.sources import SUFFIXES
from model.project import Project
from model.text.phrasing import counted

LIST_FILTER = f"Word lists ({' '.join(f'*{suffix}' for suffix in SUFFIXES)});;All files (*)"


def import_files(session: Session, parent: QWidget, paths: Sequence[Path]) -> None:
    """Files and folders are read together, so that each file can be a theme."""
    _import(session, parent, tuple(paths), lambda entry: entry)


def import_text(session: Session, parent: QWidget, text: str) -> None:
    if not text.strip():
        session.refuse("There is no text to paste; copy your words and clues first.")
        return
    bank_clues = clipboard.bank_clues()
    _import(session, parent, text, lambda e: with_bank_clue(e, e.clue) if e.clue in bank_clues else e)


def import_model_written(session: Session, parent: QWidget, text: str) -> None:
    """The rows are marked, so that the export can advise on KDP's question about AI."""
    _import(session, parent, text, lambda entry: replace(entry, origin="library"))


def _import(session: Session, parent: QWidget, origin: Origin, marked: Callable[[Entry], Entry]) -> None:
    dialog = ImportDialog(parent, origin, session.project)
    try:
        if reading := dialog.ask():
            _add(session, reading, marked, dialog.replacing)
    except Refusal as refusal:
        session.refuse(refusal)
    finally:
        dialog.deleteLater()


def _add(session: Session, reading: Reading, marked: Callable[[Entry], Entry], replacing: bool) -> None:
    before, count = session.project, len(reading.entries)

    def added() -> Project:
        return with_reading(before, replace(reading, entries=tuple(map(marked, reading.entries))), replacing)

    def take(project: Project) -> None:
        session.apply("import", project)
        if session.project is not before:
            session.notify(f"Imported {counted(count, 'row')}.")
            session.show_entry.emit(project.entries[-count].id)

    session.work_through(count, "Adding the words", added, take)
