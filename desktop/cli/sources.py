"""Builds the project that a run works on from its input files and flags, and plans the puzzles that it lacks."""

from pathlib import Path
from typing import NamedTuple

import click
from msgspec.structs import replace

from desktop.cli.constructing import add_fill_lists
from desktop.cli.flags import Values, with_flags
from desktop.cli.importing import choices_from
from desktop.cli.volumes import starting_book
from desktop.core.kept import read_kept, with_kept
from desktop.core.opening import add_puzzle_file, add_word_lists, file_type, read_book
from desktop.core.themes import (
    is_themed,
    theme_counts,
    themes_on_offer,
    with_library_themes,
    with_puzzle_for_each_theme,
)
from desktop.core.wording_file import read_wording
from generator.book.following import WORDS, outgrown, planned_changes
from generator.book.language import found_note, with_language_found
from generator.book.making import Plan, planned_places
from generator.book.outline import needs_word_list
from generator.book.short_themes import takes_short_themes
from generator.planning.outcome import Outcome
from model.edits.rewording import lines_of, with_lines
from model.errors import Refusal
from model.language.conventions import AUTOMATIC, DEFAULT
from model.library import library_languages, themes_in, themes_named
from model.project import Project
from model.stock_title import retitled
from model.text.phrasing import listed
from model.theme import theme_key


class Loaded(NamedTuple):
    project: Project
    saved: Project  # as its file had it, or else an empty one
    has_new_words: bool
    notes: list[str]  # held back, so that a run that is refused at once says only why
    files: dict[int, str]  # where each row came from, if there are several files


def load(values: Values) -> Loaded:
    paths: tuple[Path, ...] = values["inputs"]
    books, puzzles, lists = ([path for path in paths if file_type(path) == each] for each in ("book", "puzzle", "list"))
    if books[1:]:
        raise click.UsageError("Give one .gridpress book at a time.")
    if values["after"]:
        start = starting_book(values, next(iter(books), None), has_new_words=bool(lists or values["themes"]))
    else:
        start = Outcome(read_book(books[0]).project if books else Project())
    saved = start.project
    project = with_flags(with_kept(saved, read_kept()) if values["use_kept"] else saved, values)
    if values["title"] is None:
        project = retitled(saved, project)
    project, about_fill_lists = add_fill_lists(project, values)
    if (
        not paths
        and not values["pattern"]
        and not values["after"]
        and not values["themes"]
        and not values["wording_out"]
        and needs_word_list(project)
    ):
        if values["fill_list"]:
            raise Refusal("A fill list serves only british and american puzzles; give the others' words with --input.")
        if not needs_word_list(replace(project, settings=replace(project.settings, language=DEFAULT))):
            raise Refusal(
                "The built-in words and quotations fill only English books; give a list in the book's language "
                "with --input or, for british and american grids, with --fill-list."
            )
        raise click.UsageError("Give a word list with --input, or choose --themes from the library.")
    project, notes, files = add_word_lists(project, lists, choices_from(values))
    notes[:0] = [*start.notes, *about_fill_lists]
    if values["themes"]:
        project = _with_themes(project, values, is_new_book=not paths and not values["after"])
        if takes_short_themes(project.book, project.settings):
            notes.append("Each theme is shortened to keep the letters large; --words-per-puzzle all takes it whole.")
    elif lists and not values["puzzles"] and not values["list_words"] and (count := themes_on_offer(project)):
        notes.append(f"The list has {count} themes; --per-theme 1 would make a puzzle for each.")
    if values["after"] and not saved.entries and not values["parts"] and is_themed(project) and project.parts[1:]:
        project = with_puzzle_for_each_theme(project)  # the parts share out the new themes, as they did the old
    if skipped := [
        name for name in theme_counts(project) if theme_key(name) in project.spent_themes and is_themed(project)
    ]:
        notes.append(f"These themes were in an earlier volume, and get no puzzle: {listed(skipped)}.")
    project = with_language_found(project)
    if note := found_note(project):
        notes.append(f"{note} If that is wrong, give --language.")
    if values["wording"]:
        project = with_lines(project, read_wording(lines_of(project), values["wording"], project.language.code))
    for path in puzzles:
        project = add_puzzle_file(project, path)
    files = {entry.id: f"“{books[0].name}”" for entry in saved.entries} | files if lists else {}
    return Loaded(project, saved, len(project.entries) > len(saved.entries), notes, files)


def theme_languages(project: Project) -> list[str]:
    """Where to look for a theme: in the book's language if one is set, and otherwise in English first."""
    if project.settings.language == AUTOMATIC:
        return library_languages()
    if not themes_in(project.settings.language):
        raise Refusal(f"The library has no themes in that language; it has {listed(library_languages())}.")
    return [project.settings.language]


def _with_themes(project: Project, values: Values, is_new_book: bool) -> Project:
    """Each theme gets one puzzle, unless the flags say how many there are to be."""
    names = [name.strip() for typed in values["themes"] for name in typed.split(",") if name.strip()]
    is_counted = any(values[name] is not None for name in ("puzzles", "per_theme", "sections")) or values["parts"]
    if is_new_book and not is_counted:
        project = replace(project, settings=replace(project.settings, per_theme=1))
    return with_library_themes(project, themes_named(names, theme_languages(project)))


def plan_puzzles(loaded: Loaded, values: Values) -> Plan | None:
    """Plan which puzzles to make. Returns None if the book's puzzles stay as they are."""
    project, saved = loaded.project, loaded.saved
    if values["pattern"]:
        return None
    if not project.puzzles or (loaded.has_new_words and not saved.puzzles):
        return planned_places(project)
    also_changed = [WORDS] if loaded.has_new_words else []
    if values["puzzles"] or values["parts"]:
        also_changed.append("puzzles")
    can_make = bool(saved.entries) or loaded.has_new_words or not needs_word_list(project)
    has_new_settings = (project.settings, project.parts) != (saved.settings, saved.parts)
    if can_make and (also_changed or has_new_settings or outgrown(saved, project)):
        return planned_changes(saved, project, also_changed)
    return None
