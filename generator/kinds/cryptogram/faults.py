"""The rules of a cryptogram, checked from what the solver sees. Nothing here is shared with the maker.

The words of one length are numbered, and a set of them is an integer with a bit for each.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations

from generator.kinds.cryptogram.body import WORD, Cryptogram
from model.words.dictionary import common_words
from model.words.rude import avoided_words


class _WordSet:
    """Words of one length. Bit 0 is kept for the sentence's own word, where that is not among them."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = ["", *words]
        self.at: defaultdict[tuple[int, str], int] = defaultdict(int)  # those with this letter in this place
        self.having: defaultdict[str, int] = defaultdict(int)
        for place, column in enumerate(map("".join, zip(*words, strict=True))):
            for letter in set(column):
                digits = column.translate(dict.fromkeys(map(ord, set(column)), "0") | {ord(letter): "1"})
                self.at[place, letter] = int(digits[::-1], 2) << 1
                self.having[letter] |= self.at[place, letter]

    def shaped_like(self, coded: str) -> int:
        """Those that repeat their letters in the same places."""
        fitting = (1 << len(self.words)) - 2
        for first, second in combinations(range(len(coded)), 2):
            same = sum(self.at[first, letter] & self.at[second, letter] for letter in list(self.having))
            fitting &= same if coded[first] == coded[second] else ~same
        return fitting


class _Search:
    def __init__(self, plain: Mapping[str, str], language: str) -> None:
        """`plain` has the sentence's own word for each coded one. It counts as a word even if it is a rare one."""
        self.plain = plain
        self.sets = {coded: _word_set(language, len(coded) * coded.isalpha()) for coded in plain}
        self.start = {
            coded: self.sets[coded].shaped_like(coded) | (word not in common_words(language))
            for coded, word in plain.items()
        }

    def solutions(
        self, left: Mapping[str, int], new: Mapping[str, str], known: dict[str, str]
    ) -> Iterator[dict[str, str]]:
        """Each way to finish, once the code letters in `new` are settled too."""
        left, known = {coded: self._agreeing(coded, words, new) for coded, words in left.items()}, known | dict(new)
        if not left:
            yield known
            return
        coded = min(left, key=lambda each: left[each].bit_count())
        untried = left.pop(coded)
        while untried:
            index = untried.bit_length() - 1
            untried ^= 1 << index
            pairs = zip(coded, self.sets[coded].words[index] or self.plain[coded], strict=True)
            yield from self.solutions(left, {c: letter for c, letter in pairs if c.isalpha() and c not in known}, known)

    def _agreeing(self, coded: str, words: int, new: Mapping[str, str]) -> int:
        word_set, own = self.sets[coded], self.plain[coded]
        for code, letter in new.items():
            place = coded.find(code)
            own_fits = own.find(letter) == place
            words &= (word_set.at[place, letter] if place >= 0 else ~(word_set.having[letter] | 1)) | own_fits
        return words


def faults(cryptogram: Cryptogram) -> Iterator[str]:
    codes = cryptogram.codes
    yield from (f"{letter} stands for itself." for letter, code in codes.items() if letter == code)
    table = str.maketrans(codes)
    coded = cryptogram.text.translate(table)
    if any(word in coded for word in avoided_words()):
        yield "The coded text may offend."
    search = _Search({word.translate(table): word for word in WORD.findall(cryptogram.text)}, cryptogram.language)
    for solution in search.solutions(search.start, {codes[letter]: letter for letter in cryptogram.given}, {}):
        if (reading := coded.translate(str.maketrans(solution))) != cryptogram.text:
            yield f"It could also be read as “{reading}”."
            return


@cache
def _word_set(language: str, length: int) -> _WordSet:
    return _WordSet(sorted(word for word in common_words(language) if len(word) == length))
