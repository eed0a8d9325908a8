"""Finds a pattern and a first fill for one puzzle, around the user's words if there are any."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from generator.autofill.fill import Fill
from generator.autofill.lexicon import MUST, Offer
from generator.autofill.patterns import Pattern, PatternRules, ThemeRow, draw
from generator.kinds.symmetric.job import SMALL_HAND, THEME_LENGTH, Job

FILL_STEPS_PER_SQUARE = 20_000  # for the first fill of one pattern; twice as many without the bank
TRIES = 24  # patterns that may fail before the job is eased; four times as many without the bank
NO_PATTERN = 3  # counts as so many failures, since it takes far longer to find no pattern than to find no fill
QUICK_FAILURE = 0.25  # a pattern that plainly cannot hold the must-use words has cost little, so more are tried
LATTICE_TRIALS, TRIALS = 2, 4  # filled patterns, of which the best is kept
PATIENCE = 6  # so many times the patterns and the steps, while no fill holds enough of the user's words
FEWEST_HELD = 2  # of the user's words, however few they are, since a pair of slots is set aside for them
STEPS_FOR_MUSTS = 300_000_000  # at any effort, before a must-use word is given up
ENOUGH_TO_PAIR = 60  # words of a large hand that are looked at to set slots aside
PAIRED = 200  # the worth of each of the user's long words that lies opposite another
DRAWS = 6000  # over the number of squares, the tries at drawing one pattern


class Drafter:
    """Some patterns take far better words than others, so a few are tried out and the best is kept."""

    def __init__(self, job: Job, offer: Offer, rng: Random) -> None:
        self.job, self.offer, self.rng = job, offer, rng
        self.size, self.filler = job.style.size, offer.lexicon.filler
        self.lengths = {word: len(offer.lexicon.answers[word]) for word in sorted(offer.wanted)}
        self.musts = [word for word in self.lengths if offer.tiers[word] == MUST]
        self.others = [word for word in self.lengths if offer.tiers[word] != MUST]
        self.wishes = Counter(self.lengths.values())
        self.trials = (LATTICE_TRIALS if job.style.lattice else TRIALS) * (2 if self._has_few_words() else 1)

    def best_fill(self) -> Fill | None:
        fills, failures, first_step = list[Fill](), 0.0, self.filler.steps
        scale = 1 if self.job.words.with_bank else 4
        tries = TRIES * scale
        while failures < tries * self._patience(fills) and not self._has_enough(fills, self.filler.steps - first_step):
            stage = int(failures) % tries  # each further round begins by asking for everything again
            needs_musts = bool(fills) and not any(self._placed(each).issuperset(self.musts) for each in fills)
            pairs = self._pairs_for_own_words(stage, needs_musts)
            pattern = self._pattern(self._rules(stage), [self._row_for(pair) for pair in pairs], stage)
            if not pattern:
                failures += NO_PATTERN * scale
                continue
            fill = Fill(self.offer, pattern.slots, self.rng)
            for slots, pair in zip(pattern.themed, pairs, strict=True):
                for slot, word in zip(slots, pair, strict=False):
                    fill.clear(slot, self.offer.tiers[word])
            if not self._try_out(fill, fills):
                failures += QUICK_FAILURE if self.musts and not fill.gave_up else 1
        return max(fills, key=lambda fill: fill.worth + self._theme_worth(fill), default=None)

    def _theme_worth(self, fill: Fill) -> int:
        """Two of the user's long words in symmetric places read as a theme."""
        ids, last = self.offer.lexicon.ids, self.size - 1
        own = [slot for slot, answer in zip(fill.slots, fill.answers, strict=True) if ids[answer] in self.lengths]
        ends = {(slot.cells[0], slot.cells[-1]) for slot in own if slot.length >= THEME_LENGTH}
        turned = {((last - end[0], last - end[1]), (last - start[0], last - start[1])) for start, end in ends}
        return PAIRED * len(ends & turned) if self._has_few_words() else 0

    def _row_for(self, pair: Sequence[int]) -> ThemeRow:
        """The pattern is drawn to suit a must-use word's letters. Any other word may give way to one of its length."""
        musts = (self.offer.lexicon.answers[word] for word in pair if self.offer.tiers[word] == MUST)
        return ThemeRow(self.lengths[pair[0]], tuple(musts))

    def _try_out(self, fill: Fill, fills: list[Fill]) -> bool:
        steps = FILL_STEPS_PER_SQUARE * max(self.size, 15) ** 3 // 15
        if not fill.complete(steps if self.job.words.with_bank else 2 * steps):
            return False
        fill.improve(self.job.steps // self.trials)
        fills.append(fill)
        return True

    def _rules(self, failures: int) -> PatternRules:
        """A list that has to fill the grid alone is not asked for long words or few, nor is one that keeps failing."""
        job = self.job
        rules = job.style.pattern_rules(is_open=False)
        if failures >= TRIES // 3:
            rules = replace(replace(job.style, level=None).pattern_rules(is_open=False), short_cost=0)
        if not job.words.with_bank:
            return replace(rules, most_words=rules.most_words + 2 * rules.lattice, fewest_long=0, may_be_pinched=True)
        return rules

    def _has_few_words(self) -> bool:
        """A few words need a pattern built around them; from a large hand, the fill finds words for most slots."""
        return bool(self.job.musts) or 0 < len(self.lengths) <= 3 * self.size

    def _patience(self, fills: Sequence[Fill]) -> int:
        """A missing must-use word, or too few of the user's, is worth more patterns, but not without end."""
        return PATIENCE if fills and not any(map(self._holds_enough, fills)) else 1

    def _has_enough(self, fills: Sequence[Fill], steps: int) -> bool:
        if not fills:
            return False
        patience = self._patience(fills)
        most_steps = self.job.steps * patience
        if patience > 1 and self.job.insisted:
            most_steps = max(most_steps, STEPS_FOR_MUSTS)
        return len(fills) >= self.trials * patience or steps > most_steps

    def _placed(self, fill: Fill) -> set[int]:
        return self.lengths.keys() & map(self.offer.lexicon.ids.__getitem__, fill.answers)

    def _holds_enough(self, fill: Fill) -> bool:
        share = min(len(self.lengths), self.size) // (2 if self.job.style.lattice else 3)
        placed = self._placed(fill)
        return placed.issuperset(self.musts) and len(placed) >= max(share, min(len(self.lengths), FEWEST_HELD))

    def _pairs_for_own_words(self, failures: int, needs_musts: bool) -> list[list[int]]:
        """For each pair of slots to set aside, the one or two words that wait for them.

        Must-use words come first, then long ones. The more patterns have failed, the less is asked, unless it
        `needs_musts`: there are fills to fall back on, so only one with every must-use word would be of any use.
        """
        tiers = self.offer.tiers
        words = self.rng.sample(self.musts, len(self.musts))
        words += self.rng.sample(self.others, min(len(self.others), ENOUGH_TO_PAIR))
        words.sort(key=lambda word: (-tiers[word], self.lengths[word] < self.size * 3 // 5))
        pairs: list[list[int]] = []
        unpaired: dict[int, list[int]] = {}
        for word in words:
            if (length := self.lengths[word]) in unpaired:
                unpaired.pop(length).append(word)
            else:
                pairs.append(unpaired.setdefault(length, [word]))
        if self.rng.random() < 0.5:
            pairs.sort(key=lambda pair: (-tiers[pair[0]], -len(pair)))
        most = (self.size + 1) // (4 if self.job.style.lattice else 5) if self._has_few_words() else 2
        count = 0 if failures >= TRIES - 6 else max(most - failures // 6 - self.rng.randrange(2), 1)
        if needs_musts and len(self.musts) <= min(SMALL_HAND, most):
            return [pair for pair in pairs if tiers[pair[0]] == MUST]
        return [pair[: 1 if failures % 3 == 2 else 2] for pair in pairs[:count]]

    def _pattern(self, rules: PatternRules, theme: Sequence[ThemeRow], failures: int = 0) -> Pattern | None:
        """One that the book does not have, unless it is so small that there seem to be no more."""
        repeated = None
        for _ in range(DRAWS // min(self.size, 15) ** 2):
            if pattern := draw(rules, self.offer.lexicon, self.rng, theme, self.wishes):
                if not self.job.book.has_pattern(pattern.slots):
                    return pattern
                repeated = pattern
        return repeated if failures >= TRIES // 2 else None
