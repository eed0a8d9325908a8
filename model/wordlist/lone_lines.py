"""A line with one cell may be a title, a section's name, or a word that has no clue yet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from model.wordlist.cells import bare_word, case_of, heading_in, mean, wordiness

Meaning = Literal["title", "section", "word"]


class Lone(Struct, frozen=True, gc=False):
    text: str
    is_word_column: bool
    width: int  # counting empty cells: 'otter,' has a place for its clue
    gap_above: bool
    gap_below: bool


def meanings_in_clued_list(
    lones: Mapping[int, Lone], count: int, words: Sequence[str], headed: bool
) -> dict[int, Meaning]:
    """`lones` is by position among the `count` rows below the header; `words` are from the rows with clues."""
    first = next((position for position in range(count) if position not in lones), count)
    cases = Counter(case_of(bare_word(word)) for word in words)
    few = len(lones) <= 0.4 * count
    leading = {position: lone for position, lone in lones.items() if position + 1 < count and position + 1 not in lones}

    def stands_out(lone: Lone) -> bool:
        return not lone.is_word_column or wordiness(lone.text) < 0.5 or not cases[case_of(lone.text)]

    opener = leading.get(first - 1)
    later = {position: lone for position, lone in leading.items() if position > first}
    sections = {position for position, lone in lones.items() if heading_in(lone.text)}
    if opener and few and not sections:
        alike = {
            p for p, lone in later.items() if (case_of(lone.text), lone.width) == (case_of(opener.text), opener.width)
        }
        marked = {
            p for p, lone in later.items() if lone.gap_above or (p in alike and stands_out(lone) and stands_out(opener))
        }
        if not marked and alike == set(later) and not opener.gap_below and opener.text[0].isupper():
            marked = {position for position in alike if position + 2 not in lones and position - 1 not in lones}
        sections = {first - 1, *marked} if marked else set()
    elif few:
        sections |= {position for position, lone in later.items() if lone.gap_above and stands_out(lone)}

    def is_title(position: int, lone: Lone) -> bool:
        if position >= first:
            return False
        if headed:
            return not lone.is_word_column or wordiness(lone.text) < 0.2
        return (
            few and (stands_out(lone) or lone.gap_below or wordiness(lone.text) < 0.8 or bool(sections))
        ) or wordiness(lone.text) < 0.3

    return {p: "section" if p in sections else "title" if is_title(p, lone) else "word" for p, lone in lones.items()}


def meanings_in_bare_list(lones: Mapping[int, Lone], headed: bool) -> dict[int, Meaning]:
    """Every line stands alone, so only its dress or the gaps around it can set one apart."""
    sections = {position for position, lone in lones.items() if heading_in(lone.text)}
    openers = {
        p: lone for p, lone in lones.items() if (lone.gap_above or p == 0) and not lone.gap_below and p + 1 in lones
    }
    if not sections and len(openers) > 1:
        cases = {case_of(lone.text) for lone in openers.values()}
        others = [lone.text for position, lone in lones.items() if position not in openers and position]
        if mean(lambda text: case_of(text) in cases, others) < 0.1 or all(
            wordiness(o.text) < 0.5 for o in openers.values()
        ):
            sections = set(openers)
    meanings: dict[int, Meaning] = {position: "section" if position in sections else "word" for position in lones}
    if not headed and len(lones) > 2 and 0 in lones and 0 not in sections:
        spaced = mean(lambda lone: lone.gap_below, list(lones.values())) > 0.5
        if (lones[0].gap_below and not spaced) or (wordiness(lones[0].text) <= 0.3 and " " in lones[0].text):
            meanings[0] = "title"
    return meanings
