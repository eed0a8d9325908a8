"""Fills a pattern of slots with words: arc consistency over bitsets, with restarts and a budget of steps.

Words are numbered in blocks of 64, each of one length. A slot's candidates are a record in one stack: for each of
its squares the set of letters still possible, then (block, bits) for each block that is not yet empty. A choice
copies the records that it changes to the top of the stack, so that taking it back only lowers the top.

The next slot is the one with the fewest candidates for the dead ends that its crossings have caused. Its word is the
one that is worth most and leaves its crossings the most candidates.

A search may be given a least total worth. Each slot then has a ceiling, the worth of its best candidate, and the
`slack` is how far the ceilings together exceed that total. A word that would use up more than the slack is dropped.

This module is compiled, and knows words and letters only as numbers. Use it through `lexicon.py` and `fill.py`.
"""

from array import array

STRIDE = 32  # of each table by square: one more than the longest word
FEW_WORDS = 48  # up to here, reading the words is quicker than testing each letter
FIRST_RESTART = 40  # dead ends
STACK_DEPTH = 24  # in copies of every record
TRAIL_STEP = 5  # numbers that are saved with a record: slot, start, end, count and ceiling
NOISE, HINT = 15, 24  # added to a word's score: at most, by chance; and for being the hint

PAIRS, NIBBLES, BYTES = 0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F
ONE, EVERY = 1, 0xFFFFFFFFFFFFFFFF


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
    """`spelling` has STRIDE letter codes for each word, and `first_block` is by length.

    Two words that share a key never meet in one grid, and two that are `obscure` never cross.
    """

    def __init__(
        self,
        spelling: "array[int]",
        alphabet: int,
        first_block: "array[int]",
        key_starts: "array[int]",
        keys: "array[int]",
        obscure: "array[int]",
    ) -> None:
        self.spelling, self.alphabet, self.first_block = spelling, alphabet, first_block
        self.key_starts, self.keys, self.obscure = key_starts, keys, obscure
        self.blocks = first_block[STRIDE]
        self.taken, self.used = zeros("i", max(keys, default=0) + 1), zeros("i", 64 * self.blocks)
        self.offered = zeros("Q", 3 * self.blocks)  # by tier
        self.best_offered = zeros("i", STRIDE)  # by length
        self.letters, self.room = zeros("i", 64), zeros("i", STRIDE * 64)
        self.stack = zeros("Q", 0)
        self.steps = 0
        self._index()

    def _index(self) -> None:
        """`having` holds, for each block, square and letter, the block's words that have that letter there."""
        self.having_start, total = zeros("i", self.blocks), 0
        for size in range(STRIDE):
            for block in range(self.first_block[size], self.first_block[size + 1]):
                self.having_start[block] = total
                total += size * self.alphabet
        self.having = zeros("Q", total)
        for size in range(STRIDE):
            for word in range(64 * self.first_block[size], 64 * self.first_block[size + 1]):
                for square in range(size):
                    offset = square * self.alphabet + self.spelling[word * STRIDE + square]
                    self.having[self.having_start[word >> 6] + offset] |= ONE << (word & 63)

    def count_matching(self, size: int, places: "array[int]") -> int:
        """How many words of this length have some letters, each given as its square * 64 + its code."""
        self.matched, count = places, 0
        for block in range(self.first_block[size], self.first_block[size + 1]):
            bits = EVERY
            for index in range(len(self.matched)):
                offset = (self.matched[index] >> 6) * self.alphabet + (self.matched[index] & 63)
                bits &= self.having[self.having_start[block] + offset]
            count += count_bits(bits)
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
                    self.offered[tier * self.blocks + (word >> 6)] |= ONE << (word & 63)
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
        self.trail = zeros("i", TRAIL_STEP * slots * (slots + 1))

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
        return self.go_on(budget)

    def go_on(self, budget: int) -> bool:
        """After `fill` has given up: search further, with what it has learnt about the hard crossings."""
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

    def candidates(self, words: "array[int]", slot: int, least: int) -> list[int]:
        """The words for an open slot that leave every other open slot some word."""
        self.given, self.least, self.shunned = words, least, -1
        found = []
        if self._begin():
            for pair in range(self.start[slot] + self.length[slot], self.end[slot], 2):
                bits = self.stack[pair + 1]
                while bits:
                    word = 64 * self.stack[pair] + lowest_bit(bits)
                    bits &= bits - 1
                    if not self._clashes(slot, word):
                        found.append(word)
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
                    self.stack[top + square] = ONE << self.spelling[word * STRIDE + square]
                else:
                    self.stack[top + square] = (ONE << self.alphabet) - 1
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
            bits = self.offered[(tier - 1) * self.blocks + block]
            if block == self.shunned >> 6:
                bits &= ~(ONE << (self.shunned & 63))
            if bits:
                self.stack[end], self.stack[end + 1] = block, bits
                end += 2
        self.end[slot], self.count[slot] = end, end - self.start[slot]
        for square in range(size):
            if self.given_letter[slot * STRIDE + square] >= 0:
                self._keep(slot, square, ONE << self.given_letter[slot * STRIDE + square])
        self.ceiling[slot] = self.best_offered[size]
        self.slack += self.ceiling[slot]
        self._enqueue(slot)

    def _release(self) -> None:
        for slot in range(self.slots):
            if self.word[slot] >= 0:
                self._take(self.word[slot], -1)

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

    def _hardest_slot(self) -> int:
        best, best_count, best_blame = -1, 1, 0
        for slot in range(self.slots):
            if self.word[slot] < 0:
                if self.count[slot] == 1:
                    return slot
                blame = 1
                for square in range(slot * STRIDE, slot * STRIDE + self.length[slot]):
                    if self.crosser[square] >= 0 and self.word[self.crosser[square]] < 0:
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
                    score += self.room[square * 64 + self.spelling[word * STRIDE + square]]
                if (best < 0 or score > best_score) and not self._clashes(slot, word):
                    best, best_score = word, score
        self.steps += self.count[slot] * (size + 4)
        return best

    def _measure_room(self, slot: int, square: int) -> None:
        """How many candidates each letter here would leave to the crossing slot."""
        other, letters = self.crosser[slot * STRIDE + square], self.stack[self.start[slot] + square]
        while letters:
            letter, count = lowest_bit(letters), 1
            letters &= letters - 1
            if other >= 0:
                offset = self.place[slot * STRIDE + square] * self.alphabet + letter
                for pair in range(self.start[other] + self.length[other], self.end[other], 2):
                    count += count_bits(self.stack[pair + 1] & self._having(pair, offset))
                self.steps += self.end[other] - self.start[other]
            self.room[square * 64 + letter] = roominess(count)

    def _having(self, pair: int, offset: int) -> int:
        return self.having[self.having_start[self.stack[pair]] + offset]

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
            count += count_bits(self.stack[pair + 1])
        self.count[slot] = count
        if count <= FEW_WORDS:
            self._read_words(slot)
        else:
            self._test_letters(slot)
        for square in range(size):
            other = self.crosser[slot * STRIDE + square]
            if other >= 0:
                letters = self.stack[self.start[other] + self.place[slot * STRIDE + square]]
                if letters & self.stack[start + square] != letters:
                    self._enqueue(other)
        self.steps += 40 + self.end[slot] - start
        return self.count[slot] > 0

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

    def _read_words(self, slot: int) -> None:
        """Drop the words that are worth too little or cannot join the grid, and list the letters of the rest."""
        start, size = self.start[slot], self.length[slot]
        least = best = self.ceiling[slot] - self.slack
        self.steps += self.count[slot] * (size + 8)
        for square in range(size):
            self.stack[start + square] = 0
        for pair in range(start + size, self.end[slot], 2):
            bits = self.stack[pair + 1]
            while bits:
                word = 64 * self.stack[pair] + lowest_bit(bits)
                bits &= bits - 1
                if self.worth[word] < least or (self.word[slot] < 0 and self._clashes(slot, word)):
                    self.stack[pair + 1] ^= ONE << (word & 63)
                    self.count[slot] -= 1
                    continue
                best = max(best, self.worth[word])
                for square in range(size):
                    self.stack[start + square] |= ONE << self.spelling[word * STRIDE + square]
        self.slack -= self.ceiling[slot] - best
        self.ceiling[slot] = best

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
