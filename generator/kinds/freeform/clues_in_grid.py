"""Holds a grid that is changed by hand, or mended, to the rules that the search keeps about clues."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from model.project import Project
from model.puzzles.ambiguity import interchangeable
from model.puzzles.grid import Placement
from model.words.giveaways import AnswerFinder, clue_key


class CluesInGrid:
    def __init__(self, project: Project, placements: Sequence[Placement], candidates: Iterable[str] = ()) -> None:
        """`candidates` are the answers that `would_spoil` may be asked about."""
        self._project, self._placements, self._candidates = project, placements, candidates
        self._clues = self._clues_of(placements)
        self._keys = set(map(clue_key, self._clues.values())) - {""}
        self._finder = AnswerFinder(self._clues, project.spelling.language)

    def would_spoil(self, answer: str, clue: str) -> bool:
        """True if this word would share a clue with one of the grid, or a clue would print another answer."""
        return answer in self._printed or clue_key(clue) in self._keys or bool(self._finder.printed_in(clue))

    def swapping(self, placements: Sequence[Placement]) -> list[str]:
        """The answers that could trade places in a grid of these words."""
        return interchangeable(placements, self._clues_of(placements))

    def newly_swapping(self, placements: Sequence[Placement]) -> list[str]:
        """Empty for a grid that had two solutions already, which must still be open to changes."""
        swapping = self.swapping(placements)
        return [] if not swapping or self.swapping(self._placements) else swapping

    @cached_property
    def _printed(self) -> set[str]:
        finder = AnswerFinder(self._candidates, self._project.spelling.language)
        return {answer for clue in self._clues.values() for answer in finder.printed_in(clue)}

    def _clues_of(self, placements: Sequence[Placement]) -> dict[str, str]:
        return {word.answer: entry.clue for word in placements if (entry := self._project.entry_of(word))}
