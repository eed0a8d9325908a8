"""Exports a book: brings its puzzles up to date, checks it, and writes every file that was asked for, all or none."""

import contextlib
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from desktop.core.export import covers, exports, extras
from desktop.core.export.formats import FORMATS
from desktop.core.export.publish import Proof, add_cover, prepare
from desktop.core.export.targets import Targets, check_distinct, is_among
from generator.book.making import repair
from model.errors import Refusal
from model.progress import Progress, ignore_progress
from model.project import Project
from model.storage.backups import replace_files
from model.storage.files import make_folder
from model.storage.project_file import encode_project
from model.text.phrasing import listed
from model.workers import Workers


class FinishedBook(Struct, frozen=True):
    project: Project  # with any outdated puzzles updated
    updates: tuple[str, ...]  # what that changed
    proof: Proof  # its findings and, if none is a fault, the PDFs
    warnings: tuple[str, ...] = ()  # about the files written, and those beside them
    notes: tuple[str, ...] = ()  # where earlier files went


class PuzzleFiles(Struct, frozen=True):
    """Puzzles that are ready to be written to a folder."""

    files: dict[Path, bytes] = {}
    leftovers: tuple[Path, ...] = ()  # of another book, to go to the backups
    warnings: tuple[str, ...] = ()


def finish_book(
    project: Project,
    with_cover: bool,
    workers: Workers,
    progress: Progress = ignore_progress,
    proof: Proof | None = None,
) -> FinishedBook:
    """Update outdated puzzles and make the PDFs in memory. A `proof` of this very interior spares a second layout."""
    outcome = repair(project, workers, progress)
    progress(0, 0)
    printed = outcome.project.without_unused_rows()
    if proof is None or proof.faults or outcome.project is not project:
        proof = workers.call(prepare, printed)
    if with_cover and not proof.faults:
        proof = workers.call(partial(add_cover, printed), proof)
    return FinishedBook(outcome.project, outcome.notes, proof)


def export_book(
    project: Project,
    targets: Targets,
    workers: Workers,
    progress: Progress = ignore_progress,
    proof: Proof | None = None,
) -> FinishedBook:
    """Finish the book and write its files. If the proof has a fault, nothing is written."""
    if targets.interior or targets.template or targets.kit:
        book = finish_book(project, bool(targets.cover or targets.kit), workers, progress, proof)
    else:  # a poster does not wait on KDP's rules for a book
        outcome = repair(project, workers, progress)
        book = FinishedBook(outcome.project, outcome.notes, Proof(()))
    if book.proof.faults:
        return book
    project, pages, wrap = book.project, book.proof.interior, book.proof.cover
    files = {path: data for path, data in ((targets.interior, pages), (targets.cover, wrap)) if path and data}
    files |= _extra_files(book, targets, workers)
    if targets.project:
        files[targets.project] = encode_project(project)
    puzzles = PuzzleFiles()
    if targets.formats:
        spared = (*targets.sources, *targets.named)
        puzzles = prepare_puzzle_files(project, None, targets.formats, targets.puzzle_folder, workers, progress, spared)
        check_distinct(targets, puzzles.files)
        make_folder(targets.puzzle_folder)
    warnings = puzzles.warnings
    if targets.interior and pages:
        warnings += tuple(covers.mismatch_warnings(targets.interior, pages, targets.cover))
    progress(0, 0)  # the last chance to cancel
    if targets.kit:
        make_folder(targets.kit)
    notes = write_with_backup(files | puzzles.files, puzzles.leftovers)
    if targets.interior and pages and targets.cover and wrap:
        covers.remember_pair(targets.interior, pages, targets.cover, wrap)
    return replace(book, warnings=warnings, notes=notes)


def _extra_files(book: FinishedBook, targets: Targets, workers: Workers) -> dict[Path, bytes]:
    project, files = book.project.without_unused_rows(), {}
    if targets.kit:
        kit = workers.call(partial(extras.listing_kit, project), book.proof)
        files = {targets.kit / name: data for name, data in kit.items()}
        check_distinct(targets, files)
    if targets.poster:
        files[targets.poster] = workers.call(extras.poster_pdf, project)
    if targets.template:
        draw = partial(extras.cover_template, project, book.proof.page_count)
        files[targets.template] = workers.call(draw, targets.template)
    return files


def prepare_puzzle_files(
    project: Project,
    indices: Collection[int] | None,
    formats: Collection[str],
    folder: Path,
    workers: Workers,
    progress: Progress = ignore_progress,
    spared: Collection[Path] = (),
) -> PuzzleFiles:
    """Render the puzzles' files. With `indices` None that is the whole book, and leftovers are looked for too."""
    chosen = range(len(project.puzzles)) if indices is None else indices
    exported = exports.render(project, chosen, formats, progress, workers)
    files = {folder / name: data for name, data in exported.files.items()}
    if indices is not None:
        return PuzzleFiles(files, (), exported.notes)
    index, page = exports.index_path(folder), exports.index_page(project, exported.cards) if "html" in formats else None
    if page:
        files[index] = page
    found = exports.puzzle_files_in(folder)
    others = {path: found[path] for path in found if path not in files and not is_among(path, spared)}
    leftovers = _of_another_book(project, others, workers)
    if not page and exports.is_our_page(index) and not _holds(index, exports.index_page(project) or b""):
        leftovers += (index,)
    return PuzzleFiles(files, leftovers, exported.notes)


def write_with_backup(files: dict[Path, bytes], leftovers: Collection[Path] = ()) -> tuple[str, ...]:
    """Write the files, and return what to tell the user about those that were there before."""
    backup = replace_files(files, leftovers)
    names = listed([f"“{path.name}”" for path in leftovers], most=4)
    moved = [f"Moved {names}, left from an earlier export, to the backups."] if leftovers else []
    return (*moved, backup.note) if backup else ()


def _of_another_book(project: Project, found: Mapping[Path, tuple[int, str]], workers: Workers) -> tuple[Path, ...]:
    """The files that another book left: those that exporting this book again would not give, byte for byte."""
    ours: dict[str, bytes] = {}
    for name in FORMATS:
        present = {index for index, its_format in found.values() if its_format == name}
        if indices := [index for index in range(len(project.puzzles)) if index in present]:
            with contextlib.suppress(Refusal):  # none of those puzzles fits this format
                ours |= exports.render(project, indices, [name], workers=workers).files
    return tuple(path for path in found if path.name not in ours or not _holds(path, ours[path.name]))


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
