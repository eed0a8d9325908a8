"""Finds the files of a list, and loads each as sheets."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from model.errors import Refusal
from model.importers.wordlist.cells import filled
from model.importers.wordlist.choices import Choices, Needs
from model.importers.wordlist.files import dialects, documents, json_lists, text, workbooks
from model.importers.wordlist.limits import MOST_BYTES, MOST_FILES, check_limit
from model.importers.wordlist.sheet import Note, Sheet
from model.importers.wordlist.vocabulary import DATA
from model.storage.files import read_file
from model.text.phrasing import listed

SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".json", ".jsonl")
ENCODINGS: dict[str, str] = DATA["encodings"]
FILL_LIST = "is a constructor's fill list (WORD;SCORE), not a list of words and clues; use it with --fill-list"


class Source(Struct, frozen=True):
    """A list that has been loaded but not yet understood: bytes, pasted text, or sheets."""

    name: str  # as messages call it
    content: bytes | str | tuple[Sheet, ...]  # empty for a file in a folder that is no list
    path: Path | None = None
    in_folder: bool = False  # so the user did not choose this very file


def open_sources(paths: Sequence[Path]) -> list[Source]:
    """A folder stands for the files in it, but not for those in further folders."""
    try:
        files = {file: file != path for path in paths for file in (_files_in(path) if path.is_dir() else [path])}
        check_limit(len(files), MOST_FILES, "files")
        sizes = {file: file.stat().st_size for file in files if file.is_file()}
    except OSError as error:
        raise Refusal(f"“{error.filename}” cannot be read ({error.strerror}); copy it, and open the copy.") from None
    lists = [file for file in files if not files[file] or (file.suffix.lower() in SUFFIXES and sizes.get(file))]
    if not lists:
        raise Refusal(f"The folder “{paths[0].name}” has no word lists in it; choose one that holds them, or a file.")
    if len(lists) > 1:
        check_limit(sum(sizes.get(file, 0) for file in lists) // 10**6, MOST_BYTES // 10**6, "MB in all its files")
    contents = {file: content_of(read_file(file, MOST_BYTES), f"“{file.name}”") for file in lists}
    return [Source(f"“{file.name}”", contents.get(file, ()), file, in_folder) for file, in_folder in files.items()]


def _files_in(folder: Path) -> list[Path]:
    """In a person's order, with 2 before 10. Hidden files and Office's lock files are left out."""
    files = islice((file for file in folder.iterdir() if not file.name.startswith((".", "~$"))), MOST_FILES + 1)
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(9), file.name.casefold()))


def content_of(data: bytes, name: str) -> bytes | str | tuple[Sheet, ...]:
    """By what the file holds, since its name often lies."""
    if data.startswith(workbooks.ZIP_START) and documents.TEXT_PART.encode() in data:
        return documents.document_content(data, name)
    if data.startswith((workbooks.ZIP_START, workbooks.XLS_START)):
        return workbooks.sheets_of(data, name)
    for start, kind in DATA["other_files"].items():
        if re.match(start.encode(), data[:1000], re.DOTALL):
            raise Refusal(f"{name} is not a word list but {kind}.")
    return data


def decode(data: bytes, encoding: str | None, name: str) -> tuple[str, str]:
    """The text, and the encoding in which it was read."""
    if not encoding:
        from chardet import detect

        known = [*ENCODINGS, "utf-8-sig"]
        encoding = detect(data, max_bytes=len(data), include_encodings=known, compat_names=False)["encoding"]
    try:
        if encoding and "\0" not in (decoded := data.decode(encoding)):
            return decoded, encoding.removesuffix("-sig")
    except (UnicodeError, LookupError):
        raise Refusal(f"{name} cannot be read as {encoding} text; save it as CSV UTF-8 or xlsx.") from None
    raise Refusal(f"{name} is not text or a spreadsheet; save the list as CSV UTF-8 or xlsx.")


def sheets_in(source: Source, choices: Choices, needs: Needs, is_alone: bool) -> Iterator[Sheet]:
    label = "" if is_alone else source.name
    if not isinstance(source.content, tuple):
        yield replace(_text_sheet(source.content, source.name, choices, needs), path=source.path, label=label)
        return
    sheets = _chosen(source.content, choices.sheet, source.name) or [Sheet({})]
    for sheet in sheets:
        if sheet.rows and not any(filled(row[1:]) for row in sheet.rows.values()):  # pasted lines, perhaps
            cut = text.sheet_of([sheet.rows.get(n + 1, [""])[0] for n in range(max(sheet.rows))], choices, needs)
            sheet = replace(cut, name=sheet.name, hidden=sheet.hidden, notes=sheet.notes + cut.notes)
        own_label = f"sheet “{sheet.name}”{label and ' in '}{label}" if sheets[1:] else label
        yield replace(sheet, path=source.path, label=own_label)


def _text_sheet(data: bytes | str, name: str, choices: Choices, needs: Needs) -> Sheet:
    content, encoding = decode(data, choices.encoding, name) if isinstance(data, bytes) else (data, None)
    notes = []
    if encoding and encoding.startswith("cp") and not choices.encoding:
        notes.append(f"The text is read as {ENCODINGS[encoding]}; if its accents look wrong, choose another encoding.")
    if not choices.columns and dialects.is_fill_list(content):
        if needs.clues and content.count(";") < 2 * content.count("\n"):
            raise Refusal(f"{name} {FILL_LIST}.")
        notes.append(f"This {FILL_LIST} to fill grids from it.")
    if json_lists.holds_json(content) and not choices.separator:
        sheet = json_lists.json_sheet(content, name)
    else:
        sheet = text.sheet_of(dialects.cards_in(text.lines_of(content)), choices, needs)
    return replace(sheet, encoding=encoding, notes=(*map(Note, notes), *sheet.notes))


def _chosen(sheets: Sequence[Sheet], wanted: str | None, name: str) -> Sequence[Sheet]:
    if wanted is None or not sheets:
        return sheets
    named = [sheet for sheet in sheets if sheet.name.casefold() == wanted.casefold()]
    if found := named or [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted]:
        return found[:1]
    raise Refusal(f"{name} has no sheet “{wanted}”; choose {listed([f'“{s.name}”' for s in sheets], joiner='or')}.")
