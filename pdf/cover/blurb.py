"""What the cover says about the book, all of it taken from the book itself."""

import re

from model.entry import LEVEL_NAMES
from model.manuscript import Manuscript
from model.project import Project

LONGEST_THEME = 24  # characters
MOST_THEMES_NAMED = 3


def contents(manuscript: Manuscript) -> str:
    """'12 crosswords and 8 word searches'."""
    return manuscript.project.language.all_of([guide.counted for guide in manuscript.guides])


def strapline(manuscript: Manuscript) -> str:
    book, language, guides = manuscript.project.book, manuscript.project.language, manuscript.guides
    parts = [language.say("Large print")] if book.large_print else []
    if len(guides) > 2:
        parts.append(language.say("{count} kinds of puzzle", count=len(guides)))
    elif len(guides) == 2 or not any(word.casefold() in book.title.casefold() for word in guides[0].title_words):
        parts.append(" & ".join(guide.name for guide in guides))
    if book.readers == "children":
        audience = language.say("For kids")
        parts += [audience] * (audience.casefold() not in book.title.casefold())
        return " • ".join([*parts, language.say("Answers included")][:2])
    return " • ".join([*parts, language.say("Solutions included")][:2])


def description(manuscript: Manuscript) -> list[str]:
    """Paragraphs."""
    own = [line for line in manuscript.project.cover.back_text.splitlines() if line.strip()]
    return own or standard_description(manuscript)


def standard_description(manuscript: Manuscript) -> list[str]:
    language, guides = manuscript.project.language, manuscript.guides
    if manuscript.project.book.readers == "children":
        return [
            language.say("Grab a pencil and get ready to puzzle! How many can you solve all by yourself?"),
            language.say("Screen-free fun for car trips, rainy days and quiet time, and a workout for young minds."),
        ]
    mixed = language.say(
        "Find a comfortable chair and sharpen a pencil: there is more than one way to be puzzled here."
    )
    closing = language.say(
        "Just right for a coffee break, a long journey or a quiet evening, "
        "and a welcome gift for anyone who loves words."
    )
    if not all(puzzle.body.words for puzzle in manuscript.project.puzzles):
        closing = language.say(
            "Just right for a coffee break, a long journey or a quiet evening, "
            "and a welcome gift for anyone who loves puzzles."
        )
    return [mixed if guides[1:] else guides[0].invitation, closing]


def themes_in(project: Project) -> list[str]:
    """Those with names short enough to list."""
    topics = (puzzle.theme or ("" if puzzle.stock_section else puzzle.section) for puzzle in project.puzzles)
    return list(dict.fromkeys(topic for topic in topics if 0 < len(topic) <= LONGEST_THEME))


def selling_points(manuscript: Manuscript, most_themes: int = MOST_THEMES_NAMED) -> list[str]:
    project, language = manuscript.project, manuscript.project.language
    points = [contents(manuscript)]
    if manuscript.guides[2:]:  # the line will break, but never after a number
        points = [re.sub(r"(?<=\d) ", "\u00a0", points[0])]
    levels = [
        language.say(name) for level, name in LEVEL_NAMES.items() if any(p.level == level for p in project.puzzles)
    ]
    themes = themes_in(project)
    if len(levels) > 1:
        points.append(language.say("Levels: {levels}", levels=language.all_of(levels)))
    if len(themes) > 1:
        if len(themes) > most_themes + 1:
            themes[most_themes:] = [language.say("{count} more", count=len(themes) - most_themes)]
        points.append(language.say("Themes: {themes}", themes=language.all_of(themes)))
    if project.book.large_print:
        points.append(language.say("Large, easy-to-read print"))
    if project.book.readers == "children":
        return [*points, language.say("All the answers, in case you get stuck")]
    return [*points, language.say("A full solution to every puzzle")]
