"""Checks the puzzles and the words, before any page is laid out."""

from collections.abc import Iterator, Sequence

from model.art.pictures import art_of
from model.errors import Refusal
from model.isbn import isbn_digits
from model.manuscript import Manuscript
from model.project import Project
from model.text.phrasing import listed
from pdf.proof.finding import Finding
from pdf.proof.wording import Use, shortened, uses_of, wording_findings
from pdf.text.fonts import missing_characters, printable


def check_content(manuscript: Manuscript) -> list[Finding]:
    """The faults, then the warnings."""
    project = manuscript.project
    uses, headings = uses_of(manuscript), _headings(project)
    return [
        *_detail_faults(project),
        *shortened(list(_outdated(project)), "puzzles no longer match the word list"),
        *(Finding("fault", message) for name, text in headings if (message := unprintable(name, text))),
        *shortened(list(_unprintable_entries(uses)), "answers or their clues have a character that no font has"),
        *shortened(list(_missing_pictures(project, uses)), "pictures are missing"),
        *wording_findings(project, uses, headings),
    ]


def _detail_faults(project: Project) -> Iterator[Finding]:
    if not project.puzzles:
        yield Finding("fault", "The book has no puzzles yet; make them first.")
    if project.book.worksheet:
        return
    if not printable(project.book.title).strip():
        yield Finding("fault", "The book has no title; type the one that your KDP listing will have.")
    if project.book.own_isbn:
        try:
            isbn_digits(project.book.own_isbn)
        except Refusal as refusal:
            yield Finding("fault", str(refusal))


def _headings(project: Project) -> list[tuple[str, str]]:
    """The user's printed text outside the word list, with what to call it."""
    book = project.book
    texts = {"The title": book.title, "The subtitle": book.subtitle, "The author's name": book.author}
    if not book.worksheet:
        texts["The series' name"] = book.series
        texts |= {"The copyright text": book.copyright_text, "The “How to solve” text": book.instructions}
    for number, puzzle in enumerate(project.puzzles, 1):
        if puzzle.title:
            texts[f"The title of puzzle {number}"] = puzzle.title
        if puzzle.section:
            texts[f"The category “{puzzle.section}”"] = puzzle.section
        if puzzle.theme:
            texts[f"The theme “{puzzle.theme}”"] = puzzle.theme
        if puzzle.intro:
            texts[f"The intro of puzzle {number}"] = puzzle.intro
        elif intro := project.theme_named(puzzle.theme).intro:
            texts[f"The intro of “{puzzle.theme}”"] = intro
        if credits := puzzle.credits:
            texts[f"The credit or note of puzzle {number}"] = f"{credits.author} {credits.copyright} {credits.notes}"
    texts |= {f"The wording for “{english}”": " ".join(forms) for english, forms in project.wording.items()}
    return list(texts.items())


def _missing_pictures(project: Project, uses: Sequence[Use]) -> Iterator[tuple[str, Finding]]:
    """A word that has lost its only clue is a fault; any other page is merely plainer."""
    for index, puzzle in enumerate(project.puzzles):
        picture = puzzle.picture or project.theme_named(puzzle.theme).picture
        if picture and not art_of(project, picture):
            message = f"There is no drawing for the picture of puzzle {index + 1}, so it has none; choose another."
            yield f"puzzle {index + 1}", Finding("warning", message, puzzle=index)
    for use in uses:
        entry = use.entry
        if use.shows_clue and entry.picture and not entry.clue.strip() and not art_of(project, entry.picture):
            message = f"There is no drawing for the picture of {use.name}; choose another, or write a clue."
            yield use.name, use.finding(Finding("fault", message))


def _outdated(project: Project) -> Iterator[tuple[str, Finding]]:
    for index, puzzle in enumerate(project.puzzles):
        if changed := project.outdated(puzzle):
            answers = listed([placement.answer for placement in changed], 3)
            message = f"Puzzle {index + 1} no longer matches the word list ({answers}); update it."
            yield str(index + 1), Finding("fault", message, puzzle=index)


def _unprintable_entries(uses: Sequence[Use]) -> Iterator[tuple[str, Finding]]:
    for use in uses:
        message = unprintable(f"The answer {use.name}", use.entry.word)
        if use.shows_clue and not message:
            message = unprintable(f"The clue for {use.name}", use.entry.clue)
        if message:
            row = f" (row {use.entry.row})" if use.entry.row else ""
            yield use.name + row, use.finding(Finding("fault", message))


def unprintable(name: str, text: str) -> str:
    """Empty if all of the text can be printed. Codes are given, since the screen may have no shape to show either."""
    missing = listed([f"{character} (U+{ord(character):04X})" for character in missing_characters(text)], 4)
    return missing and f"{name} has {missing}, which none of the fonts can print; reword it."
