"""Makes one puzzle's grid, or reworks it once some of its answers are barred. Runs in a worker."""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from generator.kinds.symmetric.grid import BARRED, MUST, OWN, Grid
from generator.kinds.symmetric.lexicon import lexicon_of
from generator.kinds.symmetric.patterns import Pattern, Slot, draw
from model.words import bank

OWN_WORTH, OWN_LETTER, MUST_WORTH = 110, 8, 2000  # one of the user's words; each letter; must use
OWN_REUSE, REUSE = (
    45,
    8,
)  # the worth that one of the user's words, or the bank's, loses with each use
SPOKEN_FOR = 16  # and that one of the user's loses in the puzzles that it was not dealt to
HELD_WORTH = 600  # added to each word of a finished grid, so that a refill changes few
FILL_STEPS = 12_000_000  # for the first fill of one pattern
REPLACE_STEPS = 1_500_000
TRIES = 24  # patterns that may fail before answers are allowed more often; four times as many without the bank
TRIALS = {True: 6, False: 3}  # patterns that are tried out, for a lattice and for an American grid
DRAWS = 8000  # over the number of squares, the tries at drawing one pattern
LONG = 9  # a full-size American grid has answers of this length or more
MEMORABLE = 9  # letters; solvers notice when a bank answer this long comes again

Theme = tuple[int, list[int]]  # the length of a pair of slots, and the tiers of the words that wait for them


class Limits(Struct, frozen=True):
    """How often an answer may be in the book."""

    bank: int
    own: int

    def most_uses(self, answer: str, is_own: bool, easing: int) -> int:
        """At first no clue of the bank's is printed twice. Easing gives that up, and then the limit itself."""
        if is_own:
            return max(self.own, easing + 1)
        turns = 1 if len(answer) >= MEMORABLE else len(bank.clues_for(answer))
        return min(turns + easing, max(self.bank, easing + 1))


class Draft(Struct, frozen=True):
    slots: tuple[Slot, ...]
    answers: tuple[str, ...]
    easing: int  # how far the limits had to give


class Job(Struct, frozen=True):
    lattice: bool
    size: int
    own: bytes  # the user's words, packed
    with_bank: bool
    limits: Limits
    banned: frozenset[str]
    seed: str = ""
    uses: Mapping[str, int] = {}
    steps: int = 0  # for improving the grid once it is full
    easing: int = 0
    hand: tuple[str, ...] = ()  # the user's words to work in
    musts: tuple[str, ...] = ()
    draft: Draft | None = None


def run(job: Job) -> Draft | None:
    """None if no grid can be filled, however often the book's answers are used again."""
    if job.draft and (mended := Search(job, job.draft.easing).mend(job.draft)):
        return mended
    easing = job.easing
    while not (draft := Search(job, easing).make()):
        if easing >= max(job.uses.values(), default=0):
            return None
        easing += 1 + easing // 8
    return draft


