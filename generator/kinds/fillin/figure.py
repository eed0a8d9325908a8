"""A fill-in as a figure, and what a book says about its fill-ins."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from generator.kinds.crosswords.figure import crossword_diagram
from generator.kinds.fillin.body import FillIn
from model.figure import Figure, Item
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_crossword
from model.words.answers import sort_key


def figure(project: Project, puzzle: Puzzle[FillIn], solved: bool) -> Figure:
    grid = puzzle.body
    shown = grid.letters() if solved else grid.given
    diagram = crossword_diagram(grid, project.book.blocks, not grid.symmetric, shown, numbered=False)
    if solved:
        return Figure(diagram, is_solution=True)
    task = project.language.say("Fit each word into the grid, across or down.")
    return Figure(diagram, tuple(word_list(project, grid)), task=task)


def word_list(project: Project, grid: FillIn) -> Iterator[Item]:
    answers = [word.answer for word in grid.placements]
    order = sorted(range(len(answers)), key=lambda n: (len(answers[n]), sort_key(answers[n], project.spelling)))
    for length, indices in groupby(order, key=lambda n: len(answers[n])):
        yield Item("heading", project.language.say_count("{count} letter", "{count} letters", length))
        yield from (Item("word", answers[index], word=index) for index in indices)


def guide(project: Project, puzzles: Sequence[Puzzle[FillIn]]) -> Guide:
    language = project.language
    instructions = [
        language.say(
            "Fit every word of the list into the grid, across or down, with one letter in each square. Each word is "
            "used once, and there is only one way to fit them all."
        ),
        language.say(
            "The words are listed by length. Start with a length that has few words, or with a letter that is already "
            "in the grid. Each word that you write in gives letters to the words that cross it."
        ),
        language.say("If two words fit one place, see which of them lets you fill the places that cross it."),
    ]
    return Guide(
        name=language.say("Fill-ins"),
        counted=language.say_count("{count} fill-in", "{count} fill-ins", len(puzzles)),
        instructions=tuple(instructions),
        example=_example(project),
        invitation=language.say("No clues and no trivia: pick up a pencil and find the place for every word."),
        title_words=(language.say("Fill-in"), language.say("Fill-ins")),
    )


def _example(project: Project) -> Figure:
    grid = example_crossword(project.language)
    note = project.language.say(
        "Count the squares to find the place for {word}. Its letters then show where the other words go.",
        word=grid.placements[0].answer,
    )
    diagram = crossword_diagram(grid, "none", loose=True, shown=grid.letters(), numbered=False)
    return Figure(replace(diagram, words=()), (Item("paragraph", note),), has_clues=True, is_solution=True)
