"""What a filler needs to know of the bank: which words a book may use, and which must not cross."""

from collections.abc import Iterator

from model.words import bank
from model.words.bank import FRAGMENTS, BankWord


def bank_words(language: str, longest: int) -> Iterator[tuple[str, BankWord]]:
    """The answers of up to this length that a book in this kind of English may use, each with its word."""
    region = bank.region_of(language)
    lengths = map(bank.words_of_length, range(longest + 1))
    return ((answer, word) for words in lengths for answer, word in words.in_order() if word.suits(region))


def is_obscure(word: BankWord) -> bool:
    """A solver who does not know it cannot guess a letter of it, so it must not cross another such answer."""
    return word.familiarity == 2 or (word.familiarity == 3 and (word.is_name or word.form in FRAGMENTS))
