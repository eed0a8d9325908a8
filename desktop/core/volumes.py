"""Starts the next volume of a series from the earlier ones. See docs/series.md."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from desktop.core.opening import read_book
from desktop.core.themes import is_themed, library_entries
from generator.planning.outcome import Outcome
from model.earlier import answer_uses, puzzle_mark, theme_keys
from model.edits.words import with_added
from model.errors import Refusal
from model.library import LibraryTheme, themes_in
from model.project import Project
from model.series import renumbered, series_of
from model.settings.book import LAST_VOLUME, BookSettings
from model.stock_title import with_puzzles
from model.text.phrasing import counted, listed, numbered
from model.theme import theme_key
from model.words.answers import answer_of

NAMED_THEMES = 5


def next_number(project: Project) -> int:
    """A first book with no number is volume 1."""
    latest = max((volume.volume for volume in project.earlier), default=0)
    return min(max(project.book.volume or latest + 1, latest) + 1, LAST_VOLUME)


def volume_after(book: Project, number: int, others: Sequence[Path]) -> Outcome:
    """Like this book, and clear of it and of the other books at these paths."""
    return next_volume([*(read_book(path).project for path in others), book], number, like=book)


def next_volume(
    books: Sequence[Project], number: int = 0, with_words: bool = True, like: Project | None = None
) -> Outcome:
    """A book with no puzzles yet, and the design, settings and perhaps the words of `like`, or else of the latest."""
    if not all(book.puzzles for book in books):
        raise Refusal("An earlier volume has no puzzles to keep clear of; make its puzzles and save it first.")
    earlier = series_of(books)
    last = like or max(reversed(books), key=lambda book: book.book.volume)
    book, old = last.book, last.book.volume or earlier[-1].volume
    number = number or min(earlier[-1].volume + 1, LAST_VOLUME)
    project = replace(
        with_puzzles(last, ()),
        entries=tuple(replace(entry, must_use=False) for entry in last.entries) if with_words else (),
        themes=last.themes if with_words else (),
        settings=replace(last.settings, seed=None),
        banned=tuple(sorted({answer for each in books for answer in each.banned})),
        clue_changes=tuple(change for each in books for change in each.clue_changes if change.built_in),
        read=(),
        earlier=earlier,
    )
    details = replace(
        project.book,
        title=renumbered(project.book.title, old, number),
        subtitle=renumbered(book.subtitle, old, number),
        volume=number,
        year=BookSettings().year,
        isbn="",
        hardcover_isbn="",
    )
    project = replace(project, book=details)
    if not with_words:
        return Outcome(_without_categories(project), tuple(_reminders(last)))
    renewed = _with_new_library_themes(project)
    return Outcome(renewed.project, (*renewed.notes, *_about_words(renewed.project), *_reminders(last)))


def with_earlier_volumes(project: Project, books: Sequence[Project]) -> Outcome:
    """For a book that has been begun already. Its puzzles stay; those made from now on keep clear of these books."""
    project = replace(project, earlier=series_of(books, project.earlier))
    marks = {mark for volume in project.earlier for mark in volume.puzzles}
    notes = ["The puzzles that the book already has stay as they are; new ones keep clear of the earlier volumes."]
    if twins := [number for number, puzzle in enumerate(project.puzzles, 1) if puzzle_mark(puzzle) in marks]:
        notes.append(f"An earlier volume also has {numbered('puzzle', twins)} of this book; make new ones.")
    return Outcome(project, tuple(notes) if project.puzzles else ())


def _without_categories(project: Project) -> Project:
    return replace(project, parts=tuple(replace(part, categories=()) for part in project.parts))


def _with_new_library_themes(project: Project) -> Outcome:
    """Each library theme that has been used gives its place to an unused one, from its own collection if possible."""
    library = {theme_key(theme.name): theme for theme in themes_in(project.spelling.language)}
    used = theme_keys(project.earlier)
    present = dict.fromkeys(theme_key(entry.category) for entry in project.entries)
    ours = {theme_key(entry.category) for entry in project.entries if entry.origin == "library"}
    spent = [library[key] for key in present if key in ours and key in used and key in library]
    if not spent:
        return Outcome(project)
    successors = _successors(spent, [theme for key, theme in library.items() if key not in used and key not in present])
    gone = {theme_key(theme.name) for theme in spent}
    names = {theme_key(old.name): new.name for old, new in successors.items()}

    def renewed(categories: Sequence[str]) -> tuple[str, ...]:
        return tuple(filter(None, (names.get(theme_key(c)) if theme_key(c) in gone else c for c in categories)))

    project = replace(
        project,
        entries=tuple(entry for entry in project.entries if theme_key(entry.category) not in gone),
        themes=(
            *(theme for theme in project.themes if theme_key(theme.name) not in gone),
            *(new.theme for new in successors.values()),
        ),
        parts=tuple(replace(part, categories=renewed(part.categories)) for part in project.parts),
    )
    project = with_added(project, library_entries(project, *successors.values()))
    return Outcome(project, _about_themes(spent, successors))


def _successors(spent: Sequence[LibraryTheme], free: Sequence[LibraryTheme]) -> dict[LibraryTheme, LibraryTheme]:
    """A theme for children never stands in for one for adults, nor the other way round."""
    successors: dict[LibraryTheme, LibraryTheme] = {}
    for must_share in ("collection", "audience"):
        for old in (theme for theme in spent if theme not in successors):
            alike = (new for new in free if getattr(new, must_share) == getattr(old, must_share))
            if new := next(alike, None):
                successors[old] = new
                free = [theme for theme in free if theme is not new]
    return {old: successors[old] for old in spent if old in successors}


def _about_themes(spent: Sequence[LibraryTheme], successors: dict[LibraryTheme, LibraryTheme]) -> tuple[str, ...]:
    if not successors:
        return ("The library has no unused themes left for these readers; add a word list of your own.",)
    names = listed([theme.name for theme in successors.values()], NAMED_THEMES)
    notes = [f"It has {counted(len(successors), 'new theme')} from the library: {names}."]
    own = {theme.collection for theme in spent}
    if others := Counter(theme.collection for theme in successors.values() if theme.collection not in own):
        notes.append(
            f"There were too few unused themes in {listed(sorted(own))}, so it takes {others.total()} from "
            f"{listed(list(others))}; check that they suit the title."
        )
    if lacking := len(spent) - len(successors):
        notes.append(f"That is {lacking} fewer than before, since the library has no more for these readers.")
    return tuple(notes)


def _about_words(project: Project) -> list[str]:
    if is_themed(project):
        names = {theme_key(entry.category) for entry in project.entries} - {""}
        if names and names <= project.spent_themes:
            return ["Every theme of your list has been used. Add new ones, from a file or from the library."]
        return []
    answers = {answer_of(entry.word, project.spelling) for entry in project.entries}
    unused = len(answers.difference(answer_uses(project.earlier)))
    if unused == len(answers):
        return []
    if not unused:
        return ["Every word of the list has been used, so they come round again in new puzzles. More words would help."]
    return [f"Unused words come first: the list has {unused:,} of them among its {len(answers):,}."]


def _reminders(last: Project) -> list[str]:
    """About what is carried over but may speak of the earlier volume."""
    book = last.book
    own = {
        "cover art": last.cover.art,
        "opening pages": book.front_matter,
        "closing pages": book.back_matter,
        "list of the series' titles": book.series_titles.strip(),
    }
    kept = [name for name, value in own.items() if value]
    notes = [f"It keeps your own {listed(kept)}; check for anything there that must change."] if kept else []
    if book.own_isbn:
        notes.append("A new volume needs its own ISBN, so the old one was left out.")
    return notes
