"""Finds a pattern and a first fill for an American grid that is the bank's to shape: a themed one, or an open one.

Patterns differ far more in what they can hold than any later search makes up for. So most of a puzzle's steps go on
drawing many, filling each briefly, and keeping the best.
"""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from generator.autofill.fill import Fill
from generator.autofill.lexicon import Offer
from generator.autofill.patterns import ThemeRow, draw
from generator.autofill.slots import Slot
from generator.kinds.symmetric.job import Job
from generator.kinds.symmetric.themes import arrangements, rows_of
from model.puzzles.grid import Direction
from model.words.bank import GridTheme

# Steps for each square of the grid: what a drawing is counted as, and what a first fill and its trial are allowed.
DRAW_STEPS, FILL_STEPS, TRIAL_STEPS = 10_000, 18_000, 36_000
HOPELESS = 300  # a first fill that is worth so much less than the leader's was is given no trial
ROUND = 24  # drawings, after which the next theme has a turn unless the leader is clean
MOST_ROUNDS = 20  # without any fill
MOST_PATIENCE = 8  # times FILL_STEPS; two in five of the patterns that are given up at first have a fill within that
PILE_UP = 60  # the further cost of each rough answer that is more than an editor lets pass
THEME_ANSWER = 150  # the worth of one more answer in the theme
DECOY = 300  # the cost of an ordinary across answer that is as long as one of the theme's, and so hides it
DRAWN_DECOY = 600  # the same while a pattern is drawn; see `PatternRules`
LATER_THEME = 100  # what a theme loses for not being the first, or books would all have the same few easy themes


class Entrant(Struct, frozen=True):
    fill: Fill
    theme: GridTheme | None
    rows: Sequence[ThemeRow]  # in their places
    first_worth: int
    score: int


class Contest:
    def __init__(self, job: Job, offer: Offer, rng: Random, excess_rough: Callable[[Fill], int]) -> None:
        self.job, self.offer, self.rng, self.excess_rough = job, offer, rng, excess_rough
        self.rules, self.squares = job.style.pattern_rules(job.is_open), job.style.size**2
        self.leader: Entrant | None = None
        self._patience = 1  # grows with each round that ends with no fill at all
        self._drawings, self._first_step = 0, offer.lexicon.filler.steps

    def winner(self) -> Entrant | None:
        themes, turn = self.job.themes or (None,), 0
        for rounds in range(self._most_rounds()):
            self._patience = 1 if self.leader else min(1 + rounds, MOST_PATIENCE)
            theme = themes[turn % len(themes)]
            for drawing in range(ROUND):
                if self.leader and self._steps() > self.job.steps:
                    return self.leader
                if self.leader and drawing % 2:  # a theme that has lain well in its places is likely to again
                    self._enter(self.leader.theme, self.leader.rows)
                else:
                    arranged = theme and self.rng.choice(arrangements(theme, self.job.style.size))
                    self._enter(arranged, rows_of(arranged) if arranged else ())
            turn += not self.leader or self.excess_rough(self.leader.fill) > 0
        return self.leader

    def _most_rounds(self) -> int:
        return MOST_ROUNDS + self.job.steps // (ROUND * DRAW_STEPS * self.squares)

    def _steps(self) -> int:
        return self.offer.lexicon.filler.steps - self._first_step + self._drawings * DRAW_STEPS * self.squares

    def _enter(self, theme: GridTheme | None, rows: Sequence[ThemeRow]) -> None:
        """Draws one pattern, which takes the lead if it fills better than the leader."""
        self._drawings += 1
        is_desperate = self._patience == MOST_PATIENCE  # a decoy is better than no theme
        rules = self.rules if is_desperate else replace(self.rules, decoy_cost=DRAWN_DECOY)
        pattern = draw(rules, self.offer.lexicon, self.rng, rows)
        if not pattern or self.job.book.has_pattern(pattern.slots):
            return
        fill, placed = Fill(self.offer, pattern.slots, self.rng), []
        for row, slots in zip(rows, pattern.themed, strict=True):
            placed.append(replace(row, start=pattern.slots[slots[0]].cells[0]))
            for slot, answer in zip(slots, row.answers, strict=True):
                fill.put(slot, answer, held=True)
        if not fill.complete(self._patience * FILL_STEPS * self.squares * max(self.job.style.size, 15) // 15):
            return
        first_worth = fill.worth
        if self.leader and first_worth < self.leader.first_worth - HOPELESS:
            return
        fill.improve(TRIAL_STEPS * self.squares)
        score = fill.worth + self._theme_worth(theme, pattern.slots) - PILE_UP * self.excess_rough(fill)
        if not self.leader or score > self.leader.score:
            self.leader = Entrant(fill, theme, placed, first_worth, score)

    def _theme_worth(self, theme: GridTheme | None, slots: Sequence[Slot]) -> int:
        if not theme:
            return 0
        shortest = min(len(word.answer) for word in theme.words)
        decoys = sum(slot.direction is Direction.ACROSS and slot.length >= shortest for slot in slots) - len(
            theme.words
        )
        is_later = theme.title != self.job.themes[0].title
        return THEME_ANSWER * len(theme.words) - DECOY * decoys - LATER_THEME * is_later
