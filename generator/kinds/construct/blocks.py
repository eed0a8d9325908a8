"""Suggests a pattern of blocks around the words that the user has placed."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from generator.autofill.patterns import SIZES, draw, usual_rules
from generator.autofill.slots import Slot
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.editing import blocks_around, cleared, slot_of, with_squares
from generator.kinds.construct.supply import Supply
from model.errors import Refusal
from model.puzzles.crossword import BLANK, Crossword

DRAWS = 800
FILL_STEPS = 60_000_000  # for showing that one pattern can be filled
MORE_WORDS, MORE_BLOCKS = 4, 8  # than usual, for the later half of the draws, since some themes are hard to build on


def suggest_blocks(supply: Supply, grid: Crossword, seed: str) -> Pausing[tuple[Crossword, Mapping[Slot, str]]]:
    """A pattern, and a fill for it. The letters stay, unless the grid is full: then only pinned words do."""
    if grid.width != grid.height or grid.width not in SIZES or grid.symmetry != "turn":
        raise Refusal(f"Blocks are suggested only for a square of {SIZES[0]} to {SIZES[-1]} with half-turn symmetry.")
    if BLANK not in grid.letters().values():
        grid = cleared(grid, grid.letters())
    rng, rules = Random(seed), usual_rules(grid.width, supply.style.lattice)
    eased = replace(rules, most_words=rules.most_words + MORE_WORDS, most_blocks=rules.most_blocks + MORE_BLOCKS)
    letters = {cell: letter for cell, letter in grid.letters().items() if letter != BLANK}
    whole = (slot_of(word) for word in grid.placements if BLANK not in word.answer)
    ends = [cell for slot in whole for cell in blocks_around(grid, slot) if cell not in letters]
    for attempt in range(DRAWS):
        yield
        asked = rules if 2 * attempt < DRAWS else eased
        if pattern := draw(asked, supply.lexicon, rng, letters=letters, blocks=ends):
            squares = {cell: BLANK for slot in pattern.slots for cell in slot.cells} | letters
            drawn = with_squares(grid, squares)
            completion = Completion(supply.offer, supply.language, drawn, rng)
            if squares != grid.letters() and completion.attempt(FILL_STEPS) is Outcome.FILLED:
                return drawn, completion.example
    raise Refusal(
        "No pattern was found that can be filled around these words. Try them in other rows: a word that stops just "
        "short of the edge does best away from the top and bottom."
    )
