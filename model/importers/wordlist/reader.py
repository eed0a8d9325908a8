"""The one reader, for the window and the command line: files become sheets, and each sheet is read in its shape."""

import gc
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.cells import SAMPLE, filled, level_of, most, sample_of
from model.importers.wordlist.choices import Choices, Doubt, Needs, Option, Reading
from model.importers.wordlist.files.dialects import cards_in, is_fill_list
from model.importers.wordlist.files.json_lists import holds_json, json_sheet
from model.importers.wordlist.files.text import lines_of, sheet_of
from model.importers.wordlist.limits import MOST_ROWS, check_limit
from model.importers.wordlist.pictures import PictureLoader
from model.importers.wordlist.shapes.found import Found
from model.importers.wordlist.shapes.registry import SHAPES, fitting_shapes
from model.importers.wordlist.shapes.word_rows import NAME_THEM
from model.importers.wordlist.sheet import Note, Sheet, told
from model.importers.wordlist.sources import ENCODINGS, Source, decode, open_sources
from model.text.phrasing import counted, listed
from model.theme import Theme, theme_key
from model.words.answers import foreign_script

UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|arkusz|planilha|лист) ?\d*", re.IGNORECASE)
FILL_LIST = "is a constructor's fill list (WORD;SCORE), not a list of words and clues; use it with --fill-list"
LONGEST_READ_ME = 4  # lines; more phrases than this are a theme, such as the titles of films
GLIMPSED = 4  # the lines of an option's glimpse, and the words in each
GUESS_ALL, CROSSWORDS = Choices(), Needs()


@dataclass(eq=False)
class LoadedSheet:
    sheet: Sheet
    source: Source
    label: str  # as notes call it; empty if it is the only one
    theme: str  # its file's, for the words that have none of their own
    encoding: str | None = None
    readings: dict[str, Found] = field(default_factory=dict)  # by shape; the first is shown until one is chosen

    @property
    def found(self) -> Found:
        return next(iter(self.readings.values()))


def read_word_list(path: Path, choices: Choices = GUESS_ALL, needs: Needs = CROSSWORDS) -> Reading:
    return read_word_lists([path], choices, needs)


def read_word_lists(paths: Sequence[Path], choices: Choices = GUESS_ALL, needs: Needs = CROSSWORDS) -> Reading:
    """Of files and folders, for a caller that cannot ask: a doubt is a refusal that names the flag."""
    reading = read_sources(open_sources(paths), choices, needs)
    if doubt := reading.doubt:
        options = "".join(f"\n  --shape {option.shape:14} {option.summary}" for option in doubt.options)
        raise Refusal(f"{doubt.cause}; {doubt.remedy}{':' + options if options else '.'}")
    return reading


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The collector would go through a long list's rows again and again, which doubles the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_garbage_collection()
def read_sources(sources: Sequence[Source], choices: Choices = GUESS_ALL, needs: Needs = CROSSWORDS) -> Reading:
    if choices.columns and "word" not in choices.columns:
        raise Refusal("No column is marked as the word; mark one.")
    sheets: list[LoadedSheet] = []
    rows = 0
    for source in sources:
        for loaded in _sheets_in(source, choices, needs, alone=len(sources) == 1 and not source.in_folder):
            check_limit(rows := rows + len(loaded.sheet.rows[1:]), MOST_ROWS, "rows")  # less a header for each
            sheets.append(loaded)
    for loaded in sheets:
        loaded.readings.update(_readings_of(loaded.sheet, choices, needs, one_of_many=len(sheets) > 1))
    headers = {tuple(loaded.sheet.rows[0]) for loaded in sheets if len(loaded.sheet.rows) > 1}
    kept = [loaded for loaded in sheets if _holds_list(loaded, headers)] or [s for s in sheets if s.readings][:1]
    if not any(found.entries for loaded in kept for found in loaded.readings.values()):
        name = "The folder" if sources[0].in_folder else sources[0].name
        raise Refusal(f"{name} has no words in it; put one word and its clue on each row.")
    passed = [loaded.label for loaded in sheets if loaded not in kept and (loaded.readings or loaded.source.in_folder)]
    reading = _merged(kept, choices)
    notes = [f"Not read, being hidden or holding no list: {listed(passed)}."] if passed else []
    return replace(reading, notes=(*notes, *reading.notes), doubt=_doubt(kept, reading.entries))


