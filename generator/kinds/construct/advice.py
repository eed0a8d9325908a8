"""What the filler can tell about one slot, found a little at a time: its words first, and then their proofs."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, repeat
from random import Random

from msgspec import Struct

from generator.autofill.slots import Slot
from generator.kinds.construct.cluing import spelled
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.editing import pinned_cells, slot_of, with_letters
from generator.kinds.construct.known_fills import KnownFills
from generator.kinds.construct.listing import Listing, Proof, Revision
from generator.kinds.construct.proofs import Proofs
from generator.kinds.construct.supply import Candidate, ClueChoice, Supply
from generator.kinds.construct.verdict import FILLABLE, NONE_FOUND, Verdict, no_fill
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell, Placement
from model.words.giveaways import AnswerFinder, clue_key

IN_VIEW = 40  # words, from the first that the user can see
ENOUGH_PROOFS = 20  # if the words in view are slow to give so many, the rest of the list is tried too
REACHES = (30, 42)  # slots around the current one, in which most of its impossible words soon fail
GRID_STEPS = 500_000_000  # of 1 or 2 ns each
SHORT_STEPS, LONG_STEPS = 60_000_000, 2_000_000_000  # for a first try at some words, and before giving them up


class WordList(Struct, frozen=True):
    slot: Slot | None
    words: list[Candidate]  # the best of them
    total: int
    choices: Mapping[Cell, str]  # the letters that each blank square can still take
    clues: list[tuple[ClueChoice, str]]  # for the word that the slot holds, each with any objection to it


class Idle(Struct, frozen=True):
    """There is nothing more to find out, unless the user scrolls on."""


News = WordList | Verdict | Proof | Revision | Idle | None  # None is only a pause


class Adviser:
    def __init__(self, supply: Supply) -> None:
        self.supply, self._rng = supply, Random(0)
        self.first_seen = ""  # the answer at the top of the user's list
        self.fills = KnownFills()
        self.verdicts: dict[Crossword, Verdict] = {}
        self._completion_of = lru_cache(maxsize=4)(self._new_completion)
        self._ruled_out = lru_cache(maxsize=4)(lambda surroundings: set[str]())

    def _new_completion(self, grid: Crossword) -> Completion:
        return Completion(self.supply.offer, grid, self._rng)

    def advice(self, grid: Crossword, slot: Slot | None, take_tightest: bool = False) -> Iterator[News]:
        """With `take_tightest` it is about the open slot that has the fewest words, if there is one."""
        whole = self._completion_of(grid)
        choices = whole.choices() if whole.slots else None
        if take_tightest and choices:
            slot = min(zip(choices.counts, whole.slots, strict=False))[1]
        word = next((word for word in grid.placements if slot_of(word) == slot), None)
        rest = self._completion_of(_without(grid, word)) if word else whole
        is_open = slot in rest.texts
        is_hopeless = is_open and (self._is_known_impossible(grid) if rest is whole else False)
        answers = rest.candidates(slot) if slot and is_open and not is_hopeless else []
        letters = {cell: each for cell, each in choices.letters.items() if cell not in whole.letters} if choices else {}
        clues = self._clues(grid, word) if word and BLANK not in word.answer else []

        if slot and is_open and not answers:  # the grid has no fill, but the user may still want to see what fits
            is_hopeless, answers = True, rest.local_candidates(slot) if rest is whole else []
        ruled_out = self._ruled_out(_surroundings(rest, slot)) if slot and not is_hopeless else set()
        listing = Listing(self.supply, answers, ruled_out)
        yield WordList(slot, listing.first_words(), len(listing.answers), letters, clues)
        if whole.slots:
            verdict = yield from self._verdict_on(grid, whole)
            yield verdict
            is_hopeless |= verdict.outcome is Outcome.IMPOSSIBLE and rest is whole
        if slot and is_open and not is_hopeless:
            for proof in self._proofs(rest, slot, listing):
                yield proof
                if isinstance(proof, Proof) and rest is whole and verdict is not FILLABLE:
                    yield (verdict := FILLABLE)
                    self.verdicts = {grid: verdict}
        while True:
            yield Idle()

    def _is_known_impossible(self, grid: Crossword) -> bool:
        return grid in self.verdicts and self.verdicts[grid].outcome is Outcome.IMPOSSIBLE

    def _verdict_on(self, grid: Crossword, whole: Completion) -> Pausing[Verdict]:
        if grid not in self.verdicts:
            outcome = Outcome.FILLED
            if not self.fills.completing(whole):
                outcome = yield from Proofs(whole, self.fills).of_grid(GRID_STEPS)
            verdict = FILLABLE
            if outcome is not Outcome.FILLED:
                slots = yield from whole.slots_at_fault(outcome is Outcome.IMPOSSIBLE)
                verdict = no_fill(grid, slots) if slots else NONE_FOUND
            self.verdicts = {grid: verdict}
        return self.verdicts[grid]

    def _proofs(self, rest: Completion, slot: Slot, listing: Listing) -> Iterator[News]:
        for answer in {fill[slot] for fill in self.fills.completing(rest)}.intersection(listing.answers):
            yield from listing.prove(answer)
        proofs = Proofs(rest, self.fills)
        while True:
            seen = self.first_seen
            for news in chain(_settle(proofs, slot, listing, seen), repeat(Idle())):
                yield news
                if self.first_seen != seen:
                    break

    def _clues(self, grid: Crossword, word: Placement) -> list[tuple[ClueChoice, str]]:
        supply = self.supply
        others = {other.answer: other for other in grid.placements if BLANK not in other.answer and other != word}
        finder = AnswerFinder(others, supply.language)
        taken = {clue_key(entry.clue) for entry in map(supply.project.entry_of, others.values()) if entry}

        def objection(clue: str) -> str:
            if printed := finder.printed_in(clue):
                return f"Gives away {min(printed)}"
            return (
                "Used in this puzzle"
                if clue_key(clue) in taken
                else "Used in this book" * (clue_key(clue) in supply.printed)
            )

        return [(choice, objection(choice.text)) for choice in supply.clue_choices(word.answer, spelled(supply, word))]


def _settle(proofs: Proofs, slot: Slot, listing: Listing, first_seen: str) -> Iterator[Proof | Revision | None]:
    """Works on the words in view. If those are slow to give enough proofs, it looks further down for a while."""
    start = listing.shown.index(first_seen) if first_seen in listing.shown else 0

    def among(words: Callable[[], list[str]], steps: int, enough: int) -> Iterator[Proof | Revision | None]:
        last_step = proofs.steps + steps
        while asked := set(words()) - listing.proved:
            wanted = enough - len(listing.proved.intersection(words()))
            if wanted <= 0:
                return
            for answer in proofs.of_words(slot, asked):
                if answer:
                    asked.remove(answer)
                    wanted -= 1
                yield from listing.prove(answer) if answer else [None]
                if not wanted or proofs.steps > last_step:
                    return
            yield listing.rule_out(asked)

    def in_view() -> list[str]:
        return listing.shown[start : start + IN_VIEW]

    yield from among(in_view, SHORT_STEPS, IN_VIEW)
    yield from among(lambda: listing.shown[start:], SHORT_STEPS, ENOUGH_PROOFS)
    for reach in REACHES:
        if len(listing.proved) < ENOUGH_PROOFS and (unsettled := set(listing.answers) - listing.proved):
            yield listing.rule_out((yield from proofs.failing_nearby(slot, unsettled, reach, SHORT_STEPS)))
    yield from among(lambda: listing.answers, LONG_STEPS, ENOUGH_PROOFS)
    yield from among(in_view, LONG_STEPS, IN_VIEW)


def _surroundings(rest: Completion, slot: Slot) -> Hashable:
    """All that decides whether a word in this slot completes the grid. Typing in the slot seldom changes it."""
    outside = frozenset(rest.letters.items()).difference((cell, rest.letters.get(cell)) for cell in slot.cells)
    return slot, outside, frozenset(rest.slots), frozenset(rest.written.items())


def _without(grid: Crossword, word: Placement) -> Crossword:
    """For listing others in place of a whole word, which keeps only the letters of pinned or whole crossing words."""
    if BLANK in word.answer:
        return grid
    whole = (other for other in grid.placements if BLANK not in other.answer and other != word)
    kept = pinned_cells(grid).union(*(other.cells for other in whole))
    return with_letters(grid, {cell: BLANK for cell in word.cells if cell not in kept})
