"""The language of a book. Every phrase that is printed goes through one of these methods.

A phrase is named by its English wording, and its variable parts stand in braces. See docs/content.md.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from model.language.catalogue import BLANK, plural_rule, translations
from model.language.conventions import DEFAULT, conventions_of, is_english

_GREEK_STRESS = re.compile("(?<=[Α-Ω\u0308])\u0301")


def phrase(english: str) -> str:
    """Marks a constant for the catalogue. Whoever prints it passes it to `Language.say`."""
    return english


def capitals(text: str) -> str:
    """Like `str.upper`, but Greek capitals carry no stress marks."""
    return unicodedata.normalize("NFC", _GREEK_STRESS.sub("", unicodedata.normalize("NFD", text.upper())))


class Language(Struct, frozen=True, dict=True):
    code: str = DEFAULT
    wording: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the user's own; pairs, so that a Language has a hash
    for_children: bool = False

    @cached_property
    def left_in_english(self) -> dict[str, None]:
        """The phrases asked for so far that had no translation, in order. The proof check reports them."""
        return {}

    @cached_property
    def _texts(self) -> dict[str, tuple[str, ...]]:
        return {**translations(self.code, self.for_children), **dict(self.wording)}

    def say(self, english: str, **values: object) -> str:
        count = values.get("count")
        return _filled(self._text(english, count if isinstance(count, int) else None) or english, values)

    def say_count(self, one: str, several: str, count: int, **values: object) -> str:
        """The wording for this number, which the phrase may hold as {count}."""
        number = f"{count:,}" if is_english(self.code) else count
        return _filled(self._text(one, count) or (one if count == 1 else several), {**values, "count": number})

    def all_of(self, items: Sequence[str]) -> str:
        """'A, B and C'."""
        return self._joined(phrase("{others} and {last}"), items)

    def one_of(self, items: Sequence[str]) -> str:
        """'A, B or C'."""
        return self._joined(phrase("{others} or {last}"), items)

    def _joined(self, english: str, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        ending = self.say(english, last=items[-1])
        for pattern, conjunction in conventions_of(self.code).conjunctions.items():
            ending = re.sub(rf"(?i)(?<=\{{others\}} ){pattern}", conjunction, ending)
        return ending.replace("{others}", ", ".join(items[:-1]), 1)

    def _text(self, english: str, count: int | None) -> str:
        """The phrase in the book's own wording or language. Empty if there is only the English."""
        if forms := self._texts.get(english):
            return forms[0 if count is None else min(plural_rule(self.code)(count), len(forms) - 1)]
        if not is_english(self.code):
            self.left_in_english[english] = None
        return ""


def _filled(text: str, values: Mapping[str, object]) -> str:
    """Not `str.format`: the text may be the user's, and a stray brace must stay a brace."""
    return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), text)
