"""Picks clues for those words of a hand-built grid that have none."""

from random import Random

from generator.kinds.construct.supply import Supply
from generator.kinds.symmetric.cluing import Cluer
from model.entry import Entry
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Placement
from model.puzzles.unfinished import current_entry, lacks_clue


def spelled(supply: Supply, word: Placement) -> str:
    """As the user has written it, or else as the lists do."""
    entry = current_entry(supply.project, word)
    return entry.word if entry and entry.word != word.answer else supply.typed(word.answer)


def clued(supply: Supply, grid: Crossword, rng: Random) -> tuple[Crossword, dict[str, list[str]]]:
    """The grid with a clue for every word that has one to be had.

    Also, for each answer whose clue prints or repeats another's, the answers that stand in its way.
    """
    project = supply.project
    words = {word.answer: word for word in grid.placements if BLANK not in word.answer}
    typed = {answer: spelled(supply, word) for answer, word in words.items()}
    choices = {a: supply.clue_choices(a, typed[a]) for a, word in words.items() if lacks_clue(project, word)}
    cluer = Cluer(typed, supply.style, supply.language, supply.printed, rng)
    for answer, word in words.items():
        if answer not in choices:
            cluer.offer_own(answer, [entry.clue for entry in [project.entry_of(word)] if entry])
        elif own := [choice.text for choice in choices[answer] if not choice.source.startswith("Bank")]:
            cluer.offer_own(answer, own)
        elif choices[answer]:
            cluer.offer_banked(answer, supply.banked[answer].clues_in(supply.region), "", may_repeat=True)
    clues, stuck = cluer.choose()

    def entry_for(word: Placement) -> int | Entry:
        if word.answer not in choices or not lacks_clue(project, word):
            return word.entry
        unclued = Entry(0, typed[word.answer])
        return next((choice.entry for choice in choices[word.answer] if choice.text == clues[word.answer]), unclued)

    return grid.with_entries([entry_for(word) for word in grid.placements]), stuck
