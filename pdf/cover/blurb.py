"""What the cover says about the book, all of it taken from the book itself."""

from model.phrasing import counted, listed
from model.project import Project

OPENINGS = {
    (True,): "Find a comfortable chair, sharpen a pencil and see how one answer leads to the next.",
    (False,): "Find a comfortable chair, sharpen a pencil and see how soon the hidden words jump out.",
    (False, True): "Find a comfortable chair and sharpen a pencil: there are clues to crack and hidden words to hunt.",
}
CLOSING = (
    "Just right for a coffee break, a long journey or a quiet evening, and a welcome gift for anyone who loves words."
)
LONGEST_THEME = 24  # characters


def contents(project: Project) -> str:
    """'12 crosswords and 8 word searches'."""
    crosswords = sum(puzzle.is_crossword for puzzle in project.puzzles)
    counts = ((crosswords, "crossword", ""), (len(project.puzzles) - crosswords, "word search", "word searches"))
    return listed([counted(*count) for count in counts if count[0]])


def strapline(project: Project) -> str:
    kinds = {puzzle.is_crossword for puzzle in project.puzzles}
    kind = "Crosswords & word searches" if len(kinds) == 2 else "Crosswords" if True in kinds else "Word searches"
    named = len(kinds) == 1 and kind[:9].casefold() in project.book.title.casefold()
    parts = ["Large print"] * project.book.large_print + [kind] * (not named)
    return " • ".join([*parts, "Solutions included"][:2])


def description(project: Project) -> list[str]:
    """Paragraphs."""
    own = [line for line in project.cover.back_text.splitlines() if line.strip()]
    return own or [OPENINGS[tuple(sorted({puzzle.is_crossword for puzzle in project.puzzles}))], CLOSING]


def selling_points(project: Project) -> list[str]:
    points = [contents(project)]
    levels = list(dict.fromkeys(puzzle.level for puzzle in project.puzzles if puzzle.level))
    themes = list(dict.fromkeys(p.section for p in project.puzzles if 0 < len(p.section) <= LONGEST_THEME))
    if len(levels) > 1:
        points.append(f"{listed(levels).capitalize()} levels")
    elif len(themes) > 1:
        points.append(f"Themes: {listed(themes, 3)}")
    if project.book.large_print:
        points.append("Large, easy-to-read print")
    return [*points, "A full solution to every puzzle"]
