"""The fills that have been found lately. Most of them outlive a keystroke, and the others are soon mended."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from generator.autofill.slots import Slot
from generator.kinds.construct.completion import Completion
from model.puzzles.grid import Cell

MOST_KEPT = 200  # the proofs of several lists


class _Known(NamedTuple):
    letters: Mapping[Cell, str]  # of every square of a word
    answers: Mapping[Slot, str]  # of the slots that were open


class KnownFills:
    """They are all from one offer of words."""

    def __init__(self) -> None:
        self._fills = deque[_Known](maxlen=MOST_KEPT)  # the newest first

    def add(self, completion: Completion, answers: Mapping[Slot, str]) -> None:
        letters = dict(completion.letters)
        for slot, answer in answers.items():
            letters.update(zip(slot.cells, answer, strict=True))
        self._fills.appendleft(_Known(letters, answers))

    def completing(self, completion: Completion) -> list[Mapping[Slot, str]]:
        """Those that are fills of the grid as it stands."""
        written, slots = completion.letters.items(), completion.texts.keys()
        return [
            fill.answers
            for fill in self._fills
            if written <= fill.letters.items() and slots <= fill.answers.keys()
            if fill.letters.keys() == completion.squares
        ]

    def nearest(self, completion: Completion) -> Mapping[Slot, str]:
        """The one that needs least mending. Empty if there is none."""

        def distance(fill: _Known) -> int:
            wrong_letters = completion.letters.items() - fill.letters.items()
            return len(wrong_letters) + len(completion.squares ^ fill.letters.keys())

        return min(self._fills, key=distance, default=_Known({}, {})).answers
