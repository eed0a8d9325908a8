"""Divides the word list and the puzzles among the book's sections, before any search."""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator.planning.batch import Word, words_of
from model.entry import DIFFICULTIES, Difficulty, Entry
from model.errors import Refusal
from model.phrasing import counted, listed, numbered
from model.project import Project
from model.settings.puzzles import GridSize, PuzzleSettings, WordCount
from model.words.answers import answer_of
from model.words.screening import BRIEFS, Screened, screen

MIXED = "Mixed Bag"
FEWEST_THEME_WORDS = 6  # for a section whose puzzles have no set number of the user's words
SQUARES_PER_WORD = 7  # in a full freeform grid
SMALLEST_EASY_GRID = 7


class Section(Struct, frozen=True):
    name: str
    words: tuple[Word, ...]
    count: int
    grid_size: GridSize
    words_per_puzzle: WordCount
    difficulty: Difficulty | None = None


class Division(Struct, frozen=True):
    sections: tuple[Section, ...]
    notes: tuple[str, ...] = ()


def divide(project: Project) -> Division:
    """Refuses a list that is too short for one puzzle."""
    settings = project.settings
    screened = screen(project.entries, settings)
    entries = screened.usable
    whole = section_of(entries, settings)
    _check_enough(len(whole.words), screened, settings)
    if settings.sections == "category":
        return _by_category(entries, settings)
    if settings.sections == "difficulty" and settings.puzzles < len(DIFFICULTIES):
        return Division((whole,), ("Sections by difficulty need at least 3 puzzles, so the book has none.",))
    if settings.sections == "difficulty":
        return _by_difficulty(entries, settings)
    if settings.mix == "section" and settings.needs_clues and settings.puzzles > 1:
        halves = zip(("Crosswords", "Word Searches"), _shares(settings.puzzles, [1, 1]), strict=True)
        return Division(tuple(replace(whole, name=name, count=count) for name, count in halves))
    return Division((whole,))


def section_of(entries: Sequence[Entry], settings: PuzzleSettings, name: str = "") -> Section:
    words = words_of(entries, settings.keep_accents)
    return Section(name, words, settings.puzzles, settings.grid_size, settings.words_per_puzzle)


def forecast(project: Project) -> str:
    """How far the list goes, and how much repetition it will cause."""
    settings = project.settings
    try:
        sections = divide(project).sections
    except Refusal as refusal:
        return str(refusal)
    total = len({word.answer for section in sections for word in section.words})
    words = counted(total, "word")
    if not total:
        return "All the words come from the clue bank"
    if settings.is_symmetric:
        return f"{words}; the clue bank fills the rest of each grid" if settings.bank else words
    if settings.words_per_puzzle == "all":
        return f"{words}: every puzzle holds all the words of its {'section' if sections[1:] else 'list'}"
    needed = [section.count * _words_in_each(section) for section in sections]
    uses = max(sum(needed) / total, *(n / len(s.words) for n, s in zip(needed, sections, strict=True)))
    enough = f"{words}: enough for {counted(int(settings.puzzles / uses + 1e-9), 'puzzle')} without a repeat"
    if uses <= 1:
        return enough
    often = "twice" if uses <= 2 else f"up to {math.ceil(uses)} times"
    return f"{enough}; in {settings.puzzles:,} puzzles, some words appear {often}"


