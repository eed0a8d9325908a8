"""What the filler can tell about one slot, found a little at a time: its words first, and then their proofs."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from random import Random

from msgspec import Struct

from generator.autofill.slots import Slot
from generator.kinds.construct.cluing import spelled
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.editing import pinned_cells, slot_of, with_letters
from generator.kinds.construct.supply import Candidate, ClueChoice, Supply
from generator.kinds.construct.verdict import FILLABLE, NONE_FOUND, Verdict, no_fill
from model.puzzles.crossword import BLANK, Crossword
from model.puzzles.grid import Cell, Placement
from model.words.giveaways import AnswerFinder, clue_key

MOST_LISTED = 500  # words for one slot; typing a letter narrows the rest down
PROVED_AHEAD = 40  # words, from the first that the user can see
QUICK_STEPS, TURN_STEPS = 6_000_000, 12_000_000  # a keystroke may have to wait for either; a step takes 1 or 2 ns
GRID_TURNS, WORD_TURNS = (0, 40), (0, 4, 12)  # for each try at the grid as it stands, and at a word


class WordList(Struct, frozen=True):
    slot: Slot | None
    words: list[Candidate]  # the best of them
    total: int
    choices: Mapping[Cell, str]  # the letters that each blank square can still take
    clues: list[tuple[ClueChoice, str]]  # for the word that the slot holds, each with any objection to it


class Proof(Struct, frozen=True):
    answer: str
    completes: bool  # if not, it has been shown that no fill has this word here


class Idle(Struct, frozen=True):
    """There is nothing more to find out, unless the user scrolls on."""


News = WordList | Verdict | Proof | Idle | None  # None is only a pause


class Adviser:
    def __init__(self, supply: Supply) -> None:
        self.supply, self._rng = supply, Random(0)
        self.first_seen = ""  # the answer at the top of the user's list
        self.example: Mapping[Slot, str] = {}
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
            outcome = Outcome.UNKNOWN
            for turns in GRID_TURNS:
                if outcome is Outcome.UNKNOWN:
                    outcome = yield from self._try(whole, {}, turns)
                    yield
            verdict = FILLABLE
            if outcome is not Outcome.FILLED:
                slots = yield from whole.slots_at_fault(outcome is Outcome.IMPOSSIBLE)
                verdict = no_fill(grid, slots) if slots else NONE_FOUND
            self.verdicts = {grid: verdict}
        return self.verdicts[grid]

    def _proofs(self, rest: Completion, slot: Slot, answers: list[str]) -> Iterator[News]:
        """Takes the words in view in turn, so that a hard one does not hold up the others."""
        tries = dict.fromkeys(answers, 0)  # of the words that are still in the list
        while True:
            start = [*tries].index(self.first_seen) if self.first_seen in tries else 0
            answer = min(islice(tries, start, start + PROVED_AHEAD), key=tries.__getitem__, default="")
            if not answer or tries[answer] == len(WORD_TURNS):
                yield Idle()
                continue
            outcome = yield from self._try(rest, {slot: answer}, WORD_TURNS[tries[answer]])
            tries[answer] = tries[answer] + 1 if outcome is Outcome.UNKNOWN else len(WORD_TURNS)
            if outcome is Outcome.IMPOSSIBLE:
                del tries[answer]
            yield None if outcome is Outcome.UNKNOWN else Proof(answer, outcome is Outcome.FILLED)

    def _try(self, completion: Completion, chosen: Mapping[Slot, str], turns: int) -> Pausing[Outcome]:
        """With no `turns` it is a quick look, which settles most words of most grids."""
        completion.example = self.example
        outcome = completion.attempt(TURN_STEPS if turns else QUICK_STEPS, chosen)
        for _ in range(turns - 1):
            if outcome is Outcome.UNKNOWN:
                yield
                outcome = completion.go_on(TURN_STEPS)
        if outcome is Outcome.UNKNOWN and not turns and (yield from completion.repair(chosen)):
            outcome = Outcome.FILLED
        self.example = completion.example
        return outcome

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


def _without(grid: Crossword, word: Placement) -> Crossword:
    """For listing others in place of a whole word, which keeps only the letters of pinned or whole crossing words."""
    if BLANK in word.answer:
        return grid
    whole = (other for other in grid.placements if BLANK not in other.answer and other != word)
    kept = pinned_cells(grid).union(*(other.cells for other in whole))
    return with_letters(grid, {cell: BLANK for cell in word.cells if cell not in kept})
