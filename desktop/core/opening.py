"""The ways in which a book begins: from a saved file, or from the sample list."""

from pathlib import Path
from typing import NamedTuple

import resources
from desktop.core.presets import Preset
from generator.book.outline import word_rules
from generator.kinds.registry import BODIES
from model.project import Project
from model.storage.files import digest_of, read_file
from model.storage.project_file import LARGEST_FILE, decode_project


class SavedBook(NamedTuple):
    path: Path
    project: Project
    digest: str  # of the file, to notice later that something else has saved over it


def read_book(path: Path) -> SavedBook:
    data = read_file(path, LARGEST_FILE)
    return SavedBook(path, decode_project(data, BODIES, f"“{path.name}”"), digest_of(data))


def with_sample_words(project: Project, preset: Preset) -> Project:
    """Add the words of the sample list that suit the preset and fit the grid."""
    # Imported here so that the window starts without the readers.
    from model.importers.wordlist.choices import Choices
    from model.importers.wordlist.reader import read_word_list
    from model.words.edits import with_added
    from model.words.screening import screen

    known = Choices(separator="comma", encoding="utf-8")  # guessing them would take most of the time
    sample = read_word_list(resources.SAMPLE_WORDS, known).entries
    suited = (entry for entry in sample if entry.difficulty in preset.sample)
    return with_added(project, screen(suited, word_rules(project)).usable)
