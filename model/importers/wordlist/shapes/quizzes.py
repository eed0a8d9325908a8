"""Multiple-choice quizzes, in which only the right option may become the word."""

import re

from msgspec.structs import replace

from model.importers.wordlist.files.dialects import QUIZ_NOTE
from model.importers.wordlist.sheet import Sheet, without_empty
from model.importers.wordlist.vocabulary import mentions, role_named

MOST_TITLE_ROWS = 12
OPTION = re.compile(r"(?:([^\W\d_]+)(?:[ _-]+|(?=\d)))?[a-f1-6][.)]?(?: [-–(].*)?")  # 'B', 'Option B' or 'Answer 2'
WRONG = re.compile(r"wrong|incorrect|distractor|falsch|mauvais")
RIGHT = re.compile(r"(?:.* )?(?:correct|right|richtig|bonne|giust|corret).*|answer(?:[ _]*key)?|key|solution")
POINTER = re.compile(r"(?:option |answer )?\(?([a-f0-6])[.)]?(?: ?, ?[a-f0-6])*")


def with_right_answers(sheet: Sheet) -> Sheet:
    """Under a quiz's header, the key column gets the answer that it points to and the options are emptied."""
    for start in list(sheet.rows)[:MOST_TITLE_ROWS]:
        names = dict(enumerate(cell.strip().lower()[:100] for cell in sheet.rows[start]))
        options = [place for place, name in names.items() if _is_option(name)]
        emptied = {place: "" for place, name in names.items() if place in options or WRONG.search(name)}
        keys = [place for place, name in names.items() if place not in emptied and RIGHT.fullmatch(name)]
        questions = [place for place, name in names.items() if place not in emptied and role_named(name) == "clue"]
        if not (keys and questions and (options[1:] or len(emptied) > len(options))):
            continue
        # A row whose cells have slipped is left for screening to name.
        body = {n: row for n, row in sheet.rows.items() if n > start and row[keys[0] :] and not any(row[len(names) :])}
        question = max(questions, key=lambda place: len("".join({row[place] for row in body.values() if row[place:]})))
        first = 0 if any(row[keys[0]] == "0" for row in body.values()) else 1
        places = {name: place for n, place in enumerate(options) for name in (str(n + first), chr(ord("a") + n))}
        changes = {start: {question: "Clue", keys[0]: "Word"}}
        for number, row in body.items():
            pointer = POINTER.fullmatch(row[keys[0]].strip().lower())
            place = places.get(pointer[1], keys[0]) if pointer else keys[0]
            changes[number] = {keys[0]: "".join(row[place : place + 1])}
        rows = {n: [*(dict(enumerate(sheet.rows[n])) | emptied | cells).values()] for n, cells in changes.items()}
        return replace(sheet, rows=without_empty((sheet.rows | rows).items()), notes=(*sheet.notes, QUIZ_NOTE))
    return sheet


def _is_option(heading: str) -> bool:
    found = OPTION.fullmatch(heading)
    return bool(found and (not found[1] or mentions(found[1], "options") or role_named(found[1]) == "word"))
