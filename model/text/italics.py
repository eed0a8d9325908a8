"""Italics are kept beside a text, never as markup inside it, so that whatever a user types stays plain."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby

Italics = tuple[tuple[int, int], ...]  # the start and end of each stretch, counted in characters

CORRECTED_LIKENESS = 0.7  # a retyped word that is this like the old one is the same word, with its spelling put right
_TOKEN = re.compile(r"\w+|\S")


def italics_from(flags: Iterable[bool]) -> Italics:
    """From one flag for each character."""
    stretches, start = [], 0
    for is_italic, run in groupby(flags):
        end = start + len(list(run))
        if is_italic:
            stretches.append((start, end))
        start = end
    return tuple(stretches)


def italic_flags(text: str, italics: Italics) -> list[bool]:
    flags = [False] * len(text)
    for start, end in italics:
        flags[start:end] = [True] * len(flags[start:end])
    return flags


def pieces_of(text: str, italics: Italics) -> Iterator[tuple[str, bool]]:
    """The whole text, in pieces that are each italic or not."""
    for is_italic, run in groupby(zip(text, italic_flags(text, italics), strict=True), lambda pair: pair[1]):
        yield "".join(character for character, _ in run), is_italic


def carried_over(italics: Italics, old: str, new: str) -> Italics:
    """The italics of a text after a change. Words keep theirs, and new ones are italic only between italic ones."""
    if not italics or old == new:
        return italics
    was, flags = italic_flags(old, italics), [False] * len(new)
    before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    slants = [all(was[token.start() : token.end()]) for token in before]
    for change, first, last, start, end in _changes([t[0] for t in before], [t[0] for t in after]):
        gone, come = before[first:last], after[start:end]
        is_inside = first > 0 and last < len(before) and all(slants[first - 1 : last + 1])
        for place, token in enumerate(come):
            if change == "equal":
                flags[token.start() : token.end()] = was[gone[place].start() : gone[place].end()]
            elif is_inside or (len(gone) == len(come) and slants[first + place] and _is_like(gone[place][0], token[0])):
                flags[token.start() : token.end()] = [True] * len(token[0])
    for gap in re.finditer(r"(?<=\S)\s++(?=\S)", new):
        flags[gap.start() : gap.end()] = [flags[gap.start() - 1] and flags[gap.end()]] * len(gap[0])
    return italics_from(flags)


def _changes(old: list[str], new: list[str]) -> Iterable[tuple[str, int, int, int, int]]:
    if new[: len(old)] == old:  # usual, and quick: only the spacing has changed, or something was added at the end
        return [("equal", 0, len(old), 0, len(old))]
    return SequenceMatcher(None, old, new).get_opcodes()


def _is_like(old: str, new: str) -> bool:
    return SequenceMatcher(None, old.casefold(), new.casefold()).ratio() >= CORRECTED_LIKENESS
