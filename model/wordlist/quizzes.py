"""Multiple-choice quizzes, in which only the right option may become the word."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from model.wordlist.choices import Table
from model.wordlist.headings import role_named

MOST_TITLE_ROWS = 12
OPTION = re.compile(r"(?:answer|option|choice|alternative|ans)[ _-]*([a-f1-6])\b.*|([a-f])[.)]?")
WRONG = re.compile(r"(?:wrong|incorrect|distractor)(?![a-z]).*|(?:wrong|incorrect)answer.*")
RIGHT = re.compile(r"(?:correct|right)(?:[ _]*(?:answer|option|choice).*)?|answer(?:[ _]*key)?|key|solution")
POINTER = re.compile(r"(?:option |answer )?\(?([a-f0-6])[.)]?(?: ?, ?[a-f0-6])*")


def with_right_answers(table: Table) -> Table:
    """Under a quiz's header, the key column gets the answer that it points to and the options are emptied."""
    for at, header in enumerate(table.rows[:MOST_TITLE_ROWS]):
        names = [cell.strip().lower()[:100] for cell in header]
        options = [place for place, name in enumerate(names) if OPTION.fullmatch(name)]
        others = {*options, *(place for place, name in enumerate(names) if WRONG.fullmatch(name))}
        keys = [place for place, name in enumerate(names) if RIGHT.fullmatch(name)]
        questions = [place for place, name in enumerate(names) if place not in others and role_named(name) == "clue"]
        if keys and questions and (options[1:] or len(others) > len(options)):
            plain = dict.fromkeys(others, "") | {questions[0]: "Question", keys[0]: "Word"}
            # A key of 0 shows that the options are counted from there.
            first = int(not any(row[keys[0] : keys[0] + 1] == ["0"] for row in table.rows))
            pointers = {name: place for n, place in enumerate(options) for name in (str(n + first), chr(ord("a") + n))}
            body = [_answered(row, keys[0], pointers, others, len(header)) for row in table.rows[at + 1 :]]
            note = f"This is read as a multiple-choice quiz, with the right answers from “{header[keys[0]][:30]}”."
            return replace(table, rows=[*table.rows[:at], _changed(header, plain), *body], notes=(note,))
    return table


def _answered(row: list[str], key: int, pointers: Mapping[str, int], others: set[int], width: int) -> list[str]:
    if key >= len(row) or any(row[width:]):  # its cells have slipped, so it is left for screening to name
        return row
    pointer = POINTER.fullmatch(row[key].strip().lower())
    place = pointers.get(pointer[1], key) if pointer else key
    answer = row[place if place < len(row) else key]
    return _changed(row, dict.fromkeys(others, "") | {key: answer})


def _changed(row: Sequence[str], cells: Mapping[int, str]) -> list[str]:
    return [cells.get(place, cell) for place, cell in enumerate(row)]
