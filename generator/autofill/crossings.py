"""Keeps the candidates of every slot in agreement with its crossings: arc consistency over bitsets.

A slot's candidates are a record in one stack: for each of its squares the set of letters still possible, then
(block, bits) for each block of words that is not yet empty. A choice copies the records that it changes to the top of
the stack, so that taking it back only lowers the top.

A search may be given a least total worth. Each slot then has a ceiling, the worth of its best candidate, and the
`slack` is how far the ceilings together exceed that total. A word that would use up more than the slack is dropped.

A lazy search skips the checks that cost most and seldom rule anything out. They are all made once few words are left.

This module is compiled. The searches in `filler.py` and, by way of `odds.py`, `prover.py` are built on it.
"""

from array import array

from generator import bits
from generator.autofill.word_index import WordIndex, zeros

STRIDE = 32  # as in the index
FEW_WORDS = 48  # up to here, reading the words is quicker than testing each letter
MANY_WORDS, FEW_LETTERS = 200, 6  # a lazy search tells a slot with more words only of a square that is down to these
LAST_WORDS = 3  # and it drops the words that clash with others only once a slot is down to these
STACK_DEPTH = 24  # in copies of every record
TRAIL_STEP = 5  # numbers that are saved with a record: slot, start, end, count and ceiling
EVERY = 0xFFFFFFFFFFFFFFFF


