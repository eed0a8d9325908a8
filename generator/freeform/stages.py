"""One puzzle's search, cut into stages that a worker can run one at a time."""

from random import Random

from msgspec import Struct

from generator.freeform.pricing import Brief, terms_for
from generator.freeform.search import Search
from generator.freeform.terms import Draft

HOT, COLD = 40, 12


class Stage(Struct, frozen=True):
    brief: Brief
    draft: Draft
    seed: str
    work: int  # for this stage
    number: int = 0
    count: int = 1


def advance(stage: Stage) -> Draft:
    search = Search(stage.brief.lexicon, terms_for(stage.brief), stage.draft, Random(stage.seed).getrandbits(64))
    hot, cold = (HOT - (HOT - COLD) * number // stage.count for number in (stage.number, stage.number + 1))
    search.anneal(stage.work, hot, cold)
    return search.best() if stage.number + 1 == stage.count else search.latest()
