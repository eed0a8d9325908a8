"""JSON and JSON lines, flattened to a sheet with a row for each word. The keys become its header."""

import json
import re
from collections.abc import Iterator
from typing import Any

from model.errors import Refusal
from model.importers.wordlist.cells import filled, level_of, words_in
from model.importers.wordlist.limits import MOST_COLUMNS, MOST_DOCUMENT_BYTES, MOST_ROWS, check_limit
from model.importers.wordlist.names import TITLES, names_in, role_named
from model.importers.wordlist.sheet import Note, Sheet

Record = dict[str, str]

JSON_START = re.compile(r'[\s\[]*?(?:\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*[,\]])')
REMARK_LINE = re.compile(r"^[ \t]*+(?:```|//|#).*", re.MULTILINE)  # a comment, or a chat assistant's fence
# A key with one of these in it holds the list, and does not name a theme.
HOLDERS = {"word", "entry", "entries", "item", "list", "wordlist", "data", "puzzle", "theme", "category", "categories"}
HOLDERS |= {"clue", "answer", "term", "cards", "question", "vocabulary", "across", "down", "quote", "lists", "topic"}
ENTRY_KEYS = {"clue", "hint", "definition"}
THEME_COLUMNS = {"category": "Theme", "difficulty": "Level", "picture": "Theme picture"}
THEME_COLUMNS |= {"intro": "Theme intro", "clue": "Theme intro"}  # a theme's 'description' or 'fact' is its intro


def holds_json(text: str) -> bool:
    return bool(JSON_START.match(REMARK_LINE.sub("", text[:2000])))


def json_sheet(text: str, name: str) -> Sheet:
    check_limit(len(text), MOST_DOCUMENT_BYTES, "characters of JSON")
    unread: set[str] = set()
    try:
        value = _parsed(REMARK_LINE.sub("", text))
        if isinstance(value, dict) and not any(map(_is_nested, value.values())) and not _has_word(value):
            value = list(map(list, value.items()))  # words and their clues, or themes and their words
        if isinstance(value, list) and all(isinstance(row, list) and not any(map(_is_nested, row)) for row in value):
            rows = [row for items in value if filled(row := list(map(_text, items)))]
            return Sheet(list(range(1, len(rows) + 1)), rows)
        records = list(_records(value, {}, unread))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{name} is not sound JSON ({str(error)[:80]}); put that right, or save it as CSV.") from None
    header = list({key: None for record in records for key in record})
    check_limit(len(header), MOST_COLUMNS, "columns")
    check_limit(len(records), MOST_ROWS, "rows")
    rows = [header, *([record.get(key, "") for key in header] for record in records)]
    kept = {number: row for number, row in enumerate(rows) if filled(row)}  # so the first word's row is 1
    note = Note("not read", [f"“{key[:30]}”" for key in sorted(unread)], "key")
    return Sheet(list(kept), list(kept.values()), has_header=True, notes=(note,))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    return [json.loads(line) for line in filled(text.split("\n"))]


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def _has_word(fields: dict[str, Any]) -> bool:
    """True for an entry. 'words': 'robin, heron' belongs to a theme."""
    words = {key: value for key, value in fields.items() if role_named(key) == "word"}
    return any(isinstance(word, str) and not (key.endswith("s") and words_in(word)) for key, word in words.items())


def _records(value: Any, theme: Record, unread: set[str]) -> Iterator[Record]:
    """`theme` holds what the objects around this value have said of it."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, list) and len(item) == 2 and not any(map(_is_nested, item)):
                yield theme | {"word": _text(item[0]), "clue": _text(item[1])}
            elif isinstance(item, dict) and (_has_word(item) or not _list_keys(item)):
                yield theme | {key: _text(field) for key, field in item.items()}
            else:
                yield from _records(item, theme, unread) if _is_nested(item) else [theme | {"word": _text(item)}]
    elif not isinstance(value, dict):
        yield from (theme | {"word": word} for word in words_in(_text(value)) or [_text(value)])
    elif _has_word(value):
        yield from _records([value], theme, unread)
    elif keys := _list_keys(value):
        theme = theme | _theme_fields({key: field for key, field in value.items() if key not in keys}, unread)
        for key in keys:
            yield from _records(value[key], theme, unread)
    else:
        for key, field in value.items():  # words and their clues, or themes and their words
            if not _is_nested(field):
                yield theme | {"word": key, "clue": _text(field)}
            elif isinstance(field, dict) and ENTRY_KEYS & field.keys() and not _list_keys(field):
                yield from _records([{"word": key} | field], theme, unread)
            else:
                yield from _records(field, theme | {"Level" if level_of(key) and key[1:] else "Theme": key}, unread)


def _list_keys(fields: dict[str, Any]) -> list[str]:
    """The keys that hold the list: those named for it, or else the only list beside a title."""
    nested = [key for key, value in fields.items() if _is_nested(value) or role_named(key) == "word"]
    named = [key for key in nested if " " not in key and (role_named(key) == "word" or HOLDERS & {*names_in(key)})]
    if len(nested) == len(fields) > 1 and not all(key[0].islower() for key in named):
        return []  # one of the themes is 'Words'
    return named or (nested if len(nested) == 1 and len(fields) == 2 else [])


def _theme_fields(fields: dict[str, Any], unread: set[str]) -> Record:
    theme = {}
    for key, value in fields.items():
        is_title = TITLES.intersection(names_in(key)) or (len(fields) == 1 and not role_named(key))
        role = "category" if is_title else role_named(key)
        if role in THEME_COLUMNS and isinstance(value, str):
            theme[THEME_COLUMNS[role]] = value
        else:
            unread.add(key)
    return theme
