"""The rules of an arrowword, checked afresh. Nothing here is shared with the maker."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from generator.kinds.arrowword.body import Arrowword, clue_place
from model.entry import Entry
from model.puzzles.verifier import repeated_answers, separate_pieces
from model.words import bank

LEAST_LETTERS = 72  # percent of the squares


def faults(arrowword: Arrowword) -> Iterator[str]:
    yield from repeated_answers(arrowword)
    yield from separate_pieces(arrowword)
    words, letters = arrowword.placements, arrowword.letters()
    yield from (f"{word.answer} has fewer than three letters." for word in words if len(word.answer) < 3)
    squares = {(row, column) for row in range(arrowword.height) for column in range(arrowword.width)}
    if 100 * len(letters) < LEAST_LETTERS * len(squares):
        yield f"Fewer than {LEAST_LETTERS}% of the squares are letters."
    clued = (clue_place(word.row, word.column, word.direction)[0] for word in words)
    for row, column in sorted(squares.difference(letters, clued)):
        yield f"The square in row {row + 1}, column {column + 1} has neither a letter nor a clue."
    yield from _second_solutions(arrowword)


def _second_solutions(arrowword: Arrowword) -> Iterator[str]:
    """Answers that share a built-in clue and could trade places. The proof check does this for the list's clues."""
    clues = {word.answer: word.entry.clue for word in arrowword.placements if isinstance(word.entry, Entry)}
    if moved := arrowword.interchangeable(clues):
        yield f"{moved[0]} can trade places with another answer to the same clue."
    holders = Counter(cell for word in arrowword.placements for cell in word.cells)
    for word in arrowword.placements:
        crossed = "".join(
            letter if holders[cell] > 1 else "." for cell, letter in zip(word.cells, word.answer, strict=True)
        )
        if word.answer in clues and "." in crossed:
            for other in re.findall(f" ({crossed})(?= )", _bank_answers(len(crossed))):
                if other != word.answer and clues[word.answer] in bank.clues_for(other):
                    yield f"{other} fits the clue and the crossings of {word.answer}."


@cache
def _bank_answers(length: int) -> str:
    return f" {' '.join(bank.words_of_length(length))} "
