"""Proves that a grid can be filled, or which words of one slot it can be filled with.

Two searches take turns. One keeps most of a known fill and replaces ever more of it around the changes, which soon
finds the easy proofs. The other has the whole grid open, so it finds the hard ones and can show that there is none.
"""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from generator.autofill.proving import Proving
from generator.autofill.slots import Slot
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.known_fills import KnownFills
from model.puzzles.crossword import BLANK
from model.words.stems import stems_of

TURN_STEPS = 3_000_000  # a keystroke may have to wait for one turn; a step takes 1 or 2 ns
FIRST_MENDING, LONGEST_MENDING = 1_000_000, 6_000_000  # steps for one area, which double after each fruitless round
START_STEPS = 200_000  # what starting a search costs outside the prover
WHOLE_SHARE = 5  # the steps that the whole grid gets for each that mending does
MOST_MENDED = 0.8  # the share of the slots beyond which mending is no quicker than starting afresh
PULL = 4  # how much it counts, beside chance from 0 to 1, that all of a word's crossings are being replaced

Answers = Mapping[Slot, str]


class Proof(Struct, frozen=True):
    answer: str
    completes: bool  # if not, it has been shown that no fill has this word here


class Proofs:
    """For one grid as it stands. Each fill that is found joins the `known` ones, and becomes the `example`."""

    def __init__(self, completion: Completion, known: KnownFills) -> None:
        self._completion, self._known = completion, known
        self.example = known.nearest(completion)
        slots = [*completion.slots, *completion.written]
        self._part = Proving(completion.offer, slots, completion.rng, completion.letters)
        self._whole = Proving(completion.offer, slots, completion.rng, completion.letters)
        self._starts = 0

    @property
    def steps(self) -> int:
        return self._part.steps + self._whole.steps + START_STEPS * self._starts

    def of_grid(self, steps: int) -> Pausing[Outcome]:
        last_step = self.steps + steps
        for fill in self._fills(None, ()):
            if fill:
                return Outcome.FILLED
            if self.steps > last_step:
                return Outcome.UNKNOWN
            yield
        return Outcome.IMPOSSIBLE

    def of_words(self, slot: Slot, answers: Collection[str]) -> Iterator[Proof | None]:
        """Goes on until each is settled, which may take very long. None is a pause."""
        asked = dict.fromkeys(answers)
        for fill in self._fills(slot, asked):
            if fill:
                del asked[fill[slot]]
                self._whole.stop_asking(fill[slot])
            yield Proof(fill[slot], True) if fill else None
        yield from (Proof(answer, False) for answer in asked)

    def _fills(self, slot: Slot | None, asked: Collection[str]) -> Iterator[Answers]:
        """An empty one is a pause. It ends when there are no more. The caller takes the proved words from `asked`."""
        self._whole.begin(self._completion.written, slot, asked, like=self.example)
        mending, lead = self._mended(slot, asked), 0
        while not self._whole.is_exhausted:
            before = self.steps
            if self.example and lead >= 0:
                fill = next(mending)
                lead -= WHOLE_SHARE * (self.steps - before)
            else:
                fill = self._whole.next_fill(TURN_STEPS)
                lead = min(lead + self.steps - before, TURN_STEPS)
            if fill:
                self.example = {each: fill[each] for each in self._completion.slots}
                self._known.add(self._completion, self.example)
            yield fill

    def _mended(self, slot: Slot | None, asked: Collection[str]) -> Iterator[Answers]:
        """Tries ever larger areas. After a success it begins a little below the size that did it."""
        slots, steps, size = self._completion.slots, FIRST_MENDING, 0
        while True:
            order, least = self._outwards_from([each for each in slots if each == slot or not self._still_holds(each)])
            example, size = self.example, max(size, least)
            while size < len(slots) * MOST_MENDED:
                kept = {each: example[each] for each in order[size:]}
                self._part.begin(kept | self._completion.written, slot, asked)
                self._starts += 1
                yield (fill := self._part.next_fill(steps))
                if fill:
                    size -= size // 5
                    break
                size += 1 + size // 4
            else:
                steps, size = min(2 * steps, LONGEST_MENDING), 0
                self._starts += 1
                yield {}

    def _outwards_from(self, slots: list[Slot]) -> tuple[list[Slot], int]:
        """Every slot, with those that most cross the ones before it first; and how many are these or cross them."""
        crossers, rng = self._completion.crossers, self._completion.rng
        order = list(dict.fromkeys([*slots, *(other for slot in slots for other in crossers[slot])]))
        least = len(order)
        pull = {slot: rng.random() for slot in self._completion.slots if slot not in order}
        for slot in order:  # which grows as it is read
            for other in crossers[slot]:
                if other in pull:
                    pull[other] += PULL / other.length
            if slot is order[-1] and pull:
                order.append(max(pull, key=pull.__getitem__))
                del pull[order[-1]]
        return order, least

    def _still_holds(self, slot: Slot) -> bool:
        completion, answer = self._completion, self.example.get(slot, "")
        pairs = zip(completion.texts[slot], answer, strict=False)
        fits = bool(answer) and all(written in (BLANK, letter) for written, letter in pairs)
        return fits and completion.stems.isdisjoint(stems_of(answer, completion.language))
