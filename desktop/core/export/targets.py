"""The files that an export will write, and the checks that it will replace nothing by mistake."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from model.errors import Refusal
from model.project import Project
from model.storage.files import check_writable, real_path
from model.storage.project_file import FORMAT, SUFFIX

LONGEST_NAME = 60  # characters of a title in a file's name
# How each kind of file begins, to tell one that has an unusual name from somebody's notes.
BEGINNINGS = {".pdf": rb"%PDF-", SUFFIX: rb'\W*format"\s*:\s*"%b"' % FORMAT.encode()}
BEGINNING_BYTES = 100


class Targets(Struct, frozen=True):
    interior: Path | None  # None if only a poster, template or kit is wanted
    cover: Path | None = None
    project: Path | None = None  # the .gridpress file
    formats: tuple[str, ...] = ()  # each puzzle is also written in these
    folder: Path | None = None  # for those files; the interior's, unless given
    sources: tuple[Path, ...] = ()  # what the book was read from, which is never written over or moved
    poster: Path | None = None
    template: Path | None = None  # for the user's own cover art
    kit: Path | None = None  # the folder for the listing kit

    @property
    def named(self) -> list[Path]:
        return [path for path in (self.interior, self.cover, self.project, self.poster, self.template) if path]

    @property
    def puzzle_folder(self) -> Path:
        return self.folder or (self.interior.parent if self.interior else Path())


def interior_name(project: Project) -> str:
    return file_name(project, "worksheets.pdf" if project.book.worksheet else "interior.pdf")


def file_name(project: Project, ending: str) -> str:
    """A name made from the title that is safe on every system. Each volume and binding has its own."""
    words = re.findall(r"\w+", re.sub("['’]", "", project.shown_title))
    title = "-".join(words)[:LONGEST_NAME].strip("-") or "Puzzles"
    edition = [str(project.book.volume)] * bool(project.book.volume) + ["hardcover"] * project.book.is_hardcover
    return "-".join((title, *edition, ending))


def check_targets(targets: Targets) -> None:
    """Refuse, before any long work, files that cannot or should not be written."""
    for path in targets.named:
        check_writable(path)
    check_distinct(targets)
    for target in targets.named:
        is_picture = target is targets.template and target.suffix.lower() == ".png"
        suffix = SUFFIX if target is targets.project else ".pdf"
        if not is_picture and _holds_another_kind(target, suffix):
            raise Refusal(f"Writing “{target}” would replace another kind of file; give a name that ends in {suffix}.")
    for folder in map(real_path, filter(None, (targets.puzzle_folder if targets.formats else None, targets.kit))):
        nearest = next(filter(os.path.exists, (folder, *folder.parents)), folder)  # the others are made later
        check_writable(nearest / "puzzle-001")


def check_distinct(targets: Targets, puzzle_files: Iterable[Path] = ()) -> None:
    """Refuse to write one file twice, or over a source. Only a book may be saved over itself."""
    paths = [*targets.named, *puzzle_files]
    if len(set(map(real_path, paths))) < len(paths):
        raise Refusal("Two of the files to write have the same name; give each its own.")
    for path in paths:
        resaves_book = path is targets.project and path.suffix.lower() == SUFFIX
        if not resaves_book and is_among(path, targets.sources):
            raise Refusal(f"Writing “{path}” would overwrite the input; choose another name.")


def is_among(path: Path, others: Iterable[Path]) -> bool:
    """Whether it is one of these existing files, under any name."""
    return os.path.exists(path) and any(map(path.samefile, filter(os.path.exists, others)))  # noqa: PTH110


def _holds_another_kind(path: Path, suffix: str) -> bool:
    if real_path(path).suffix.lower() == suffix or not path.exists():
        return False
    with path.open("rb") as file:
        beginning = file.read(BEGINNING_BYTES)
    return bool(beginning) and not re.match(BEGINNINGS[suffix], beginning)
