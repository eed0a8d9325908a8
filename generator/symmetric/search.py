"""Makes one puzzle's grid, or reworks it once some of its answers are barred. Runs in a worker."""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from generator.symmetric.grid import ANY, BARRED, MUST, OWN, Grid, K
from generator.symmetric.lexicon import lexicon_of
from generator.symmetric.patterns import Pattern, Slot, draw

OWN_WORTH, OWN_LETTER, OWN_REUSE, MUST_WORTH = K("OW", 130), K("OL", 6), 40, 2000
REUSE = K("REUSE", 10)  # the worth that a bank word loses with each use
SPOKEN_FOR = 16  # and for being one of the user's that was dealt to another puzzle
FILL_STEPS = K("FS", 15_000_000)  # for one pattern
REPLACE_STEPS = 1_500_000
TRIES = 24  # patterns for each limit on reuse
DRAWS = 60  # tries at drawing one pattern
LONG = 9  # a full-size American grid has answers of this length or more
STATS = Counter()


class Draft(Struct, frozen=True):
    slots: tuple[Slot, ...]
    answers: tuple[str, ...]
    limit: int  # the most uses of a bank word that it had to allow


class Job(Struct, frozen=True):
    lattice: bool
    size: int
    own: bytes  # the user's words, packed
    with_bank: bool
    seed: str
    uses: Mapping[str, int]
    banned: frozenset[str]  # from the bank
    steps: int = 0  # for improving the grid once it is full
    limit: int = 1  # on the uses of a bank word
    own_limit: int = 1
    hand: tuple[str, ...] = ()  # the user's words to work in
    musts: tuple[str, ...] = ()
    draft: Draft | None = None


def run(job: Job) -> Draft | None:
    """None if no grid can be filled, however often the book's words are used again."""
    limit = job.limit
    if job.draft and (mended := Search(job, job.draft.limit).mend(job.draft)):
        return mended
    while not (draft := Search(job, limit).make()):
        if limit > max(job.uses.values(), default=0):
            return None
        limit += 1 + limit // 8
    return draft


class Search:
    def __init__(self, job: Job, limit: int) -> None:
        self.job, self.limit, self.rng = job, limit, Random(f"{job.seed}/{limit}")
        self.lexicon = lexicon_of(job.own, job.size, job.with_bank)
        self.worth, self.tiers = array("i", self.lexicon.worth), array("i", self.lexicon.tiers)
        self.wanted: dict[int, int] = {}
        self._weigh()
        self.lexicon.filler.offer(self.worth, self.tiers)

    def _weigh(self) -> None:
        job, ids, own = self.job, self.lexicon.ids, self.lexicon.own
        for answer in own & ids.keys():
            self.worth[ids[answer]] -= SPOKEN_FOR
        for answer in (job.banned - own) & ids.keys():
            self.tiers[ids[answer]] = BARRED
        for answer in (*job.hand, *job.musts):
            if (word := ids.get(answer)) is not None:
                must = answer in job.musts
                self.wanted[word], self.tiers[word] = len(answer), MUST if must else OWN
                self.worth[word] = OWN_WORTH + OWN_LETTER * len(answer) + MUST_WORTH * must
        for answer, uses in job.uses.items():
            if (word := ids.get(answer)) is not None:
                self.worth[word] -= (OWN_REUSE if word in self.wanted else REUSE) * uses
                if uses >= (max(self.limit, job.own_limit) if answer in own else self.limit):
                    self.tiers[word] = BARRED
                    self.wanted.pop(word, None)

    def make(self) -> Draft | None:
        for attempt in range(TRIES):
            themes = self._themes(attempt)
            if pattern := self._pattern(themes):
                grid = self._grid(pattern.slots)
                for slots, tiers in zip(pattern.themed, (tiers for _, tiers in themes), strict=False):
                    for slot, tier in zip(slots, tiers, strict=False):
                        grid.words[slot] = -tier
                STATS["fills"] += 1
                s = self.lexicon.filler.steps
                ok = grid.fill(FILL_STEPS)
                STATS["fillsteps"] += (self.lexicon.filler.steps - s) // 10**6
                if ok:
                    STATS["themes", len(themes)] += 1
                    return self._finished(grid, self.job.steps)
            else:
                STATS["nopattern"] += 1
        return None

    def mend(self, draft: Draft) -> Draft | None:
        grid = self._grid(draft.slots, draft.answers)
        STATS["mend"] += 1
        for slot in range(len(draft.slots)):
            if self.tiers[grid.words[slot]] == BARRED and not grid.replace(slot, REPLACE_STEPS):
                STATS["mendfail"] += 1
                return None
        return self._finished(grid, self.job.steps // 12)

    def without(self, answer: str, slots: Sequence[Slot], answers: Sequence[str]) -> list[str] | None:
        """The answers with this one replaced, and as few others as can be."""
        grid = self._grid(slots, answers)
        if answer in answers:
            self.tiers[self.lexicon.ids[answer]] = BARRED
            self.lexicon.filler.offer(self.worth, self.tiers)
            if not grid.replace(answers.index(answer), REPLACE_STEPS):
                return None
        return [self.lexicon.answers[word] for word in grid.words]

    def _grid(self, slots: Sequence[Slot], answers: Sequence[str] = ()) -> Grid:
        grid = Grid(self.lexicon, self.worth, self.tiers, slots, self.rng)
        for slot, answer in enumerate(answers):
            grid.words[slot] = self.lexicon.ids[answer]
        return grid

    def _finished(self, grid: Grid, steps: int) -> Draft:
        grid.improve(steps, self.wanted, list(self.wanted.values()))
        return Draft(tuple(grid.slots), tuple(self.lexicon.answers[word] for word in grid.words), self.limit)

    def _themes(self, attempt: int) -> list[tuple[int, list[int]]]:
        """Lengths for pairs of slots, each with the tiers of the words that wait for them. Later tries ask less."""
        size, lattice = self.job.size, self.job.lattice
        words = list(self.wanted)
        self.rng.shuffle(words)
        words.sort(key=lambda word: (-self.tiers[word], 2 * self.wanted[word] <= size + 1))
        tiers: dict[int, list[int]] = {}
        for word in words:
            tiers.setdefault(self.wanted[word], []).append(self.tiers[word])
        most = (size + 1) // 4 if lattice else (size + 1) // 7 or 1
        pairs = -(-most * (TRIES - 4 - attempt) // (TRIES - 4))
        themes = [(length, held[: 2 if attempt < TRIES // 2 else 1]) for length, held in tiers.items()][: max(pairs, 0)]
        if size == 15 and not lattice and self.job.with_bank and all(length < LONG for length, _ in themes):
            themes.append((self.rng.randint(LONG, 11), []))
        return themes

    def _pattern(self, themes: Sequence[tuple[int, list[int]]]) -> Pattern | None:
        lengths = [length for length, _ in themes]
        for _ in range(DRAWS):
            STATS["draws"] += 1
            if pattern := draw(self.job.size, self.job.lattice, lengths, self.lexicon.supply, self.rng):
                return pattern
        return None
