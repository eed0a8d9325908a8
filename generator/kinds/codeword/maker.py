"""Fills a lattice with familiar words, numbers its letters, and gives those that leave one reading at the level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from generator.autofill.fill import Fill
from generator.kinds.autofilled.newspaper import first_fill
from generator.kinds.autofilled.offers import offer_for, placements_of
from generator.kinds.autofilled.orders import Order, first_order, make_in_waves
from generator.kinds.autofilled.refill import Refiller
from generator.kinds.codeword.body import Codeword
from generator.kinds.codeword.pangram import RAREST_FIRST, hold_rarest_letters, make_pangram
from generator.kinds.codeword.reader import Dictionary, Reader, level_of
from generator.kinds.symmetric.reasons import REASONS as SYMMETRIC_REASONS
from generator.kinds.symmetric.vocabulary import WordSource, vocabulary_of
from generator.planning.batch import Batch, Word
from generator.planning.reasons import Reason
from model.entry import Difficulty
from model.errors import Refusal
from model.language.conventions import is_english
from model.puzzle import Puzzle
from model.text.phrasing import counted, listed
from model.words.answers import is_phrase
from model.words.bank import BankWord
from model.words.dictionary import ordinary_words
from model.workers import Workers

STANDARD_SIZE = 13
SIZES = range(11, 22)  # a smaller lattice has too few words to hold the alphabet
PATTERNS = 150  # drawn before the search gives up
PATTERNS_FOR_MUSTS = 12  # and before it makes do without a must-use word
IMPROVING_STEPS = 8_000  # for each square and each tenth of effort
FEWEST_WITHOUT_BANK = 20  # words for each square of a side; from fewer, hardly any lattice can be filled
FAMILIARITY = {4: 6, 5: 10}  # a word's worth; less familiar ones are not used
INFLECTED, RARE_LETTER = -14, 5
RARE_LETTERS = frozenset(RAREST_FIRST[:9])
GIVEN: dict[Difficulty, tuple[int, ...]] = {"easy": (4,), "medium": (3, 4, 2), "hard": (2, 3)}  # the usual one first
# Which letters to draw them from, by rank: a common letter gives more away.
LIKELY: dict[Difficulty, slice] = {"easy": slice(9), "medium": slice(16), "hard": slice(5, 20)}
DRAWS = 12  # of given letters, for each number of them
MOST_MISTAKES = 30  # a grid with more wrong readings is not worth saving

REASONS = {
    **SYMMETRIC_REASONS,
    "unfamiliar": Reason(
        "A codeword has no clues, so it takes only single words from an ordinary dictionary.",
        "Use the word in a crossword or a fill-in.",
    ),
}


def make(batch: Batch, workers: Workers) -> Iterator[Puzzle[Codeword]]:
    size = STANDARD_SIZE if batch.grid_size == "auto" else batch.grid_size
    if size not in SIZES:
        raise Refusal(f"A codeword has from {SIZES[0]} to {SIZES[-1]} squares a side, not {size}; choose one of those.")
    unsuitable = {word.answer: "unfamiliar" for word in batch.words if not _is_familiar(word, batch.language)}
    words = [word for word in batch.words if word.answer not in unsuitable]
    order = first_order(batch, words, size, size)
    if order.words.with_bank:
        refusal = Refusal(
            f"No codeword of {size}×{size} was found; allow some banned words again, or try another size."
        )
    else:
        refusal = _too_few(batch, words, size)
        if len(words) < FEWEST_WITHOUT_BANK * size or _lacking_letters(words, batch.language):
            raise refusal
    return make_in_waves(batch, order, _search, workers, refusal, unsuitable)


def _is_familiar(word: Word, language: str) -> bool:
    dictionary = ordinary_words(language)
    return not is_phrase(word.entries[0].word) and (not dictionary or word.answer in dictionary)


def _lacking_letters(words: Sequence[Word], language: str) -> list[str]:
    return sorted(set(RAREST_FIRST).difference(*(word.answer for word in words))) if is_english(language) else []


def _too_few(batch: Batch, words: Sequence[Word], size: int) -> Refusal:
    lack = "that takes a thousand or more, of all lengths"
    if letters := _lacking_letters(words, batch.language):
        lack = f"a codeword has all 26 letters, and no word has {listed(letters, joiner='or')}"
    remedy = "turn the clue bank on, or" if batch.settings.is_english else "the clue bank fills only English books, so"
    usable = counted(len(words), "single dictionary word" if is_english(batch.language) else "single word")
    return Refusal(f"A list with {usable} cannot fill a codeword of {size}×{size}: {lack}; {remedy} add words.")


def _worth(answer: str, word: BankWord, language: str) -> int | None:
    is_plain = word.word.isalpha() and word.word.islower() and word.form in ("", "inflected")
    if word.familiarity not in FAMILIARITY or not is_plain or answer not in ordinary_words(language):
        return None
    return (
        FAMILIARITY[word.familiarity]
        + INFLECTED * bool(word.form)
        + RARE_LETTER * len(RARE_LETTERS.intersection(answer))
    )


def _search(order: Order) -> Puzzle[Codeword] | None:
    rng, offer = Random(order.seed), offer_for(order, _worth)
    found: list[tuple[int, int, Puzzle[Codeword]]] = []
    for attempt in range(PATTERNS):
        fill = first_fill(order, offer, rng, attempt)
        if fill and (not is_english(order.words.language) or hold_rarest_letters(fill, rng)):
            fill.improve(IMPROVING_STEPS * order.effort * order.width**2 // (1 if offer.wanted else 4))
            if puzzle := _finished(order, fill, rng):
                found.append((len(set(order.musts).difference(fill.answers)), attempt, puzzle))
        if found and (not found[-1][0] or attempt >= PATTERNS_FOR_MUSTS):
            break
    return min(found)[-1] if found else None


def _finished(order: Order, fill: Fill, rng: Random) -> Puzzle[Codeword] | None:
    language = order.words.language
    if is_english(language) and not make_pangram(fill, rng):
        return None
    letters = [letter for letter, _ in Counter("".join(fill.answers)).most_common()]
    if not (given := _given(Reader(fill.answers, _dictionary(order.words)), letters, order.level, rng)):
        return None
    key = "".join(rng.sample(letters, len(letters)))
    body = Codeword(order.width, order.height, placements_of(fill, order), key, given, language)
    return Puzzle("codeword", body, level=order.level)


def _given(reader: Reader, letters: Sequence[str], level: Difficulty, rng: Random) -> str:
    """Letters that rule out every wrong reading and leave a puzzle of this level; empty if none are found.

    `letters` are the grid's, the commonest first.
    """
    mistakes = sorted(map(sorted, islice(reader.mistakes(), MOST_MISTAKES + 1)))
    for count in GIVEN[level] if len(mistakes) <= MOST_MISTAKES else ():
        for _ in range(DRAWS):
            given: set[str] = set()
            for wrong in mistakes:
                if given.isdisjoint(wrong):
                    given.add(rng.choice(wrong))
            while len(given) < min(count, len(letters[LIKELY[level]])):
                given.add(rng.choice(letters[LIKELY[level]]))
            if len(given) == count and level_of(reader.hardest_step(chosen := "".join(sorted(given)))) == level:
                return chosen
    return ""


def _dictionary(words: WordSource) -> Dictionary:
    """In a language that has no dictionary here, the list stands in for one."""
    return _indexed(ordinary_words(words.language) or frozenset(vocabulary_of(words).own_clues))


_indexed = lru_cache(maxsize=1)(Dictionary)
REFILLER = Refiller(lambda level: _worth, _finished)
