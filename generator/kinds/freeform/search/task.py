"""What a worker process runs. It imports only the searches, so that a worker starts quickly."""

from functools import cached_property

from msgspec import Struct

from generator.kinds.freeform.search.annealer import Annealer
from generator.kinds.freeform.search.packer import Packer
from generator.kinds.freeform.search.terms import Box, Draft, Lexicon, Result, Stage, Terms


class Task(Struct, frozen=True):
    stage: Stage
    rivals: list[tuple[Draft, int]]  # with their seeds; all that one core runs


class Search(Struct, frozen=True, dict=True):
    """A worker keeps it from round to round, so the words are sent and indexed only once."""

    lexicon: Lexicon
    terms: Terms | Box

    @cached_property
    def _searcher(self) -> Packer | Annealer:
        return Packer(self.lexicon, self.terms) if isinstance(self.terms, Box) else Annealer(self.lexicon, self.terms)

    def __call__(self, task: Task) -> list[Result]:
        return [self._searcher.search(draft, seed, task.stage) for draft, seed in task.rivals]
