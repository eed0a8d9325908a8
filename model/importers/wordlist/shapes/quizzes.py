"""Multiple-choice quizzes, in which only the right option may become the word."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from model.importers.wordlist.names import role_named
from model.importers.wordlist.sheet import Note, Sheet

MOST_TITLE_ROWS = 12
OPTION = re.compile(r"(?:([^\W\d_]+)(?:[ _-]+|(?=\d)))?[a-f1-6][.)]?(?: [-–(].*)?")
WRONG = re.compile(r"wrong|incorrect|distractor|falsch|mauvais")
RIGHT = re.compile(r"(?:.* )?(?:correct|right|richtig|bonne|giust|corret).*|answer(?:[ _]*key)?|key|solution")
OPTION_NAMES = (None, "option", "choice", "alternative", "ans", "opción", "opzione", "choix")
POINTER = re.compile(r"(?:option |answer )?\(?([a-f0-6])[.)]?(?: ?, ?[a-f0-6])*")


def with_right_answers(sheet: Sheet) -> Sheet:
    """Under a quiz's header, the key column gets the answer that it points to and the options are emptied."""
    for at, header in enumerate(sheet.rows[:MOST_TITLE_ROWS]):
        names = [cell.strip().lower()[:100] for cell in header]
        options = [place for place, name in enumerate(names) if _is_option(name)]
        others = {*options, *(place for place, name in enumerate(names) if WRONG.search(name))}
        keys = [place for place, name in enumerate(names) if place not in others and RIGHT.fullmatch(name)]
        questions = [place for place, name in enumerate(names) if place not in others and role_named(name) == "clue"]
        if keys and questions and (options[1:] or len(others) > len(options)):
            below = sheet.rows[at + 1 : at + 20]
            question = max(questions, key=lambda place: len("".join({row[place] for row in below if row[place:]})))
            plain = dict.fromkeys(others, "") | {question: "Clue", keys[0]: "Word"}
            # A key of 0 shows that the options are counted from there.
            first = int(not any(row[keys[0] : keys[0] + 1] == ["0"] for row in sheet.rows))
            pointers = {name: place for n, place in enumerate(options) for name in (str(n + first), chr(ord("a") + n))}
            body = [_answered(row, keys[0], pointers, others, len(header)) for row in sheet.rows[at + 1 :]]
            note = Note("This is read as a multiple-choice quiz, without its wrong options.", noun="")
            return replace(sheet, rows=[*sheet.rows[:at], _changed(header, plain), *body], notes=(*sheet.notes, note))
    return sheet


def _is_option(heading: str) -> bool:
    """'B', 'Option B' or 'Answer 2'."""
    found = OPTION.fullmatch(heading)
    return bool(found and (found[1] in OPTION_NAMES or role_named(found[1]) == "word"))


def _answered(row: list[str], key: int, pointers: Mapping[str, int], others: set[int], width: int) -> list[str]:
    if key >= len(row) or any(row[width:]):  # its cells have slipped, so it is left for screening to name
        return row
    pointer = POINTER.fullmatch(row[key].strip().lower())
    place = pointers.get(pointer[1], key) if pointer else key
    answer = row[place if place < len(row) else key]
    return _changed(row, dict.fromkeys(others, "") | {key: answer})


def _changed(row: Sequence[str], cells: Mapping[int, str]) -> list[str]:
    return [cells.get(place, cell) for place, cell in enumerate(row)]