def _words_in_each(section: Section) -> int:
    if isinstance(section.words_per_puzzle, int):
        return min(section.words_per_puzzle, len(section.words))
    if section.grid_size == "auto":
        return len(section.words)
    return min(section.grid_size**2 // SQUARES_PER_WORD + 1, len(section.words))


def _check_enough(words: int, screened: Screened, settings: PuzzleSettings) -> None:
    if settings.is_symmetric and settings.bank and settings.mix == "none":
        return
    asked = settings.words_per_puzzle
    if words < 2:
        lack = f"; add more words{' with clues' if settings.needs_clues else ''} to make a puzzle"
    elif isinstance(asked, int) and words < asked and settings.puzzles > 1 and not settings.is_symmetric:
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


def _fewest_words(asked: WordCount, settings: PuzzleSettings) -> int:
    return asked if isinstance(asked, int) and not settings.is_symmetric else FEWEST_THEME_WORDS


def _by_category(entries: Sequence[Entry], settings: PuzzleSettings) -> Division:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.category.strip().casefold(), []).append(entry)
    loose = groups.pop("", [])
    categories = {key: section_of(group, settings, group[0].category.strip()) for key, group in groups.items()}
    fewest = _fewest_words(settings.words_per_puzzle, settings)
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
        reason = (
            "No word has a category, so the book has no sections." if not categories else "The book has no sections."
        )
        return Division((section_of(entries, settings),), (*notes, reason))
    kept = set(large)
    sections = [section for key, section in categories.items() if key in kept]
    loose += [entry for key, group in groups.items() if key not in kept for entry in group]
    weights = [len(section.words) for section in sections]
    if loose:
        sections.append(_mixed(loose, entries, settings, fewest))
        weights.append(len(loose))
    notes = [f"{note} Their words go in “{MIXED}”." for note in notes]
    counts = _shares(settings.puzzles, [1] * len(weights) if settings.words_per_puzzle == "all" else weights)
    return Division(tuple(replace(s, count=n) for s, n in zip(sections, counts, strict=True)), tuple(notes))


def _mixed(loose: Sequence[Entry], entries: Sequence[Entry], settings: PuzzleSettings, fewest: int) -> Section:
    section = section_of(loose, settings, MIXED)
    if len(section.words) >= fewest or (settings.words_per_puzzle == "all" and len(section.words) > 1):
        return section
    # Too few even together: they are placed first, and the other categories make up the number.
    ids = {entry.id for entry in loose}
    section = section_of([replace(entry, must_use=entry.id in ids) for entry in entries], settings, MIXED)
    return replace(section, words_per_puzzle=fewest) if settings.words_per_puzzle == "all" else section


def _by_difficulty(entries: Sequence[Entry], settings: PuzzleSettings) -> Division:
    """The grids grow to the chosen size. A word with no difficulty, or too long for its own, goes where it fits."""
    lengths = [len(answer_of(entry.word, settings.keep_accents)) for entry in entries]
    levels = {level: _shrunk(settings, steps) for level, steps in zip(DIFFICULTIES, (2, 1, 0), strict=True)}
    sections, notes = [], []
    for (level, own), count in zip(levels.items(), _shares(settings.puzzles, [1, 1, 1]), strict=True):
        fitting = [(entry, n) for entry, n in zip(entries, lengths, strict=True) if n <= own.longest_answer]
        chosen = [e for e, n in fitting if e.difficulty in (level, None) or n > levels[e.difficulty].longest_answer]
        section = section_of(chosen, own, level.title())
        fewest = _fewest_words(own.words_per_puzzle, own)
        if entries and len(section.words) < fewest:
            notes.append(f"There are too few {level} words for a puzzle, so that section uses the others too.")
            section = section_of([entry for entry, _ in fitting], own, level.title())
            if len(section.words) < fewest:
                section = section_of(entries, settings, level.title())
        sections.append(replace(section, count=count, difficulty=level))
    return Division(tuple(sections), tuple(notes))


def _shrunk(settings: PuzzleSettings, steps: int) -> PuzzleSettings:
    size, words = settings.grid_size, settings.words_per_puzzle
    if size == "auto":
        share = 1 - steps / 4
    else:
        smaller = max(size - 2 * steps, min(size, SMALLEST_EASY_GRID))
        share, size = (smaller / size) ** 2, smaller
    words = max(2, round(words * share)) if isinstance(words, int) else words
    return replace(settings, grid_size=size, words_per_puzzle=words)


def _shares(total: int, weights: Sequence[int]) -> list[int]:
    """One each while they last; every further one goes where the most words are left to a puzzle."""
    counts = [int(index < total) for index in range(len(weights))]
    for _ in range(total - sum(counts)):
        counts[max(range(len(weights)), key=lambda index: weights[index] / (counts[index] + 1))] += 1
    return counts
