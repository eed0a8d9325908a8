"""Brings uploaded or pasted lists into a book. An upload's name is only a label: nothing is stored or read under it."""

import tempfile
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace
from werkzeug.datastructures import FileStorage

from desktop.core.opening import list_needs
from desktop.web.books import OpenBook
from generator.book.language import found_note, with_language_found
from model.edits.words import with_reading
from model.errors import Refusal
from model.importers.wordlist.choices import Choices
from model.importers.wordlist.limits import MOST_FILES, check_limit
from model.importers.wordlist.reader import read_sources
from model.importers.wordlist.sources import Source, content_of
from model.text.phrasing import counted


def name_of(upload: FileStorage) -> str:
    return PureWindowsPath(upload.filename or "").name.replace("\0", "") or "list"  # either kind of slash ends a folder


def sources_of(uploads: Sequence[FileStorage], pasted: str) -> list[Source]:
    check_limit(len(uploads), MOST_FILES, "files")
    names = [name_of(upload) for upload in uploads]
    sources = [
        Source(f"“{n}”", content_of(upload.read(), f"“{n}”"), Path(n)) for n, upload in zip(names, uploads, strict=True)
    ]
    if not sources and not pasted.strip():
        raise Refusal("Choose a file with your words, or paste them into the box.")
    return sources or [Source("The pasted text", pasted)]


def add_lists(book: OpenBook, sources: list[Source], shape: str | None = None) -> None:
    """Where several readings fit, the book keeps the lists until the user has chosen one."""
    # A list may name pictures beside it. An upload has nothing beside it, so it is given an empty folder.
    with tempfile.TemporaryDirectory() as empty:
        placed = [replace(source, path=source.path and Path(empty, source.path.name)) for source in sources]
        reading = read_sources(placed, Choices(shape=shape), list_needs(book.project))
    if reading.doubt and not reading.doubt.options:
        raise Refusal(f"{reading.doubt.cause} Give the columns headings such as Word and Clue, and try again.")
    if reading.doubt:
        book.undecided = sources, reading.doubt
        return
    book.change(with_language_found(with_reading(book.project, reading)))
    notes = (f"Read {counted(len(reading.entries), 'row')}.", *reading.notes, found_note(book.project))
    book.undecided, book.notes = None, tuple(filter(None, notes))
