"""Where a word that is wider than its line may be broken."""

import re
from functools import cache
from typing import Any

from model.language.conventions import conventions_of

SHORTEST_PIECE = 3  # letters
LETTERS = re.compile(r"[^\W\d_]+")


def breaks_in(word: str, language: str) -> list[tuple[str, str]]:
    """Each way to break it, as the end of one line and the start of the next. The best come first."""
    at_hyphens = [(word[: found.end()], word[found.end() :]) for found in re.finditer(r"(?<=\w)-(?=\w)", word)]
    cuts = []
    if language and (dictionary := conventions_of(language).hyphenation):
        cuts = [run.start() + cut for run in LETTERS.finditer(word) for cut in _patterns(dictionary).positions(run[0])]
    return [*reversed(at_hyphens), *((f"{word[:cut]}-", word[cut:]) for cut in reversed(cuts))]


@cache
def _patterns(dictionary: str) -> Any:
    """The German ones take a second to read, so none is read until a word needs breaking."""
    import pyphen

    return pyphen.Pyphen(lang=dictionary, left=SHORTEST_PIECE, right=SHORTEST_PIECE)
