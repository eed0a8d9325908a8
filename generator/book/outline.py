"""Turns a book's parts into a list of slots, one for each puzzle that the settings ask for."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from generator.book.short_themes import takes_short_themes, with_short_theme
from generator.kinds.kind import PuzzleKind
from generator.kinds.registry import KINDS, kinds_in
from generator.planning.needs import Needs, rules_for, shared_needs
from generator.planning.portions import Portion, portion_of, with_pictured_words
from generator.planning.sections import Section, divide, screen_part, shares
from model.entry import DIFFICULTIES, Difficulty
from model.errors import Refusal
from model.language import phrase
from model.part import Part
from model.project import Project
from model.puzzle import Puzzle
from model.settings.puzzles import PuzzleSettings
from model.text.phrasing import counted, listed
from model.theme import theme_key
from model.words.screening import WordRules

MIXED_KINDS = phrase("Mixed Puzzles")  # the heading of an untitled part that has several kinds


class Slot(Struct, frozen=True):
    """A place in the book that waits for a puzzle."""

    part: int
    section: Section
    kind: str
    replaces: Puzzle | None = None  # whose name, intro, picture and lock the new puzzle takes over


class Outline(Struct, frozen=True):
    slots: tuple[Slot, ...]
    notes: tuple[str, ...] = ()


def outline_of(project: Project, parts: Sequence[Part] | None = None) -> Outline:
    """Of the whole book, or of these parts. Refuses a part that has too few words for one puzzle."""
    outlines = [_outline_of_part(project, part) for part in (project.parts if parts is None else parts)]
    notes = dict.fromkeys(chain.from_iterable(outline.notes for outline in outlines))
    return Outline(tuple(chain.from_iterable(outline.slots for outline in outlines)), tuple(notes))


def needs_of(project: Project, part: Part) -> Needs:
    settings = project.settings_of(part)
    return shared_needs([kind.needs(settings, project.book) for kind in kinds_in(settings)])


def portion_for(project: Project, slot: Slot) -> Portion:
    kind, section = KINDS[slot.kind], slot.section
    if project.book.picture_clues and "picture_clues" in kind.printed_by:
        section = with_pictured_words(section)
    if section.theme and takes_short_themes(project.book, section.settings):
        section = with_short_theme(section)
    return portion_of(section, kind.needs(section.settings, project.book))


def check_words(project: Project, slot: Slot, portion: Portion, puzzles: int = 1) -> None:
    """Refuses, with what the list lacks, if the slot's kind has too few words that it can use."""
    kind = KINDS[slot.kind]
    needs = kind.needs(slot.section.settings, project.book)
    where = f" for “{name}”" if (name := slot.section.theme or slot.section.name) else ""
    if needs.sentences and 0 < len(portion.words) < puzzles:
        raise Refusal(
            f"The list has {counted(len(portion.words), 'sentence')}{where}, and {puzzles:,} puzzles need one each; "
            "add sentences, or make fewer puzzles."
        )
    if len(portion.words) < needs.fewest_words and not needs.list_optional:
        lack = f"{'too few' if portion.words else 'no'} {needs.suitable}{' with clues' * needs.clues}"
        raise Refusal(f"The list has {lack}{where} to make a puzzle of this kind ({kind.label}); add some.")


def word_rules(project: Project) -> WordRules:
    """What a row must be like for some puzzle of the book to use it."""
    rules = [rules_for(project.settings_of(part), needs_of(project, part)) for part in project.parts]
    sentences = any(each.sentences for each in rules)
    rules = [each for each in rules if each.words] or rules
    longest, needs_clues = max(each.longest_answer for each in rules), all(each.needs_clues for each in rules)
    return replace(rules[0], needs_clues=needs_clues, longest_answer=longest, sentences=sentences)


def needs_word_list(project: Project) -> bool:
    return not all(needs_of(project, part).list_optional for part in project.parts)


def part_heading(project: Project, part: Part) -> str:
    """Its title, or else what it holds."""
    settings = project.settings_of(part)
    return part.title.strip() or stock_heading(kinds_in(settings), settings)


def stock_heading(kinds: Iterable[PuzzleKind[Any]], settings: PuzzleSettings) -> str:
    """For an untitled part that has these kinds."""
    headings = {kind.heading_for(settings) for kind in kinds}
    return headings.pop() if len(headings) == 1 else MIXED_KINDS


def _outline_of_part(project: Project, part: Part) -> Outline:
    settings, needs = project.settings_of(part), needs_of(project, part)
    try:
        _check_categories(project, part)
        division = divide(screen_part(project, part, needs), settings, needs)
    except Refusal as refusal:
        if len(project.parts) == 1:
            raise
        raise Refusal(f"Part {project.parts.index(part) + 1} ({part_heading(project, part)}): {refusal}") from None
    sections = division.sections
    if settings.mix == "section" and settings.sections == "none" and not settings.per_theme:
        sections = _section_for_each_kind(sections[0])
    if len(project.parts) > 1 or part.title.strip():
        heading = {"name": part_heading(project, part), "is_stock": not part.title.strip()}
        sections = tuple(section if section.name else replace(section, **heading) for section in sections)
    slots = tuple(_slots(part, sections, settings))
    alike: dict[tuple[int, str], list[Slot]] = {}
    for slot in slots:
        alike.setdefault((id(slot.section.words), slot.kind), []).append(slot)
    for group in alike.values():
        own = KINDS[group[0].kind].needs(settings, project.book)
        if own.suits or own.sentences:  # `divide` has counted the words for the others
            whole = replace(group[0], section=replace(group[0].section, level=None))
            check_words(project, whole, portion_for(project, whole), len(group))
    return Outline(slots, division.notes)


def _check_categories(project: Project, part: Part) -> None:
    if unknown := [name for name in part.categories if theme_key(name) not in project.categories]:
        known = list(project.categories.values())
        choice = f"choose from {listed(known, most=20)}" if known else "no word has a category"
        raise Refusal(f"The list has no category “{unknown[0]}”; {choice}.")


def _section_for_each_kind(whole: Section) -> tuple[Section, ...]:
    kinds = kinds_in(whole.settings)
    if not 1 < len(kinds) <= whole.count:
        return (whole,)
    counts = zip(kinds, shares(whole.count, [1] * len(kinds)), strict=True)
    return tuple(replace(whole, name=kind.heading, is_stock=True, count=count) for kind, count in counts)


def _slots(part: Part, sections: Sequence[Section], settings: PuzzleSettings) -> Iterator[Slot]:
    kinds = kinds_in(settings)
    levels = _levels(settings, sum(section.count for section in sections))
    position = 0
    for number, section in enumerate(sections):
        own_levels = [section.level or level for level in levels[position : position + section.count]]
        by_level = {level: replace(section, level=level, count=own_levels.count(level)) for level in set(own_levels)}
        for level in own_levels:
            turn = number if settings.mix == "section" else position
            yield Slot(part.id, by_level[level], kinds[turn % len(kinds)].name)
            position += 1


def _levels(settings: PuzzleSettings, count: int) -> list[Difficulty | None]:
    if settings.level == "rising":
        thirds = zip(DIFFICULTIES, shares(count, [1] * len(DIFFICULTIES)), strict=True)
        return [level for level, share in thirds for _ in range(share)]
    return [None if settings.level == "standard" else settings.level] * count
