"""A codeword as a figure: the numbered grid, and under it the key and an alphabet to cross off."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from generator.kinds.codeword.body import Codeword
from generator.kinds.crosswords.figure import crossword_diagram
from model.figure import Diagram, Figure, Item, Square
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_crossword
from model.puzzles.grid import Cell
from model.words.answers import sort_key


def figure(project: Project, puzzle: Puzzle[Codeword], solved: bool) -> Figure:
    codeword = puzzle.body
    grid = _grid(codeword, project.book.blocks, False, codeword.key if solved else codeword.given)
    if solved:
        return Figure(grid, is_solution=True)
    key = [_square(codeword, letter, codeword.given) for letter in codeword.key]
    alphabet = [
        Square(letter, outline="none", shaded=letter in codeword.given)
        for letter in sorted(codeword.key, key=lambda letter: sort_key(letter, project.spelling))
    ]
    squares = dict(grid.squares) | dict(_strip(key, grid.height + 1, grid.width))
    squares |= dict(_strip(alphabet, max(squares)[0] + 1, grid.width))
    corners = [(0, 0), (0, grid.width), (grid.height, grid.width), (grid.height, 0)]
    frame = tuple(zip(corners, [*corners[1:], corners[0]], strict=True))
    diagram = replace(grid, height=max(squares)[0] + 1, squares=squares, framed=False, bars=frame)
    return Figure(diagram, task=project.language.say("Each number stands for one letter. Work out which."))


def _square(codeword: Codeword, letter: str, shown: Container[str]) -> Square:
    return Square(letter if letter in shown else "", str(codeword.number_of(letter)))


def _grid(codeword: Codeword, blocks: str, loose: bool, shown: Container[str]) -> Diagram:
    squares = {cell: _square(codeword, letter, shown) for cell, letter in codeword.letters().items()}
    return replace(crossword_diagram(codeword, blocks, loose, (), numbered=False), squares=squares)


def _strip(squares: Sequence[Square], top: int, width: int) -> Iterator[tuple[Cell, Square]]:
    """In as few rows as fit, all about as long, and centred."""
    rows = -(-len(squares) // width)
    columns = -(-len(squares) // rows)
    for index, square in enumerate(squares):
        yield (top + index // columns, (width - columns) // 2 + index % columns), square


def guide(project: Project, puzzles: Sequence[Puzzle[Codeword]]) -> Guide:
    language = project.language
    instructions = [
        language.say(
            "Each number in the grid stands for a letter, and the same number is always the same letter. A few are "
            "given. Work out the rest, so that every line of squares spells a word, across or down."
        ),
        language.say(
            "When you find a letter, write it in every square with that number and in the key under the grid, and "
            "cross it off the alphabet. Every letter of that alphabet is in the grid at least once."
        ),
        language.say(
            "Look first at words that are partly filled in, at double letters and at endings. The numbers that appear "
            "most often are usually vowels."
        ),
    ]
    return Guide(
        name=language.say("Codewords"),
        counted=language.say_count("{count} codeword", "{count} codewords", len(puzzles)),
        instructions=tuple(instructions),
        example=_example(project),
        invitation=language.say("Start from a few letters, follow the numbers and crack the code."),
        title_words=(language.say("Codeword"), language.say("Codewords")),
    )


def _example(project: Project) -> Figure:
    grid = example_crossword(project.language)
    letters = "".join(letter for _, letter in sorted(grid.letters().items()))
    key = "".join(dict.fromkeys(letters))
    codeword, commonest = Codeword(grid.width, grid.height, grid.placements, key, "", ""), max(key, key=letters.count)
    diagram = _grid(codeword, "none", True, key)
    squares = {cell: replace(square, shaded=square.letter == commonest) for cell, square in diagram.squares.items()}
    note = project.language.say(
        "Once you know that {number} is {letter}, you can write {letter} in every square with that number.",
        number=codeword.number_of(commonest),
        letter=commonest,
    )
    return Figure(replace(diagram, squares=squares), (Item("paragraph", note),), has_clues=True, is_solution=True)
