"""An arrowword as a figure, and what a book says about its arrowwords."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from generator.kinds.arrowword.body import Arrowword, clue_place, clue_text
from model.clue_squares import MOST_LINES, lines_of, with_clues_listed
from model.entry import Entry
from model.figure import Diagram, Figure, Item, Square, SquareClue
from model.language import Language
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_crossword
from model.puzzles.givens import given_cells
from model.puzzles.grid import Cell, Direction, Placement
from model.puzzles.numbering import direction_name

# The smallest grid that shows all four arrows.
ENGLISH_EXAMPLE = (
    Placement("BOAT", 1, 0, Direction.ACROSS, Entry(0, "boat", "Small ship")),
    Placement("ICE", 2, 1, Direction.ACROSS, Entry(0, "ice", "Frozen water")),
    Placement("KNEW", 3, 0, Direction.ACROSS, Entry(0, "knew", "Was aware")),
    Placement("COIN", 0, 1, Direction.DOWN, Entry(0, "coin", "Metal money")),
    Placement("ACE", 1, 2, Direction.DOWN, Entry(0, "ace", "Top card")),
    Placement("STEW", 0, 3, Direction.DOWN, Entry(0, "stew", "Hearty dish")),
)


def figure(project: Project, puzzle: Puzzle[Arrowword], solved: bool) -> Figure:
    if solved:
        return Figure(_figure(project, puzzle.body, puzzle.body.letters()).diagram, is_solution=True)
    return _figure(project, puzzle.body, given_cells(project, puzzle))


def _figure(project: Project, grid: Arrowword, shown: Container[Cell]) -> Figure:
    """The clues are numbered and listed in large print, or if one has been reworded so that it no longer fits."""
    entries = [project.entry_of(word) or Entry(0, word.answer) for word in grid.placements]
    texts = [clue_text(entry.word, entry.clue, project.spelling) for entry in entries]
    held: dict[Cell, list[SquareClue]] = {}
    for index, word in enumerate(grid.placements):
        cell, arrow = clue_place(word.row, word.column, word.direction)
        held.setdefault(cell, []).append(SquareClue(index, arrow, lines_of(texts[index] or "?")))
    squares = {cell: Square(letter * (cell in shown)) for cell, letter in grid.letters().items()}
    for cell, clues in held.items():
        squares[cell] = Square(clues=tuple(sorted(clues, key=lambda clue: clue.arrow.startswith("down"))))
    items = []
    for direction in (Direction.ACROSS, Direction.DOWN):
        items.append(Item("heading", direction_name(project.language, direction)))
        items += (
            Item("clue", texts[n], word=n) for n, word in enumerate(grid.placements) if word.direction is direction
        )
    words = tuple(tuple(word.cells) for word in grid.placements)
    diagram = Diagram(grid.width, grid.height, squares, framed=len(squares) == grid.width * grid.height, words=words)
    task = project.language.say("Solve each clue, and write the answer where its arrow points.")
    written = Figure(diagram, tuple(items), has_clues=True, task=task)
    lengths = [[len(clue.lines) for clue in clues] for clues in held.values()]
    fit = all(all(each) and sum(each) <= MOST_LINES for each in lengths)
    return written if fit and not project.book.large_print else with_clues_listed(written)


def guide(project: Project, puzzles: Sequence[Puzzle[Arrowword]]) -> Guide:
    language = project.language
    if project.book.large_print:
        first = language.say(
            "Each number in a shaded square belongs to a clue in the list. Write the answer where the arrow beside "
            "that number points, one letter to a square."
        )
    else:
        first = language.say(
            "The clues are in the shaded squares. Write each answer where its arrow points, one letter to a square."
        )
    instructions = (
        first,
        language.say(
            "A bent arrow shows the first square and then the way to go. In a square with two clues, the upper one's "
            "arrow leaves by the side and the lower one's by the foot. An answer runs on to the next shaded square, "
            "or to the edge."
        ),
        language.say("Leave out spaces and hyphens. Numbers in brackets count the letters of each word."),
    )
    example = _example(project)
    return Guide(
        name=language.say("Arrowwords"),
        counted=language.say_count("{count} arrowword", "{count} arrowwords", len(puzzles)),
        instructions=instructions,
        example=replace(_figure(project, example, example.letters()), is_solution=True),
        invitation=language.say("The clues are right in the grid: pick up a pencil and follow the arrows."),
        title_words=(language.say("Arrowword"), language.say("Arrowwords")),
    )


def _example(project: Project) -> Arrowword:
    """Where the book has example words of its own, in another language or from the user, they are used."""
    grid = example_crossword(project.language)
    if project.settings.is_english and grid == example_crossword(Language(project.language.code)):
        return Arrowword(4, 4, ENGLISH_EXAMPLE)
    moved = tuple(replace(word, row=word.row + 1, column=word.column + 1) for word in grid.placements)
    return Arrowword(grid.width + 1, grid.height + 1, moved)
