"""The ways in which words and puzzles come into a book: a saved book, word lists, puzzle files and the sample.

The readers and the kinds are imported on first use, so that the window starts without them.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

import resources
from desktop.core.presets import Preset
from model.project import Project
from model.storage.files import digest_of, read_file
from model.storage.project_file import LARGEST_FILE, SUFFIX, decode_project

if TYPE_CHECKING:
    from model.importers.wordlist.choices import Choices


class SavedBook(NamedTuple):
    path: Path
    project: Project
    digest: str  # of the file, to notice later that something else has saved over it


class AddedLists(NamedTuple):
    project: Project
    notes: list[str]  # on how the lists were read
    files: dict[int, Path]  # where each new row came from, by its id


def file_type(path: Path) -> Literal["book", "puzzle", "list"]:
    from model.importers.puzzles.crosswords import SUFFIXES

    suffix = path.suffix.lower()
    return "book" if suffix == SUFFIX else "puzzle" if suffix in SUFFIXES else "list"


def read_book(path: Path) -> SavedBook:
    from generator.kinds.registry import BODIES

    data = read_file(path, LARGEST_FILE)
    return SavedBook(path, decode_project(data, BODIES, f"“{path.name}”"), digest_of(data))


def add_word_lists(project: Project, paths: Sequence[Path], choices: "Choices") -> AddedLists:
    from model.importers.wordlist.reader import read_word_list
    from model.words.edits import with_added

    notes: list[str] = []
    files: dict[int, Path] = {}
    for path in paths:
        reading, known = read_word_list(path, choices), len(project.entries)
        project = with_added(project, reading.entries)
        files |= {entry.id: path for entry in project.entries[known:]}
        notes += reading.notes
    return AddedLists(project, notes, files)


def add_puzzle_file(project: Project, path: Path) -> Project:
    """Add a .puz or .ipuz puzzle at the end of the book, in its last part."""
    from model.importers.puzzles.crosswords import add_crossword
    from model.puzzles.edits import with_puzzle

    project = add_crossword(project, path)
    return with_puzzle(project, len(project.puzzles) - 1, replace(project.puzzles[-1], part=project.parts[-1].id))


def unused_rows(project: Project, files: Mapping[int, Path]) -> Iterator[str]:
    """A sentence for each row that no puzzle can use. It names the row's file, if `files` has it."""
    from generator.book.outline import word_rules

    for entry, problem in project.screened(word_rules(project)).unusable:
        row = f"Row {entry.row}" if entry.row else "A row"
        where = f" of {files[entry.id].name}" if entry.id in files else ""
        yield f"{row}{where} is not used: {problem.reason}"


def with_sample_words(project: Project, preset: Preset) -> Project:
    """Add the words of the sample list that suit the preset and fit the grid."""
    from generator.book.outline import word_rules
    from model.importers.wordlist.choices import Choices
    from model.importers.wordlist.reader import read_word_list
    from model.words.edits import with_added
    from model.words.screening import screen

    known = Choices(separator="comma", encoding="utf-8")  # guessing them would take most of the time
    sample = read_word_list(resources.SAMPLE_WORDS, known).entries
    suited = (entry for entry in sample if entry.difficulty in preset.sample)
    return with_added(project, screen(suited, word_rules(project)).usable)
