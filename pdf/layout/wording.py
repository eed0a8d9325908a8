"""The standard words of the copyright page and the instructions."""

from model.figure import Item
from model.isbn import printed_isbn
from model.manuscript import Guide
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


def closing_advice(project: Project) -> list[Item]:
    language = project.language
    if project.book.solutions_at_end:
        where = language.say("The solutions are at the back of the book; the foot of every puzzle gives the page.")
    else:
        where = language.say("The solutions are on the back of each puzzle; the foot of every puzzle gives the page.")
    advice = language.say("Take a break and come back to it.")
    return [Item("heading", language.say("If you get stuck")), Item("paragraph", f"{advice} {where}")]


def lone_title(project: Project) -> str:
    """The title of a single worksheet whose puzzle has no name of its own, which then heads it."""
    is_lone = project.book.worksheet and len(project.puzzles) == 1 and not project.title_of(project.puzzles[0])
    return printable(project.book.title).strip() if is_lone else ""
