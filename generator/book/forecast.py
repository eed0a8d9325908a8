"""Says, before any search, how far the word list goes and how much repetition it will cause."""

import math
from collections.abc import Sequence

from generator.book.outline import Slot, outline_of, portion_for
from generator.kinds.registry import KINDS
from generator.planning.portions import Portion
from model.errors import Refusal
from model.project import Project
from model.text.phrasing import counted


def forecast(project: Project, slots: Sequence[Slot] = ()) -> str:
    """For the whole book, or for these slots of a plan that is already made."""
    try:
        slots = slots or outline_of(project).slots
    except Refusal as refusal:
        return str(refusal)
    needs = [KINDS[slot.kind].needs(slot.section.settings, project.book) for slot in slots]
    alike = {(id(slot.section), slot.kind): slot for slot in slots}
    portions = {key: portion_for(project, slot) for key, slot in alike.items()}
    total = len({word.answer for portion in portions.values() for word in portion.words})
    if not total:
        return "No word list is needed"
    unit = "word" if any(own.words for own in needs) else "sentence"
    words = counted(total, unit)
    counting = [slot for slot, own in zip(slots, needs, strict=True) if not own.fixed_pattern]
    if not counting:
        return (
            f"{words}; the clue bank fills the rest of each grid"
            if needs[0].list_optional and needs[0].words
            else words
        )
    used = [(id(slot.section.words), portions[id(slot.section), slot.kind]) for slot in counting]
    if all(portion.words_per_puzzle == "all" for _, portion in used):
        where = "theme" if slots[0].section.theme else "section" if len(portions) > 1 else "list"
        is_shortened = any(len(portions[key].words) < len(slot.section.words) for key, slot in alike.items())
        if is_shortened or any(own.cut_to_page for own in needs):
            return f"{words}: {'each' if slots[1:] else 'the'} puzzle takes as many of its {where}'s words as suit it"
        if len(slots) == 1:
            return f"{words}: the puzzle holds them all"
        return f"{words}: every puzzle holds all the words of its {where}"
    if total < len({word.answer for slot in alike.values() for word in slot.section.words}):
        words = counted(total, f"suitable {unit}")
    uses = _most_uses(used, total)
    enough = f"{words}: enough for {counted(int(len(counting) / uses + 1e-9), 'puzzle')} without a repeat"
    if uses <= 1:
        return enough
    often = "twice" if uses <= 2 else f"up to {math.ceil(uses)} times"
    return f"{enough}; in {len(counting):,} puzzles, some words appear {often}"


def _most_uses(used: list[tuple[int, Portion]], total: int) -> float:
    """Of a word, in the whole book or in its busiest section. Each puzzle comes with the identity of its words."""
    by_section: dict[int, float] = {}
    for words, portion in used:
        by_section[words] = by_section.get(words, 0) + portion.words_in_each / max(len(portion.words), 1)
    return max(sum(portion.words_in_each for _, portion in used) / total, *by_section.values(), 1e-9)
