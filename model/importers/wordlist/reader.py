"""The one reader, for the window and the command line: files become sheets, and each sheet is read in its shape."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from model.entry import Entry
from model.errors import Refusal
from model.importers.wordlist.cells import most, sample_of
from model.importers.wordlist.choices import Choices, Doubt, Needs, Reading
from model.importers.wordlist.limits import MOST_ROWS, check_limit
from model.importers.wordlist.pictures import load_picture
from model.importers.wordlist.shapes.choosing import read_sheet
from model.importers.wordlist.shapes.entries import Found
from model.importers.wordlist.sheet import Sheet, told
from model.importers.wordlist.sources import Source, open_sources, sheets_in
from model.importers.wordlist.vocabulary import TERMS, level_of
from model.settings.attachment import Attachment
from model.text.phrasing import listed
from model.theme import Theme, theme_key
from model.words.answers import foreign_script

LONGEST_READ_ME = 4  # lines; more phrases than this are a theme, such as the titles of films
GUESS_ALL, CROSSWORDS = Choices(), Needs()


def read_word_list(path: Path, choices: Choices = GUESS_ALL, needs: Needs = CROSSWORDS) -> Reading:
    return read_word_lists([path], choices, needs)


def read_word_lists(paths: Sequence[Path], choices: Choices = GUESS_ALL, needs: Needs = CROSSWORDS) -> Reading:
    """Of files and folders, for a caller that cannot ask: a doubt is a refusal that names the flag."""
    reading = read_sources(open_sources(paths), choices, needs)
    if doubt := reading.doubt:
        options = "".join(f"\n  --shape {option.shape:14} {option.summary}" for option in doubt.options)
        raise Refusal(f"{doubt.cause}; {doubt.remedy}{':' + options if options else '.'}")
    return reading


def read_sources(sources: Sequence[Source], choices: Choices = GUESS_ALL, needs: Needs = CROSSWORDS) -> Reading:
    if choices.columns and "word" not in choices.columns:
        raise Refusal("No column is marked as the word; mark one.")
    sheets: list[Sheet] = []
    is_alone = len(sources) == 1 and not sources[0].in_folder
    for source in sources:
        sheets += sheets_in(source, choices, needs, is_alone)
        check_limit(sum(len(sheet.rows) - 1 for sheet in sheets), MOST_ROWS, "rows")  # less a header for each
    read = [read_sheet(sheet, choices, needs) for sheet in sheets if sheet.rows]
    headers = [sheet.top for sheet in sheets if len(sheet.rows) > 1]
    unchosen = {source.path for source in sources if source.in_folder}
    kept = [found for found in read if _holds_list(found, headers, found.sheet.path in unchosen)] or read[:1]
    if not any(found.entries or (found.doubt and found.doubt.options) for found in kept):
        name = "The folder" if sources[0].in_folder else sources[0].name
        raise Refusal(f"{name} has no words in it; put one word and its clue on each row.")
    used = {(found.sheet.path, found.sheet.label) for found in kept}
    passed = [s.label for s in sheets if (s.path, s.label) not in used and (s.rows or s.path in unchosen)]
    notes = [f"Not read, being hidden or holding no list: {listed(passed)}."] if passed else []
    reading = _merged(kept, choices, is_alone)
    return replace(reading, notes=(*notes, *reading.notes), doubt=_doubt(kept, sources[0].name, reading.entries))


def _holds_list(found: Found, headers: Sequence[list[str]], in_folder: bool) -> bool:
    """False for a sheet or a folder's file that is hidden, or holds instructions, sums or only a header."""
    sheet = found.sheet
    is_header = len(sheet.rows) == 1 and sheet.top in headers
    are_phrases = most(lambda entry: not entry.clue and len(entry.word.split()) > 2, sample_of(found.entries))
    is_prose = (sheet.name and sheet.separator == "space") or (are_phrases and len(sheet.rows) <= LONGEST_READ_ME)
    is_unsound = not found.entries or (found.doubt and not found.doubt.options)
    return not (sheet.name or in_folder) or not (sheet.hidden or is_header or is_prose or is_unsound)


