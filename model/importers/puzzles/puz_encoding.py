"""Decodes an old .puz's text. The format says Latin-1, but each program wrote its own system's.

A file has only a few accents and quotes, which is too little for chardet: it takes some Windows files for a Mac's.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial

LATIN_1, WINDOWS, MAC = "latin-1", "cp1252", "mac-roman"

_CAPITAL = "[À-ÖØ-ÞŠŽŒŸ]"  # beyond ASCII
_SIGN = r"[^\w\s!-~’´–—·\xad]"  # beyond ASCII, and with no place inside a word
_MARKS_OF_A_MISREADING = (
    "\N{REPLACEMENT CHARACTER}",  # a byte that the encoding does not have
    rf"[a-z.,!?_]{_CAPITAL}",  # cafŽ, itÕs, Help!Ó
    rf"{_CAPITAL}(?:[A-Z][a-z]|_)",  # ÒPet, Ò___
    rf"\d{_CAPITAL}\d",  # 1914Ð18
    rf"[A-Za-z]{_SIGN}[a-z]",  # m‡s
)


def decoder_for(texts: Iterable[str]) -> Callable[[str], str]:
    """For one file's texts, which have been read as Latin-1. Windows is by far the commoner, so it wins a tie."""
    data = [text.encode(LATIN_1) for text in texts]
    unclear = b"\n".join(each for each in data if not _is_utf_8(each))
    return partial(_decoded, min((WINDOWS, MAC), key=partial(_oddities, unclear)))


def grid_letter(square: str) -> str:
    return _decoded(WINDOWS, square)


def _decoded(encoding: str, text: str) -> str:
    data = text.encode(LATIN_1)
    return data.decode() if _is_utf_8(data) else data.decode(encoding, "ignore")


def _is_utf_8(data: bytes) -> bool:
    """Newer programs put it in a file of the old version. Other text is hardly ever valid as that."""
    return data.decode(errors="ignore").encode() == data


def _oddities(data: bytes, encoding: str) -> int:
    text = data.decode(encoding, "replace")
    return sum(len(re.findall(mark, text)) for mark in _MARKS_OF_A_MISREADING)
