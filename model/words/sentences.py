"""Rows of the list that are whole sentences, for the kinds of puzzle that take those in place of words."""

import re

LONGEST_SENTENCE = 240  # characters; more would not fit a small page in large print
LONGEST_WORD = 20  # characters; a line never breaks inside a word
# The fewest words and letters. Without a closing mark it takes more, or a title would pass for a sentence.
FEWEST_WITH_MARK, FEWEST_WITHOUT = (3, 12), (5, 20)

_CLOSING_MARK = re.compile(r"[.!?…][\"'”’»)\s]*$")


def is_sentence(text: str) -> bool:
    words, letters = FEWEST_WITH_MARK if _CLOSING_MARK.search(text) else FEWEST_WITHOUT
    return len(text.split()) >= words and sum(map(str.isalpha, text)) >= letters


def why_too_long(sentence: str) -> str:
    """A clause, or "" if it fits a page."""
    words = sentence.split()
    if (length := len(" ".join(words))) > LONGEST_SENTENCE:
        return f"has {length:,} characters; a sentence can have {LONGEST_SENTENCE}"
    if len(longest := max(words, key=len)) > LONGEST_WORD:
        return f"has “{longest}”, which is longer than a line of {LONGEST_WORD} characters"
    return ""
