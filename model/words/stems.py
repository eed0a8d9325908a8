"""Which words are forms of one another, so that they stay out of one grid and out of each other's clues.

Words and stems are in capitals. A language goes by its code, such as "en-GB".
"""

import threading
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from model.language.conventions import conventions_of, is_english
from resources import FOLDER

ENGLISH = "en-US"
SHORTEST_ROOT = 3  # letters

_stemming = threading.Lock()  # a stemmer keeps its word in itself while it works


@lru_cache(maxsize=1 << 13)  # for the common words of clues; a long list's answers are each stemmed about once
def stems_of(word: str, language: str = ENGLISH) -> tuple[str, ...]:
    """Two words are forms of one another if they have a stem in common. SAW has two: its own, and that of SEE."""
    with _stemming:
        return tuple(dict.fromkeys(_shared_finder(language)(word)))


def new_stem_finder(language: str) -> Callable[[str], tuple[str, ...]]:
    """As `stems_of`, for one thread at a time. It is several times quicker over a long list."""
    stem, bases = new_stemmer(language), irregular_forms(language)
    return lambda word: (stem(word), stem(bases[word])) if word in bases else (stem(word),)


_shared_finder = cache(new_stem_finder)


@cache
def irregular_forms(language: str) -> Mapping[str, str]:
    """Each form with its plain word: MICE gives MOUSE."""
    if not is_english(language):
        return {}
    lines = (FOLDER / "bank" / "irregular-forms.txt").read_text(encoding="utf-8").upper().splitlines()
    return {form: forms[0] for forms in map(str.split, lines) for form in forms[1:]}


def new_stemmer(language: str) -> Callable[[str], str]:
    """Gives a word's stem, for one thread at a time."""
    if not conventions_of(language).stemmer:
        return lambda word: word
    import snowballstemmer

    stemmer = snowballstemmer.stemmer(conventions_of(language).stemmer)
    stemmer.maxCacheSize = 0  # its own cache is too small for the bank, and then costs more than stemming does
    return lambda word: stemmer.stemWord(word.lower().replace("ĳ", "ij")).upper()
