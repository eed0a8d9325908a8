"""A line with one cell may be a title, a section's name, or a word that has no clue yet."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from model.importers.wordlist.cells import bare_word, case_of, heading_in, mean, wordiness

Meaning = Literal["title", "section", "word"]

DIRECTIONS = frozenset({"across", "down"})


class Lone(Struct, frozen=True, gc=False):
    text: str
    is_word_column: bool
    width: int  # counting empty cells: 'otter,' has a place for its clue
    gap_above: bool
    gap_below: bool


def _name_of(lone: Lone) -> str:
    return (heading_in(lone.text) or lone.text).strip("*: ").lower()


class CluedList:
    """`lones` is by position among the `count` rows below the header; `words` are from the rows with clues."""

    def __init__(self, lones: Mapping[int, Lone], count: int, words: Sequence[str], headed: bool) -> None:
        self.lones, self.headed = lones, headed
        self.first = next((position for position in range(count) if position not in lones), count)  # with a clue
        self.last = next((position for position in reversed(range(count)) if position not in lones), count)
        self.cases = {case_of(bare_word(word)) for word in words}
        self.by_direction = DIRECTIONS.issubset(map(_name_of, lones.values()))  # as a finished crossword is
        self.few = len(lones) <= 0.4 * count
        self.opener = lones.get(self.first - 1)
        self.later = {p: lone for p, lone in lones.items() if self.first < p < count - 1 and p + 1 not in lones}

    def meanings(self) -> dict[int, Meaning]:
        sections = {position for position, lone in self.lones.items() if self._is_dressed(lone)}
        if self.few and self.opener and not sections:
            sections = self._like_opener(self.opener)
        elif self.few:
            sections |= {position for position, lone in self.later.items() if lone.gap_above and self._stands_out(lone)}
        return {position: self._meaning(position, lone, sections) for position, lone in self.lones.items()}

    def _meaning(self, position: int, lone: Lone, sections: set[int]) -> Meaning:
        outside = position < self.first or (position > self.last and lone.gap_above)
        if outside and lone.text[-1] in ".!?:" and len(lone.text.split()) > 3 and not wordiness(lone.text):
            return "title"  # a sentence that brings the list in, or signs off
        if self.by_direction and _name_of(lone) in DIRECTIONS:
            return "title"
        if position in sections:
            return "section"
        return "title" if position < self.first and self._is_title(lone, sections) else "word"

    def _stands_out(self, lone: Lone) -> bool:
        return not lone.is_word_column or wordiness(lone.text) < 0.5 or case_of(lone.text) not in self.cases

    def _is_dressed(self, lone: Lone) -> bool:
        """'otter:' among others like it only lacks its clue."""
        if lone.text.endswith(":") and not (self.opener and self.opener.text.endswith(":")):
            return bool(heading_in(lone.text)) and self._stands_out(lone)
        return bool(heading_in(lone.text))

    def _like_opener(self, opener: Lone) -> set[int]:
        """Plain lines name sections only if one opens the list and others follow in the same way."""
        look = (case_of(opener.text), opener.width)
        alike = {position for position, lone in self.later.items() if (case_of(lone.text), lone.width) == look}
        odd = {position for position in alike if self._stands_out(opener) and self._stands_out(self.later[position])}
        marked = odd | {position for position, lone in self.later.items() if lone.gap_above}
        if not marked and alike == set(self.later) and not opener.gap_below and opener.text[0].isupper():
            marked = {p for p in alike if p + 2 not in self.lones and p - 1 not in self.lones}
        return {self.first - 1, *marked} if marked else set()

    def _is_title(self, lone: Lone, sections: set[int]) -> bool:
        if self.headed:
            return not lone.is_word_column or wordiness(lone.text) < 0.2
        apart = self._stands_out(lone) or lone.gap_below or bool(sections)
        return (self.few and apart) or wordiness(lone.text) < (0.8 if self.few else 0.3)


def meanings_in_bare_list(lones: Mapping[int, Lone], headed: bool) -> dict[int, Meaning]:
    """Every line stands alone, so only its dress or the gaps around it can set one apart."""
    sections = {position for position, lone in lones.items() if heading_in(lone.text)} or _block_openers(lones)
    meanings: dict[int, Meaning] = {position: "section" if position in sections else "word" for position in lones}
    if not headed and len(lones) > 2 and 0 not in sections:
        top, *rest = lones.values()
        unlike = len(rest) > 3 and all(case_of(lone.text) != case_of(top.text) for lone in rest)
        if top.gap_below or (" " in top.text and (unlike or wordiness(top.text) <= 0.3)):
            meanings[0] = "title"
    return meanings


def _block_openers(lones: Mapping[int, Lone]) -> set[int]:
    """The first lines of the blocks, if they are written otherwise than the words below them."""
    openers = {p for p, lone in lones.items() if (lone.gap_above or p == 0) and not lone.gap_below and p + 1 in lones}
    cases = {case_of(lones[position].text) for position in openers}
    others = [lone.text for position, lone in lones.items() if position and position not in openers]
    unlike = mean(lambda text: case_of(text) in cases, others) < 0.1
    return openers if len(openers) > 1 and (unlike or all(wordiness(lones[p].text) < 0.5 for p in openers)) else set()
