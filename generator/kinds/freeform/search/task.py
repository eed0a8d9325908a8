"""What a worker process runs. It imports only the searches, so that a worker starts quickly."""

from msgspec import Struct

from generator.kinds.freeform.search.annealer import Annealer
from generator.kinds.freeform.search.packer import Packer
from generator.kinds.freeform.search.terms import Box, Draft, Lexicon, Result, Stage, Terms


class Task(Struct, frozen=True):
    lexicon: Lexicon
    terms: Terms | Box
    stage: Stage
    rivals: list[tuple[Draft, int]]  # with their seeds; all that one core runs, so that the words are sent only once


def search(task: Task) -> list[Result]:
    searcher = Packer(task.lexicon, task.terms) if isinstance(task.terms, Box) else Annealer(task.lexicon, task.terms)
    return [searcher.search(draft, seed, task.stage) for draft, seed in task.rivals]
