"""Looks for any fill at all, however poor its words, or shows that there is none: a search letter by letter.

It can be asked about many words for one slot at once. It then finds a fill for each that has one, in one pass, so the
work of ruling out the others is shared. The next square is the one whose two slots have the fewest candidates for the
dead ends that they have caused, and its letter is the one that leaves them the most.

This module is compiled. Use it through `proving.py`.
"""

from array import array

from generator import bits
from generator.autofill.crossings import Crossings
from generator.autofill.word_index import WordIndex, zeros

STRIDE = 32  # as in the index
CHOICE_STEP = 6  # numbers that are saved with a choice: slot, square, letter or word, top, floor and trailed
WHOLE_WORD = -1  # in place of a square
FIRST_RESTART = 40  # dead ends
NOISE, LEANING = 8, 500  # added to a letter's score: at most, by chance; and, decisively, for having been there before
NEARBY = 20  # taken from the ease of the squares in the slot of the last choice, to settle one corner at a time
PLENTY = 10**9  # of slack, since worth does not count here


class Prover(Crossings):
    def __init__(self, index: WordIndex, seed: int) -> None:
        super().__init__(index)
        self.random, self.is_lazy, self.is_begun = seed | 1, True, False

    def begin(self, words: "array[int]", leanings: "array[int]", asked_slot: int, asked: list[int]) -> None:
        """`leanings` has a letter to try early, by slot and square. `asked_slot` is -1 if no word is asked about."""
        if self.is_begun:
            self._release()
        self.given, self.leaning, self.asked_slot = words, leanings, asked_slot
        self.least, self.shunned, self.depth = -PLENTY, -1, 0
        self.chosen, self.ease = zeros("i", CHOICE_STEP * STRIDE * self.slots), zeros("i", self.slots)
        self.asked = zeros("Q", self.blocks)
        for word in asked:
            self.asked[word >> 6] |= bits.bit(word & 63)
        for square in range(STRIDE * self.slots):
            self.blame[square] = 1
        self.allowed = self.patience = FIRST_RESTART
        self.is_begun, self.is_alive = True, self._begin() and self._keep_asked()

    def search(self, budget: int) -> list[int]:
        """Goes on from where it stopped, and gives a word for each slot. Empty if it has found no fill.

        Once `is_alive` is false there is none, for any word that is still asked about.
        """
        last_step = self.steps + budget
        while self.is_alive and self.steps < last_step:
            slot = self._hardest_slot()
            if slot < 0:
                return [self.word[slot] for slot in range(self.slots)]
            if self.patience <= 0 or self._is_full():
                self._restart()
            elif not self._choose(slot):
                self._backtrack()
        return []

    def stop_asking(self, word: int) -> None:
        self.asked[word >> 6] &= ~bits.bit(word & 63)
        if self.is_alive and not self._keep_asked():
            self._backtrack()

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
        self.allowed = self.patience = min(self.allowed + self.allowed // 3, PLENTY)
        self.steps += self.widest
        self.is_alive = self._keep_asked()

    def _backtrack(self) -> None:
        """To the last choice whose opposite is not a dead end too."""
        while self.depth:
            self._take_back()
            at = self.depth * CHOICE_STEP
            if self._keep_asked():
                self.patience -= 1
                if self._settle(self.chosen[at], self.chosen[at + 1], self.chosen[at + 2], False):
                    return
        self.is_alive = False

    def _take_back(self) -> None:
        self.depth -= 1
        at = self.depth * CHOICE_STEP
        if self.chosen[at + 1] == WHOLE_WORD:
            self._take(self.chosen[at + 2], -1)
            self.word[self.chosen[at]] = -1
        self.top, self.floor, self.slack = self.chosen[at + 3], self.chosen[at + 4], PLENTY
        self._undo(self.chosen[at + 5])

    def _choose(self, slot: int) -> bool:
        """A letter for the hardest square. This slot gets a word instead if it has but one, or no square is open."""
        place = self._hardest_square() if self.count[slot] > 1 else -1
        if place >= 0:
            slot, square = place // STRIDE, place % STRIDE
            value = self._best_letter(slot, square)
        else:
            square, value = WHOLE_WORD, self._any_word(slot)
            if value < 0:
                return False
            self._write(slot, value)
        at = self.depth * CHOICE_STEP
        self.chosen[at], self.chosen[at + 1], self.chosen[at + 2] = slot, square, value
        self.chosen[at + 3], self.chosen[at + 4], self.chosen[at + 5] = self.top, self.floor, self.trailed
        self.depth, self.floor = self.depth + 1, self.top
        return self._settle(slot, square, value, True)

    def _write(self, slot: int, word: int) -> None:
        """The search leans toward its letters from now on, so that a restart soon regains the corners that it had."""
        self.word[slot] = word
        self._take(word, 1)
        for square in range(self.length[slot]):
            self.leaning[slot * STRIDE + square] = self.spelling[word * STRIDE + square]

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
                self.ease[slot] = self._roominess(self.count[slot]) - self._roominess(self._blame_of(slot))
                self.ease[slot] -= NEARBY if slot == last else 0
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
        place, best, best_score = slot * STRIDE + square, -1, 0
        letters = self.stack[self.start[slot] + square]
        while letters:
            letter = bits.lowest(letters)
            letters &= letters - 1
            here = self._count_with(slot, square, letter)
            there = self._count_with(self.crosser[place], self.place[place], letter)
            self.random = (self.random * 48271) % 2147483647
            score = self._roominess(1 + here) + self._roominess(1 + there) + self.random % NOISE
            score += LEANING if letter == self.leaning[place] else 0
            if best < 0 or score > best_score:
                best, best_score = letter, score
        return best

    def _any_word(self, slot: int) -> int:
        for pair in range(self.start[slot] + self.length[slot], self.end[slot], 2):
            members = self.stack[pair + 1]
            while members:
                word = 64 * self.stack[pair] + bits.lowest(members)
                members &= members - 1
                if not self._clashes(slot, word):
                    return word
        return -1
