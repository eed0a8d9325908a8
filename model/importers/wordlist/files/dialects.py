"""What flashcard apps, quizzes, chat assistants and crossword constructors wrap around a list."""

import re

from msgspec.structs import replace

from model.importers.wordlist.cells import filled, is_remark, is_short, nearly_all, repeats, sample_of, words_in
from model.importers.wordlist.sheet import MOST_TITLE_ROWS, Note, Rows, Sheet, without_empty
from model.importers.wordlist.vocabulary import mentions, role_named
from model.text.markup import without_markup

OPENING = 3000  # characters, within which a dialect shows itself
QUIZ_NOTE = Note("This is read as a multiple-choice quiz, without its wrong options.")
OPTION = r"[ \t]*+(?:- )?\(?([a-fA-F])[.)] +(.+)\n++"
KEY = r"[^\w\n]*+(?:correct )?answer[:* ]+\(?(?P<key>[a-f])(?:[.)].*|[^\w\n]*)$"
QUESTION = re.compile(rf"(?im)^(?:\d+[.)] *)?(?P<question>.++)\n++(?P<options>(?:{OPTION}){{2,6}}){KEY}")
OPTION_NAME = re.compile(r"(?:([^\W\d_]+)(?:[ _-]+|(?=\d)))?[a-f1-6][.)]?(?: [-–(].*)?")  # 'B' or 'Answer 2'
WRONG_NAME = re.compile(r"wrong|incorrect|distractor|falsch|mauvais")
KEY_NAME = re.compile(r"(?:.* )?(?:correct|right|richtig|bonne|giust|corret).*|answer(?:[ _]*key)?|key|solution")
POINTER = re.compile(r"(?:option |answer )?\(?([a-f0-6])[.)]?(?: ?, ?[a-f0-6])*")
NAME_LINE = re.compile(r"(?im)^(?:name|date|class):? *_{3,}+(?:[ \t]*+[a-z]++:? *_{3,}+)*+ *$")  # on a worksheet
TITLE_LABEL, INTRO_LABEL, WORDS_LABEL = (
    re.compile(rf"(?im)^[-* \t]*+(?:{names})(?: \d+)?\**:[* \t]*(.*)")
    for names in ("title|theme|topic|category", "intro|introduction|description|(?:fun )?fact", "words|word list")
)
WRAPPED = re.compile(r"(?m)^[^,:\n]++: [^,\n]++, .*, *(?:\n[^:\n]+, *$){0,50}\n[^:\n]+$")
BOLD_ENTRY = re.compile(r"(?m)^(?=.*?\*\*\w[^*\n]*\*\*).*?(?: [-–—|=] |: |:\*\* )")
EMPHASIS = re.compile(r"(?m)^(\*\*[^*\n]++\*\*:? *)$|(?<![\w*])(\*{1,3})(?=\w)([^*\n]++)(?<=\S)\2(?![\w*])")
NUMBERED_THEME = re.compile(r"(?im)^puzzle #?\d+ ?[-–—:.] *(?=[^:\n]++:.*,)")  # before 'Birds: robin, heron'
OPENS_WITH_HASH = re.compile(r"\s*+(?:.+\n\n+)?#")  # below a title, perhaps
HASH_HEADING = re.compile(r"(?m)^#(?: +|(?=[A-Z]))([^#,;\n]{1,60})[,;]*$(?=\n+[^#\n])")
TABLE_ROW = re.compile(r"(?m)^[ \t]*+\|(.*)\|[ \t]*+$")
ANKI_COLUMN = re.compile(r"#(guid|notetype|deck) column:(\d{1,3})")
ANKI_GAP = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*+\}\}")
ANKI_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
CARD = re.compile(r"[^,\t:=]{1,40}(?:[,\t:=]| [-–—] ).")
SCORED = re.compile(r"[^;,\t]+; ?(\d{1,3})(;.*)?")


def is_fill_list(text: str) -> bool:
    """A constructor's WORD;SCORE lines. Scores repeat or are round, as the clues in 'seven;7' are not."""
    lines = [line for line in filled(text[:OPENING].splitlines()) if not is_remark(line)]
    scores = [found[1] for line in lines if (found := SCORED.fullmatch(line))]
    return nearly_all(SCORED.fullmatch, lines) and (repeats(scores) or all(score[-1] in "05" for score in scores))


def cards_in(lines: list[str]) -> list[str]:
    """Quizlet can put a whole set on one line, with a semicolon after each card."""
    cards = lines[0].strip("; ").split(";") if len(lines) == 1 else []
    return cards if cards[2:] and nearly_all(CARD.match, cards[:50]) else lines


