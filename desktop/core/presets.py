"""Kinds of book that set everything at once. What is the user's own, such as the title, is left alone."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from model.entry import DIFFICULTIES, Difficulty
from model.project import Project
from model.settings.book import BookSettings
from model.settings.puzzles import PuzzleSettings


class Preset(Struct, frozen=True):
    name: str
    summary: str
    settings: Mapping[str, object]
    book: Mapping[str, object]
    sample: tuple[Difficulty, ...] = DIFFICULTIES  # which of the sample list's words suit it
    pictured_as_letters: bool = False  # its picture in the welcome view is a field of letters, not a crossword


PRESETS = (
    Preset(
        "Classic",
        "Full 15 × 15 grids, solutions at the end",
        {"grid_size": 15, "words_per_puzzle": "max"},
        {"solutions_at_end": True},
    ),
    Preset(
        "Large print",
        "Big squares and 16 pt type throughout",
        {"words_per_puzzle": 16},
        {"large_print": True, "look": "modern", "solutions_at_end": True, "solutions_per_page": 2},
    ),
    Preset(
        "Children’s",
        "Small grids, with the words to choose from",
        {"grid_size": 11, "words_per_puzzle": 10, "search_difficulty": "easy"},
        {"look": "playful", "blocks": "none", "word_bank": True, "clue_size": 14, "solutions_at_end": True},
        sample=("easy",),
    ),
    Preset(
        "Pocket",
        "6 × 9 inches, for travelling",
        {"puzzles": 30, "grid_size": 11, "words_per_puzzle": 14},
        {"trim_size": "6x9", "solutions_at_end": True},
    ),
    Preset(
        "Word search",
        "20 hidden words a page; no clues needed",
        {"kind": "wordsearch", "grid_size": 15},
        {"look": "modern", "solutions_at_end": True},
        pictured_as_letters=True,
    ),
    Preset(
        "Worksheet",
        "One handout with a name line, and its key",
        {"puzzles": 1},
        {"worksheet": True, "look": "modern", "blocks": "none"},
    ),
)


def with_preset(project: Project, preset: Preset) -> Project:
    """Apply a preset. Settings that only other presets touch return to their defaults, so presets never pile up."""
    settings = {name: getattr(PuzzleSettings(), name) for other in PRESETS for name in other.settings}
    book = {name: getattr(BookSettings(), name) for other in PRESETS for name in other.book}
    if _needs_no_list(project):  # a newspaper book stays one: it may have no word list at all
        settings["kind"] = project.settings.kind
    settings, book = {**settings, **preset.settings}, {**book, **preset.book}
    return replace(project, settings=replace(project.settings, **settings), book=replace(project.book, **book))


def _needs_no_list(project: Project) -> bool:
    if project.settings.kind == PuzzleSettings().kind:  # the welcome view's case, which must not load every kind
        return False
    from generator.book.outline import needs_word_list

    return not needs_word_list(project)


def preset_of(project: Project) -> Preset | None:
    """The preset that the book still follows, whatever its number of puzzles."""
    for preset in PRESETS:
        made = with_preset(project, preset)
        if (made.book, replace(made.settings, puzzles=project.settings.puzzles)) == (project.book, project.settings):
            return preset
    return None
