"""Rude words: a short list to warn about, and a broad one that chance letters must not spell."""

import re
import unicodedata
from functools import cache

from msgspec.structs import replace

from model.language.conventions import DEFAULT, files_of, shipped_codes
from model.words.answers import PLAIN, Spelling, answer_of

SHORTEST_AVOIDED = 3  # letters; a grid cannot be kept free of shorter ones

_WORD = re.compile(r"[^\W\d_]+")


def rude_words_in(text: str, spelling: Spelling = PLAIN) -> list[str]:
    """Whole words as written, each once. Words with an everyday meaning too, such as ass and cock, are let pass."""
    folded = replace(spelling, keep_accents=False) if spelling.keep_accents else spelling
    offensive = offensive_answers(folded)
    if text.isascii() and offensive.isdisjoint(_WORD.findall(text.upper())):  # the usual case, and much quicker
        return []
    words = _WORD.findall(unicodedata.normalize("NFC", text))
    return list(dict.fromkeys(word for word in words if answer_of(word, folded) in offensive))


def is_made_rude(word: str, spelling: Spelling) -> bool:
    """True if losing its accents turns it into a rude word of any language, as año becomes ANO in an English grid."""
    if word.isascii() or not (answer := answer_of(word, spelling)).isascii():
        return False
    return any(answer in offensive_answers(Spelling(code)) for code in shipped_codes())


@cache
def avoided_words(spelling: Spelling = PLAIN) -> frozenset[str]:
    """As a grid might spell them, with or without accents. Every language's readers know the English ones too.

    Avoiding an innocent word costs nothing, so the list is broad.
    """
    english, own = (_listed(code, "avoided") | _listed(code, "offensive") for code in (DEFAULT, spelling.language))
    if own == english:
        return english
    spellings = {PLAIN, spelling, replace(spelling, keep_accents=False)}
    answers = english | {answer_of(word, each) for word in own for each in spellings}
    return frozenset(answer for answer in answers if len(answer) >= SHORTEST_AVOIDED)


@cache
def offensive_answers(spelling: Spelling) -> frozenset[str]:
    """As listed, and as the grid spells them. A language with no list of its own takes the English one."""
    words = _listed(spelling.language, "offensive") or _listed(DEFAULT, "offensive")
    return words | {answer_of(word, spelling) for word in words}


@cache
def _listed(code: str, name: str) -> frozenset[str]:
    return frozenset(word for file in files_of(code, f"{name}.txt") for word in file.read_text("utf-8").split())
