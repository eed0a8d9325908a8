"""The words that a solver knows, for proving that a puzzle has no second reading.

The English lists hold SCOWL's uncapitalised words in American and British spelling: sizes 10 to 35 are the common ones,
and sizes 40 and 50 the rarer ones. Each file is gzipped text, with a word in capitals on each line.
"""

import gzip
from functools import cache

from resources import FOLDER

ENGLISH = "en-US"


def common_words(code: str = ENGLISH) -> frozenset[str]:
    """About 40,000 in English. Empty for a language that has no list."""
    return _listed(code, "common-words")


@cache
def ordinary_words(code: str = ENGLISH) -> frozenset[str]:
    """The common words and the rest of a desk dictionary: about 65,000 in English."""
    return common_words(code) | _listed(code, "rarer-words")


@cache
def _listed(code: str, name: str) -> frozenset[str]:
    folder = ENGLISH if code.startswith("en") else code
    path = FOLDER / "languages" / folder / f"{name}.txt.gz"
    return frozenset(gzip.decompress(path.read_bytes()).decode().split() if path.exists() else ())
