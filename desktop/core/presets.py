"""Kinds of book that set everything at once. What is the user's own, such as the title, is left alone."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from model.entry import DIFFICULTIES, Difficulty
from model.part import Part
from model.project import Project
from model.settings.puzzles import PuzzleSettings, Value


class Preset(Struct, frozen=True):
    name: str
    summary: str
    settings: Mapping[str, object]
    book: Mapping[str, object]
    sample: tuple[Difficulty, ...] = DIFFICULTIES  # which of the sample list's words suit it
    pictured_as_letters: bool = False  # its picture in the welcome view is a field of letters, not a crossword
    picture: str = ""  # the icon on that picture's corner
    parts: tuple[Part, ...] = (Part(1),)
    is_poster: bool = False


def _parts(*settings: dict[str, Value]) -> tuple[Part, ...]:
    return tuple(Part(number, settings=own) for number, own in enumerate(settings, 1))


CLASSIC = Preset(
    "Classic",
    "Full 15 × 15 grids, solutions at the end",
    {"grid_size": 15, "words_per_puzzle": "max"},
    {"solutions_at_end": True},
)
THEMED = Preset(
    "Themed",
    "A large-print word search for each theme, with its title, fun fact and picture",
    {"kind": "wordsearch", "per_theme": 1},
    {"large_print": True, "look": "modern", "solutions_at_end": True, "contents": True},
    sample=("easy",),
    pictured_as_letters=True,
    picture="flower",
)
VARIETY = Preset(
    "Variety",
    "Many kinds of puzzle in one book, each growing harder",
    {"level": "rising"},
    {"solutions_at_end": True, "contents": True},
    picture="puzzle-piece",
    parts=_parts(
        {"kind": "freeform", "puzzles": 15},
        {"kind": "wordsearch", "puzzles": 15, "grid_size": 15},
        {"kind": "arrowword", "puzzles": 15},
        {"kind": "codeword", "puzzles": 15},
        {"kind": "fillin", "puzzles": 15},
        {"kind": "sudoku", "puzzles": 24},
        {"kind": "scramble", "puzzles": 9},
        {"kind": "cryptogram", "puzzles": 12},
    ),
)
ACTIVITY = Preset(
    "Children’s activity",
    "Picture crosswords, shaped word searches, scrambles and little sudoku",
    {"level": "easy"},
    {
        "look": "playful",
        "readers": "children",
        "blocks": "none",
        "picture_clues": True,
        "word_bank": True,
        "solutions_at_end": True,
    },
    sample=("easy",),
    pictured_as_letters=True,
    picture="smiley",
    parts=_parts(
        {"kind": "wordsearch", "puzzles": 8, "words_per_puzzle": 8, "grid_size": 10, "lower_case": True},
        {"kind": "freeform", "puzzles": 8, "words_per_puzzle": 8, "grid_size": 11},
        {"kind": "scramble", "puzzles": 8, "words_per_puzzle": 6},
        {"kind": "sudoku", "puzzles": 12, "grid_size": 4},
        {"kind": "wordsearch", "puzzles": 4, "words_per_puzzle": 10, "search_shape": "heart"},
    ),
)
PRESETS = (
    CLASSIC,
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
        {
            "look": "playful",
            "readers": "children",
            "blocks": "none",
            "word_bank": True,
            "clue_size": 14,
            "solutions_at_end": True,
        },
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
    THEMED,
    VARIETY,
    ACTIVITY,
    Preset(
        "Worksheet",
        "One handout with a name line, and its key",
        {"puzzles": 1},
        {"worksheet": True, "look": "modern", "blocks": "none"},
    ),
    Preset(
        "Poster",
        "One puzzle as a gift, with your message and photograph",
        {"puzzles": 1},
        {},
        picture="gift",
        is_poster=True,
    ),
)


def with_preset(project: Project, preset: Preset) -> Project:
    """Apply a preset. Settings that only other presets touch return to their defaults, so presets never pile up."""
    usual = Project()
    settings = {name: getattr(usual.settings, name) for other in PRESETS for name in other.settings}
    book = {name: getattr(usual.book, name) for other in PRESETS for name in other.book}
    if _needs_no_list(project):  # a newspaper book stays one: it may have no word list at all
        settings["kind"] = project.settings.kind
    settings, book = {**settings, **preset.settings}, {**book, **preset.book}
    # An outline that the user made stays, unless the preset has one of its own.
    is_own_outline = all(project.parts != other.parts for other in PRESETS)
    parts = project.parts if is_own_outline and len(preset.parts) == 1 else preset.parts
    return replace(
        project,
        settings=replace(project.settings, **settings),
        book=replace(project.book, **book),
        parts=parts,
        poster=replace(project.poster, is_chosen=preset.is_poster),
    )


def as_newspaper_book(project: Project, kind: str) -> Project:
    """Crosswords from the clue bank alone. The preset's design stays, but not its parts or themes, which need words."""
    settings = replace(project.settings, kind=kind, per_theme=0)
    return replace(project, settings=settings, book=replace(project.book, blocks="black"), parts=CLASSIC.parts)


def _needs_no_list(project: Project) -> bool:
    if project.settings.kind == PuzzleSettings().kind:  # the welcome view's case, which must not load every kind
        return False
    from generator.book.outline import needs_word_list

    return not needs_word_list(project)


def preset_of(project: Project) -> Preset | None:
    """The preset that the book still follows, whatever its number of puzzles."""
    for preset in PRESETS:
        made = with_preset(project, preset)
        if replace(made, settings=replace(made.settings, puzzles=project.settings.puzzles)) == project:
            return preset
    return None
