"""The ways in which words and puzzles come into a book: a saved book, word lists, puzzle files and the sample.

The readers and the kinds are imported on first use, so that the window starts without them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import resources
from desktop.core.presets import Preset
from model.project import Project
from model.storage.files import digest_of, read_file
from model.storage.project_file import LARGEST_FILE, SUFFIX, decode_project
from model.text.phrasing import counted, numbered

if TYPE_CHECKING:
    from model.importers.wordlist.choices import Choices, Needs
    from model.words.screening import ProblemKind

NAMED_ROWS = 5


class SavedBook(NamedTuple):
    path: Path
    project: Project
    digest: str  # of the file, to notice later that something else has saved over it


class AddedLists(NamedTuple):
    project: Project
    notes: list[str]  # on how the lists were read
    files: dict[int, str]  # the file or sheet of each new row, by its id, if the book's rows come from several


def file_type(path: Path) -> Literal["book", "puzzle", "list"]:
    from model.importers.puzzles.crosswords import SUFFIXES

    suffix = path.suffix.lower()
    return "book" if suffix == SUFFIX else "puzzle" if suffix in SUFFIXES else "list"


def read_book(path: Path) -> SavedBook:
    from generator.kinds.registry import BODIES

    data = read_file(path, LARGEST_FILE)
    return SavedBook(path, decode_project(data, BODIES, f"“{path.name}”"), digest_of(data))


def list_needs(project: Project) -> "Needs":
    """What the book asks of a list, which helps the reader to tell what the list holds."""
    from generator.book.outline import word_rules
    from model.importers.wordlist.choices import Needs

    rules = word_rules(project)
    return Needs(clues=rules.needs_clues, sentences=rules.sentences and not rules.words)


def add_word_lists(project: Project, paths: Sequence[Path], choices: "Choices") -> AddedLists:
    """Files and folders are read together, so that each file can be a theme."""
    from model.edits.words import with_reading
    from model.importers.wordlist.reader import read_word_lists
    from model.text.markup import markup_in

    if not paths:
        return AddedLists(project, [], {})
    reading, first_id = read_word_lists(paths, choices, list_needs(project)), project.next_entry_id
    names = [name or f"“{paths[0].name}”" for name, count in reading.origins for _ in range(count)]
    files = dict(enumerate(names, first_id)) if project.entries or reading.origins[1:] else {}
    notes = list(reading.notes)
    if rows := [entry.row for entry in reading.entries if markup_in(entry.clue)]:
        advice = "remove it from the list, or with one click in the window"
        notes.append(f"HTML would be printed as it is in the clue of {numbered('row', rows, NAMED_ROWS)}; {advice}.")
    return AddedLists(with_reading(project, reading), notes, files)


def add_puzzle_file(project: Project, path: Path) -> Project:
    """Add a .puz or .ipuz puzzle at the end of the book, in its last part."""
    from model.edits.puzzle_files import add_crossword

    return add_crossword(project, path)


def unused_rows(project: Project, files: Mapping[int, str]) -> Iterator[str]:
    """Names the first few rows with each kind of problem, and counts the others."""
    from generator.book.outline import word_rules
    from model.words.screening import BRIEFS

    counts: Counter[ProblemKind] = Counter()
    for entry, problem in project.screened(word_rules(project)).unusable:
        counts[problem.kind] += 1
        if counts[problem.kind] <= NAMED_ROWS:
            row = f"Row {entry.row}" if entry.row else "A row"
            where = f" of {files[entry.id]}" if entry.id in files else ""
            yield f"{row}{where} is not used: {problem.reason}"
    for kind, count in counts.items():
        if (more := count - NAMED_ROWS) > 0:
            yield f"{counted(more, 'more row is', 'more rows are')} not used: {BRIEFS[kind].lower()}."


def with_sample_words(project: Project, preset: Preset) -> Project:
    """Add the words of the sample list that suit the preset and fit the grid."""
    from generator.book.outline import word_rules
    from model.edits.words import with_added
    from model.importers.wordlist.choices import Choices
    from model.importers.wordlist.reader import read_word_list
    from model.words.screening import screen

    known = Choices(separator="comma", encoding="utf-8")  # guessing them would take most of the time
    sample = read_word_list(resources.SAMPLE_WORDS, known).entries
    suited = (entry for entry in sample if entry.difficulty in preset.sample)
    return with_added(project, screen(suited, word_rules(project)).usable)
