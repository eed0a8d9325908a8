"""Divides the words and the puzzles of one part of a book among its sections, before any search."""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator.planning.batch import Word, words_of
from generator.planning.needs import Needs, rules_for
from model.entry import DIFFICULTIES, LEVEL_NAMES, Difficulty, Entry
from model.errors import Refusal
from model.language import phrase
from model.part import Part
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.text.phrasing import counted, listed, numbered
from model.theme import theme_key
from model.words.answers import answer_of
from model.words.screening import BRIEFS, Screened, screen

MIXED = phrase("Mixed Bag")
FEWEST_THEME_WORDS = 6  # for a section whose puzzles have no set number of the user's words
SMALLEST_EASY_GRID = 7


class Section(Struct, frozen=True):
    """Puzzles that draw on the same words."""

    words: tuple[Word, ...]
    count: int
    settings: PuzzleSettings
    name: str = ""  # the heading that they stand under
    is_stock: bool = False  # the name is one of our phrases
    theme: str = ""  # the category whose own puzzles they are
    level: Difficulty | None = None


class Division(Struct, frozen=True):
    sections: tuple[Section, ...]
    notes: tuple[str, ...] = ()


def screen_part(project: Project, part: Part, needs: Needs) -> Screened:
    rules, chosen = rules_for(project.settings_of(part), needs), set(map(theme_key, part.categories))
    if project.settings_of(part).per_theme and project.spent_themes:
        chosen = _unspent(project, chosen)
    if not chosen:
        return project.screened(rules)
    return screen([entry for entry in project.entries if theme_key(entry.category) in chosen], rules)


def _unspent(project: Project, chosen: set[str]) -> set[str]:
    """Those of these themes, or of all the list's, that no earlier volume has had."""
    themes = chosen or {theme_key(entry.category) for entry in project.entries} - {""}
    if themes and themes <= project.spent_themes:
        raise Refusal(
            "An earlier volume has had every one of these themes; add new themes from a file or from the library, "
            "or rename a theme to use it again."
        )
    return themes - project.spent_themes


def divide(screened: Screened, settings: PuzzleSettings, needs: Needs) -> Division:
    """Refuses a list that is too short for one puzzle."""
    entries = screened.usable
    whole = section_of(entries, settings)
    _check_enough(len(whole.words), screened, settings, needs)
    if settings.per_theme:
        return _by_theme(entries, settings)
    if settings.sections == "category":
        return _by_category(entries, settings, needs)
    if settings.sections == "difficulty" and settings.puzzles < len(DIFFICULTIES):
        return Division((whole,), ("Sections by difficulty need at least 3 puzzles, so the book has none.",))
    if settings.sections == "difficulty":
        return _by_difficulty(entries, settings, needs)
    return Division((whole,))


def section_of(entries: Sequence[Entry], settings: PuzzleSettings, name: str = "", is_stock: bool = False) -> Section:
    return Section(words_of(entries, settings.spelling), settings.puzzles, settings, name, is_stock)


def sections_to_remake(project: Project, part: Part, needs: Needs) -> tuple[Section, ...]:
    """The part's sections, then all its words, for a puzzle whose section the settings no longer make."""
    screened, settings = screen_part(project, part, needs), project.settings_of(part)
    whole = section_of(screened.usable, settings)
    if settings.sections == "none" and not settings.per_theme:
        return (whole,)
    try:
        return (*divide(screened, settings, needs).sections, whole)
    except Refusal:  # too short for a new book, but perhaps not for one puzzle
        return (whole,)


def section_for(puzzle: Puzzle, sections: Sequence[Section]) -> Section:
    """From `sections_to_remake`, and labelled as the puzzle is."""
    if puzzle.theme:
        own = (section for section in sections if theme_key(section.theme) == theme_key(puzzle.theme))
    else:
        own = (section for section in sections if section.name and section.name == puzzle.section)
    found = next(own, sections[-1])
    return replace(found, name=puzzle.section, is_stock=puzzle.stock_section, theme=puzzle.theme, level=puzzle.level)