def _sheets_in(source: Source, choices: Choices, needs: Needs, alone: bool) -> Iterator[LoadedSheet]:
    stem = "" if alone or not source.path else re.sub(r"^\d+[-_. )]+(?=\D)|[-_]", " ", source.path.stem).strip()
    label, theme = "" if alone else source.name, stem[:1].upper() + stem[1:]
    if not isinstance(source.content, tuple):
        sheet, encoding = _text_sheet(source, source.content, choices, needs)
        yield LoadedSheet(sheet, source, label, theme, encoding)
        return
    sheets = _chosen(source.content, choices.sheet, source.name) or [Sheet([], [])]
    for sheet in sheets:
        if sheet.rows and all(len(filled(row)) == 1 and row[0].strip() for row in sheet.rows):  # pasted lines, perhaps
            cut = sheet_of([row[0] for row in sheet.rows], sheet.numbers, choices, needs)
            sheet = replace(cut, name=sheet.name, hidden=sheet.hidden, notes=(*sheet.notes, *cut.notes))
        own_label = f"sheet “{sheet.name}”{label and ' in '}{label}" if sheets[1:] else label
        yield LoadedSheet(sheet, source, own_label, theme)


def _text_sheet(source: Source, content: bytes | str, choices: Choices, needs: Needs) -> tuple[Sheet, str | None]:
    text, encoding = decode(content, choices.encoding, source.name) if isinstance(content, bytes) else (content, None)
    notes = []
    if encoding and encoding.startswith("cp") and not choices.encoding:
        notes.append(f"The text is read as {ENCODINGS[encoding]}; if its accents look wrong, choose another encoding.")
    if not choices.columns and is_fill_list(text):
        if needs.clues and text[:5000].count(";") < 2 * text[:5000].count("\n"):
            raise Refusal(f"{source.name} {FILL_LIST}.")
        notes.append(f"This {FILL_LIST} to fill grids from it.")
    if holds_json(text) and not choices.separator:
        sheet = json_sheet(text, source.name)
    else:
        lines = cards_in(lines_of(text))
        sheet = sheet_of(lines, range(1, len(lines) + 1), choices, needs)
    return replace(sheet, notes=(*(Note(note, noun="") for note in notes), *sheet.notes)), encoding


def _chosen(sheets: Sequence[Sheet], wanted: str | None, name: str) -> Sequence[Sheet]:
    if wanted is None or not sheets:
        return sheets
    named = [sheet for sheet in sheets if sheet.name.casefold() == wanted.casefold()]
    if found := named or [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]:
        return found[:1]
    raise Refusal(f"{name} has no sheet “{wanted}”; choose {listed([f'“{s.name}”' for s in sheets], joiner='or')}.")


def _readings_of(sheet: Sheet, choices: Choices, needs: Needs, one_of_many: bool) -> dict[str, Found]:
    """The different readings by the shapes that fit best. Among many sheets, a chosen shape only settles doubts."""
    if not sheet.rows:
        return {}
    grid, fits = fitting_shapes(sheet, choices, needs)
    names = [name for name, fit in fits.items() if fit == max(fits.values())]
    if choices.shape and (not one_of_many or choices.shape in names):
        names = [choices.shape]
    elif choices.shape and names[1:]:
        names = names[:1]
        grid.table.notes.append(Note(f"The chosen shape does not fit, so it is read as {names[0]}.", noun=""))
    readings: dict[str, Found] = {}
    for name in names:
        found = SHAPES[name].read(grid)
        if all(found.entries != other.entries for other in readings.values()):
            readings[name] = found
    return readings


def _holds_list(loaded: LoadedSheet, headers: set[tuple[str, ...]]) -> bool:
    """False for a sheet or a folder's file that is hidden, or holds instructions, sums or only a header."""
    sheet = loaded.sheet
    if not (loaded.readings and (sheet.name or loaded.source.in_folder)):
        return bool(loaded.readings)
    is_header = len(sheet.rows) == 1 and tuple(sheet.rows[0]) in headers
    are_phrases = most(lambda entry: not entry.clue and len(entry.word.split()) > 2, loaded.found.entries[:SAMPLE])
    is_prose = (sheet.name and sheet.separator == "space") or (are_phrases and len(sheet.rows) <= LONGEST_READ_ME)
    return bool(loaded.found.entries) and not (sheet.hidden or loaded.found.doubt or is_header or is_prose)