class Search:
    def __init__(self, job: Job, easing: int) -> None:
        self.job, self.easing, self.rng = job, easing, Random(f"{job.seed}/{easing}")
        self.lexicon = lexicon_of(job.own, job.size, job.lattice, job.with_bank)
        self.filler = self.lexicon.filler
        self.worth, self.tiers = array("i", self.lexicon.worth), array("i", self.lexicon.tiers)
        self.wanted: dict[int, int] = {}  # the words of the hand, each with its length
        self._weigh()
        self.filler.offer(self.worth, self.tiers)

    def _weigh(self) -> None:
        job, ids, own = self.job, self.lexicon.ids, self.lexicon.own
        for answer in own & ids.keys():
            self.worth[ids[answer]] -= SPOKEN_FOR
        for answer in job.banned & ids.keys():
            self.tiers[ids[answer]] = BARRED
        for answers, tier in ((job.hand, OWN), (job.musts, MUST)):
            for answer in filter(ids.__contains__, answers):
                self.wanted[ids[answer]], self.tiers[ids[answer]] = len(answer), tier
                self.worth[ids[answer]] = OWN_WORTH + OWN_LETTER * len(answer) + MUST_WORTH * (tier == MUST)
        for answer, uses in job.uses.items():
            if (word := ids.get(answer)) is not None:
                self.worth[word] -= OWN_REUSE * min(uses, 2) if word in self.wanted else REUSE * uses
                if uses >= job.limits.most_uses(answer, answer in own, self.easing):
                    self.tiers[word] = BARRED
                    self.wanted.pop(word, None)

    def make(self) -> Draft | None:
        """Some patterns take far more of the user's words than others, so a few are tried out and the best is kept."""
        job, grids, failures = self.job, list[Grid](), 0
        trials, halfway = TRIALS[job.lattice] * (2 if self._is_themed() else 1), self.filler.steps + job.steps // 2
        scale = 1 if job.with_bank else 4
        while failures < TRIES * scale and not self._has_enough(grids, trials, halfway):
            themes = self._themes(failures)
            if not (pattern := self._pattern([length for length, _ in themes])):
                failures += 3 * scale  # it takes far longer to find no pattern than to find no fill
            elif grid := self._first_fill(pattern, themes):
                grid.improve(job.steps // (3 * trials), self._wanted_kinds())
                grids.append(grid)
            else:
                failures += 1
        return self._finished(max(grids, key=Grid.merit), job.steps // 2) if grids else None

    def _is_themed(self) -> bool:
        """A few words need a pattern built around them; from a large hand, the fill finds words for most slots."""
        return bool(self.job.musts) or 0 < len(self.wanted) <= 3 * self.job.size

    def _has_enough(self, grids: Sequence[Grid], trials: int, halfway: int) -> bool:
        """A missing must-use word, or a thin theme, is worth more patterns, but not without end."""
        if not grids:
            return False
        patience = 1 if any(map(self._is_good, grids)) else 4
        return len(grids) >= trials * patience or self.filler.steps > halfway + (patience - 1) * self.job.steps // 2

    def _is_good(self, grid: Grid) -> bool:
        held = self.wanted.keys() & grid.words
        if any(self.tiers[word] == MUST for word in self.wanted.keys() - held):
            return False
        return len(held) >= min(len(self.wanted), self.job.size) // (2 if self.job.lattice else 3)

    def mend(self, draft: Draft) -> Draft | None:
        grid = self._grid(draft.slots, draft.answers)
        for slot in range(len(draft.slots)):
            if self.tiers[grid.words[slot]] == BARRED and not grid.replace(slot, REPLACE_STEPS):
                return None
        return self._finished(grid, self.job.steps // 12)

    def without(self, answer: str, slots: Sequence[Slot], answers: Sequence[str]) -> list[str] | None:
        """The answers with this one replaced, and as few others as can be."""
        grid = self._grid(slots, answers)
        if answer in answers:
            self.tiers[self.lexicon.ids[answer]] = BARRED
            for word in grid.words:
                self.worth[word] += HELD_WORTH
            self.filler.offer(self.worth, self.tiers)
            if not grid.replace(answers.index(answer), 4 * REPLACE_STEPS):
                return None
            grid.improve(20 * REPLACE_STEPS, self._wanted_kinds())
        return [self.lexicon.answers[word] for word in grid.words]

    def _grid(self, slots: Sequence[Slot], answers: Sequence[str] = ()) -> Grid:
        grid = Grid(self.filler, self.worth, self.tiers, slots, self.rng)
        for slot, answer in enumerate(answers):
            grid.words[slot] = self.lexicon.ids[answer]
        return grid

    def _wanted_kinds(self) -> Counter[tuple[int, int]]:
        return Counter((length, self.tiers[word]) for word, length in self.wanted.items())

    def _finished(self, grid: Grid, steps: int) -> Draft:
        grid.improve(steps, self._wanted_kinds())
        return Draft(tuple(grid.slots), tuple(self.lexicon.answers[word] for word in grid.words), self.easing)

    def _first_fill(self, pattern: Pattern, themes: Sequence[Theme]) -> Grid | None:
        grid = self._grid(pattern.slots)
        for slots, (_, tiers) in zip(pattern.themed, themes, strict=True):
            for slot, tier in zip(slots, tiers, strict=False):
                grid.words[slot] = -tier
        return grid if grid.fill(FILL_STEPS) else None

    def _themes(self, failures: int) -> list[Theme]:
        """Must-use words come first, then long ones. The more patterns have failed, the less is asked."""
        job, words = self.job, list(self.wanted)
        self.rng.shuffle(words)
        words.sort(key=lambda word: (-self.tiers[word], self.wanted[word] < job.size * 3 // 5))
        themes: list[Theme] = []
        unpaired: dict[int, list[int]] = {}
        for word in words:
            if (length := self.wanted[word]) in unpaired:
                unpaired.pop(length).append(self.tiers[word])
            else:
                themes.append((length, unpaired.setdefault(length, [self.tiers[word]])))
        if self.rng.random() < 0.5:
            themes.sort(key=lambda theme: (-theme[1][0], -len(theme[1])))
        most = (job.size + 1) // (4 if job.lattice else 5) if self._is_themed() else 1
        pairs = 0 if failures >= TRIES - 6 else max(most - failures // 6 - self.rng.randrange(2), 1)
        themes = [(length, tiers[: 1 if failures % 3 == 2 else 2]) for length, tiers in themes[:pairs]]
        if job.size == 15 and not job.lattice and all(length < LONG for length, _ in themes):
            themes.append((self.rng.randint(LONG, 11), []))
        return themes

    def _pattern(self, lengths: Sequence[int]) -> Pattern | None:
        job, wishes = self.job, Counter(self.wanted.values())
        tries = DRAWS // job.size**2
        drawn = (draw(job.size, job.lattice, lengths, self.lexicon.supply, wishes, self.rng) for _ in range(tries))
        return next(filter(None, drawn), None)