def shares(total: int, weights: Sequence[int]) -> list[int]:
    """One each while they last; every further one goes where the most words are left to a puzzle."""
    counts = [int(index < total) for index in range(len(weights))]
    for _ in range(total - sum(counts)):
        counts[max(range(len(weights)), key=lambda index: weights[index] / (counts[index] + 1))] += 1
    return counts


def _asked_count(settings: PuzzleSettings, needs: Needs) -> int | None:
    """How many of the user's words each puzzle should have, where that is a set number."""
    asked = needs.standard_count if settings.words_per_puzzle == "standard" else settings.words_per_puzzle
    return asked if isinstance(asked, int) and not needs.fixed_pattern else None


def _check_enough(words: int, screened: Screened, settings: PuzzleSettings, needs: Needs) -> None:
    if needs.list_optional or not needs.words:
        return
    asked = _asked_count(settings, needs)
    if words < needs.fewest_words:
        lack = f"; add more words{' with clues' if needs.clues else ''} to make a puzzle"
    elif asked and words < asked and settings.puzzles > 1 and not settings.per_theme:
        lack = f" but a puzzle asks for {asked}; add words, lower the words per puzzle, or make 1 puzzle"
    else:
        return
    raise Refusal(f"The list has {counted(words, 'usable word')}{_unusable_rows(screened)}{lack}.")


def _unusable_rows(screened: Screened) -> str:
    """' (rows 3 and 5: no clue)', for each of the commonest problems."""
    causes = []
    for kind, count in Counter(problem.kind for _, problem in screened.unusable).most_common(3):
        rows = [entry.row for entry, problem in screened.unusable if problem.kind == kind]
        where = numbered("row", rows, most=4) if all(rows) else counted(count, "row")
        causes.append(f"{where}: {BRIEFS[kind].lower()}")
    return f" ({'; '.join(causes)})" if causes else ""


