"""A sudoku as a figure, and what a book says about its sudoku."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator.kinds.sudoku.body import BOXES, EMPTY, Sudoku
from model.figure import Diagram, Figure, Item, Square
from model.language import Language, phrase
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle

HINTS = {
    "pointing": phrase("Look for a box and a line that share the only places for something."),
    "pair": phrase("Look for two squares that must share the same two entries."),
    "triple": phrase("Look for three squares that must share the same three entries."),
}
# In its top left box, only the corner is left for a 1.
EXAMPLE = Sudoku(("1234", "3412", "2143", "4321"), ("...4", "3.1.", ".1.3", "4..."), "box", (0, 0))


def figure(project: Project, puzzle: Puzzle[Sudoku], solved: bool) -> Figure:
    sudoku, language = puzzle.body, project.language
    if solved:
        return Figure(_diagram(sudoku, sudoku.solution), is_solution=True)
    diagram, hints = _diagram(sudoku, sudoku.givens), _hints(language, sudoku)
    if not sudoku.word:
        task = language.say(
            "Fill the grid so that every row, column and box has 1 to {size} once each.", size=sudoku.size
        )
        return Figure(diagram, task=task, hints=hints)
    letters = language.say("Use the letters {letters}.", letters=language.all_of(list(sudoku.symbols)))
    task = language.say("Every row, column and box has each letter once. The shaded row spells a word.")
    return Figure(diagram, (Item("paragraph", letters),), has_clues=True, task=task, hints=hints)


def _diagram(sudoku: Sudoku, rows: Sequence[str]) -> Diagram:
    size, (height, width) = sudoku.size, BOXES[sudoku.size]
    shaded = sudoku.word.row if sudoku.word else None
    squares = {
        (row, column): Square(symbol.replace(EMPTY, ""), shaded=row == shaded)
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
    }
    across = (((row, 0), (row, size)) for row in range(height, size, height))
    down = (((0, column), (size, column)) for column in range(width, size, width))
    return Diagram(size, size, squares, framed=True, bars=(*across, *down))


def _hints(language: Language, sudoku: Sudoku) -> tuple[str, ...]:
    """For a hard puzzle: how to get past its hardest step, and where that leads."""
    if sudoku.technique not in HINTS:
        return ()
    row, column = sudoku.turning_point
    place = {"row": row + 1, "column": column + 1, "entry": sudoku.solution[row][column]}
    return language.say(HINTS[sudoku.technique]), language.say("Row {row}, column {column} is {entry}.", **place)


def guide(project: Project, puzzles: Sequence[Puzzle[Sudoku]]) -> Guide:
    language = project.language
    return Guide(
        name=language.say("Sudoku"),
        counted=language.say_count("{count} sudoku", "{count} sudoku puzzles", len(puzzles)),
        instructions=tuple(_instructions(project, [puzzle.body for puzzle in puzzles])),
        example=_example(language),
        invitation=language.say("Find a comfortable chair, sharpen a pencil and see how one square leads to the next."),
        title_words=(language.say("Sudoku"),),
    )


def _instructions(project: Project, sudokus: Sequence[Sudoku]) -> list[str]:
    language, paragraphs = project.language, []
    if sizes := sorted({sudoku.size for sudoku in sudokus if not sudoku.word}):
        ranges = language.one_of([language.say("1 to {size}", size=size) for size in sizes])
        paragraphs.append(
            language.say(
                "Fill in the empty squares so that every row, every column and every box with a heavy border has the "
                "numbers {numbers}, once each.",
                numbers=ranges,
            )
        )
    if any(sudoku.word for sudoku in sudokus):
        paragraphs.append(
            language.say(
                "In a sudoku with letters, every row, every column and every box with a heavy border has each of the "
                "listed letters once. When you have finished, the shaded row spells a word."
            )
        )
    if project.book.readers == "children":
        start = language.say("You never need to guess. Find a row, column or box that is nearly full. What is missing?")
        return [*paragraphs, start]
    paragraphs.append(
        language.say(
            "Each puzzle has one solution, and you never need to guess. Pick something that a box lacks, and rule out "
            "the rows and columns that have it already. If only one square is left, it goes there."
        )
    )
    if any(sudoku.technique != "box" for sudoku in sudokus):
        paragraphs.append(
            language.say(
                "Try the same along a row or a column. Or pick a square, and see whether its row, column and box "
                "leave only one thing that can go in it."
            )
        )
    if any(sudoku.technique in HINTS for sudoku in sudokus):
        paragraphs.append(
            language.say(
                "In a hard puzzle, pencil in what each square could be. If a box has room for something on only one "
                "line, it is nowhere else on that line. If two squares of a row, column or box can only be the same "
                "two things, no other square there can be either; the same goes for three."
            )
        )
    return paragraphs


def _example(language: Language) -> Figure:
    diagram = _diagram(EXAMPLE, EXAMPLE.givens)
    diagram = replace(diagram, squares={**diagram.squares, (0, 0): Square("1", shaded=True)})
    note = language.say(
        "The top left box needs a 1. The second row has one already, and so has the second column. That leaves only "
        "the shaded square."
    )
    return Figure(diagram, (Item("paragraph", note),), has_clues=True, is_solution=True)
