"""Searches that only settle whether a fill exists, a few steps at a time. They are much quicker than `Fill`."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from generator.autofill.fill import NO_WORD, layout_of
from generator.autofill.lexicon import ANY, Offer
from generator.autofill.prover import Prover
from generator.autofill.slots import Slot
from model.puzzles.grid import Cell


class Proving:
    """It has a search of its own, which no other use of the lexicon disturbs. The offer must not change meanwhile."""

    def __init__(self, offer: Offer, slots: Sequence[Slot], rng: Random, letters: Mapping[Cell, str] = {}) -> None:
        self._lexicon, self._slots = offer.lexicon, slots
        self._prover = Prover(offer.lexicon.index, rng.getrandbits(30))
        self._prover.offer(offer.worth, offer.tiers)
        self._prover.lay_out(*layout_of(slots, letters, offer.lexicon))

    @property
    def steps(self) -> int:
        return self._prover.steps

    @property
    def is_exhausted(self) -> bool:
        """Whether it has been shown that there is no fill, for any answer that is still asked about."""
        return not self._prover.is_alive

    def begin(
        self,
        fixed: Mapping[Slot, str],
        slot: Slot | None = None,
        asked: Iterable[str] = (),
        like: Mapping[Slot, str] = {},
    ) -> None:
        """A search for fills with the `fixed` answers, and one of the `asked` in `slot`. It builds on `like`."""
        ids = self._lexicon.ids
        words = array("i", [ids[fixed[each]] if each in fixed else -ANY for each in self._slots])
        example = array("i", [ids[like[each]] if each in like else NO_WORD for each in self._slots])
        self._prover.begin(words, example, self._slots.index(slot) if slot else -1, [ids[each] for each in asked])

    def next_fill(self, steps: int) -> dict[Slot, str]:
        """Empty if none is found in these steps. The same fill is found again until its answer is no longer asked."""
        words = self._prover.search(steps)
        return {slot: self._lexicon.answers[word] for slot, word in zip(self._slots, words, strict=False)}

    def stop_asking(self, answer: str) -> None:
        self._prover.stop_asking(self._lexicon.ids[answer])
