"""Suggests a pattern of blocks around the words that the user has placed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random

from msgspec.structs import replace

from generator.autofill.patterns import SIZES, draw, usual_rules
from generator.autofill.slots import Slot
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.editing import blocks_around, cleared, slot_of, with_forced_blocks, with_squares
from generator.kinds.construct.known_fills import KnownFills
from generator.kinds.construct.proofs import Proofs
from generator.kinds.construct.supply import Supply
from model.errors import Refusal
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell

DRAWS = 400  # under each set of rules
FILL_STEPS = 30_000_000  # for showing that one pattern can be filled
STUBBORN = 10  # patterns with the same slot that no word fits, after which it is cut in two
EASINGS = ((0, 0), (4, 8), (8, 16))  # more words and blocks than usual, since some themes are hard to build on


def suggest_blocks(supply: Supply, grid: Crossword, seed: str, known: KnownFills) -> Pausing[Crossword]:
    """A pattern whose fill is now `known`. The letters stay, unless the grid is full: then only pinned words do."""
    if grid.width != grid.height or grid.width not in SIZES or grid.symmetry != "turn":
        raise Refusal(f"Blocks are suggested only for a square of {SIZES[0]} to {SIZES[-1]} with half-turn symmetry.")
    if BLANK not in grid.letters().values():
        grid = cleared(grid, grid.letters())
    lattice = supply.style.lattice
    letters = {cell: letter for cell, letter in grid.letters().items() if letter != BLANK}
    whole = (slot_of(word) for word in grid.placements if BLANK not in word.answer)
    ends = {cell for slot in whole for cell in blocks_around(grid, slot) if cell not in letters}
    forced = with_forced_blocks(grid, ends)
    if not lattice and (shut_in := forced.intersection(letters)):
        row, column = min(shut_in)
        raise Refusal(
            f"The blocks at the ends of these words leave no room for a word through row {row + 1}, "
            f"column {column + 1}. Move one of them to another row."
        )
    rng, usual = Random(seed), usual_rules(grid.width, lattice)
    for words, more_blocks in EASINGS:
        rules = replace(usual, most_words=usual.most_words + words, most_blocks=usual.most_blocks + more_blocks)
        # A lattice may get round a short gap, so it is first tried with those open.
        blocks = ends if lattice and (rules == usual or not forced.isdisjoint(letters)) else forced
        wordless = Counter[Slot]()
        for _ in range(DRAWS):
            yield
            if pattern := draw(rules, supply.lexicon, rng, letters=letters, blocks=blocks):
                squares = {cell: BLANK for slot in pattern.slots for cell in slot.cells} | letters
                drawn = with_squares(grid, squares)
                proofs = Proofs(Completion(supply.offer, drawn, rng), known)
                if squares != grid.letters() and (yield from proofs.of_grid(FILL_STEPS)) is Outcome.FILLED:
                    return drawn
                for slot in () if lattice else _wordless(supply, pattern.slots, letters):
                    wordless[slot] += 1
                    if wordless[slot] == STUBBORN:
                        blocks = _cut(grid, slot, blocks, letters, rng)
    raise Refusal(
        "No pattern was found that can be filled around these words. Try them in other rows, or in another order: "
        "rare letters do best where a word can start with them."
    )


def _wordless(supply: Supply, slots: Iterable[Slot], letters: Mapping[Cell, str]) -> Iterator[Slot]:
    for slot in slots:
        written = [(place, letters[cell]) for place, cell in enumerate(slot.cells) if cell in letters]
        if len(written) < slot.length and not supply.lexicon.count_matching(slot.length, written):
            yield slot


def _cut(grid: Crossword, slot: Slot, blocks: set[Cell], letters: Mapping[Cell, str], rng: Random) -> set[Cell]:
    """The fewest further blocks that break the slot. They may form a clump, which a drawn pattern never has unasked."""
    choices = [with_forced_blocks(grid, blocks | {cell}) for cell in rng.sample(slot.cells, slot.length)]
    return min((choice for choice in choices if choice.isdisjoint(letters)), key=len, default=blocks)