def _merged(kept: Sequence[Found], choices: Choices, is_alone: bool) -> Reading:
    entries: list[Entry] = []
    themes: dict[str, Theme] = {}
    images: dict[Path, Attachment] = {}
    sheet_counts = Counter(found.sheet.path for found in kept)
    for found in kept:
        name = _theme_of(found.sheet, among_sheets=sheet_counts[found.sheet.path] > 1, among_files=not is_alone)
        named = {entry.picture for entry in found.entries} | {theme.picture for theme in found.themes.values()}
        pictures = {text: load_picture(text, found.sheet.path, images) for text in sorted(named)}
        missing = [f"“{text[:40]}”" for text, picture in pictures.items() if text and not picture]
        found.note("left out, being neither an emoji nor a JPEG or PNG file beside the list", *missing, noun="picture")
        entries += _finished(found, len(entries) + 1, name, pictures)
        check_limit(len(entries), MOST_ROWS, "rows")
        for theme in found.themes.values():
            theme = Theme(theme.name or name, theme.intro, pictures[theme.picture])
            if not theme.name:
                found.remark("The intro or picture is left out, since its words have no theme.")
            elif theme.intro or theme.picture:
                themes.setdefault(theme_key(theme.name), theme)
    first = kept[0]
    used = replace(choices, separator=first.sheet.separator, encoding=first.sheet.encoding, shape=first.shape)
    roles = None if first.layout.holds_lists else tuple(first.layout.roles)
    return Reading(
        tuple(entries),
        tuple(themes.values()),
        tuple(images.values()),
        tuple(told((found.sheet.label if kept[1:] else "", note) for found in kept for note in found.notes)),
        origins=tuple((found.sheet.label, len(found.entries)) for found in kept),
        used=replace(used, header=first.layout.header in first.sheet.rows, columns=roles),
        samples=tuple(c.heading or next(iter(c.values), "") for c in first.table.columns) if roles else (),
    )


def _theme_of(sheet: Sheet, among_sheets: bool, among_files: bool) -> str:
    """For words that have none of their own: the sheet's name, or else the file's."""
    if among_sheets and sheet.name and sheet.name.lower().rstrip("0123456789 ") not in TERMS["unnamed_sheets"]:
        return sheet.name
    stem = re.sub(r"^\d+[-_. )]+(?=\D)|[-_]", " ", sheet.path.stem).strip() if sheet.path and among_files else ""
    return stem[:1].upper() + stem[1:]


def _finished(found: Found, first_id: int, theme: str, pictures: dict[str, str]) -> list[Entry]:
    """With their ids, their sheet's theme and their pictures. A theme called Easy gives its words that level too."""
    names = () if found.table.is_saved else {theme, *(entry.category for entry in found.entries)}
    levels = {name: level_of(name) for name in names if len(name) > 1}
    finished = []
    for number, entry in enumerate(found.entries, first_id):
        category = entry.category or theme
        level = entry.difficulty or levels.get(category)
        finished.append(replace(entry, id=number, category=category, difficulty=level, picture=pictures[entry.picture]))
    return finished


def _doubt(kept: Sequence[Found], only_name: str, entries: Sequence[Entry]) -> Doubt | None:
    for found in kept:
        if found.doubt:
            name = found.sheet.label or only_name
            return replace(found.doubt, cause=f"{name[0].upper()}{name[1:]} {found.doubt.cause}")
    scripts = [foreign_script(entry.word) for entry in sample_of(entries) if entry.word]
    if scripts and all(scripts):
        cause = f"The words are in {scripts[0]} script, and the fonts cover only Latin, Greek and Cyrillic"
        return Doubt(cause, "use a list in one of those, or name another column as the word with --columns")
    return None
