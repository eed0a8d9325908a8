"""The standard words of a book: its copyright page, advice, captions and page references."""

from collections.abc import Sequence

from model.figure import Item
from model.isbn import printed_isbn
from model.language import Language
from model.manuscript import Guide, Manuscript
from model.project import Project
from pdf.text.fonts import printable


def paragraphs(text: str) -> list[Item]:
    return [Item("paragraph", line) for line in text.splitlines() if line.strip()]


def copyright_items(project: Project) -> list[Item]:
    """A book without its own copyright page still carries the notices that the bank's sources require."""
    book, language, lines = project.book, project.language, []
    if book.title_pages and not book.worksheet:
        owner = language.say("Copyright © {year} {author}", year=book.year, author=book.author)
        rights = language.say(
            "All rights reserved. No part of this book may be copied, stored or passed on in any form without written "
            "permission from the copyright holder, except for short quotations in a review."
        )
        lines += [book.title, book.subtitle, book.copyright_text.strip() or f"{owner}\n{rights}"]
        lines += [f"ISBN {printed_isbn(book.own_isbn)}"] if book.own_isbn else []
    if project.uses_bank:
        from model.words.bank import NOTICE

        lines.append(language.say(NOTICE))
    return paragraphs("\n".join(lines))


def guide_items(guide: Guide) -> list[Item]:
    return [Item("heading", guide.name), *(Item("paragraph", text) for text in guide.instructions)]


def closing_advice(manuscript: Manuscript) -> list[Item]:
    book, language = manuscript.project.book, manuscript.project.language
    if book.readers == "children":
        sentences = [language.say("Try a different one, or ask a grown-up to help. It is fine to peek!")]
    else:
        sentences = [language.say("Take a break and come back to it.")]
    if any(figure.hints for figure in manuscript.figures):
        sentences.append(language.say("Some puzzles have hints, which come after the last puzzle."))
    if book.readers == "children":
        sentences.append(language.say("The bottom of each page tells you where to find the answers."))
    elif book.solutions_at_end:
        sentences.append(
            language.say("The solutions are at the back of the book; the foot of every puzzle gives the page.")
        )
    else:
        sentences.append(language.say("Each solution follows its puzzle; the foot of every puzzle gives the page."))
    return [Item("heading", language.say("If you get stuck")), Item("paragraph", " ".join(sentences))]


def solution_caption(language: Language, index: int) -> str:
    return language.say("Solution to Puzzle {number}", number=index + 1)


def puzzle_pointer(language: Language, page: int) -> str:
    return language.say("Puzzle on page {page}", page=page)


def solution_pointer(language: Language, pages: Sequence[int]) -> str:
    """For a page whose puzzles have their solutions on these pages."""
    if len(pages) == 1:
        return language.say("Solution on page {page}", page=pages[0])
    if pages[0] == pages[-1]:
        return language.say("Solutions on page {page}", page=pages[0])
    return language.say("Solutions on pages {first}–{last}", first=pages[0], last=pages[-1])


def puzzle_span(language: Language, puzzles: range) -> str:
    first, last = puzzles[0] + 1, puzzles[-1] + 1
    if first == last:
        return language.say("Puzzle {number}", number=first)
    if last == first + 1:
        return language.say("Puzzles {first} and {last}", first=first, last=last)
    return language.say("Puzzles {first} to {last}", first=first, last=last)


def lone_title(project: Project) -> str:
    """The title of a single worksheet whose puzzle has no name of its own, which then heads it."""
    is_lone = project.book.worksheet and len(project.puzzles) == 1 and not project.title_of(project.puzzles[0])
    return printable(project.book.title).strip() if is_lone else ""
