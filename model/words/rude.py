"""Rude words: a short list to warn about, and a broad one that chance letters must not spell."""

import re
from functools import cache

from model.words.answers import answer_of
from resources import FOLDER

_WORD = re.compile(r"[^\W\d_]+")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset((FOLDER / "rude" / f"{name}.txt").read_text(encoding="utf-8").split())


def rude_words_in(text: str) -> list[str]:
    """Whole words as written, each once. Words with an everyday meaning too, such as ass and cock, are let pass."""
    offensive = _listed("offensive")
    if text.isascii() and offensive.isdisjoint(_WORD.findall(text.upper())):  # the usual case, and much quicker
        return []
    return list(dict.fromkeys(word for word in _WORD.findall(text) if answer_of(word) in offensive))


def avoided_words() -> frozenset[str]:
    """In capitals, of three letters or more. Avoiding an innocent word costs nothing, so the list is broad."""
    return _listed("avoided") | _listed("offensive")
