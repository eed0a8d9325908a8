"""Which words have which letter where, as bitsets.

Words are numbered in blocks of 64, each of one length. For each length, square and letter, `having` has a row with a
bitset for each block of that length: the block's words that have the letter there.

This module is compiled, and knows words and letters only as numbers. Use it through `lexicon.py`.
"""

from array import array

from generator import bits

STRIDE = 32  # of each table by square: one more than the longest word


def zeros(kind: str, count: int) -> "array[int]":
    return array(kind, [0]) * max(count, 1)


class WordIndex:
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
        self.key_count = max(keys, default=0) + 1
        self._index()

    def _index(self) -> None:
        """`rows` is by length, square and letter. Add a block's number to get the place of its bitset in `having`."""
        self.rows, total = zeros("i", STRIDE * STRIDE * 64), 0
        for size in range(STRIDE):
            for square in range(size):
                for letter in range(self.alphabet):
                    self.rows[(size * STRIDE + square) * 64 + letter] = total - self.first_block[size]
                    total += self.first_block[size + 1] - self.first_block[size]
        self.having = zeros("Q", total)
        for size in range(STRIDE):
            for word in range(64 * self.first_block[size], 64 * self.first_block[size + 1]):
                for square in range(size):
                    row = self.rows[(size * STRIDE + square) * 64 + self.spelling[word * STRIDE + square]]
                    self.having[row + (word >> 6)] |= bits.bit(word & 63)
