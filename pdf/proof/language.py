"""Checks that a book in another language prints no English."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from model.language.catalogue import BLANK
from model.language.conventions import is_english
from model.project import Project
from model.text.phrasing import counted, listed
from pdf.marks import Page, Text
from pdf.proof.finding import Finding

NAMED_PHRASES = 4
SHOWN_LETTERS = 30  # of a phrase; its start is enough to find it by, on the page or in the wording table


def english_findings(project: Project, pages: Iterable[Page], where: str) -> Iterator[Finding]:
    """The phrases that had no translation when this very project was laid out, and are on these pages."""
    if not (asked := project.language.left_in_english):
        return
    printed = _squeezed("".join(mark.text for page in pages for mark in page.marks if isinstance(mark, Text)))
    if english := [
        text for text in asked if _squeezed(max(BLANK.split(text)[::2], key=len))[:SHOWN_LETTERS] in printed
    ]:
        named = listed([f"“{shorten(text, SHOWN_LETTERS, placeholder='…')}”" for text in english], NAMED_PHRASES)
        yield Finding(
            "warning",
            f"{where} has {counted(len(english), 'phrase')} in English: {named}. "
            "Reword the printed phrases in the Book step, or with --wording-out and --wording.",
        )


def bank_findings(project: Project) -> Iterator[Finding]:
    if not is_english(project.language.code) and project.uses_bank:
        yield Finding("warning", "Some clues are from the English clue bank; reword them, or make their puzzles again.")


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
