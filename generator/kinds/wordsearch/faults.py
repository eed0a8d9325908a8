"""The rules of a word search."""

from model.puzzles.verifier import repeated_answers, words_hidden_twice
from model.puzzles.word_search import WordSearch


def faults(grid: WordSearch) -> list[str]:
    found = [*repeated_answers(grid), *words_hidden_twice(grid)]
    if grid.message and not grid.unused_letters().startswith(grid.message.letters):
        found.append("The unused letters do not spell the hidden message.")
    return found
