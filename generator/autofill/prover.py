"""Looks for any fill at all, however poor its words, or shows that there is none: a search letter by letter.

It can be asked about many words for one slot at once. It then finds a fill for each that has one, in one pass, so the
work of ruling out the others is shared. The next square is the one whose two slots have the fewest likely words for
the dead ends that they have caused, and it gets its likeliest letter.

The last fill serves as an example. A slot is broken once it cannot take its word from that fill. When no open slot is
broken, they all take those words, so a change in one corner seldom costs a search of the others.

This module is compiled. Use it through `proving.py`.
"""

from array import array

from generator import bits
from generator.autofill.odds import Odds
from generator.autofill.word_index import WordIndex, zeros

STRIDE = 32  # as in the index
CHOICE_STEP = 6  # numbers that are saved with a choice: slot, square, letter or word, top, floor and trailed
WHOLE_WORD = -1  # in place of a square
NO_WORD = -1
FIRST_RESTART = 40  # dead ends, which double each time
# The most weighings, and the most candidates of a slot that is weighed: at the start, for each slot; and for a choice.
FIRST_WEIGHINGS, FIRST_WEIGHED = 3, 200_000
WEIGHINGS, WEIGHED = 4, 2000
NOISE = 0.3  # the most that chance adds to a letter's odds, as a share, so that a restart takes another way
LEANING = 30.0  # multiplies the odds of the example's letter where neither slot is broken
NEARBY = 20  # taken from the ease of the squares in the slot of the last choice, to settle one corner at a time
BROKEN = 10  # and from those of a broken slot
PLENTY = 10**9  # of slack, since worth does not count here
MODULUS = 2**31 - 1  # of the random numbers


