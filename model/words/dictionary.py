"""The words that a solver knows, for proving that a puzzle has no second reading.

The English lists hold SCOWL's uncapitalised words in American and British spelling: sizes 10 to 35 are the common ones,
and sizes 40 and 50 the rarer ones. Each file is gzipped text, with a word in capitals on each line.
"""

import gzip
from functools import cache
from pathlib import Path

from model.language.conventions import DEFAULT, files_of


@cache
def common_words(code: str = DEFAULT) -> frozenset[str]:
    """About 40,000 in English. Empty for a language that has no list."""
    return _listed(*files_of(code, "common-words.txt.gz"))


@cache
def ordinary_words(code: str = DEFAULT) -> frozenset[str]:
    """The common words and the rest of a desk dictionary: about 63,000 in English."""
    return _listed(*files_of(code, "common-words.txt.gz"), *files_of(code, "rarer-words.txt.gz"))


@cache  # so that the kinds of English share one copy
def _listed(*files: Path) -> frozenset[str]:
    return frozenset(word for file in files for word in gzip.decompress(file.read_bytes()).decode().split())
