"""A word search as a figure, and what a book says about its word searches."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from generator.kinds.kind import options_in
from generator.kinds.wordsearch.message import letters_of
from generator.kinds.wordsearch.options import SearchOptions
from generator.kinds.wordsearch.spotter import clashes
from model.art.pictures import clue_picture
from model.figure import Blanks, Corner, Diagram, Figure, Item, Square
from model.language import Language
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_search
from model.puzzles.grid import Cell
from model.puzzles.numbering import clues_of
from model.puzzles.word_search import WordSearch


def figure(project: Project, puzzle: Puzzle[WordSearch], solved: bool) -> Figure:
    grid, language, clued = puzzle.body, project.language, _shows_clues(project, puzzle)
    options = options_in(project.settings_of(project.part_of(puzzle)), SearchOptions)
    diagram = _diagram(grid, options.lower_case, solved)
    indices = {placement.answer: index for index, placement in enumerate(grid.placements)}
    clues, items = clues_of(project, puzzle), []
    # A list in which only some words had pictures would look ragged.
    is_pictured = project.book.picture_clues and not solved and all(clue.entry.picture for clue in clues)
    for clue in clues:
        index = indices[clue.placement.answer]
        picture = clue_picture(project, clue.entry) if is_pictured else None
        if clued:
            items.append(Item("clue", clue.spelled if solved else clue.text, str(clue.number), index, picture))
        else:
            word = clue.entry.word.upper() if options.list_in_capitals else clue.entry.word
            items.append(Item("paragraph" if solved else "word", word, word=index, picture=picture))
    if solved:
        note = language.say("Hidden message: {message}", message=grid.message.text) if grid.message else ""
        return Figure(diagram, tuple(items), note=note, is_solution=True)
    directions = _directions(language, [grid])
    if clued:
        task = language.say("Solve the clues and ring the answers. They run {directions}.", directions=directions)
    else:
        task = language.say("Find and ring the words. They run {directions}.", directions=directions)
    return Figure(diagram, tuple(items), has_clues=clued, task=task, blanks=_blanks(project, grid))


def _diagram(grid: WordSearch, lower_case: bool, solved: bool) -> Diagram:
    letters = grid.letters()
    words = tuple(tuple(placement.cells) for placement in grid.placements)
    is_shaped = len(letters) < grid.width * grid.height
    return Diagram(
        grid.width,
        grid.height,
        {cell: _square(letter, lower_case) for cell, letter in letters.items()},
        framed=not is_shaped,
        bars=tuple(_edges(letters)) if is_shaped else (),
        rings=tuple((cells[0], cells[-1]) for cells in words if solved),
        words=words,
    )


@cache  # a book's grids share their squares, to save memory
def _square(letter: str, lower_case: bool) -> Square:
    return Square(letter.lower() if lower_case else letter, outline="none")


def _edges(cells: Collection[Cell]) -> Iterator[tuple[Corner, Corner]]:
    """The sides of the squares that have no neighbour there."""
    for row, column in cells:
        for side in (0, 1):
            if (row - 1 + 2 * side, column) not in cells:
                yield (row + side, column), (row + side, column + 1)
            if (row, column - 1 + 2 * side) not in cells:
                yield (row, column + side), (row + 1, column + side)


def _blanks(project: Project, grid: WordSearch) -> Blanks | None:
    if grid.message is None:
        return None
    language, count = project.language, len(grid.message.letters)
    if count == len(grid.unused_letters()):
        label = language.say("The unused letters, read from the top, spell a message:")
    else:
        label = language.say("The first {count} unused letters, read from the top, spell a message:", count=count)
    lengths = [len(letters_of(word, project.spelling)) for word in grid.message.text.split()]
    return Blanks(label, tuple(filter(None, lengths)) if sum(lengths) == count else (count,))


def guide(project: Project, puzzles: Sequence[Puzzle[WordSearch]]) -> Guide:
    language, example = project.language, Puzzle(puzzles[0].kind, example_search(project.language))
    if any(_shows_clues(project, puzzle) for puzzle in puzzles):
        start = language.say("Solve each clue, then find its answer in the grid and draw a ring around it.")
    else:
        start = language.say("Find each listed word in the grid, draw a ring around it, and tick it off.")
    if project.book.readers == "children":
        start = language.say("The words are hiding in the grid! When you find one, draw a ring around it.")
        if any(_shows_clues(project, puzzle) for puzzle in puzzles):
            start = language.say("Work out each clue. Then hunt for the answer, and draw a ring around it.")
    rule = language.say("Every word lies in a straight line and is hidden just once.")
    ways = language.say(
        "Words may run {directions}. They often share letters, and have no spaces or hyphens in the grid.",
        directions=_directions(language, [puzzle.body for puzzle in puzzles]),
    )
    instructions = [f"{start} {rule}", ways]
    if any(_has_word_inside_another(puzzle.body) for puzzle in puzzles):
        instructions.append(
            language.say("A word that is part of a longer one in the list also has a place of its own.")
        )
    if any(puzzle.body.message for puzzle in puzzles):
        instructions.append(
            language.say(
                "Where a puzzle has blanks, find all its words first. Then copy the unused letters into the blanks, "
                "row by row from the top, to read a hidden message."
            )
        )
    solved = figure(project, example, solved=True).diagram
    return Guide(
        name=language.say("Word searches"),
        counted=language.say_count("{count} word search", "{count} word searches", len(puzzles)),
        instructions=tuple(instructions),
        example=replace(figure(project, example, solved=False), diagram=solved, is_solution=True),
        invitation=language.say(
            "Find a comfortable chair, sharpen a pencil and see how soon the hidden words jump out."
        ),
        title_words=(language.say("Word search"), language.say("Word searches")),
    )


def _shows_clues(project: Project, puzzle: Puzzle[WordSearch]) -> bool:
    entries = map(project.entry_of, puzzle.body.placements)
    return project.book.search_clues and all(entry and entry.clue.strip() for entry in entries)


def _has_word_inside_another(grid: WordSearch) -> bool:
    answers = [placement.answer for placement in grid.placements]
    return any(clashes(answer, answers[:index]) for index, answer in enumerate(answers))


def _directions(language: Language, grids: Sequence[WordSearch]) -> str:
    steps = {placement.direction.step for grid in grids for placement in grid.placements}
    is_diagonal = any(down and across for down, across in steps)
    ways = language.say("across, down or diagonally") if is_diagonal else language.say("across or down")
    is_backward = any(across < 0 or (down < 0 and not across) for down, across in steps)
    return language.say("{directions}, forwards or backwards", directions=ways) if is_backward else ways