class Prover(Odds):
    def __init__(self, index: WordIndex, seed: int) -> None:
        super().__init__(index)
        self.random, self.is_lazy, self.is_begun = seed | 1, True, False

    def begin(self, words: "array[int]", example: "array[int]", asked_slot: int, asked: list[int]) -> None:
        """`example` has a word or NO_WORD for each slot. `asked_slot` is -1 if no word is asked about.

        The blame for the dead ends of earlier searches is kept, since the same squares will be hard.
        """
        if self.is_begun:
            self._release()
        self.given, self.example, self.asked_slot = words, example, asked_slot
        self.least, self.shunned = -PLENTY, NO_WORD
        self.chosen = zeros("i", CHOICE_STEP * self.most_choices)
        self.ease, self.is_broken = zeros("i", self.slots), zeros("i", self.slots)
        self.asked = zeros("Q", self.blocks)
        for word in asked:
            self.asked[word >> 6] |= bits.bit(word & 63)
        for square in range(STRIDE * self.slots):
            self.blame[square] = max(self.blame[square], 1)
        self.allowed = self.patience = FIRST_RESTART
        self.weighings_left = FIRST_WEIGHINGS * self.slots
        self._begin_odds()
        self.is_begun, self.is_alive = True, self._begin() and self._keep_asked()

    def search(self, budget: int) -> list[int]:
        """Goes on from where it stopped, and gives a word for each slot. Empty if it has found no fill.

        Once `is_alive` is false there is none, for any word that is still asked about.
        """
        last_step = self.steps + budget
        while self.is_alive and self.steps < last_step:
            if self.weighings_left:
                self._weigh_first()
            elif (slot := self._next_slot()) < 0:
                self.example[:] = self.word
                return [self.word[slot] for slot in range(self.slots)]
            elif self.patience <= 0 or self._is_full():
                self._restart()
            elif not self._choose(slot):
                self._backtrack()
        return []

    def stop_asking(self, word: int) -> None:
        self.asked[word >> 6] &= ~bits.bit(word & 63)
        if self.is_alive and not self._keep_asked():
            self._backtrack()

    def _weigh_first(self) -> None:
        """One slot at a time, so that the search can pause between them."""
        self.weighings_left = self.weighings_left - 1 if self._reweigh(FIRST_WEIGHED) else 0
        if not self.weighings_left:
            self._forget_drift()

    def _keep_asked(self) -> bool:
        slot, has_lost = self.asked_slot, False
        if slot < 0:
            return True
        self._own(slot)
        end = self.start[slot] + self.length[slot]
        for pair in range(end, self.end[slot], 2):
            block = self.stack[pair]
            members = self.stack[pair + 1] & self.asked[block]
            has_lost = has_lost or members != self.stack[pair + 1]
            if members:
                self.stack[end], self.stack[end + 1] = block, members
                end += 2
        self.end[slot] = end
        if has_lost:
            self._enqueue(slot)
        return self._propagate()

    def _restart(self) -> None:
        """What has been ruled out before any choice stays so, and the blame is kept."""
        while self.depth:
            self._take_back()
        self.allowed = self.patience = min(2 * self.allowed, PLENTY)
        self.steps += self.widest
        self.is_alive = self._keep_asked()

    def _backtrack(self) -> None:
        """To the last choice whose opposite is not a dead end too."""
        while self.depth:
            self._take_back()
            at = self.depth * CHOICE_STEP
            slot, square, value = self.chosen[at], self.chosen[at + 1], self.chosen[at + 2]
            if self._keep_asked():
                self.patience -= 1
                if self._settle(slot, square, value, False):
                    if square == WHOLE_WORD and value == self.example[slot]:
                        self.example[slot] = NO_WORD  # its letters would not show that it is gone
                    return
        self.is_alive = False

    def _take_back(self) -> None:
        self._ascend()
        at = self.depth * CHOICE_STEP
        if self.chosen[at + 1] == WHOLE_WORD:
            self._take(self.chosen[at + 2], -1)
            self.word[self.chosen[at]] = NO_WORD
        self.top, self.floor, self.slack = self.chosen[at + 3], self.chosen[at + 4], PLENTY
        self._undo(self.chosen[at + 5])

    def _next_slot(self) -> int:
        """An open one: with a single candidate, or else broken, or else any. -1 if none is open."""
        for slot in range(self.slots):
            if self.word[slot] < 0 and self.count[slot] == 1:
                return slot
        best = -1
        for slot in range(self.slots):
            if self.word[slot] < 0:
                self.is_broken[slot] = self._has_lost_example(slot)
                if best < 0 or self.is_broken[slot]:
                    best = slot
        self.steps += 5 * self.slots
        return best

    def _has_lost_example(self, slot: int) -> bool:
        word = self.example[slot]
        if word == NO_WORD or (slot == self.asked_slot and not self.asked[word >> 6] & bits.bit(word & 63)):
            return True
        for square in range(self.length[slot]):
            if not self.stack[self.start[slot] + square] & bits.bit(self.spelling[word * STRIDE + square]):
                return True
        return self._clashes(slot, word)

    def _choose(self, slot: int) -> bool:
        """If this slot is broken, the hardest square of all gets a letter. Otherwise the slot gets a word."""
        if self.count[slot] > 1 and not self.is_broken[slot]:
            return self._try(slot, WHOLE_WORD, self.example[slot])
        if self.count[slot] > 1:
            for _ in range(WEIGHINGS):
                if not self._reweigh(WEIGHED):
                    break
            if (place := self._hardest_square()) >= 0:
                return self._try(place // STRIDE, place % STRIDE, self._best_letter(place // STRIDE, place % STRIDE))
        words = self._free_words(slot, 1)
        return len(words) > 0 and self._try(slot, WHOLE_WORD, words[0])

    def _try(self, slot: int, square: int, value: int) -> bool:
        if square == WHOLE_WORD:
            self.word[slot] = value
            self._take(value, 1)
        at = self.depth * CHOICE_STEP
        self.chosen[at], self.chosen[at + 1], self.chosen[at + 2] = slot, square, value
        self.chosen[at + 3], self.chosen[at + 4], self.chosen[at + 5] = self.top, self.floor, self.trailed
        self.floor = self.top
        self._descend()
        return self._settle(slot, square, value, True)

    def _settle(self, slot: int, square: int, value: int, only: bool) -> bool:
        """Leave the square with only this letter, or with all but it; or likewise the slot with this word."""
        if square == WHOLE_WORD:
            return self._narrow(slot, value, only)
        self._own(slot)
        letters = self.stack[self.start[slot] + square] & (bits.bit(value) if only else ~bits.bit(value))
        if not self._keep(slot, square, letters):
            return False
        self._enqueue(slot)
        return self._propagate()

    def _hardest_square(self) -> int:
        """As slot * STRIDE + square, among the crossings that have a choice of letters; -1 if none has."""
        best, best_ease = -1, 0
        last = self.chosen[(self.depth - 1) * CHOICE_STEP] if self.depth else -1
        for slot in range(self.slots):
            if self.word[slot] < 0:
                ease = self._roominess(int(16 * self._spread(slot)) + 1)  # in sixteenths, since a spread is often small
                ease -= 3 * self._roominess(self._blame_of(slot)) // 2
                self.ease[slot] = ease - NEARBY * (slot == last) - BROKEN * self.is_broken[slot]
        for slot in range(self.slots):
            for square in range(self.length[slot] if self.word[slot] < 0 else 0):
                other, letters = self.crosser[slot * STRIDE + square], self.stack[self.start[slot] + square]
                if other > slot and letters & (letters - 1):
                    blame = self._roominess(self.blame[slot * STRIDE + square])
                    ease = self.ease[slot] + self.ease[other] - blame // 2
                    if best < 0 or ease < best_ease:
                        best, best_ease = slot * STRIDE + square, ease
                    self.steps += 10
        return best

    def _best_letter(self, slot: int, square: int) -> int:
        other, place = self.crosser[slot * STRIDE + square], self.place[slot * STRIDE + square]
        here, there = self._odds_row(slot, square), self._odds_row(other, place)
        kept, best, best_score = -1, -1, -1.0
        if not self.is_broken[slot] and not self.is_broken[other]:
            kept = self.spelling[self.example[slot] * STRIDE + square]
        letters = self.stack[self.start[slot] + square] & self.stack[self.start[other] + place]
        while letters:
            letter = bits.lowest(letters)
            letters &= letters - 1
            self.random = self.random * 48271 % MODULUS
            score = self.odds[here + letter] * self.odds[there + letter] * (1 + NOISE * self.random / MODULUS)
            score *= LEANING if letter == kept else 1
            if score > best_score:
                best, best_score = letter, score
        return best
