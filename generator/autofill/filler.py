"""Fills a pattern of slots with good words: a search word by word, with restarts and a budget of steps.

The next slot is the one with the fewest candidates for the dead ends that its crossings have caused. Its word is the
one that is worth most and leaves its crossings the most candidates.

This module is compiled. Use it through `fill.py`.
"""

from array import array

from generator import bits
from generator.autofill.crossings import Crossings
from generator.autofill.word_index import WordIndex, zeros

STRIDE = 32  # as in the index
FIRST_RESTART = 40  # dead ends
NOISE, HINT = 15, 24  # added to a word's score: at most, by chance; and for being the hint


class Filler(Crossings):
    def __init__(self, index: WordIndex) -> None:
        super().__init__(index)
        self.room = zeros("i", STRIDE * 64)

    def fill(
        self, words: "array[int]", hints: "array[int]", budget: int, seed: int, greed: int, least: int, shunned: int
    ) -> bool:
        """Complete `words` in place, leaning toward the `hints`, with new words worth at least `least` together.

        `greed`, in sixteenths, is how much a word's worth counts in choosing it. The word `shunned` is not used.
        After a failure, `gave_up` is false if there is no such fill at all.
        """
        self.given, self.hint, self.greed, self.least, self.shunned = words, hints, greed, least, shunned
        self.random = seed | 1
        for slot in range(self.slots):
            for square in range(self.length[slot]):
                self.blame[slot * STRIDE + square] = 1
        self.last_step, allowed = self.steps + budget, FIRST_RESTART
        while True:
            self.patience = allowed
            done = self._begin() and self._search()
            self._release()
            for slot in range(self.slots if done else 0):
                self.given[slot] = self.word[slot]
            self.gave_up = self.patience <= 0
            if done or not self.gave_up or self.steps > self.last_step:
                return done
            allowed += allowed >> 2

    def _search(self) -> bool:
        while True:
            slot = self._hardest_slot()
            if slot < 0:
                return True
            if self._is_full() or self.steps > self.last_step:
                self.patience = 0
                self.steps += self.widest
                return False
            word = self._best_word(slot)
            if word < 0:
                return False
            top, floor, trailed, slack = self.top, self.floor, self.trailed, self.slack
            self.floor, self.word[slot], self.hint[slot] = top, word, word
            self._take(word, 1)
            if self._narrow(slot, word, True) and self._search():
                return True
            self._take(word, -1)
            self.top, self.floor, self.slack, self.word[slot] = top, floor, slack, -1
            self._undo(trailed)
            self.patience -= 1
            if self.patience <= 0 or not self._narrow(slot, word, False):
                return False

    def _hardest_slot(self) -> int:
        best, best_count, best_blame = -1, 1, 0
        for slot in range(self.slots):
            if self.word[slot] < 0:
                if self.count[slot] == 1:
                    return slot
                blame = self._blame_of(slot)
                self.steps += self.length[slot]
                if self.count[slot] * best_blame < best_count * blame:
                    best, best_count, best_blame = slot, self.count[slot], blame
        return best

    def _best_word(self, slot: int) -> int:
        size, best, best_score = self.length[slot], -1, 0
        for square in range(size if self.count[slot] > 1 else 0):
            self._measure_room(slot, square)
        for pair in range(self.start[slot] + size, self.end[slot], 2):
            members = self.stack[pair + 1]
            while members:
                word = 64 * self.stack[pair] + bits.lowest(members)
                members &= members - 1
                self.random = (self.random * 48271) % 2147483647
                score = self.worth[word] * self.greed // 16 + (self.random & NOISE)
                score += HINT if word == self.hint[slot] else 0
                for square in range(size):
                    score += self.room[square * 64 + self.spelling[word * STRIDE + square]]
                if (best < 0 or score > best_score) and not self._clashes(slot, word):
                    best, best_score = word, score
        self.steps += self.count[slot] * (size + 4)
        return best

    def _measure_room(self, slot: int, square: int) -> None:
        """How many candidates each letter here would leave to the crossing slot."""
        other, letters = self.crosser[slot * STRIDE + square], self.stack[self.start[slot] + square]
        while letters:
            letter, count = bits.lowest(letters), 1
            letters &= letters - 1
            if other >= 0:
                count += self._count_with(other, self.place[slot * STRIDE + square], letter)
            self.room[square * 64 + letter] = self._roominess(count)

    def _count_with(self, slot: int, square: int, letter: int) -> int:
        """How many of the slot's candidates have this letter in this square."""
        row, count = self._row(slot, square, letter), 0
        for pair in range(self.start[slot] + self.length[slot], self.end[slot], 2):
            count += bits.count(self.stack[pair + 1] & self.having[row + self.stack[pair]])
        self.steps += self.end[slot] - self.start[slot]
        return count
