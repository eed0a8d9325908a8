"""Fills the blank squares of a hand-built grid, or one corner of it afresh, and gives the new words their clues."""

from collections.abc import Collection, Iterator
from itertools import combinations
from random import Random

from generator.kinds.construct.cluing import clued, spelled
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.editing import cleared, slot_of, with_letters
from generator.kinds.construct.known_fills import KnownFills
from generator.kinds.construct.proofs import Proofs
from generator.kinds.construct.supply import Supply
from generator.kinds.construct.verdict import NONE_FOUND, Verdict, no_fill
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell

# Steps of the filler, each of about a nanosecond.
PATIENCE = {"quick": 2_000_000_000, "normal": 8_000_000_000, "thorough": 60_000_000_000}
ATTEMPTS, ATTEMPT_STEPS = 3, 100_000_000  # at a fill with good words; a change to the grid may have to wait for one
IMPROVING_PER_SLOT, IMPROVING_ROUNDS = 1_500_000, 3
REPLACING = 5_000_000
MENDINGS = 5  # rounds of replacing the words that spoil each other
STALE = 60  # what a word loses for having been in the corner that is refilled

NO_OTHER_FILL = Verdict(Outcome.IMPOSSIBLE, "No other fill exists for those squares. Select more, or unpin a word.")


def fill_rest(
    supply: Supply, grid: Crossword, seed: str, patience: int, known: KnownFills | None = None
) -> Pausing[Crossword | Verdict]:
    """Every letter that is there stays. One of the `known` fills is built on if a new one is not soon found."""
    completion = Completion(supply.offer.copy(), grid, Random(seed))
    if failure := (yield from _search(completion, grid, patience, known or KnownFills())):
        return failure
    return (yield from _finished(supply, completion, grid, grid.letters()))


def refill(
    supply: Supply, grid: Crossword, cells: Collection[Cell], unwanted: str, seed: str, patience: int
) -> Pausing[Crossword | Verdict]:
    """Other words for these squares, and not the `unwanted` one. Pinned words and all other squares stay."""
    opened, offer, area = cleared(grid, cells), supply.offer.copy(), set(cells)
    inside = [word for word in opened.placements if BLANK in word.answer and not area.isdisjoint(word.cells)]
    if not inside:
        return NO_OTHER_FILL
    reach = {cell for word in inside for cell in word.cells}
    slots = {slot_of(word) for word in inside}
    old = [word.answer for word in grid.placements if slot_of(word) in slots]
    for answer in old:
        offer.add_worth(answer, -STALE)
    offer.bar(unwanted)
    # The open slots that cross these are filled too, and then dropped, so that they are left with some word.
    near = {slot_of(word) for word in opened.placements if not reach.isdisjoint(word.cells)}
    completion = Completion(offer, opened, Random(seed), near)
    if failure := (yield from _search(completion, opened, patience, KnownFills())):
        was_full = not any(BLANK in answer for answer in old)
        return NO_OTHER_FILL if was_full and failure.outcome is Outcome.IMPOSSIBLE else failure
    is_settled = True
    for answer in old:  # any other fill lacks one of the old words
        if not set(old) <= set(completion.example.values()):
            break
        worth, tier = offer.worth[offer.lexicon.ids[answer]], offer.tier_of(answer)
        offer.bar(answer)
        outcome = completion.attempt(ATTEMPT_STEPS)
        is_settled &= outcome is not Outcome.UNKNOWN
        if outcome is not Outcome.FILLED:
            offer.allow(answer, worth, tier)
        yield
    if set(old) <= set(completion.example.values()):
        return NO_OTHER_FILL if is_settled else NONE_FOUND
    offer.bar(next(answer for answer in old if answer not in completion.example.values()))
    return (yield from _finished(supply, completion, opened, reach))


def _search(completion: Completion, grid: Crossword, patience: int, known: KnownFills) -> Pausing[Verdict | None]:
    """None once the completion holds a fill. If the search for good words is slow, any fill is taken, and improved."""
    outcome = Outcome.UNKNOWN if completion.slots else Outcome.FILLED
    for _ in range(ATTEMPTS):
        if outcome is Outcome.UNKNOWN:
            outcome = completion.attempt(ATTEMPT_STEPS)
            yield
    if outcome is Outcome.UNKNOWN:
        proofs = Proofs(completion, known)
        if (outcome := (yield from proofs.of_grid(patience))) is Outcome.FILLED:
            completion.adopt(proofs.example)
    if outcome is Outcome.FILLED:
        return None
    slots = yield from completion.slots_at_fault(outcome is Outcome.IMPOSSIBLE)
    return no_fill(grid, slots) if slots else NONE_FOUND


def _finished(supply: Supply, completion: Completion, grid: Crossword, cells: Collection[Cell]) -> Pausing[Crossword]:
    """Improves the completion's fill, and writes it into these squares with its clues."""
    fill, slots = completion.fill, completion.slots
    for _ in range(IMPROVING_ROUNDS if slots else 0):
        fill.improve(IMPROVING_PER_SLOT * len(slots))
        yield
    for mending in range(MENDINGS + 1):
        answers = fill.answers[: len(slots)]
        letters = {
            c: x for slot, answer in zip(slots, answers, strict=True) for c, x in zip(slot.cells, answer, strict=True)
        }
        written = with_letters(grid, {cell: letter for cell, letter in letters.items() if cell in cells})
        written, stuck = clued(supply, written, completion.rng)
        groups = [*([answer, *others] for answer, others in stuck.items() if others), *_related(supply, written)]
        suspects = ([answer for answer in group if answer in answers] for group in groups)
        spoilers = dict.fromkeys(min(group, key=lambda a: (a in supply.own, len(a))) for group in suspects if group)
        if not spoilers or mending == MENDINGS:
            break
        for answer in spoilers:
            completion.offer.bar(answer)
            if answer in fill.answers:
                fill.replace(fill.answers.index(answer), REPLACING)
            yield
    return written


def _related(supply: Supply, grid: Crossword) -> Iterator[list[str]]:
    """Pairs such as TEA and TEACUP, which an editor would not let stand together."""
    typed = {word.answer: spelled(supply, word) for word in grid.placements if BLANK not in word.answer}
    families = supply.families_among(typed)
    names = {answer: set(families(answer)) for answer in typed}
    return ([one, other] for one, other in combinations(typed, 2) if not names[one].isdisjoint(names[other]))
