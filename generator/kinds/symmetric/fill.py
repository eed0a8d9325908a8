"""Fills a pattern of slots with words: arc consistency over bitsets, with restarts and a budget of steps.

Words are numbered in blocks of 64, each of one length. A slot's candidates are a record in one stack: for each of
its squares the set of letters still possible, then (block, bits) for each block that is not yet empty. A choice
copies the records that it changes to the top of the stack, so that taking it back only lowers the top.

The next slot is the one with the fewest candidates for the dead ends that its crossings have caused. Its word is the
one that is worth most and leaves its crossings the most candidates.
"""

from array import array

# Each table by square has a stride of 16: one more than the longest word.
FEW_WORDS = 48  # up to here, reading the words is quicker than testing each letter
FIRST_RESTART = 40  # dead ends
STACK_DEPTH = 24  # in copies of every record
NOISE, HINT = 15, 24  # added to a word's score: at most, by chance; and for being the hint

PAIRS, NIBBLES, BYTES = 0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F
ONE = 1


def count_bits(bits: int) -> int:
    bits -= (bits >> 1) & PAIRS
    bits = (bits & NIBBLES) + ((bits >> 2) & NIBBLES)
    bits = (bits + (bits >> 4)) & BYTES
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 127


def lowest_bit(bits: int) -> int:
    return count_bits(bits ^ (bits - 1)) - 1


def roominess(count: int) -> int:
    """About eight times the binary logarithm."""
    count, octaves = count * 8, 0
    while count >= 16:
        count, octaves = count >> 1, octaves + 1
    return 8 * octaves + count - 8


def zeros(kind: str, count: int) -> "array[int]":
    return array(kind, [0]) * max(count, 1)


