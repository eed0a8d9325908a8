"""Settles which language a book is in, where the user has left that to Gridpress."""

from msgspec.structs import replace

from generator.kinds.registry import kinds_in
from model.language.conventions import AUTOMATIC, DEFAULT, is_english, name_of
from model.project import Project
from model.puzzle import Puzzle
from model.stock_title import retitled
from model.words.language_detection import ENGLISH, Found, detect


def with_language_found(project: Project, found: Found | None = None) -> Project:
    """Call it after words are imported and before puzzles are planned. `found` saves looking at the list again.

    Once the book has puzzles its language stands, so that no edit of the list can respell their grids.
    """
    settings = project.settings
    if settings.language != AUTOMATIC:
        # A return to automatic then leaves the finished grids as they are.
        chosen = replace(settings, found_language=settings.language, found_answer_language=settings.spelling.language)
        return project if chosen == settings else replace(project, settings=chosen)
    if _has_lasting_puzzles(project):
        codes = [settings.found_language, settings.found_answer_language]
        if ENGLISH in codes:  # a book from 1.0.0
            return project
    else:
        codes = list(_of_fill_lists(project) or found or detect(project.entries))
    clues, answers = (_english_for(project) if is_english(code) else code for code in codes)
    settings = replace(settings, found_language=clues, found_answer_language=answers)
    return project if settings == project.settings else retitled(project, replace(project, settings=settings))


def _of_fill_lists(project: Project) -> tuple[str, ...]:
    """The languages of the largest fill list's clues and words. Empty if the book has a word list to go by."""
    lists = () if project.entries else project.settings.fill_lists
    return max(lists, key=lambda each: each.entries).languages if lists else ()


def list_decides_language(project: Project) -> bool:
    """Whether the word list still decides the language."""
    return project.settings.language == AUTOMATIC and not _has_lasting_puzzles(project)


def found_note(project: Project) -> str:
    """Tells of a language other than English that the user did not choose."""
    if project.settings.language != AUTOMATIC or project.settings.is_english:
        return ""
    return f"Language: {found_name(project)}, to judge by the list."


def found_name(project: Project) -> str:
    pages, answers = project.language.code, project.spelling.language
    return name_of(pages) if pages == answers else f"{name_of(pages)}, with answers in {name_of(answers)}"


def _has_lasting_puzzles(project: Project) -> bool:
    """True if some puzzle still has most of its words. One that has lost them was made from a replaced list."""
    begun = (puzzle for puzzle in project.puzzles if puzzle.source != "built" or _has_a_whole_word(puzzle))
    return any(2 * len(project.outdated(puzzle)) <= len(puzzle.body.words) for puzzle in begun)


def _has_a_whole_word(puzzle: Puzzle) -> bool:
    return any(word.answer.isalpha() for word in puzzle.body.words)


def _english_for(project: Project) -> str:
    homes = {kind.english for part in project.parts for kind in kinds_in(project.settings_of(part))} - {""}
    return homes.pop() if len(homes) == 1 else DEFAULT
