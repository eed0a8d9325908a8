"""Asks where the PDFs go."""

import re
from pathlib import Path

from PySide6.QtWidgets import QWidget

from desktop.window.widgets import dialogs
from model.project import Project
from model.storage.files import check_writable

LONGEST_NAME = 60  # characters


def choose_targets(parent: QWidget, project: Project, with_cover: bool) -> tuple[Path, Path | None] | None:
    """The interior's file and, beside it, the cover's. None if the user thinks better of it."""
    title = "-".join(re.findall(r"\w+", re.sub("['’]", "", project.book.title)))[:LONGEST_NAME].strip("-") or "Puzzles"
    name = f"{title}-{'worksheets' if project.book.worksheet else 'interior'}.pdf"
    interior = dialogs.choose_target(parent, "Export the PDF", name, "PDF (*.pdf)")
    if interior is None:
        return None
    check_writable(interior)
    if not with_cover:
        return interior, None
    cover = interior.with_name(f"{interior.stem.removesuffix('-interior')}-cover.pdf")
    check_writable(cover)
    if dialogs.is_taken(cover):
        text = "The cover is saved beside the interior, and a file of that name is already there."
        if dialogs.ask(parent, f"Replace “{cover.name}”?", text, "Cancel", "Replace") != "Replace":
            return None
    return interior, cover
