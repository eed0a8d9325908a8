"""JSON and JSON lines, flattened to a sheet with a row for each word. The keys become its header."""

import json
import re
from collections.abc import Iterator
from typing import Any

from model.errors import Refusal
from model.importers.wordlist.cells import words_in
from model.importers.wordlist.limits import MOST_COLUMNS, MOST_DOCUMENT_BYTES, MOST_ROWS, check_limit
from model.importers.wordlist.sheet import Note, Sheet, without_empty
from model.importers.wordlist.vocabulary import level_of, mentions, role_named

JSON_START = re.compile(r'[\s\[]*?(?:\{\s*"[^"]*"\s*:|\[\s*"[^"]*"\s*[,\]])')
REMARK_LINE = re.compile(r"^[ \t]*+(?:```|//|#).*", re.MULTILINE)  # a comment, or a chat assistant's fence
NEXT_VALUE = re.compile(r"(?<=[}\]])(?=\s*\n\s*[{\[])")  # where JSON lines lack the comma of a list
THEME_COLUMNS = {"category": "Theme", "difficulty": "Level", "picture": "Theme picture"}
THEME_COLUMNS |= {"intro": "Theme intro", "clue": "Theme intro"}  # a theme's 'description' or 'fact' is its intro


def holds_json(text: str) -> bool:
    return bool(JSON_START.match(REMARK_LINE.sub("", text[:2000])))


def json_sheet(text: str, name: str) -> Sheet:
    check_limit(len(text), MOST_DOCUMENT_BYTES, "characters of JSON")
    unread: set[str] = set()
    try:
        lines, joins = NEXT_VALUE.subn(",", REMARK_LINE.sub("", text))
        value = json.loads(f"[{lines}]" if joins else lines)
        if isinstance(value, dict) and _is_flat([*value.values()]) and not _has_word(value):
            value = list(map(list, value.items()))  # words and their clues, or themes and their words
        if isinstance(value, list) and all(map(_is_flat, value)):
            return Sheet(without_empty(enumerate(([*map(_text, row)] for row in value), 1)))
        records = list(_records(value, {}, unread))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{name} is not sound JSON ({str(error)[:100]}); put that right, or save it as CSV.") from None
    header = list({key: None for record in records for key in record})
    check_limit(len(header), MOST_COLUMNS, "columns")
    check_limit(len(records), MOST_ROWS, "rows")
    rows = [header, *([record.get(key, "") for key in header] for record in records)]
    note = Note("not read", [f"“{key[:30]}”" for key in sorted(unread)], "key")
    return Sheet(without_empty(enumerate(rows)), (note,), has_header=True)  # so the first word's row is 1


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def _has_word(fields: dict[str, Any]) -> bool:
    """True for an entry. 'words': 'robin, heron' belongs to a theme."""
    words = {key: value for key, value in fields.items() if role_named(key) == "word"}
    return any(isinstance(word, str) and not (key.endswith("s") and words_in(word)) for key, word in words.items())


def _records(value: Any, theme: dict[str, str], unread: set[str]) -> Iterator[dict[str, str]]:
    """`theme` holds what the objects around this value have said of it."""
    if isinstance(value, list):
        for item in value:
            if _is_flat(item) and len(item) == 2:
                yield theme | {"word": _text(item[0]), "clue": _text(item[1])}
            elif isinstance(item, dict) and (_has_word(item) or not _list_keys(item)):
                yield theme | {key: _text(field) for key, field in item.items()}
            elif isinstance(item, list | dict):
                yield from _records(item, theme, unread)
            else:
                yield theme | {"word": _text(item)}
    elif not isinstance(value, dict):
        yield from _records(words_in(_text(value)) or [value], theme, unread)
    elif _has_word(value):
        yield from _records([value], theme, unread)
    elif keys := _list_keys(value):
        about = {key: field for key, field in value.items() if key not in keys}
        for key, field in about.items():
            is_name = mentions(key, "titles") or (len(about) == 1 and not role_named(key))
            role = "category" if is_name else role_named(key)
            if role in THEME_COLUMNS and isinstance(field, str):
                theme = theme | {THEME_COLUMNS[role]: field}
            else:
                unread.add(key)
        for key in keys:
            yield from _records(value[key], theme, unread)
    else:
        for key, field in value.items():  # words and their clues, or themes and their words
            if not isinstance(field, list | dict):
                yield theme | {"word": key, "clue": _text(field)}
            elif isinstance(field, dict) and field.keys() & {"clue", "hint", "definition"} and not _list_keys(field):
                yield from _records([{"word": key} | field], theme, unread)
            else:
                yield from _records(field, theme | {"Level" if level_of(key) and key[1:] else "Theme": key}, unread)


def _list_keys(fields: dict[str, Any]) -> list[str]:
    """The keys that hold the list: those named for it, or else the only list beside a title."""
    nested = [key for key, value in fields.items() if isinstance(value, list | dict) or role_named(key) == "word"]
    named = [key for key in nested if " " not in key and (role_named(key) == "word" or mentions(key, "holders"))]
    if len(nested) == len(fields) > 1 and not all(key[0].islower() for key in named):
        return []  # one of the themes is 'Words'
    return named or (nested if len(nested) == 1 and len(fields) == 2 else [])
