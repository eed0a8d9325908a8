"""Finds a pattern and a first fill for one puzzle, around a theme of the bank's or around the user's words."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from generator.autofill.fill import Fill
from generator.autofill.lexicon import MUST, Offer
from generator.autofill.patterns import Pattern, PatternRules, ThemeRow, draw, outline_of
from generator.kinds.symmetric.job import Job
from model.words.bank import GridTheme
from model.words.giveaways import CLUE_WORD

FILL_STEPS_PER_SQUARE = 36_000  # for the first fill of one pattern
TRIES = 24  # patterns that may fail before the job is eased; four times as many without the bank
THEME_TRIES = 18  # and before the next theme is tried
MORE_THEME_TRIES = 15  # for each theme that has failed, since a long book is left with those that are hard to fill
SPARE_TRIES = 24  # over the number of fills found, the failures after which the best of those is taken
OPEN_TRIES = 150  # and before an open grid is given up, since few such patterns can be filled
NO_PATTERN = 3  # counts as so many failures, since it takes far longer to find no pattern than to find no fill
LATTICE_TRIALS, TRIALS = 2, 4  # filled patterns, of which the best is kept
STEPS_FOR_MUSTS = 300_000_000  # at any effort, before a must-use word is given up
DRAWS = 6000  # over the number of squares, the tries at drawing one pattern


class Drafter:
    """Some patterns take far better words than others, so a few are tried out and the best is kept."""

    def __init__(self, job: Job, offer: Offer, rng: Random) -> None:
        self.job, self.offer, self.rng = job, offer, rng
        self.size, self.filler = job.style.size, offer.lexicon.filler
        self.lengths = {word: len(offer.lexicon.answers[word]) for word in sorted(offer.wanted)}
        self.trials = (LATTICE_TRIALS if job.style.lattice else TRIALS) * (2 if self._has_few_words() else 1)

    def best_fill(self) -> tuple[Fill, GridTheme | None] | None:
        for tried, theme in enumerate(self.job.themes):
            if fills := self._themed_fills(theme, THEME_TRIES + MORE_THEME_TRIES * tried):
                return _best(fills), theme
        fills = (self._open_fills() if self.job.is_open else []) or self._usual_fills()
        return (_best(fills), None) if fills else None

    def _themed_fills(self, theme: GridTheme, tries: int) -> list[Fill]:
        answers = [word.answer for word in theme.words]
        rows = [ThemeRow(len(answers[i]), (answers[i], answers[-1 - i])) for i in range(len(answers) // 2)]
        if len(answers) % 2:
            middle = answers[len(answers) // 2]
            rows.append(ThemeRow(len(middle), (middle,), central=True))
        for word in CLUE_WORD.findall(theme.title.upper()):  # the title must not give an answer away either
            if self.offer.lexicon.ids.get(word) not in self.offer.wanted:
                self.offer.bar(word)
        fills, failures = list[Fill](), 0
        while failures < (SPARE_TRIES // len(fills) if fills else tries) and len(fills) < self.trials:
            # A theme that is hard to fill is allowed as many words as any grid of its size.
            style = self.job.style if failures < THEME_TRIES // 3 else replace(self.job.style, level=None)
            if not (pattern := self._pattern(style.pattern_rules(is_open=False), rows)):
                failures += NO_PATTERN
                continue
            fill = Fill(self.offer, pattern.slots, self.rng)
            for row, slots in zip(rows, pattern.themed, strict=True):
                for slot, answer in zip(slots, row.answers, strict=True):
                    fill.put(slot, answer, held=True)
            failures += not self._try_out(fill, fills)
        return fills

    def _open_fills(self) -> list[Fill]:
        fills, failures, rules = list[Fill](), 0, self.job.style.pattern_rules(is_open=True)
        while failures < (SPARE_TRIES // len(fills) if fills else OPEN_TRIES) and len(fills) < self.trials:
            pattern = self._pattern(rules, ())
            failures += not self._try_out(Fill(self.offer, pattern.slots, self.rng), fills) if pattern else NO_PATTERN
        return fills

    def _usual_fills(self) -> list[Fill]:
        fills, failures, first_step = list[Fill](), 0, self.filler.steps
        scale = 1 if self.job.words.with_bank else 4
        while failures < TRIES * scale and not self._has_enough(fills, self.filler.steps - first_step):
            pairs = self._pairs_for_own_words(failures)
            pattern = self._pattern(self._rules(failures), [ThemeRow(length) for length, _ in pairs], failures)
            if not pattern:
                failures += NO_PATTERN * scale
                continue
            fill = Fill(self.offer, pattern.slots, self.rng)
            for slots, (_, tiers) in zip(pattern.themed, pairs, strict=True):
                for slot, tier in zip(slots, tiers, strict=False):
                    fill.clear(slot, tier)
            failures += not self._try_out(fill, fills)
        return fills

    def _try_out(self, fill: Fill, fills: list[Fill]) -> bool:
        if not fill.complete(FILL_STEPS_PER_SQUARE * max(self.size, 15) ** 2):
            return False
        fill.improve(self.job.steps // self.trials)
        fills.append(fill)
        return True

    def _rules(self, failures: int) -> PatternRules:
        """A list that has to fill the grid alone is not asked for long words or few, nor is one that keeps failing."""
        job = self.job
        rules = (job.style if failures < TRIES // 3 else replace(job.style, level=None)).pattern_rules(is_open=False)
        if not job.words.with_bank:
            return replace(rules, most_words=rules.most_words + 2 * rules.lattice, fewest_long=0, may_be_pinched=True)
        return rules

    def _has_few_words(self) -> bool:
        """A few words need a pattern built around them; from a large hand, the fill finds words for most slots."""
        return bool(self.job.musts) or 0 < len(self.lengths) <= 3 * self.size

    def _has_enough(self, fills: Sequence[Fill], steps: int) -> bool:
        """A missing must-use word, or too few of the user's, is worth more patterns, but not without end."""
        if not fills:
            return False
        patience = 1 if any(map(self._holds_enough, fills)) else 4
        most_steps = 3 * self.job.steps * patience // 2
        if patience > 1 and self.job.musts:
            most_steps = max(most_steps, STEPS_FOR_MUSTS)
        return len(fills) >= self.trials * patience or steps > most_steps

    def _holds_enough(self, fill: Fill) -> bool:
        placed = self.lengths.keys() & map(self.offer.lexicon.ids.get, fill.answers)
        if any(self.offer.tiers[word] == MUST for word in self.lengths.keys() - placed):
            return False
        return len(placed) >= min(len(self.lengths), self.size) // (2 if self.job.style.lattice else 3)

    def _pairs_for_own_words(self, failures: int) -> list[tuple[int, list[int]]]:
        """The length of each pair of slots to set aside, and the tiers of the words that wait for them.

        Must-use words come first, then long ones. The more patterns have failed, the less is asked.
        """
        words, tiers = list(self.lengths), self.offer.tiers
        self.rng.shuffle(words)
        words.sort(key=lambda word: (-tiers[word], self.lengths[word] < self.size * 3 // 5))
        pairs: list[tuple[int, list[int]]] = []
        unpaired: dict[int, list[int]] = {}
        for word in words:
            if (length := self.lengths[word]) in unpaired:
                unpaired.pop(length).append(tiers[word])
            else:
                pairs.append((length, unpaired.setdefault(length, [tiers[word]])))
        if self.rng.random() < 0.5:
            pairs.sort(key=lambda pair: (-pair[1][0], -len(pair[1])))
        most = (self.size + 1) // (4 if self.job.style.lattice else 5) if self._has_few_words() else 2
        count = 0 if failures >= TRIES - 6 else max(most - failures // 6 - self.rng.randrange(2), 1)
        return [(length, waiting[: 1 if failures % 3 == 2 else 2]) for length, waiting in pairs[:count]]

    def _pattern(self, rules: PatternRules, theme: Sequence[ThemeRow], failures: int = 0) -> Pattern | None:
        """One that the book does not have, unless it is so small that there seem to be no more."""
        wishes, repeated = Counter(self.lengths.values()), None
        for _ in range(DRAWS // min(self.size, 15) ** 2):
            if pattern := draw(rules, self.offer.lexicon, self.rng, theme, wishes):
                cells = (cell for slot in pattern.slots for cell in slot.cells)
                if self.size < 11 or outline_of(cells, self.size) not in self.job.book.outlines:
                    return pattern
                repeated = pattern
        return repeated if failures >= TRIES // 2 else None


def _best(fills: Sequence[Fill]) -> Fill:
    return max(fills, key=lambda fill: fill.worth)
