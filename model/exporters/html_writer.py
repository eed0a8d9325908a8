"""One puzzle as a web page that plays offline. Grid and clues are in the markup, so they show without scripts too."""

import hashlib
from collections.abc import Iterable
from functools import cache
from html import escape
from string import Template

from model.exporters.squares import puzzle_rows
from model.exporters.text import one_line, search_label
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.givens import given_cells
from model.puzzles.grid import Direction, Grid
from model.puzzles.numbering import Clue, cell_numbers, clues_of
from resources import FOLDER

CROSSWORD_MENUS = {
    "Reveal": {"reveal-letter": "This letter", "reveal-word": "This word", "reveal-all": "The whole puzzle"},
    "Clear": {"clear-word": "This word", "clear-all": "Everything"},
}
SEARCH_MENUS = {
    "Reveal": {"reveal-letter": "A first letter", "reveal-word": "One word", "reveal-all": "All the words"},
    "Clear": {"clear-all": "Everything"},
}


@cache
def _resource(name: str) -> str:
    return (FOLDER / "html" / name).read_text(encoding="utf-8")


def puzzle_html(project: Project, index: int) -> str:
    puzzle, book = project.puzzles[index], project.book
    credits = project.credits_of(puzzle)
    game = "crossword" if puzzle.is_crossword else "wordsearch"
    parts = _crossword(project, puzzle) if puzzle.is_crossword else _word_search(project, puzzle)
    parts |= {"columns": str(puzzle.body.width), "rows": str(puzzle.body.height)}
    content = repr(
        (puzzle.body.width, parts["squares"], sorted(placement.answer for placement in puzzle.body.placements))
    )
    return Template(_resource("page.html")).substitute(
        parts,
        title=_text(project.puzzle_name(index)),
        book=_text(" · ".join(filter(str.strip, (book.title, credits.author, credits.copyright)))),
        kind=puzzle.kind,
        # Progress is kept by grid, so it outlives a corrected clue and never leaks into another puzzle.
        key=f"gridpress-{hashlib.sha256(content.encode()).hexdigest()[:20]}",
        body=Template(_resource(f"{game}.html")).substitute(parts),
        style=_resource("page.css") + _resource(f"{game}.css"),
        script=_resource("page.js") + _resource(f"{game}.js"),
    )


def _text(text: str) -> str:
    return escape(one_line(text))


def _crossword(project: Project, puzzle: Puzzle[Grid]) -> dict[str, str]:
    numbers, given, clues = cell_numbers(puzzle.body), given_cells(project, puzzle), clues_of(project, puzzle)
    squares = {}
    for cell, letter in puzzle.body.letters().items():
        number = f' data-number="{numbers[cell]}"' if cell in numbers else ""
        ending = f' class="given">{escape(letter)}' if cell in given else ">"
        squares[cell] = f'<div data-letter="{escape(letter)}"{number}{ending}</div>'
    lists = []
    for way in (Direction.ACROSS, Direction.DOWN):
        items = [_item(puzzle, c, c.text, f"<b>{c.number}</b>") for c in clues if c.placement.direction is way]
        lists += [_list(way.title(), items)] if items else []
    if project.book.word_bank:
        bank = " · ".join(_text(clue.entry.word) for clue in sorted(clues, key=lambda clue: clue.placement.answer))
        lists.append(f'<div class="bank"><h2>Word bank</h2><p>{bank}</p></div>')
    return {
        "tools": '<button type="button" id="check">Check</button>\n' + _menus(CROSSWORD_MENUS),
        "squares": "\n".join(map("".join, puzzle_rows(puzzle, squares, '<div class="block"></div>'))),
        "lists": "\n".join(lists),
    }


def _word_search(project: Project, puzzle: Puzzle[Grid]) -> dict[str, str]:
    items = (_item(puzzle, clue, search_label(project, clue)) for clue in clues_of(project, puzzle))
    heading = 'Words to find <span id="count"></span>'
    return {
        "tools": _menus(SEARCH_MENUS),
        "squares": "\n".join(
            "".join(f"<div>{escape(letter)}</div>" for letter in row)
            for row in puzzle_rows(puzzle, puzzle.body.letters(), "")
        ),
        "lists": _list(heading, items, "clued" if project.book.search_clues else "words"),
    }


def _item(puzzle: Puzzle[Grid], clue: Clue, text: str, before: str = "") -> str:
    squares = " ".join(str(row * puzzle.body.width + column) for row, column in clue.placement.cells)
    facts = f'data-squares="{squares}" data-word="{_text(clue.entry.word)}"'
    return f'<li {facts}>{before}<span dir="auto">{_text(text)}</span></li>'


def _list(heading: str, items: Iterable[str], style: str = "clues") -> str:
    return "\n".join((f'<div class="{style}"><h2>{heading}</h2><ol>', *items, "</ol></div>"))


def _menus(menus: dict[str, dict[str, str]]) -> str:
    return "\n".join(
        f'<details><summary>{name}</summary><div class="menu">'
        + "".join(f'<button type="button" id="{action}">{label}</button>' for action, label in choices.items())
        + "</div></details>"
        for name, choices in menus.items()
    )