class Filler:
    """`spelling` has 16 letter codes for each word. Two words that share a key never meet in one grid."""

    def __init__(
        self, spelling: "array[int]", first_block: "array[int]", key_starts: "array[int]", keys: "array[int]"
    ) -> None:
        self.spelling, self.first_block, self.key_starts, self.keys = spelling, first_block, key_starts, keys
        self.blocks, self.alphabet = first_block[16], max(spelling, default=0) + 1
        self.taken = zeros("i", max(keys, default=0) + 1)
        self.having = zeros("Q", self.blocks * 16 * self.alphabet)  # by block, square and letter
        self.offered = zeros("Q", 3 * self.blocks)  # by tier
        self.letters, self.room = zeros("i", 64), zeros("i", 16 * 64)
        self.stack = zeros("Q", 0)
        self.steps = 0
        self._index()

    def _index(self) -> None:
        for word in range(64 * self.blocks):
            for square in range(16):
                letter = self.spelling[word * 16 + square]
                self.having[((word >> 6) * 16 + square) * self.alphabet + letter] |= ONE << (word & 63)

    def offer(self, worth: "array[int]", tiers: "array[int]") -> None:
        """A word of tier 0 is barred. An open slot, marked -N, takes the words of tier N and above, up to 3."""
        self.worth, self.tier = worth, tiers
        for block in range(3 * self.blocks):
            self.offered[block] = 0
        for word in range(64 * self.blocks):
            for tier in range(self.tier[word]):
                self.offered[tier * self.blocks + (word >> 6)] |= ONE << (word & 63)

    def lay_out(self, lengths: "array[int]", crossings: "array[int]") -> None:
        """`crossings` leads from slot * 16 + square to the same in the crossing slot, or is -1."""
        self.length, self.crossing, self.slots = lengths, crossings, len(lengths)
        slots, self.widest = self.slots, 0
        for slot in range(slots):
            size = self.length[slot]
            self.widest += size + 2 * (self.first_block[size + 1] - self.first_block[size])
        if len(self.stack) < STACK_DEPTH * self.widest:
            self.stack = zeros("Q", STACK_DEPTH * self.widest)
        self.start, self.end, self.count = zeros("i", slots), zeros("i", slots), zeros("i", slots)
        self.word, self.queue, self.queued = zeros("i", slots), zeros("i", slots), zeros("i", slots)
        self.blame, self.trail = zeros("i", slots * 16), zeros("i", 4 * slots * (slots + 1))

    def fill(self, words: "array[int]", hints: "array[int]", budget: int, seed: int, greed: int) -> bool:
        """Complete `words` in place, leaning toward the `hints`. `greed`, in sixteenths, is how much worth counts."""
        self.given, self.hint, self.greed = words, hints, greed
        self.random, self.last_step = seed | 1, self.steps + budget
        for square in range(self.slots * 16):
            self.blame[square] = 1
        allowed = FIRST_RESTART
        while True:
            self.patience = allowed
            done = self._begin() and self._search()
            for slot in range(self.slots):
                if self.word[slot] >= 0:
                    self._take(self.word[slot], -1)
                if done:
                    self.given[slot] = self.word[slot]
            if done or self.patience > 0 or self.steps > self.last_step:
                return done
            allowed += allowed >> 2

    def _begin(self) -> bool:
        self.top = self.floor = self.trailed = self.waiting = 0
        for slot in range(self.slots):
            size, word, top = self.length[slot], self.given[slot], self.top
            self.start[slot], self.word[slot], self.count[slot], self.queued[slot] = top, word, 0, 0
            for square in range(size):
                if word >= 0:
                    self.stack[top + square] = ONE << self.spelling[word * 16 + square]
                else:
                    self.stack[top + square] = (ONE << self.alphabet) - 1
            top += size
            if word >= 0:
                self._take(word, 1)
            else:
                for block in range(self.first_block[size], self.first_block[size + 1]):
                    bits = self.offered[(-1 - word) * self.blocks + block]
                    if bits:
                        self.stack[top], self.stack[top + 1] = block, bits
                        top += 2
                self.count[slot] = top - self.top
                self._enqueue(slot)
            self.end[slot] = self.top = top
        self.steps += self.top
        return self._propagate()

    def _search(self) -> bool:
        while True:
            slot = self._hardest_slot()
            if slot < 0:
                return True
            if self.top > (STACK_DEPTH - 1) * self.widest or self.steps > self.last_step:
                self.patience = 0
                self.steps += self.widest
                return False
            word = self._best_word(slot)
            if word < 0:
                return False
            top, floor, trailed = self.top, self.floor, self.trailed
            self.floor, self.word[slot], self.hint[slot] = top, word, word
            self._take(word, 1)
            if self._narrow(slot, word, True) and self._search():
                return True
            self._take(word, -1)
            self.top, self.floor, self.word[slot] = top, floor, -1
            self._undo(trailed)
            self.patience -= 1
            if self.patience <= 0 or not self._narrow(slot, word, False):
                return False

    def _take(self, word: int, change: int) -> None:
        for index in range(self.key_starts[word], self.key_starts[word + 1]):
            self.taken[self.keys[index]] += change

    def _clashes(self, word: int) -> bool:
        index = self.key_starts[word]
        while index < self.key_starts[word + 1] and not self.taken[self.keys[index]]:
            index += 1
        return index < self.key_starts[word + 1]

    def _hardest_slot(self) -> int:
        best, best_count, best_blame = -1, 1, 0
        for slot in range(self.slots):
            if self.word[slot] < 0:
                if self.count[slot] == 1:
                    return slot
                blame = 1
                for square in range(slot * 16, slot * 16 + self.length[slot]):
                    if self.crossing[square] >= 0 and self.word[self.crossing[square] // 16] < 0:
                        blame += self.blame[square]
                self.steps += self.length[slot]
                if self.count[slot] * best_blame < best_count * blame:
                    best, best_count, best_blame = slot, self.count[slot], blame
        return best

    def _best_word(self, slot: int) -> int:
        size, best, best_score = self.length[slot], -1, 0
        for square in range(size if self.count[slot] > 1 else 0):
            self._measure_room(slot, square)
        for pair in range(self.start[slot] + size, self.end[slot], 2):
            bits = self.stack[pair + 1]
            while bits:
                word = 64 * self.stack[pair] + lowest_bit(bits)
                bits &= bits - 1
                self.random = (self.random * 48271) % 2147483647
                score = self.worth[word] * self.greed // 16 + (self.random & NOISE)
                score += HINT if word == self.hint[slot] else 0
                for square in range(size):
                    score += self.room[square * 64 + self.spelling[word * 16 + square]]
                if (best < 0 or score > best_score) and not self._clashes(word):
                    best, best_score = word, score
        self.steps += self.count[slot] * (size + 4)
        return best

    def _measure_room(self, slot: int, square: int) -> None:
        """How many candidates each letter here would leave to the crossing slot."""
        crossing, letters = self.crossing[slot * 16 + square], self.stack[self.start[slot] + square]
        while letters:
            letter, count = lowest_bit(letters), 1
            letters &= letters - 1
            if crossing >= 0:
                other, offset = crossing // 16, crossing % 16 * self.alphabet + letter
                for pair in range(self.start[other] + self.length[other], self.end[other], 2):
                    count += count_bits(self.stack[pair + 1] & self._having(pair, offset))
                self.steps += self.end[other] - self.start[other]
            self.room[square * 64 + letter] = roominess(count)

    def _having(self, pair: int, offset: int) -> int:
        return self.having[self.stack[pair] * 16 * self.alphabet + offset]

    def _narrow(self, slot: int, word: int, only: bool) -> bool:
        """Leave the slot with only this word, or with all but it."""
        self._own(slot)
        end = self.start[slot] + self.length[slot]
        for pair in range(end, self.end[slot], 2):
            block = self.stack[pair]
            bits = ONE << (word & 63) if block == word >> 6 else 0
            bits = bits if only else self.stack[pair + 1] ^ bits
            if bits:
                self.stack[end], self.stack[end + 1] = block, bits
                end += 2
        self.end[slot] = end
        self._enqueue(slot)
        return self._propagate()

    def _own(self, slot: int) -> None:
        """Before a record changes, copy it unless it was made since the last choice."""
        start, end, at = self.start[slot], self.end[slot], self.trailed
        if start < self.floor:
            self.trail[at], self.trail[at + 1], self.trail[at + 2] = slot, start, end
            self.trail[at + 3], self.trailed = self.count[slot], at + 4
            for index in range(end - start):
                self.stack[self.top + index] = self.stack[start + index]
            self.start[slot] = self.top
            self.end[slot] = self.top = self.top + end - start

    def _undo(self, trailed: int) -> None:
        for at in range(self.trailed - 4, trailed - 4, -4):
            slot = self.trail[at]
            self.start[slot], self.end[slot] = self.trail[at + 1], self.trail[at + 2]
            self.count[slot] = self.trail[at + 3]
        self.trailed = trailed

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
            crossing = self.crossing[slot * 16 + square]
            if crossing >= 0:
                letters = self.stack[start + square] & self.stack[self.start[crossing // 16] + crossing % 16]
                if letters != self.stack[start + square] and not self._keep(slot, square, letters):
                    self.blame[slot * 16 + square] += 1
                    self.blame[crossing] += 1
                    return False
        count = 0
        for pair in range(start + size, self.end[slot], 2):
            count += count_bits(self.stack[pair + 1])
        self.count[slot] = count
        if count <= FEW_WORDS:
            self._read_letters(slot)
        else:
            self._test_letters(slot)
        for square in range(size):
            crossing = self.crossing[slot * 16 + square]
            if crossing >= 0:
                letters = self.stack[self.start[crossing // 16] + crossing % 16]
                if letters & self.stack[start + square] != letters:
                    self._enqueue(crossing // 16)
        self.steps += 40 + self.end[slot] - start
        return count > 0

    def _keep(self, slot: int, square: int, letters: int) -> bool:
        """Keep the words with one of these letters in this square, by way of the shorter list: kept or lost."""
        start, listed = self.start[slot], 0
        lost, self.stack[start + square] = self.stack[start + square] ^ letters, letters
        keeping = count_bits(letters) <= count_bits(lost)
        letters = letters if keeping else lost
        while letters:
            self.letters[listed] = square * self.alphabet + lowest_bit(letters)
            letters, listed = letters & (letters - 1), listed + 1
        first = end = start + self.length[slot]
        for pair in range(first, self.end[slot], 2):
            bits = 0
            for index in range(listed):
                bits |= self._having(pair, self.letters[index])
            bits &= self.stack[pair + 1]
            bits = bits if keeping else bits ^ self.stack[pair + 1]
            self.stack[end], self.stack[end + 1] = self.stack[pair], bits
            end += 2 if bits else 0
        self.steps += (self.end[slot] - first) * (listed + 2) // 2
        self.end[slot] = end
        return end > first

    def _read_letters(self, slot: int) -> None:
        start, size = self.start[slot], self.length[slot]
        for square in range(size):
            self.stack[start + square] = 0
        for pair in range(start + size, self.end[slot], 2):
            bits = self.stack[pair + 1]
            while bits:
                word = 64 * self.stack[pair] + lowest_bit(bits)
                bits &= bits - 1
                for square in range(size):
                    self.stack[start + square] |= ONE << self.spelling[word * 16 + square]
        self.steps += self.count[slot] * (size + 4)

    def _test_letters(self, slot: int) -> None:
        start, size, end = self.start[slot], self.length[slot], self.end[slot]
        for square in range(size):
            letters = self.stack[start + square]
            while letters:
                letter, pair = lowest_bit(letters), start + size
                letters &= letters - 1
                while pair < end and not self.stack[pair + 1] & self._having(pair, square * self.alphabet + letter):
                    pair += 2
                if pair == end:
                    self.stack[start + square] ^= ONE << letter
                self.steps += 8 + (pair - start - size) // 2