class Crossings:
    def __init__(self, index: WordIndex) -> None:
        self._share(index)
        self.taken, self.used = zeros("i", self.key_count), zeros("i", 64 * self.blocks)
        self.offered = zeros("Q", 3 * self.blocks)  # by tier
        self.best_offered = zeros("i", STRIDE)  # by length
        self.letter_rows = zeros("i", 64)
        self.stack, self.trail = zeros("Q", 0), zeros("i", 0)
        self.is_lazy = False
        self.steps = 0

    def _share(self, index: WordIndex) -> None:
        self.spelling, self.alphabet, self.first_block = index.spelling, index.alphabet, index.first_block
        self.key_starts, self.keys, self.key_count = index.key_starts, index.keys, index.key_count
        self.having, self.rows, self.obscure = index.having, index.rows, index.obscure
        self.blocks = index.first_block[STRIDE]

    def count_matching(self, size: int, places: "array[int]") -> int:
        """How many words of this length have some letters, each given as its square * 64 + its code."""
        self.matched, count = places, 0
        for block in range(self.first_block[size], self.first_block[size + 1]):
            members = EVERY
            for index in range(len(self.matched)):
                members &= self.having[self.rows[size * STRIDE * 64 + self.matched[index]] + block]
            count += bits.count(members)
        return count

    def offer(self, worth: "array[int]", tiers: "array[int]") -> None:
        """A word of tier 0 is barred. An open slot, marked -N, takes the words of tier N and above, up to 3."""
        self.worth, self.tier = worth, tiers
        for block in range(3 * self.blocks):
            self.offered[block] = 0
        for size in range(STRIDE):
            self.best_offered[size] = 0
            for word in range(64 * self.first_block[size], 64 * self.first_block[size + 1]):
                for tier in range(self.tier[word]):
                    self.offered[tier * self.blocks + (word >> 6)] |= bits.bit(word & 63)
                    self.best_offered[size] = max(self.best_offered[size], self.worth[word])

    def lay_out(self, lengths: "array[int]", crossers: "array[int]", places: "array[int]", given: "array[int]") -> None:
        """The last three are by slot and square: the slot that crosses there, the place of the square in that slot,
        and the letter that the square must hold. Each is -1 where there is none."""
        self.length, self.crosser, self.place, self.given_letter = lengths, crossers, places, given
        slots = self.slots = len(lengths)
        self.widest = 0
        for slot in range(slots):
            size = self.length[slot]
            self.widest += size + 2 * (self.first_block[size + 1] - self.first_block[size])
        if len(self.stack) < STACK_DEPTH * self.widest:
            self.stack = zeros("Q", STACK_DEPTH * self.widest)
        self.start, self.end, self.count = zeros("i", slots), zeros("i", slots), zeros("i", slots)
        self.word, self.queue, self.queued = zeros("i", slots), zeros("i", slots), zeros("i", slots)
        self.ceiling, self.blame = zeros("i", slots), zeros("i", slots * STRIDE)
        self.most_choices = slots + sum(lengths)  # one for each word and each square
        if len(self.trail) < TRAIL_STEP * slots * (self.most_choices + 1):
            self.trail = zeros("i", TRAIL_STEP * slots * (self.most_choices + 1))

    def candidates(self, words: "array[int]", slot: int, least: int) -> list[int]:
        """The words for an open slot that leave every other open slot some word."""
        self.given, self.least, self.shunned = words, least, -1
        found = self._free_words(slot, self.count[slot]) if self._begin() else []
        self._release()
        return found

    def choices(self, words: "array[int]", least: int) -> list[int]:
        """For each slot, its number of candidates and then each square's set of letters. Empty if a slot has none."""
        self.given, self.least, self.shunned = words, least, -1
        found = []
        for slot in range(self.slots if self._begin() else 0):
            found.append(self.count[slot])
            for square in range(self.length[slot]):
                found.append(self.stack[self.start[slot] + square])
        self._release()
        return found

    def _begin(self) -> bool:
        self.top = self.floor = self.trailed = self.waiting = 0
        self.slack = -self.least
        for slot in range(self.slots):
            size, word, top = self.length[slot], self.given[slot], self.top
            self.start[slot], self.word[slot], self.count[slot], self.queued[slot] = top, word, 0, 0
            for square in range(size):
                if word >= 0:
                    self.stack[top + square] = bits.bit(self.spelling[word * STRIDE + square])
                else:
                    self.stack[top + square] = bits.run(0, self.alphabet)
            self.end[slot] = top + size
            if word >= 0:
                self._take(word, 1)
            else:
                self._open(slot, -word)
            self.top = self.end[slot]
        self.steps += self.top
        return self._propagate()

    def _open(self, slot: int, tier: int) -> None:
        size, end = self.length[slot], self.end[slot]
        for block in range(self.first_block[size], self.first_block[size + 1]):
            members = self.offered[(tier - 1) * self.blocks + block]
            if block == self.shunned >> 6:
                members &= ~bits.bit(self.shunned & 63)
            if members:
                self.stack[end], self.stack[end + 1] = block, members
                end += 2
        self.end[slot], self.count[slot] = end, end - self.start[slot]
        for square in range(size):
            if self.given_letter[slot * STRIDE + square] >= 0:
                self._keep(slot, square, bits.bit(self.given_letter[slot * STRIDE + square]))
        self.ceiling[slot] = self.best_offered[size]
        self.slack += self.ceiling[slot]
        self._enqueue(slot)

    def _release(self) -> None:
        for slot in range(self.slots):
            if self.word[slot] >= 0:
                self._take(self.word[slot], -1)

    def _take(self, word: int, change: int) -> None:
        self.used[word] += change
        for index in range(self.key_starts[word], self.key_starts[word + 1]):
            self.taken[self.keys[index]] += change

    def _clashes(self, slot: int, word: int) -> bool:
        for index in range(self.key_starts[word], self.key_starts[word + 1]):
            if self.taken[self.keys[index]]:
                return True
        for square in range(self.length[slot] if self.obscure[word] else 0):
            other = self.crosser[slot * STRIDE + square]
            if other >= 0 and self.word[other] >= 0 and self.obscure[self.word[other]]:
                return True
        return self.used[word] > 0

    def _free_words(self, slot: int, most: int) -> list[int]:
        """The slot's first candidates that clash with no word in the grid."""
        found: list[int] = []
        for pair in range(self.start[slot] + self.length[slot], self.end[slot], 2):
            members = self.stack[pair + 1]
            while members and len(found) < most:
                word = 64 * self.stack[pair] + bits.lowest(members)
                members &= members - 1
                if not self._clashes(slot, word):
                    found.append(word)
        return found

    def _blame_of(self, slot: int) -> int:
        """One more than the dead ends at its crossings with open slots."""
        blame = 1
        for square in range(slot * STRIDE, slot * STRIDE + self.length[slot]):
            if self.crosser[square] >= 0 and self.word[self.crosser[square]] < 0:
                blame += self.blame[square]
        return blame

    def _is_full(self) -> bool:
        """Whether the stack may lack room for another choice."""
        return self.top > (STACK_DEPTH - 1) * self.widest

    def _row(self, slot: int, square: int, letter: int) -> int:
        return self.rows[(self.length[slot] * STRIDE + square) * 64 + letter]

    def _roominess(self, count: int) -> int:
        """About eight times the binary logarithm."""
        count, octaves = count * 8, 0
        while count >= 256:
            count, octaves = count >> 4, octaves + 4
        while count >= 16:
            count, octaves = count >> 1, octaves + 1
        return 8 * octaves + count - 8

    def _narrow(self, slot: int, word: int, only: bool) -> bool:
        """Leave the slot with only this word, or with all but it."""
        self._own(slot)
        end = self.start[slot] + self.length[slot]
        for pair in range(end, self.end[slot], 2):
            block = self.stack[pair]
            members = bits.bit(word & 63) if block == word >> 6 else 0
            members = members if only else self.stack[pair + 1] & ~members
            if members:
                self.stack[end], self.stack[end + 1] = block, members
                end += 2
        self.end[slot] = end
        self._enqueue(slot)
        return self._propagate()

    def _own(self, slot: int) -> None:
        """Before a record changes, copy it unless it was made since the last choice."""
        start, end, at = self.start[slot], self.end[slot], self.trailed
        if start < self.floor:
            self.trail[at], self.trail[at + 1], self.trail[at + 2] = slot, start, end
            self.trail[at + 3], self.trail[at + 4] = self.count[slot], self.ceiling[slot]
            self.trailed = at + TRAIL_STEP
            for index in range(end - start):
                self.stack[self.top + index] = self.stack[start + index]
            self.start[slot] = self.top
            self.end[slot] = self.top = self.top + end - start

    def _undo(self, trailed: int) -> None:
        while self.trailed > trailed:
            at = self.trailed = self.trailed - TRAIL_STEP
            slot = self.trail[at]
            self.start[slot], self.end[slot] = self.trail[at + 1], self.trail[at + 2]
            self.count[slot], self.ceiling[slot] = self.trail[at + 3], self.trail[at + 4]

    def _enqueue(self, slot: int) -> None:
        if not self.queued[slot]:
            self.queued[slot], self.queue[self.waiting] = 1, slot
            self.waiting += 1

    def _propagate(self) -> bool:
        """The slot with the fewest candidates goes first: it is the cheapest, and the likeliest dead end."""
        alive = True
        while self.waiting:
            best = 0
            for index in range(1, self.waiting if alive else 0):
                if self.count[self.queue[index]] < self.count[self.queue[best]]:
                    best = index
            self.waiting -= 1
            slot, self.queue[best] = self.queue[best], self.queue[self.waiting]
            self.queued[slot] = 0
            alive = alive and self._revise(slot)
        return alive

    def _revise(self, slot: int) -> bool:
        self._own(slot)
        start, size = self.start[slot], self.length[slot]
        for square in range(size):
            other, place = self.crosser[slot * STRIDE + square], self.place[slot * STRIDE + square]
            if other >= 0:
                letters = self.stack[start + square] & self.stack[self.start[other] + place]
                if letters != self.stack[start + square] and not self._keep(slot, square, letters):
                    self.blame[slot * STRIDE + square] += 1
                    self.blame[other * STRIDE + place] += 1
                    return False
        count = 0
        for pair in range(start + size, self.end[slot], 2):
            count += bits.count(self.stack[pair + 1])
        self.count[slot] = count
        if count <= FEW_WORDS:
            self._read_words(slot)
        elif not self.is_lazy:
            self._test_letters(slot)
        for square in range(size):
            other = self.crosser[slot * STRIDE + square]
            if other >= 0:
                letters = self.stack[self.start[other] + self.place[slot * STRIDE + square]]
                left = letters & self.stack[start + square]
                if left != letters and not self._may_wait(other, left):
                    self._enqueue(other)
        self.steps += 40 + self.end[slot] - start
        return self.count[slot] > 0

    def _may_wait(self, slot: int, letters: int) -> bool:
        """Whether a slot need not yet hear that one of its squares has only these letters left."""
        return self.is_lazy and self.count[slot] > MANY_WORDS and bits.count(letters) > FEW_LETTERS

    def _keep(self, slot: int, square: int, letters: int) -> bool:
        """Keep the words with one of these letters in this square, by way of the shorter list: kept or lost."""
        start, listed = self.start[slot], 0
        lost, self.stack[start + square] = self.stack[start + square] ^ letters, letters
        keeping = bits.count(letters) <= bits.count(lost)
        letters = letters if keeping else lost
        while letters:
            self.letter_rows[listed] = self._row(slot, square, bits.lowest(letters))
            letters, listed = letters & (letters - 1), listed + 1
        first = end = start + self.length[slot]
        for pair in range(first, self.end[slot], 2):
            block, members = self.stack[pair], 0
            for index in range(listed):
                members |= self.having[self.letter_rows[index] + block]
            members &= self.stack[pair + 1]
            members = members if keeping else members ^ self.stack[pair + 1]
            self.stack[end], self.stack[end + 1] = block, members
            end += 2 if members else 0
        self.steps += (self.end[slot] - first) * (listed + 2) // 2
        self.end[slot] = end
        return end > first

    def _read_words(self, slot: int) -> None:
        """Drop the words that are worth too little or cannot join the grid, and list the letters of the rest."""
        start, size = self.start[slot], self.length[slot]
        least = best = self.ceiling[slot] - self.slack
        may_clash = self.word[slot] < 0 and (not self.is_lazy or self.count[slot] <= LAST_WORDS)
        self.steps += self.count[slot] * (size + 8)
        for square in range(size):
            self.stack[start + square] = 0
        for pair in range(start + size, self.end[slot], 2):
            members = self.stack[pair + 1]
            while members:
                word = 64 * self.stack[pair] + bits.lowest(members)
                members &= members - 1
                if self.worth[word] < least or (may_clash and self._clashes(slot, word)):
                    self.stack[pair + 1] ^= bits.bit(word & 63)
                    self.count[slot] -= 1
                    continue
                best = max(best, self.worth[word])
                for square in range(size):
                    self.stack[start + square] |= bits.bit(self.spelling[word * STRIDE + square])
        self.slack -= self.ceiling[slot] - best
        self.ceiling[slot] = best

    def _test_letters(self, slot: int) -> None:
        start, size, end = self.start[slot], self.length[slot], self.end[slot]
        for square in range(size):
            letters = self.stack[start + square]
            while letters:
                letter, pair = bits.lowest(letters), start + size
                letters &= letters - 1
                row = self._row(slot, square, letter)
                while pair < end and not self.stack[pair + 1] & self.having[row + self.stack[pair]]:
                    pair += 2
                if pair == end:
                    self.stack[start + square] ^= bits.bit(letter)
                self.steps += 8 + (pair - start - size) // 2