def _by_key(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(theme_key(entry.category), []).append(entry)
    return groups


def _by_theme(entries: Sequence[Entry], settings: PuzzleSettings) -> Division:
    groups = _by_key(entries)
    loose = groups.pop("", [])
    sections, too_small = [], []
    for group in groups.values():
        section = replace(section_of(group, settings), count=settings.per_theme, theme=group[0].category.strip())
        if len(section.words) < 2:
            too_small.append(section.theme)
        else:
            sections.append(section)
    if not sections:
        raise Refusal(
            "The list has no theme of two words or more; give the words categories, or set no puzzles per theme."
        )
    notes = []
    if too_small:
        notes.append(f"One word is too few for a puzzle, so there is none for {listed(too_small)}.")
    if loose:
        notes.append(f"Words with no theme are in no puzzle: {listed([entry.word for entry in loose])}.")
    return Division(tuple(sections), tuple(notes))


def _by_category(entries: Sequence[Entry], settings: PuzzleSettings, needs: Needs) -> Division:
    groups = _by_key(entries)
    loose = groups.pop("", [])
    categories = {key: section_of(group, settings, group[0].category.strip()) for key, group in groups.items()}
    fewest = _asked_count(settings, needs) or FEWEST_THEME_WORDS
    large = [key for key, section in categories.items() if len(section.words) >= fewest]
    small = [categories[key].name for key in categories.keys() - set(large)]
    notes = []
    if small:
        notes.append(f"Too few words for a puzzle of their own ({fewest} are needed): {listed(sorted(small))}.")
    if len(large) > (room := settings.puzzles - bool(loose or small or len(large) > settings.puzzles)):
        large = sorted(large, key=lambda key: -len(categories[key].words))
        notes.append(f"Too few puzzles to give one to {listed([categories[key].name for key in large[room:]])}.")
        large = large[:room]
    if not large:
        reason = "The book has no sections." if categories else "No word has a category, so the book has no sections."
        return Division((section_of(entries, settings),), (*notes, reason))
    kept = set(large)
    sections = [section for key, section in categories.items() if key in kept]
    loose += [entry for key, group in groups.items() if key not in kept for entry in group]
    weights = [len(section.words) for section in sections]
    if loose:
        sections.append(_mixed(loose, entries, settings, fewest))
        weights.append(len(loose))
    notes = [f"{note} Their words go in “{MIXED}”." for note in notes]
    counts = shares(settings.puzzles, [1] * len(weights) if settings.words_per_puzzle == "all" else weights)
    return Division(tuple(replace(s, count=n) for s, n in zip(sections, counts, strict=True)), tuple(notes))


def _mixed(loose: Sequence[Entry], entries: Sequence[Entry], settings: PuzzleSettings, fewest: int) -> Section:
    section = section_of(loose, settings, MIXED, is_stock=True)
    if len(section.words) >= fewest or (settings.words_per_puzzle == "all" and len(section.words) > 1):
        return section
    # Too few even together: they are placed first, and the other categories make up the number.
    ids = {entry.id for entry in loose}
    if settings.words_per_puzzle == "all":
        settings = replace(settings, words_per_puzzle=fewest)
    return section_of([replace(entry, must_use=entry.id in ids) for entry in entries], settings, MIXED, is_stock=True)


def _by_difficulty(entries: Sequence[Entry], settings: PuzzleSettings, needs: Needs) -> Division:
    """The grids grow to the chosen size. A word with no difficulty, or too long for its own, goes where it fits."""
    lengths = [len(answer_of(entry.word, settings.spelling)) for entry in entries]
    levels = {level: _shrunk(settings, needs, steps) for level, steps in zip(DIFFICULTIES, (2, 1, 0), strict=True)}
    longest = {level: rules_for(own, needs).longest_answer for level, own in levels.items()}
    sections, notes = [], []
    if entries and not any(entry.difficulty for entry in entries):
        notes.append("No word has a difficulty, so the three sections share the same words.")
    for (level, own), count in zip(levels.items(), shares(settings.puzzles, [1, 1, 1]), strict=True):
        fitting = [(entry, n) for entry, n in zip(entries, lengths, strict=True) if n <= longest[level]]
        chosen = [e for e, n in fitting if e.difficulty in (level, None) or n > longest[e.difficulty]]
        section = section_of(chosen, own)
        fewest = _asked_count(own, needs) or FEWEST_THEME_WORDS
        if entries and len(section.words) < fewest:
            notes.append(f"There are too few {level} words for a puzzle, so that section uses the others too.")
            section = section_of([entry for entry, _ in fitting], own)
            if len(section.words) < fewest:
                section = section_of(entries, settings)
        sections.append(replace(section, count=count, name=LEVEL_NAMES[level], is_stock=True, level=level))
    return Division(tuple(sections), tuple(notes))


def _shrunk(settings: PuzzleSettings, needs: Needs, steps: int) -> PuzzleSettings:
    """Two squares smaller for each step, with fewer words in proportion."""
    if needs.standard_size is None or needs.fixed_pattern:  # the level alone sets such puzzles apart
        return settings
    size = needs.standard_size if settings.grid_size == "standard" else settings.grid_size
    words = needs.standard_count if settings.words_per_puzzle == "standard" else settings.words_per_puzzle
    height = settings.grid_height
    if size == "auto":
        share = 1 - steps / 4
    else:
        smaller = max(size - 2 * steps, min(size, SMALLEST_EASY_GRID))
        height = height if height == "square" else max(3, math.ceil(height * smaller / size))
        share, size = (smaller / size) ** 2, smaller
    words = max(2, round(words * share)) if isinstance(words, int) else words
    return replace(settings, grid_size=size, grid_height=height, words_per_puzzle=words)
