"""Edits to the word list. Each returns a new Project, and keeps the very same Entry for a row it does not change."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from model.art.pictures import with_pictures
from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.choices import Reading
from model.importers.wordlist.limits import LONGEST_CELL, MOST_ROWS, check_limit
from model.importers.wordlist.vocabulary import is_yes, level_of
from model.library import library_clues
from model.project import Project
from model.text.italics import carried_over
from model.theme import Theme, theme_key
from model.words import bank
from model.words.answers import answer_of

Field = Literal["word", "clue", "category", "difficulty", "must_use"]
FIELDS: tuple[Field, ...] = ("word", "clue", "category", "difficulty", "must_use")
TEXT_FIELDS = FIELDS[:3]


def text_of(entry: Entry, field: Field) -> str:
    """As a cell shows it; `typed_into` reads it back."""
    if field == "must_use":
        return "Yes" if entry.must_use else ""
    return (entry.difficulty or "").title() if field == "difficulty" else getattr(entry, field)


def typed_into(entry: Entry, texts: Mapping[Field, str], bank_clues: Collection[str] = ()) -> Entry:
    """A new clue is the user's own, unless it is one of `bank_clues` that has only been moved or copied."""
    values: dict[str, Any] = {
        field: _value_of(field, text) for field, text in texts.items() if text != text_of(entry, field)
    }
    if values.get("clue", entry.clue) != entry.clue:
        values["origin"] = "bank" if values["clue"] in bank_clues else "user"
        values["italics"] = carried_over(entry.italics, entry.clue, values["clue"])
    return replace(entry, **values) if values else entry


def _value_of(field: Field, text: str) -> str | bool | None:
    text = text.strip()
    if len(text) > LONGEST_CELL:
        raise Refusal(f"A word, clue or category can have {LONGEST_CELL:,} characters; shorten the text.")
    if field == "difficulty" and text and not level_of(text):
        raise Refusal(f"“{text[:40]}” is not a difficulty; write easy, medium or hard.")
    return is_yes(text) if field == "must_use" else level_of(text) if field == "difficulty" else text


def with_changed(project: Project, changed: Iterable[Entry]) -> Project:
    by_id = {entry.id: entry for entry in changed}
    return (
        replace(project, entries=tuple([by_id.get(entry.id, entry) for entry in project.entries])) if by_id else project
    )


def with_all_set(project: Project, ids: Collection[int], field: Field, text: str) -> Project:
    value = {field: _value_of(field, text)}
    return replace(project, entries=tuple([replace(e, **value) if e.id in ids else e for e in project.entries]))


def with_added(project: Project, added: Sequence[Entry], before: int | None = None) -> Project:
    """They get new ids, and go above the row whose id is `before`, or at the end."""
    if not added:
        return project
    entries = project.entries
    check_limit(len(entries) + len(added), MOST_ROWS, "rows")
    at = len(entries) if before is None else entries.index(project.entries_by_id[before])
    numbered = (replace(entry, id=number) for number, entry in enumerate(added, project.next_entry_id))
    return replace(project, entries=(*entries[:at], *numbered, *entries[at:]))


def with_reading(project: Project, reading: Reading, replacing: bool = False) -> Project:
    """Adds a list that has been read, or puts it in place of the book's. A theme keeps what the list does not give."""
    themes = {theme_key(theme.name): theme for theme in project.themes}
    for new in reading.themes:
        old = themes.get(theme_key(new.name), new)
        themes[theme_key(new.name)] = Theme(old.name, new.intro or old.intro, new.picture or old.picture)
    project = with_pictures(replace(project, themes=tuple(themes.values())), *reading.pictures)
    return (with_list_replaced if replacing else with_added)(project, reading.entries)


def without_entries(project: Project, ids: Collection[int]) -> Project:
    gone = set(ids)
    return replace(project, entries=tuple([entry for entry in project.entries if entry.id not in gone]))


def with_list_replaced(project: Project, entries: Sequence[Entry]) -> Project:
    """A word that is in both lists keeps its id, so that puzzles survive the import of a corrected spreadsheet."""
    placed = {word.entry for word in project.used_words() if isinstance(word.entry, int)}
    waiting: dict[str, list[Entry]] = {}
    for old in project.entries:
        if old.id in placed:
            waiting.setdefault(answer_of(old.word, project.spelling), []).append(old)
    ids: dict[int, int] = {}
    for same_clue in (True, False) if waiting else ():
        for position, entry in enumerate(entries):
            olds = [] if position in ids else waiting.get(answer_of(entry.word, project.spelling), [])
            if match := next((old for old in olds if old.clue == entry.clue or not same_clue), None):
                olds.remove(match)
                ids[position] = match.id
    first = project.next_entry_id
    return replace(project, entries=tuple(replace(e, id=ids.get(n, first + n)) for n, e in enumerate(entries)))


def replaced_in(entries: Iterable[Entry], fields: Sequence[Field], pattern: re.Pattern[str], new: str) -> list[Entry]:
    """The rows that change."""
    changed = []
    for entry in entries:
        texts = {field: text for field in fields if pattern.search(text := text_of(entry, field))}
        if texts:
            changed.append(
                typed_into(entry, {field: pattern.sub(lambda _: new, text) for field, text in texts.items()})
            )
    return changed


def offered_clues(entry: Entry) -> tuple[str, ...]:
    """Those of library themes like the row's category come first, since they clue the sense that is meant."""
    themed = library_clues(entry.word, entry.category) if entry.category.strip() else ()
    return tuple(dict.fromkeys((*themed, *bank.clues_for(answer_of(entry.word)))))


def with_bank_clue(entry: Entry, clue: str) -> Entry:
    return replace(entry, clue=clue, origin="bank")


def bank_clues_in(entries: Iterable[Entry]) -> set[str]:
    return {entry.clue for entry in entries if entry.origin == "bank" and entry.clue}


def clued_from_bank(entries: Iterable[Entry]) -> list[Entry]:
    """The rows that had no clue and now have one."""
    return [
        with_bank_clue(entry, clues[0])
        for entry in entries
        if not entry.clue.strip() and (clues := offered_clues(entry))
    ]
