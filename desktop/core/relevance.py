"""Which settings have an effect on a book. Forms hide the others, and the command line says why they do nothing.

Each function returns the reason why a setting has no effect, as a clause, or "" if it has one. What depends on the kind
of puzzle comes from the registry's records; the tables here hold what depends on other settings.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from generator.kinds.kind import PRINTED_BY_SOME, PuzzleKind
from generator.kinds.registry import KINDS, kinds_in
from generator.kinds.settings import applicable
from model.project import Project
from model.series import other_titles
from model.settings.book import BookSettings
from model.settings.cover import CoverSettings
from model.settings.puzzles import SPELLING_SETTINGS, PuzzleSettings
from model.text.phrasing import listed

Settings = TypeVar("Settings")


class Rule(NamedTuple, Generic[Settings]):
    names: tuple[str, ...]
    idle_when: Callable[[Settings], object]
    reason: str


PUZZLE_RULES: Sequence[Rule[PuzzleSettings]] = (
    Rule(("bank",), lambda settings: not settings.is_english, "the clue bank is in English, and the book is not"),
    Rule(("least_score",), lambda settings: not settings.fill_lists, "the book has no fill list"),
    Rule(
        ("puzzles", "sections"),
        lambda settings: settings.per_theme,
        "the puzzles per theme set the number of puzzles and their titles",
    ),
    Rule(("level",), lambda s: s.sections == "difficulty" and not s.per_theme, "each section has its own level"),
    Rule(("grid_height",), lambda settings: settings.grid_size == "auto", "the grid takes the size that fits"),
)
BOOK_RULES: Sequence[Rule[BookSettings]] = (
    Rule(
        ("isbn", "year", "copyright_text", "title_pages", "contents", "instructions"),
        lambda book: book.worksheet,
        "a worksheet has no opening pages to print it on",
    ),
    Rule(("series", "volume"), lambda book: book.worksheet, "a worksheet has no title page or cover"),
    Rule(
        ("paper", "binding", "marketplace", "price"), lambda book: book.worksheet, "a worksheet is not printed by KDP"
    ),
    Rule(("hardcover_trim", "hardcover_isbn"), lambda book: not book.is_hardcover, "the book is not a hardcover"),
    Rule(("trim_size", "isbn"), lambda book: book.is_hardcover, "a hardcover has its own"),
    Rule(("dividers",), lambda book: book.worksheet, "worksheets have no divider pages"),
    Rule(("series_page", "review_request"), lambda book: book.worksheet, "worksheets have no closing page"),
    Rule(
        ("series_titles",),
        lambda book: book.worksheet or not book.series_page,
        "the book has no page “Also in this series”",
    ),
    Rule(("year", "copyright_text"), lambda book: not book.title_pages, "the book has no copyright page"),
    Rule(("solutions_per_page",), lambda book: not book.solutions_at_end, "the solutions are not at the end"),
)
COVER_RULES: Sequence[Rule[CoverSettings]] = (
    Rule(("colours",), lambda cover: cover.background.strip(), "the cover has your own background colour"),
    Rule(("picture",), lambda cover: cover.art, "the front is your own art"),
    Rule(("art_lettering",), lambda cover: not cover.art, "the cover is not your own art"),
)


def why_idle_in_cover(project: Project, name: str) -> str:
    return _by_rules(COVER_RULES, project.cover, name)


def why_idle_in_part(project: Project, settings: PuzzleSettings, name: str) -> str:
    """Why a puzzle setting has no effect in a part that has these settings."""
    if name == "title":  # the part's own
        return "its sections have their own headings" if settings.sections != "none" and not settings.per_theme else ""
    if name == "mix" and kinds_in(settings.overridden({"mix": "turn"}))[1:] == []:
        return "the puzzles are all word searches already"
    if name == "per_theme" and not settings.per_theme and not any(entry.category for entry in project.entries):
        return "no word has a category"
    if name not in applicable(settings):
        return _only_for(kind for kind in KINDS.values() if name in applicable(PuzzleSettings(kind.name)))
    return _by_rules(PUZZLE_RULES, settings, name)


def why_idle_in_puzzles(project: Project, name: str) -> str:
    """Why a puzzle setting that was given for the whole book had no effect on the puzzles made."""
    made = [puzzle for puzzle in project.puzzles if puzzle.source == "made"]
    if not made and name not in SPELLING_SETTINGS:
        return "every puzzle comes from a file or was built by hand"
    following = [part for part in project.parts if name not in part.settings]
    reasons = [why_idle_in_part(project, project.settings_of(part), name) for part in following]
    if "" in reasons or any(name in KINDS[p.kind].made_by and project.part_of(p) in following for p in made):
        return ""
    return reasons[0] if len(following) == len(project.parts) else "every part that could use it has its own"


def why_idle_in_book(project: Project, name: str) -> str:
    """Why a setting of the pages has no effect on this book."""
    if name in PRINTED_BY_SOME and not any(name in KINDS[kind].printed_by for kind in _kinds_present(project)):
        return _only_for(kind for kind in KINDS.values() if name in kind.printed_by)
    if name == "picture_clues" and not any(entry.picture for entry in project.entries):
        return "no word has a picture"
    if name == "series_page" and not (project.book.volume or project.book.series.strip() or other_titles(project)):
        return "the book is not part of a series"
    if name == "show_levels" and not _has_levels(project):
        return "no puzzle has a level"
    return _by_rules(BOOK_RULES, project.book, name)


def _has_levels(project: Project) -> bool:
    asked = (project.settings_of(part).level != "standard" for part in project.parts)
    return any(asked) or any(puzzle.level for puzzle in project.puzzles)


def _kinds_present(project: Project) -> set[str]:
    """The kinds of the book's puzzles, and of the parts that have none yet."""
    made = {puzzle.part for puzzle in project.puzzles}
    planned = (kinds_in(project.settings_of(part)) for part in project.parts if part.id not in made)
    return {puzzle.kind for puzzle in project.puzzles} | {kind.name for kinds in planned for kind in kinds}


def _only_for(kinds: Iterable[PuzzleKind[Any]]) -> str:
    names = [kind.name for kind in kinds]
    return f"it applies only to {listed(names, len(names))} puzzles" if names else "no kind of puzzle uses it"


def _by_rules(rules: Iterable[Rule[Settings]], settings: Settings, name: str) -> str:
    return next((rule.reason for rule in rules if name in rule.names and rule.idle_when(settings)), "")
