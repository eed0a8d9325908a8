"""A crossword as a figure: numbered squares and blocks, with its clues or its answers."""

from collections.abc import Collection, Container, Sequence
from functools import lru_cache

from msgspec.structs import replace

from model.art.pictures import clue_picture
from model.figure import Corner, Diagram, Figure, Item, Square
from model.language import Language
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.givens import given_cells
from model.puzzles.grid import Bar, Cell, Direction, Grid
from model.puzzles.numbering import Clue, cell_numbers, clue_name, clues_of, direction_name
from model.puzzles.regions import joined_to
from model.text.typography import curly
from model.words.answers import sort_key


def loose_figure(project: Project, puzzle: Puzzle[Crossword], solved: bool) -> Figure:
    """For a grid whose blocks are only a background, so that the book may leave them out."""
    return _figure(project, puzzle, solved, loose=puzzle.source != "imported")


def patterned_figure(project: Project, puzzle: Puzzle[Crossword], solved: bool) -> Figure:
    return _figure(project, puzzle, solved, loose=False)


def _figure(project: Project, puzzle: Puzzle[Crossword], solved: bool, loose: bool) -> Figure:
    grid, language, clues = puzzle.body, project.language, clues_of(project, puzzle)
    shown = grid.letters() if solved else given_cells(project, puzzle)
    diagram = _marked(crossword_diagram(grid, project.book.blocks, loose, shown, numbered=True), grid)
    if solved:
        answers = [replace(clue, text=clue.spelled, italics=()) for clue in clues if not clue.is_stub]
        note = _theme_note(grid, clues) or _rebus_note(language, grid, clues)
        return Figure(diagram, _by_direction(language, grid, answers), note=note, is_solution=True)
    words = {" ".join(clue.entry.word.split()) for clue in clues if project.book.word_bank and not clue.is_stub}
    items = _by_direction(language, grid, clues)
    return Figure(
        diagram,
        _with_pictures(project, grid, items) if any(clue.entry.picture for clue in clues) else items,
        has_clues=True,
        title=grid.own_title,
        word_bank=tuple(sorted(words, key=lambda word: sort_key(word, project.spelling))),
        task=language.say("Solve the clues and fill in the grid.")
        if grid.rebus
        else language.say("Solve the clues and write one letter in each square."),
    )


def _marked(diagram: Diagram, grid: Crossword) -> Diagram:
    """With all that a crossword may have beyond plain squares and blocks."""
    circled, shaded, squares = set(grid.circled), set(grid.shaded), dict(diagram.squares)
    for cell in squares.keys() & (circled | shaded):
        squares[cell] = replace(squares[cell], circled=cell in circled, shaded=cell in shaded)
    for row, column, content in grid.rebus:
        if squares[row, column].letter:
            squares[row, column] = replace(squares[row, column], letter=content)
    return replace(
        diagram,
        squares=squares,
        blocks=diagram.blocks.difference(grid.omitted),
        framed=diagram.framed and not grid.omitted,
        shaped=bool(grid.omitted),
        bars=tuple(map(_ends_of, grid.bars)),
        links=grid.links,
    )


def _ends_of(bar: Bar) -> tuple[Corner, Corner]:
    (row, _), later = bar
    return later, (later[0] + 1, later[1]) if later[0] == row else (later[0], later[1] + 1)


def _rebus_note(language: Language, grid: Crossword, clues: Sequence[Clue]) -> str:
    """A solution's squares are often too small for several letters, so each is spelled out in one of its answers."""
    unnamed = {(row, column) for row, column, content in grid.rebus if content[1:]}
    if not unnamed:
        return ""
    shown = {cell: f"[{content}]" if content[1:] else content for cell, content in grid.solution().items()}
    answers = []
    for clue in clues:
        if unnamed.intersection(cells := clue.placement.cells):
            unnamed.difference_update(cells)
            name = clue_name(language, clue.number, clue.placement.direction)
            answers.append(f"{name} {''.join(shown[cell] for cell in cells)}")
    return language.say("The letters in brackets share one square: {answers}.", answers=", ".join(answers))


def _theme_note(grid: Crossword, clues: Sequence[Clue]) -> str:
    if not grid.theme:
        return ""
    spelled = {clue.placement.answer: clue.spelled for clue in clues}
    answers = [curly(spelled[answer]) for answer in grid.theme.answers if answer in spelled]
    return f"{grid.theme.idea} ({', '.join(answers)})"


def _with_pictures(project: Project, grid: Grid, items: Sequence[Item]) -> tuple[Item, ...]:
    entries = (None if item.word is None else project.entry_of(grid.placements[item.word]) for item in items)
    pictures = (entry and clue_picture(project, entry) for entry in entries)
    return tuple(replace(item, picture=picture) for item, picture in zip(items, pictures, strict=True))


def crossword_diagram(grid: Grid, blocks: str, loose: bool, shown: Container[Cell], numbered: bool) -> Diagram:
    """`blocks` is the book's setting, and `shown` the squares whose letters are printed."""
    letters, numbers = grid.letters(), cell_numbers(grid) if numbered else {}
    printed = {cell: letter for cell, letter in letters.items() if cell in shown and letter != BLANK}
    squares = {cell: _square(printed.get(cell, ""), numbers.get(cell)) for cell in letters}
    gaps = {(row, column) for row in range(grid.height) for column in range(grid.width)}.difference(letters)
    is_open = loose and blocks in ("enclosed", "none")
    return Diagram(
        grid.width,
        grid.height,
        squares,
        # An enclosed gap is filled whatever the setting, or it would be taken for a square to write in.
        blocks=frozenset(_enclosed(gaps, grid) if is_open else gaps),
        grey_blocks=blocks == "grey" or (is_open and blocks == "none"),
        framed=not is_open,
        loose=loose,
        words=tuple(tuple(placement.cells) for placement in grid.placements),
    )


@lru_cache(maxsize=1 << 13)  # a book's grids share their squares, to save memory
def _square(letter: str, number: int | None) -> Square:
    return Square(letter, str(number or ""))


def _enclosed(gaps: Collection[Cell], grid: Grid) -> set[Cell]:
    """The gaps from which no path of gaps leads out of the grid."""
    at_edge = [(r, c) for r, c in gaps if r in (0, grid.height - 1) or c in (0, grid.width - 1)]
    return set(gaps) - joined_to(at_edge, gaps)


def _by_direction(language: Language, grid: Grid, clues: Sequence[Clue]) -> tuple[Item, ...]:
    indices = {(word.row, word.column, word.direction): index for index, word in enumerate(grid.placements)}
    items = []
    for direction in (Direction.ACROSS, Direction.DOWN):
        if own := [clue for clue in clues if clue.placement.direction is direction]:
            items.append(Item("heading", direction_name(language, direction)))
            for clue in own:
                index = indices[clue.placement.row, clue.placement.column, direction]
                continued = clue.continuation(language) if clue.continued else ""
                item = Item("clue", clue.text, str(clue.number), index, None, clue.italics, continued, clue.is_stub)
                items.append(item)
    return tuple(items)
