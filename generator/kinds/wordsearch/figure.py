"""A word search as a figure, and what a book says about its word searches."""

from collections.abc import Sequence

from msgspec.structs import replace

from model.figure import Diagram, Figure, Item, Square
from model.language import Language
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_search
from model.puzzles.numbering import clues_of
from model.puzzles.word_search import WordSearch


def figure(project: Project, puzzle: Puzzle[WordSearch], solved: bool) -> Figure:
    grid, language, clued = puzzle.body, project.language, _shows_clues(project, puzzle)
    words = tuple(tuple(placement.cells) for placement in grid.placements)
    diagram = Diagram(
        grid.width,
        grid.height,
        {cell: Square(letter, outline="none") for cell, letter in grid.letters().items()},
        framed=True,
        rings=tuple((cells[0], cells[-1]) for cells in words if solved),
        words=words,
    )
    indices = {placement.answer: index for index, placement in enumerate(grid.placements)}
    items = []
    for clue in clues_of(project, puzzle):
        index = indices[clue.placement.answer]
        if clued:
            items.append(
                Item("clue", clue.spelled if solved else clue.text or clue.entry.word, str(clue.number), index)
            )
        else:
            items.append(Item("paragraph" if solved else "word", clue.entry.word, word=index))
    if solved:
        return Figure(diagram, tuple(items), is_solution=True)
    directions = _directions(language, [grid])
    if clued:
        task = language.say("Solve the clues and ring the answers. They run {directions}.", directions=directions)
    else:
        task = language.say("Find and ring the words. They run {directions}.", directions=directions)
    return Figure(diagram, tuple(items), has_clues=clued, task=task)


def guide(project: Project, puzzles: Sequence[Puzzle[WordSearch]]) -> Guide:
    language, example = project.language, Puzzle(puzzles[0].kind, example_search(project.language))
    if any(_shows_clues(project, puzzle) for puzzle in puzzles):
        start = language.say("Solve each clue, then find its answer in the grid and draw a ring around it.")
    else:
        start = language.say("Find each listed word in the grid, draw a ring around it, and tick it off.")
    rule = language.say("Every word lies in a straight line and is hidden just once.")
    ways = language.say(
        "Words may run {directions}. They often share letters, and have no spaces or hyphens in the grid.",
        directions=_directions(language, [puzzle.body for puzzle in puzzles]),
    )
    solved = figure(project, example, solved=True).diagram
    return Guide(
        name=language.say("Word searches"),
        counted=language.say_count("{count} word search", "{count} word searches", len(puzzles)),
        instructions=(f"{start} {rule}", ways),
        example=replace(figure(project, example, solved=False), diagram=solved, is_solution=True),
        invitation=language.say(
            "Find a comfortable chair, sharpen a pencil and see how soon the hidden words jump out."
        ),
        title_words=(language.say("Word search"), language.say("Word searches")),
    )


def _shows_clues(project: Project, puzzle: Puzzle[WordSearch]) -> bool:
    entries = map(project.entry_of, puzzle.body.placements)
    return project.book.search_clues and any(entry and entry.clue.strip() for entry in entries)


def _directions(language: Language, grids: Sequence[WordSearch]) -> str:
    steps = {placement.direction.step for grid in grids for placement in grid.placements}
    is_diagonal = any(down and across for down, across in steps)
    ways = language.say("across, down or diagonally") if is_diagonal else language.say("across or down")
    is_backward = any(across < 0 or (down < 0 and not across) for down, across in steps)
    return language.say("{directions}, forwards or backwards", directions=ways) if is_backward else ways
