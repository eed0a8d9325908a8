"""Words numbered and indexed for the filler, and what each of them is worth to one puzzle."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from copy import copy
from itertools import accumulate, chain, count, groupby
from typing import Self

from generator.autofill.filler import Filler
from generator.autofill.word_index import WordIndex

STRIDE = 32  # as in the index, whose constants cannot be read once it is compiled
LONGEST_ANSWER = STRIDE - 1
MOST_LETTERS = 62  # a set of letters is one machine word, with a place for "any other letter" and one for padding
BLOCK = 64  # words

# A word's tier. An open slot takes the words of one tier and above.
BARRED, ANY, WANTED, MUST = range(4)


class Lexicon:
    """Slow to build and quick to use, so keep one for a whole batch. Use it from one thread at a time.

    Two answers for which `families` gives a common name are never in one grid, and two `obscure` ones never cross.
    Answers that are too long, or have a letter outside the commonest MOST_LETTERS, are left out of `ids`.
    """

    def __init__(
        self,
        answers: Collection[str],
        families: Callable[[str], Iterable[str]] | None = None,
        obscure: Container[str] = (),
    ) -> None:
        alphabet = set("".join(answers))
        if len(alphabet) > MOST_LETTERS:
            alphabet = {letter for letter, _ in Counter("".join(answers)).most_common(MOST_LETTERS)}
            answers = [answer for answer in answers if alphabet.issuperset(answer)]
        self._codes = {letter: code for code, letter in enumerate(sorted(alphabet), 1)}  # padding is 0
        self.answers, first_block = _in_blocks(answers)  # by number; those that only pad a block are empty
        key_starts, keys = _numbered_families(self.answers, families)
        self.ids = {answer: word for word, answer in enumerate(self.answers) if answer}
        self.supply = Counter(map(len, self.ids))  # how many answers have each length
        self.index = WordIndex(
            self._spelling(),
            len(alphabet) + 2,
            first_block,
            key_starts,
            keys,
            array("B", [*map(obscure.__contains__, self.answers), 0]),
        )
        self.filler = Filler(self.index)

    def _spelling(self) -> "array[int]":
        codes, spelling = str.maketrans(self._codes), array("B")
        for length, answers in groupby(self.answers, len):
            padding = "\0" * (STRIDE - length)
            spelling.frombytes((padding.join(answers) + padding).translate(codes).encode("ascii"))
        return spelling or array("B", [0])

    def code_of(self, letter: str) -> int:
        """A letter that no answer has gets a code that matches nothing."""
        return self._codes.get(letter, len(self._codes) + 1)

    def letters_in(self, codes: int) -> str:
        """From a set of codes as the filler keeps it, with a bit for each."""
        return "".join([letter for letter, code in self._codes.items() if codes >> code & 1])

    def count_matching(self, length: int, letters: Iterable[tuple[int, str]]) -> int:
        """How many answers of this length have these letters, each after its index in the answer."""
        places = array("i", [64 * index + self.code_of(letter) for index, letter in letters])
        return self.filler.count_matching(length, places) if places else self.supply[length]


class Offer:
    """Which of a lexicon's answers a fill may use, and how much it prizes each. At first all are barred.

    About 10 points of worth tip a choice between two words, and 100 are worth refilling a corner for.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.worth = array("i", [0]) * (len(lexicon.answers) + 1)  # these two are by a word's number
        self.tiers = array("i", self.worth)
        self.wanted: set[int] = set()  # the words of tier WANTED or MUST, which `Fill.improve` works in

    def allow(self, answer: str, worth: int = 0, tier: int = ANY) -> None:
        """Like the other methods, this passes over an answer that the lexicon lacks."""
        if (word := self.lexicon.ids.get(answer)) is not None:
            self.worth[word], self.tiers[word] = worth, tier
            if tier >= WANTED:
                self.wanted.add(word)
            else:
                self.wanted.discard(word)

    def bar(self, answer: str) -> None:
        self.allow(answer, 0, BARRED)

    def add_worth(self, answer: str, points: int) -> None:
        if (word := self.lexicon.ids.get(answer)) is not None:
            self.worth[word] += points

    def tier_of(self, answer: str) -> int:
        return self.tiers[self.lexicon.ids[answer]] if answer in self.lexicon.ids else BARRED

    def count_wanted(self) -> Counter[tuple[int, int]]:
        """By length and tier. There may be thousands, so no loop of Python's goes through them."""
        lengths = map(len, map(self.lexicon.answers.__getitem__, self.wanted))
        return Counter(zip(lengths, map(self.tiers.__getitem__, self.wanted), strict=True))

    def copy(self) -> Self:
        other = copy(self)
        other.worth, other.tiers, other.wanted = array("i", self.worth), array("i", self.tiers), set(self.wanted)
        return other


def _numbered_families(
    answers: Sequence[str], families: Callable[[str], Iterable[str]] | None
) -> tuple["array[int]", "array[int]"]:
    """Where each answer's families start in the second array, which has a number for each of them."""
    starts, keys, numbers = array("i", [0]), array("i"), defaultdict[str, int](count().__next__)
    for answer in answers:
        if families and answer:
            keys.extend(map(numbers.__getitem__, families(answer)))
        starts.append(len(keys))
    return starts, keys or array("i", [0])


def _in_blocks(answers: Iterable[str]) -> tuple[list[str], "array[int]"]:
    """By length, each padded with empty answers to whole blocks; and the first block of each length."""
    groups: list[list[str]] = [[] for _ in range(STRIDE)]
    for answer in sorted(answers):
        if 0 < len(answer) <= LONGEST_ANSWER:
            groups[len(answer)].append(answer)
    for group in groups:
        group += [""] * (-len(group) % BLOCK)
    return list(chain.from_iterable(groups)), array("i", [0, *accumulate(len(group) // BLOCK for group in groups)])
