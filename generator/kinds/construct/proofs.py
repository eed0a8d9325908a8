"""Proves that a grid can be filled, or which words of one slot it can be filled with."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.autofill.proving import Proving
from generator.autofill.slots import Slot
from generator.kinds.construct.completion import Completion, Outcome, Pausing
from generator.kinds.construct.known_fills import KnownFills

TURN_STEPS = 2_000_000  # a keystroke may have to wait for one turn; a step takes 1 or 2 ns


class Proofs:
    """For one grid as it stands. Each fill that is found joins the `known` ones, and becomes the `example`."""

    def __init__(self, completion: Completion, known: KnownFills) -> None:
        self._completion, self._known = completion, known
        self.example = known.nearest(completion)
        self._search = self._search_of(completion.slots)

    def _search_of(self, slots: Sequence[Slot]) -> Proving:
        completion = self._completion
        return Proving(completion.offer, [*slots, *completion.written], completion.rng, completion.letters)

    @property
    def steps(self) -> int:
        return self._search.steps

    def of_grid(self, steps: int) -> Pausing[Outcome]:
        last_step = self.steps + steps
        for fill in self._fills(None, ()):
            if fill:
                return Outcome.FILLED
            if self.steps > last_step:
                return Outcome.UNKNOWN
            yield
        return Outcome.IMPOSSIBLE

    def of_words(self, slot: Slot, answers: Collection[str]) -> Iterator[str | None]:
        """Each that completes the grid; None is a pause. It ends once no other does, which may take very long."""
        for fill in self._fills(slot, answers):
            yield fill.get(slot)
            if fill:
                self._search.stop_asking(fill[slot])

    def failing_nearby(self, slot: Slot, answers: Collection[str], reach: int, steps: int) -> Pausing[set[str]]:
        """Those that leave the `reach` nearest slots with no fill. Empty if the steps run out.

        A search of the whole grid can stick at one hard word, and then rules out none of the others.
        """
        search, failing = self._search_of(self._completion.around(slot, reach)), set(answers)
        search.begin(self._completion.written, slot, answers, like=self.example)
        while not search.is_exhausted:
            if search.steps > steps:
                return set()
            if fill := search.next_fill(TURN_STEPS):
                failing.remove(fill[slot])
                search.stop_asking(fill[slot])
            yield
        return failing

    def _fills(self, slot: Slot | None, asked: Collection[str]) -> Iterator[Mapping[Slot, str]]:
        """An empty one is a pause."""
        self._search.begin(self._completion.written, slot, asked, like=self.example)
        while not self._search.is_exhausted:
            if fill := self._search.next_fill(TURN_STEPS):
                self.example = {each: fill[each] for each in self._completion.slots}
                self._known.add(self._completion, self.example)
            yield fill
