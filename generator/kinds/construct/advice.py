"""What the filler can tell about one slot, found a little at a time: its words first, and then their proofs."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, repeat
from random import Random

from msgspec import Struct

from generator.autofill.slots import Slot
from generator.kinds.construct.cluing import spelled
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.editing import pinned_cells, slot_of, with_letters
from generator.kinds.construct.known_fills import KnownFills
from generator.kinds.construct.proofs import Proof, Proofs
from generator.kinds.construct.supply import Candidate, ClueChoice, Supply
from generator.kinds.construct.verdict import FILLABLE, NONE_FOUND, Verdict, no_fill
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell, Placement
from model.words.giveaways import AnswerFinder, clue_key

MOST_LISTED = 500  # words for one slot; typing a letter narrows the rest down
IN_VIEW = 40  # words, from the first that the user can see
ENOUGH_PROOFS = 20  # if the words in view are slow to give so many, the rest of the list is tried too
GRID_STEPS = 500_000_000  # of 1 or 2 ns each
FIRST_STEPS, WIDER_STEPS, LAST_STEPS = 60_000_000, 2_000_000_000, 2_000_000_000  # in view, all, and in view again


class WordList(Struct, frozen=True):
    slot: Slot | None
    words: list[Candidate]  # the best of them
    total: int
    choices: Mapping[Cell, str]  # the letters that each blank square can still take
    clues: list[tuple[ClueChoice, str]]  # for the word that the slot holds, each with any objection to it


class Idle(Struct, frozen=True):
    """There is nothing more to find out, unless the user scrolls on."""


News = WordList | Verdict | Proof | Idle | None  # None is only a pause


class Adviser:
    def __init__(self, supply: Supply) -> None:
        self.supply, self._rng = supply, Random(0)
        self.first_seen = ""  # the answer at the top of the user's list
        self.fills = KnownFills()
        self.verdicts: dict[Crossword, Verdict] = {}
        self._completion_of = lru_cache(maxsize=4)(self._new_completion)

    def _new_completion(self, grid: Crossword) -> Completion:
        return Completion(self.supply.offer, self.supply.language, grid, self._rng)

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

        def listing(answers: list[str]) -> WordList:
            return WordList(slot, [*map(self.supply.candidate, answers[:MOST_LISTED])], len(answers), letters, clues)

        if slot and is_open and not answers:  # the grid has no fill, but the user may still want to see what fits
            is_hopeless, answers = True, rest.local_candidates(slot) if rest is whole else []
        yield listing(answers)
        if whole.slots:
            verdict = yield from self._verdict_on(grid, whole)
            yield verdict
            is_hopeless |= verdict.outcome is Outcome.IMPOSSIBLE and rest is whole
        if slot and is_open and not is_hopeless:
            for proof in self._proofs(rest, slot, answers[:MOST_LISTED]):
                yield proof
                if isinstance(proof, Proof) and proof.completes and rest is whole and verdict is not FILLABLE:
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

    def _proofs(self, rest: Completion, slot: Slot, answers: list[str]) -> Iterator[News]:
        settled: dict[str, bool] = {}
        for answer in {fill[slot] for fill in self.fills.completing(rest)}.intersection(answers):
            settled[answer] = True
            yield Proof(answer, True)
        proofs = Proofs(rest, self.fills)
        while True:
            seen = self.first_seen
            onward = answers[answers.index(seen) :] if seen in answers else answers
            for news in chain(_settle(proofs, slot, onward, settled), repeat(Idle())):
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


def _settle(proofs: Proofs, slot: Slot, answers: list[str], settled: dict[str, bool]) -> Iterator[Proof | None]:
    """Works on the first of these answers, and notes in `settled` whether each completes the grid."""

    def among(count: int, steps: int, enough: int) -> Iterator[Proof | None]:
        last_step = proofs.steps + steps
        while True:
            listed = [answer for answer in answers if settled.get(answer, True)][:count]
            asked = [answer for answer in listed if answer not in settled]
            proved = len(listed) - len(asked)
            if not asked or proved >= enough:
                return
            for proof in proofs.of_words(slot, asked):
                if proof:
                    settled[proof.answer] = proof.completes
                    proved += proof.completes
                yield proof
                if proved >= enough or (not proof and proofs.steps > last_step):
                    return

    yield from among(IN_VIEW, FIRST_STEPS, IN_VIEW)
    yield from among(len(answers), WIDER_STEPS, ENOUGH_PROOFS)
    yield from among(IN_VIEW, LAST_STEPS, IN_VIEW)


def _without(grid: Crossword, word: Placement) -> Crossword:
    """For listing others in place of a whole word, which keeps only the letters of pinned or whole crossing words."""
    if BLANK in word.answer:
        return grid
    whole = (other for other in grid.placements if BLANK not in other.answer and other != word)
    kept = pinned_cells(grid).union(*(other.cells for other in whole))
    return with_letters(grid, {cell: BLANK for cell in word.cells if cell not in kept})
