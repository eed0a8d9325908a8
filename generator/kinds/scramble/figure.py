"""A word scramble as a figure, and what a book says about its scrambles.

Each word has its number, a shaded strip of shuffled letters, and boxes: beside the strip, or under it. For children
the letters are round counters.
"""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from generator.kinds.page_room import room_on_page
from generator.kinds.scramble.body import Scramble, ScrambledWord
from model.art.pictures import art_of
from model.entry import Entry
from model.figure import Diagram, Figure, Item, Square
from model.manuscript import Guide
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.example import example_crossword
from model.puzzles.grid import Cell
from model.settings.book import BookSettings
from model.words.answers import answer_of, lengths_of

AMPLE_BOX = 0.33  # inches; a larger one would be no better
LEAST_BOX, LEAST_LARGE_PRINT_BOX = 0.23, 0.3  # inches; fewer words are better than smaller boxes
CLUE_LINE = 0.2  # inches for each word's hint


class Arrangement(NamedTuple):
    columns: int
    rows: int  # for each word: 1 with the boxes beside the letters, 2 with them underneath, 3 with a blank row too
    row_gap: float

    @property
    def stacked(self) -> bool:
        return self.rows > 1


# The easiest to follow comes first.
ARRANGEMENTS = (Arrangement(1, 1, 0.75), Arrangement(2, 3, 0.2), Arrangement(1, 3, 0.2), Arrangement(1, 2, 0.25))


def figure(project: Project, puzzle: Puzzle[Scramble], solved: bool) -> Figure:
    scramble, language = puzzle.body, project.language
    places = [_places(project, word) for word in scramble.lines]
    roomiest = max(ARRANGEMENTS, key=lambda arrangement: _box_size(project.book, scramble, places, arrangement))
    diagram = _for_readers(_diagram(scramble.lines, places, roomiest, solved), project.book)
    if solved:
        return Figure(diagram, is_solution=True)
    clues = _hints(project, scramble)
    task = language.say("Unscramble the letters and write each answer in its boxes.")
    return Figure(diagram, clues, has_clues=bool(clues), task=task)


def _hints(project: Project, scramble: Scramble) -> tuple[Item, ...]:
    """The clues if they were asked for, and with picture clues the pictures."""
    entries = [project.entry_of(word) or Entry(0, word.answer) for word in scramble.lines]
    pictures = [art_of(project, entry.picture) if project.book.picture_clues else None for entry in entries]
    if not (scramble.clued or all(pictures)):  # a row in which only some words had pictures would look ragged
        return ()
    return tuple(
        Item("clue", entry.clue.strip(), str(index + 1), index, picture)
        for index, (entry, picture) in enumerate(zip(entries, pictures, strict=True))
        if picture or entry.clue.strip()
    )


def _for_readers(diagram: Diagram, book: BookSettings) -> Diagram:
    if book.readers != "children":
        return diagram
    squares = {cell: replace(square, circled=square.shaded) for cell, square in diagram.squares.items()}
    return replace(diagram, squares=squares)


def _places(project: Project, word: ScrambledWord) -> list[int]:
    """The column of each letter's box, counted from the first. A phrase has a gap between its words."""
    entry, ends = project.entry_of(word), []
    if entry and answer_of(entry.word, project.spelling) == word.answer:
        ends = list(accumulate(map(int, re.findall(r"\d+", lengths_of(entry.word, project.spelling)))))
    return [index + sum(index >= end for end in ends) for index in range(len(word.answer))]


def fits_page(answers: Sequence[str], clued: bool, book: BookSettings) -> bool:
    """True if a scramble of these answers would have boxes large enough to write in."""
    scramble = Scramble(tuple(ScrambledWord(answer, answer, (), 0) for answer in answers), clued)
    places = [range(len(answer)) for answer in answers]
    least = LEAST_LARGE_PRINT_BOX if book.large_print else LEAST_BOX
    return any(_box_size(book, scramble, places, arrangement) >= least for arrangement in ARRANGEMENTS)


def _box_size(
    book: BookSettings, scramble: Scramble, places: Sequence[Sequence[int]], arrangement: Arrangement
) -> float:
    width, height = room_on_page(book)
    height -= CLUE_LINE * len(places) * scramble.clued
    diagram = _diagram(scramble.lines, places, arrangement, solved=False)
    return min(width / diagram.width, max(height, 1) / diagram.depth, AMPLE_BOX)


def _diagram(
    words: Sequence[ScrambledWord], places: Sequence[Sequence[int]], arrangement: Arrangement, solved: bool
) -> Diagram:
    squares: dict[Cell, Square] = {}
    answers = []
    per_column, left = -(-len(words) // arrangement.columns), 0
    for first in range(0, len(words), per_column):
        column = range(first, min(first + per_column, len(words)))
        indent = 1 if arrangement.stacked else 2 + max(len(words[index].answer) for index in column)
        for index in column:
            word, top = words[index], (index - first) * arrangement.rows
            squares[top, left] = Square(str(index + 1), outline="none")
            for offset, letter in enumerate(word.shuffled, 1):
                squares[top, left + offset] = Square(letter, outline="none", shaded=True)
            boxes = tuple((top + arrangement.stacked, left + indent + place) for place in places[index])
            for place, cell in enumerate(boxes):
                squares[cell] = Square(word.answer[place] if solved or place in word.given else "")
            answers.append(boxes)
        left = max(cell[1] for cell in squares) + 2
    height = max(cell[0] for cell in squares) + 1
    return Diagram(left - 1, height, squares, words=tuple(answers), row_gap=arrangement.row_gap)


def guide(project: Project, puzzles: Sequence[Puzzle[Scramble]]) -> Guide:
    language = project.language
    instructions = [
        language.say(
            "The shaded letters have been shuffled. Put them in order to spell a word, and write it in the boxes, one "
            "letter to a box. Use every letter once. A gap between boxes means that the answer has more than one word."
        ),
        language.say(
            "A letter that is already in a box is in its right place. Where the letters could spell two words, it "
            "tells you which one is meant."
        ),
        language.say("If you are stuck, write the letters in a ring and look for some that often go together."),
    ]
    if project.book.readers == "children":
        instructions = [
            language.say("Oh no! The shaded letters are all mixed up. Can you put them in order to make a word?"),
            language.say("Write one letter in each box. If a box has a letter already, it is in the right place."),
        ]
    if any(puzzle.body.clued for puzzle in puzzles):
        instructions.insert(1, language.say("The clue with the same number says what the word means."))
    elif project.book.picture_clues and any(_hints(project, puzzle.body) for puzzle in puzzles):
        instructions.insert(1, language.say("The picture with the same number shows the word."))
    return Guide(
        name=language.say("Word scrambles"),
        counted=language.say_count("{count} word scramble", "{count} word scrambles", len(puzzles)),
        instructions=tuple(instructions),
        example=_example(project),
        invitation=language.say("Find a comfortable chair, sharpen a pencil and watch the letters fall into place."),
        title_words=(language.say("Word scramble"), language.say("Word scrambles"), language.say("Scramble")),
    )


def _example(project: Project) -> Figure:
    language = project.language
    answer = example_crossword(language).placements[0].answer
    word = ScrambledWord(answer, answer[1::2][::-1] + answer[::2], (0,), 0)
    diagram = _diagram([word], [range(len(answer))], ARRANGEMENTS[-1], solved=True)
    diagram = _for_readers(diagram, project.book)
    note = language.say("The letters {shuffled} spell {answer}.", shuffled="\u00a0".join(word.shuffled), answer=answer)
    return Figure(replace(diagram, words=()), (Item("paragraph", note),), has_clues=True, is_solution=True)