def _merged(sheets: Sequence[LoadedSheet], choices: Choices) -> Reading:
    entries: list[Entry] = []
    themes: dict[str, Theme] = {}
    loader, sheets_read = PictureLoader(), Counter(loaded.source.path for loaded in sheets)
    for loaded in sheets:
        is_named = sheets_read[loaded.source.path] > 1 and not UNNAMED_SHEET.fullmatch(loaded.sheet.name)
        name, found = loaded.sheet.name if is_named else loaded.theme, loaded.found
        pictures = _pictures_of(loaded, loader)
        entries += _finished(found, len(entries) + 1, name, pictures)
        check_limit(len(entries), MOST_ROWS, "rows")
        for theme in found.themes.values():
            theme = Theme(theme.name or name, theme.intro, pictures.get(theme.picture, ""))
            if not theme.name:
                found.remark("The intro or picture is left out, since its words have no theme.")
            elif theme.intro or theme.picture:
                themes.setdefault(theme_key(theme.name), theme)
    first, table = sheets[0], sheets[0].found.table
    used = replace(choices, separator=first.sheet.separator, encoding=first.encoding, header=bool(table.header))
    return Reading(
        tuple(entries),
        tuple(themes.values()),
        tuple(loader.images.values()),
        told([(loaded.label if sheets[1:] else "", note) for loaded in sheets for note in loaded.found.notes]),
        origins=tuple((loaded.label, len(loaded.found.entries)) for loaded in sheets),
        used=replace(used, columns=first.found.roles, shape=next(iter(first.readings))),
        samples=tuple(c.heading or next(iter(c.values), "") for c in table.columns) if first.found.roles else (),
    )


def _pictures_of(loaded: LoadedSheet, loader: PictureLoader) -> dict[str, str]:
    """Each picture as a project names it, by what the list calls it."""
    found = loaded.found
    named = {entry.picture for entry in found.entries} | {theme.picture for theme in found.themes.values()}
    pictures = {text: loader.picture(text, loaded.source.path) for text in sorted(named - {""})}
    missing = [f"“{text[:40]}”" for text, picture in pictures.items() if not picture]
    found.note("left out, being neither an emoji nor a JPEG or PNG file beside the list", *missing, noun="picture")
    return pictures


def _finished(found: Found, first_id: int, theme: str, pictures: dict[str, str]) -> Iterator[Entry]:
    """With their ids, their sheet's theme and their pictures. A theme called Easy gives its words that level too."""
    names = () if found.table.is_saved else {theme, *(entry.category for entry in found.entries)}
    levels = {name: level for name in names if len(name) > 1 and (level := level_of(name))}
    if first_id == 1 and not (theme or pictures or levels):
        yield from found.entries
        return
    for number, entry in enumerate(found.entries, first_id):
        category = entry.category or theme
        level = entry.difficulty or levels.get(category)
        yield replace(entry, id=number, category=category, difficulty=level, picture=pictures.get(entry.picture, ""))


def _doubt(sheets: Sequence[LoadedSheet], entries: Sequence[Entry]) -> Doubt | None:
    for loaded in sheets:
        name = loaded.label[:1].upper() + loaded.label[1:] or loaded.source.name
        if len(loaded.readings) > 1:
            options = tuple(_option(shape, found.entries) for shape, found in loaded.readings.items())
            remedy = f"{NAME_THEM}, or choose one" if "word-rows" in loaded.readings else "choose one"
            return Doubt(f"{name} can be read in {len(options)} ways", remedy, options)
        if doubt := loaded.found.doubt:
            return replace(doubt, cause=f"{name} cannot be read as it is: {doubt.cause}")
    scripts = [foreign_script(entry.word) for entry in sample_of(entries) if entry.word]
    if scripts and all(scripts):
        cause = f"The words are in {scripts[0]} script, and the fonts cover only Latin, Greek and Cyrillic"
        return Doubt(cause, "use a list in one of those, or name another column as the word with --columns")
    return None


def _option(shape: str, entries: Sequence[Entry]) -> Option:
    groups: dict[str, list[str]] = {}
    for entry in entries:
        groups.setdefault(entry.category or (entry.difficulty or "").title(), []).append(entry.word)
    words, sizes = counted(len(entries), "word"), {len(group) for group in groups.values()}
    if clued := [entry for entry in entries if entry.clue]:
        summary = f"{words} with clues" + (f", in {counted(len(groups), 'theme')}" if "" not in groups else "")
        glimpse = [f"{entry.word} – {entry.clue}" for entry in clued[:GLIMPSED]]
    elif "" in groups:
        summary, glimpse = f"{words} with no themes", [entry.word for entry in entries[:GLIMPSED]]
    else:
        themes = counted(len(groups), "theme" if entries and entries[0].category else "level")
        summary = f"{themes} of {counted(min(sizes), 'word')}" if len(sizes) == 1 else f"{words} in {themes}"
        glimpse = [f"{name}: {', '.join(group[:GLIMPSED])}" for name, group in list(groups.items())[:GLIMPSED]]
    return Option(shape, summary, tuple(glimpse))
