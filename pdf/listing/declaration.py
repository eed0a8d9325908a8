"""The answer to KDP's question about AI. Whatever prose, clues and word lists Gridpress ships are model-written."""

import csv
from collections.abc import Iterator
from functools import cache

from model.entry import Entry
from model.library import library_languages, themes_in
from model.project import Project
from model.text.phrasing import listed
from resources import SAMPLE_WORDS


def declaration(project: Project, with_cover: bool, with_description: bool = False) -> str:
    """`with_description` is for a listing that uses the kit's description."""
    parts = list(_in_the_pages(project))
    if with_cover and _prints_standard_back(project):
        parts.append("the back cover's standard text")
    if with_description:
        parts.append("the listing's description")
    is_translated = not project.settings.is_english
    if is_translated:
        parts.append("the translation of the standard wording")
    if not parts:
        return "No, unless you use the listing kit's description, or AI made your own text or pictures"
    what = "text and translation" if is_translated else "text"
    return f"Yes, declare AI-generated {what}. Model-written: {listed(parts, len(parts))}"


def _prints_standard_back(project: Project) -> bool:
    from pdf.cover.own_art import is_whole_wrap  # late, since a book with no cover needs no picture libraries

    cover = project.cover
    has_own_back = cover.art and not cover.art_lettering and is_whole_wrap(cover.art, project.book)
    return not (has_own_back or cover.back_text.strip())


def _in_the_pages(project: Project) -> Iterator[str]:
    used: set[Entry] = set()
    clued: set[Entry] = set()
    sentences: set[Entry] = set()  # each is a whole puzzle by itself
    for puzzle in project.puzzles:
        entries = {entry for word in puzzle.body.words if (entry := project.entry_of(word))}
        used |= entries
        if len(entries) == 1:
            sentences |= entries
        elif puzzle.body.prints_clues(project.book):
            clued |= entries
    if not project.book.instructions.strip():
        yield "How to Solve"
    if project.book.review_request:
        yield "the request for a review"
    if any(entry.origin == "bank" for entry in clued):
        yield "the built-in clues"
    if any(entry.origin == "bank" for entry in sentences):
        yield "the built-in sentences"
    own = (entry for entry in used if entry.origin == "user")
    if any((entry.word.strip().casefold(), entry.clue.strip()) in _sample_rows() for entry in own):
        yield "the sample list"
    if any(entry.origin == "library" for entry in used) or _prints_a_library_intro(project):
        yield "the built-in themes"


def _prints_a_library_intro(project: Project) -> bool:
    """A theme keeps its intro even when the user has replaced all of its words."""
    intros = {puzzle.intro or project.theme_named(puzzle.theme).intro for puzzle in project.puzzles} - {""}
    return bool(intros) and any(theme.intro in intros for code in library_languages() for theme in themes_in(code))


@cache
def _sample_rows() -> frozenset[tuple[str, str]]:
    """Known by their text, because the sample can be imported like any other list."""
    with SAMPLE_WORDS.open(encoding="utf-8", newline="") as file:
        return frozenset((row["word"].casefold(), row["clue"]) for row in csv.DictReader(file))