def in_plain_form(text: str, notes: list[Note]) -> str:
    """Rewrites a quiz or a chat assistant's reply as a plain list, whose lines keep their numbers."""
    text = NAME_LINE.sub("", opening := text[:OPENING]) + text[OPENING:]
    if QUESTION.search(opening):
        text = re.sub(r"(?m)^(?![AQ]: )(?=.*\S)", "// ", QUESTION.sub(_answer_and_question, text))
        notes.append(QUIZ_NOTE)
    if TITLE_LABEL.search(opening) and any(map(words_in, WORDS_LABEL.findall(opening))):
        text = TITLE_LABEL.sub(r"## \1", WORDS_LABEL.sub(r"\1", INTRO_LABEL.sub(r"\1", text)))
    if OPENS_WITH_HASH.match(opening) and "##" not in text and len(HASH_HEADING.findall(text)) > 1:
        text = HASH_HEADING.sub(r"## \1", text)  # only then is '# Birds' no comment
    if NUMBERED_THEME.search(opening):
        text = NUMBERED_THEME.sub("", text)
    if WRAPPED.search(opening):  # 'Birds: robin, heron,' goes on in the next line
        text = WRAPPED.sub(lambda lines: " ".join(lines[0].split()) + "\n" * lines[0].count("\n"), text)
    is_table = nearly_all(TABLE_ROW.match, [line for line in opening.split("\n") if "|" in line])
    if (is_table or len(BOLD_ENTRY.findall(opening)) > 1) and (plain := EMPHASIS.sub(r"\1\3", text)) != text:
        text = plain  # a line that is all in bold stays so, since it is a heading
        notes.append(Note("The stars that mark bold and italic text are left out."))
    return TABLE_ROW.sub(r"\1", text) if is_table else text


def _answer_and_question(quiz: re.Match[str]) -> str:
    options = {letter.lower(): option for letter, option in re.findall(OPTION, quiz["options"])}
    return f"A: {options.get(quiz['key'].lower(), '')}\nQ: {quiz['question']}" + "\n" * (quiz[0].count("\n") - 1)


def with_right_answers(sheet: Sheet) -> Sheet:
    """Under a quiz's header, the key column gets the answer that it points to and the options are emptied."""
    for start in list(sheet.rows)[:MOST_TITLE_ROWS]:
        names = dict(enumerate(cell.strip().lower()[:100] for cell in sheet.rows[start]))
        options = [place for place, name in names.items() if _names_option(name)]
        wrong = [place for place, name in names.items() if place in options or WRONG_NAME.search(name)]
        key = next((place for place, name in names.items() if place not in wrong and KEY_NAME.fullmatch(name)), None)
        questions = [place for place, name in names.items() if place not in wrong and role_named(name) == "clue"]
        if key is None or not questions or (wrong == options and not options[1:]):
            continue
        body = {number: row for number, row in sheet.rows.items() if number > start and row[key:]}
        first = 0 if any(row[key] == "0" for row in body.values()) else 1
        places = {name: place for n, place in enumerate(options) for name in (str(n + first), chr(ord("a") + n))}
        answers = {start: "Word"}
        for number, row in body.items():
            pointer = POINTER.fullmatch(row[key].strip().lower())
            answers[number] = "".join(row[places.get(pointer[1], key) if pointer else key :][:1])
        emptied = dict.fromkeys(wrong, "")
        rows = {n: [*(dict(enumerate(sheet.rows[n])) | emptied | {key: word}).values()] for n, word in answers.items()}
        return replace(sheet, rows=without_empty((sheet.rows | rows).items()), notes=(*sheet.notes, QUIZ_NOTE))
    return sheet


def _names_option(heading: str) -> bool:
    found = OPTION_NAME.fullmatch(heading)
    return bool(found and (not found[1] or mentions(found[1], "options") or role_named(found[1]) == "word"))


def with_names_apart(sheet: Sheet) -> Sheet:
    """A spreadsheet opens 'Birds: robin, heron, finch' with the name and the first word in one cell."""
    rows = [row for row in sample_of(list(sheet.rows.values())) if len(filled(row)) > 1]
    if not nearly_all(lambda row: ": " in row[0] and row[2:] and nearly_all(is_short, filled(row[1:])), rows):
        return sheet
    return replace(sheet, rows={number: [*row[0].split(": ", 1), *row[1:]] for number, row in sheet.rows.items()})


def anki_cards(rows: Rows, opening: str) -> Rows:
    """Without their HTML, sounds, note types and identifiers. A cloze card's first gap is its word."""
    declared = {int(number) - 1: kind for kind, number in ANKI_COLUMN.findall(opening)}
    for row in rows.values():
        for place, cell in enumerate(row):
            if place in declared and not cell.startswith("#"):
                cell = cell.rpartition("::")[2] if declared[place] == "deck" else ""
            row[place] = " ".join(ANKI_SOUND.sub("", without_markup(cell) if "#html:true" in opening else cell).split())
        for place, cell in enumerate(row):
            if gap := ANKI_GAP.search(cell):
                row[place : place + 2] = gap[1], ANKI_GAP.sub(r"\1", cell.replace(gap[0], "_____"))
                break
    return without_empty(rows.items())
