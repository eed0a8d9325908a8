"""The standard words of the copyright page and the instructions."""

from model.isbn import printed_isbn
from model.phrasing import counted, listed
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.grid import Grid
from pdf.layout.listing import shows_clues
from pdf.text.flow import Item
from pdf.text.fonts import printable

RIGHTS = (
    "All rights reserved. No part of this book may be copied, stored or passed on in any form without written "
    "permission from the copyright holder, except for short quotations in a review."
)


def paragraphs(text: str) -> list[Item]:
    return [Item("paragraph", line) for line in text.splitlines() if line.strip()]


def copyright_items(project: Project) -> list[Item]:
    """A book without its own copyright page still carries the notices that the bank's sources require."""
    book, lines = project.book, []
    if book.title_pages and not book.worksheet:
        standard = f"Copyright © {book.year} {book.author}\n{RIGHTS}"
        lines += [book.title, book.subtitle, book.copyright_text.strip() or standard]
        lines += [f"ISBN {printed_isbn(book.isbn)}"] if book.isbn.strip() else []
    if project.uses_bank:
        from model.words.bank import NOTICE

        lines.append(NOTICE)
    return paragraphs("\n".join(lines))


def instruction_items(project: Project) -> list[Item]:
    if project.book.instructions.strip():
        return paragraphs(project.book.instructions)
    crosswords = [puzzle for puzzle in project.puzzles if puzzle.is_crossword]
    searches = [puzzle for puzzle in project.puzzles if not puzzle.is_crossword]
    items = []
    if crosswords:
        items += [Item("heading", "Crosswords"), *paragraphs(_for_crosswords(project))]
    if searches:
        items += [Item("heading", "Word searches"), *paragraphs(_for_searches(project, searches))]
    where = "at the back of the book" if project.book.solutions_at_end else "on the back of each puzzle"
    answers = f"The solutions are {where}; the foot of every puzzle gives the page."
    return [
        *items,
        Item("heading", "If you get stuck"),
        Item("paragraph", f"Take a break and come back to it. {answers}"),
    ]


def lone_title(project: Project) -> str:
    """The title of a single worksheet whose puzzle has no name of its own, which then heads it."""
    lone = project.book.worksheet and len(project.puzzles) == 1 and project.puzzle_name(0) == "Puzzle 1"
    return printable(project.book.title).strip() if lone else ""


def task(project: Project, puzzle: Puzzle[Grid]) -> str:
    """The one line of instructions that a worksheet has, unless the user wrote their own."""
    if puzzle.is_crossword:
        return "Solve the clues and write one letter in each square."
    find = "Solve the clues and ring the answers" if shows_clues(project, puzzle) else "Find and ring the words"
    return f"{find}. They run {_directions([puzzle])}."


def _for_crosswords(project: Project) -> str:
    book = project.book
    text = (
        "Each clue has a number. Find the square with that number and write the answer from there, one letter to a "
        "square: to the right for an Across clue, and downwards for a Down clue.\n"
        "Start with the clues that you are sure of. Where two answers cross they share a letter, so each one that "
        "you fill in helps with the next.\n"
        "Leave out spaces, hyphens and apostrophes. Numbers in brackets count the letters: (3,4) means two words, "
        "such as SEA LION."
    )
    if book.word_bank:
        text += "\nThe word bank lists every answer. Cross each one off as you use it."
    if book.given_letters:
        text += f"\nTo start you off, each grid has up to {counted(book.given_letters, 'letter')} filled in."
    return text


def _for_searches(project: Project, searches: list[Puzzle[Grid]]) -> str:
    if any(shows_clues(project, puzzle) for puzzle in searches):
        start = "Solve each clue, then find its answer in the grid and draw a ring around it."
    else:
        start = "Find each listed word in the grid, draw a ring around it, and tick it off."
    return (
        f"{start} Every word lies in a straight line and is hidden just once.\n"
        f"Words may run {_directions(searches)}. They often share letters, and have no spaces or hyphens in the grid."
    )


def _directions(searches: list[Puzzle[Grid]]) -> str:
    steps = {placement.direction.step for puzzle in searches for placement in puzzle.body.placements}
    ways = ["across", "down", *(["diagonally"] if any(all(step) for step in steps) else [])]
    backwards = any(across < 0 or (down < 0 and not across) for down, across in steps)
    return listed(ways, joiner="or") + (", forwards or backwards" if backwards else "")
