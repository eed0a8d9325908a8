"""The phrases that Gridpress prints, and their translations, which are gettext files in resources/languages."""

import gettext
import re
from collections.abc import Callable, Mapping
from functools import cache

from msgspec import Struct

from model.language.conventions import LANGUAGES, conventions_of, files_of

TEMPLATE = LANGUAGES / "phrases.pot"
CATALOGUE = "phrases.po"
CHILDRENS_CATALOGUE = "children.po"  # only the phrases that differ: du for Sie
BLANK = re.compile(r"\{(\w+)\}")  # a variable part of a phrase
LARGEST_EXAMPLE = 125  # every language has shown all its plural forms by this count

Wording = Mapping[str, tuple[str, ...]]  # by a phrase's English: one text, or one for each of the language's plurals


class Phrase(Struct, frozen=True):
    english: str
    plural: str = ""
    source: str = ""  # the file in which it stands


@cache
def all_phrases() -> tuple[Phrase, ...]:
    import polib

    entries = polib.pofile(str(TEMPLATE), encoding="utf-8")
    return tuple(Phrase(entry.msgid, entry.msgid_plural, entry.occurrences[0][0]) for entry in entries)


@cache
def translations(code: str, for_children: bool = False) -> Wording:
    """Only finished ones: neither empty nor marked fuzzy."""
    import polib

    found = {}
    for file in files_of(code, CATALOGUE) + files_of(code, CHILDRENS_CATALOGUE) * for_children:
        for entry in polib.pofile(str(file), encoding="utf-8").translated_entries():
            found[entry.msgid] = tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
    return found


@cache
def plural_rule(code: str) -> Callable[[int], int]:
    """From a count to the index of the form that it takes."""
    return gettext.c2py(conventions_of(code).plural)


@cache
def plural_examples(code: str) -> tuple[tuple[int, ...], ...]:
    """For each form, the counts that take it."""
    counts: dict[int, list[int]] = {}
    for count in range(1, LARGEST_EXAMPLE + 1):
        counts.setdefault(plural_rule(code)(count), []).append(count)
    return tuple(tuple(counts[form]) for form in sorted(counts))
