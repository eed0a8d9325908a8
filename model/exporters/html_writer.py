"""Puzzles as web pages that play offline. Each kind says what its page holds, and `playable` writes it."""

from model.exporters.playable.content import ClueList, Playable, PlaySquare, PlayWord
from model.exporters.playable.index import index_html
from model.exporters.playable.page import page_html
from model.exporters.text import search_label
from model.language import phrase
from model.project import Project
from model.puzzle import Puzzle
from model.puzzles.crossword import Crossword
from model.puzzles.givens import given_cells
from model.puzzles.grid import Direction, Grid
from model.puzzles.numbering import cell_numbers, clues_of


def puzzle_html(project: Project, index: int) -> str:
    return page_html(project, index, _playable(project, project.puzzles[index]))


def book_index_html(project: Project) -> str:
    return index_html(project, [_playable(project, puzzle) for puzzle in project.puzzles])


def _playable(project: Project, puzzle: Puzzle[Grid]) -> Playable:
    return _crossword(project, puzzle) if isinstance(puzzle.body, Crossword) else _word_search(project, puzzle)


def _crossword(project: Project, puzzle: Puzzle[Grid]) -> Playable:
    language = project.language
    numbers, given, clues = cell_numbers(puzzle.body), given_cells(project, puzzle), clues_of(project, puzzle)
    lists = []
    for way, heading, name in (
        (Direction.ACROSS, language.say("Across"), phrase("{number} Across")),
        (Direction.DOWN, language.say("Down"), phrase("{number} Down")),
    ):
        words = [
            PlayWord(clue.placement.cells, clue.text, str(clue.number), language.say(name, number=clue.number))
            for clue in clues
            if clue.placement.direction is way
        ]
        if words:
            lists.append(ClueList(heading, words))
    bank = [clue.entry.word for clue in sorted(clues, key=lambda clue: clue.placement.answer)]
    return Playable(
        player="squares",
        label=language.say("Crossword"),
        hint=language.say("Arrows move, Space turns the corner, Enter goes to the next clue and Ctrl+K checks."),
        width=puzzle.body.width,
        height=puzzle.body.height,
        squares={
            cell: PlaySquare(letter, str(numbers.get(cell, "")), cell in given)
            for cell, letter in puzzle.body.letters().items()
        },
        lists=lists,
        bank=bank if project.book.word_bank else (),
        solid_blocks=puzzle.kind != "freeform" or puzzle.source == "imported",
    )


def _word_search(project: Project, puzzle: Puzzle[Grid]) -> Playable:
    language = project.language
    words = [
        PlayWord(clue.placement.cells, search_label(project, clue), answer=clue.entry.word)
        for clue in clues_of(project, puzzle)
    ]
    return Playable(
        player="wordsearch",
        label=language.say("Word search"),
        hint=language.say("Drag along a word, or tap its two ends."),
        width=puzzle.body.width,
        height=puzzle.body.height,
        squares={cell: PlaySquare(letter) for cell, letter in puzzle.body.letters().items()},
        lists=[ClueList(language.say("Words to find"), words, "clued" if project.book.search_clues else "words")],
    )
