"""What flashcard apps, quizzes, chat assistants and crossword constructors wrap around a list."""

import re

from model.importers.wordlist.cells import filled, is_remark, nearly_all, repeats, words_in
from model.importers.wordlist.files.marks import cut_odd_line
from model.importers.wordlist.sheet import Note, Rows, without_empty
from model.text.markup import without_markup

OPENING = 3000  # characters, within which a dialect shows itself
QUIZ_NOTE = Note("This is read as a multiple-choice quiz, without its wrong options.")
OPTION = re.compile(r"(?i)[ \t]*+(?:- )?\(?([a-f])[.)] +(.+)\n++")
KEY = r"[^\w\n]*+(?:correct )?answer[:* ]+\(?(?P<key>[a-f])(?:[.)].*|[^\w\n]*)$"
QUESTION = re.compile(rf"(?im)^(?:\d+[.)] *)?(?P<question>.++)\n++(?P<options>(?:{OPTION.pattern[4:]}){{2,6}}){KEY}")
TITLE_LABEL, INTRO_LABEL, WORDS_LABEL = (
    re.compile(rf"(?im)^[-* \t]*+(?:{names})(?: \d+)?\**:[* \t]*(.*)")
    for names in ("title|theme|topic|category", "intro|introduction|description|(?:fun )?fact", "words|word list")
)
WRAPPED = re.compile(r"(?m)^[^,:\n]++: [^,\n]++, .*, *(?:\n[^:\n]+, *$){0,50}\n[^:\n]+$")
BOLD_ENTRY = re.compile(r"(?m)^(?=.*?\*\*\w[^*\n]*\*\*).*?(?: [-–—|=] |: |:\*\* )")
EMPHASIS = re.compile(r"(?m)^(\*\*[^*\n]++\*\*:? *)$|(?<![\w*])(\*{1,3})(?=\w)([^*\n]++)(?<=\S)\2(?![\w*])")
TABLE_ROW = re.compile(r"(?m)^[ \t]*+\|(.*)\|[ \t]*+$")
ANKI_COLUMN = re.compile(r"#(guid|notetype|deck) column:(\d{1,3})")
ANKI_GAP = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*+\}\}")
ANKI_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
SCORED = re.compile(r"[^;,\t]+; ?(\d{1,3})(;.*)?")


def is_fill_list(text: str) -> bool:
    """A constructor's WORD;SCORE lines. Scores repeat or are round, as the clues in 'seven;7' are not."""
    lines = [line for line in filled(text[:OPENING].splitlines()) if not is_remark(line)]
    scores = [found[1] for line in lines if (found := SCORED.fullmatch(line))]
    return nearly_all(SCORED.fullmatch, lines) and (repeats(scores) or all(score[-1] in "05" for score in scores))


def cards_in(lines: list[str]) -> list[str]:
    """Quizlet can put a whole set on one line, with a semicolon after each card."""
    cards = lines[0].strip("; ").split(";") if len(lines) == 1 else []
    return cards if cards[2:] and nearly_all(lambda card: cut_odd_line(card)[1:], cards[:50]) else lines


def in_plain_form(text: str, notes: list[Note]) -> str:
    """Rewrites a quiz or a chat assistant's reply as a plain list, whose lines keep their numbers."""
    opening = text[:OPENING]
    if QUESTION.search(opening):
        text = re.sub(r"(?m)^(?![AQ]: )(?=.*\S)", "// ", QUESTION.sub(_answer_and_question, text))
        notes.append(QUIZ_NOTE)
    if TITLE_LABEL.search(opening) and any(map(words_in, WORDS_LABEL.findall(opening))):
        text = TITLE_LABEL.sub(r"## \1", WORDS_LABEL.sub(r"\1", INTRO_LABEL.sub(r"\1", text)))
    if WRAPPED.search(opening):  # 'Birds: robin, heron,' goes on in the next line
        text = WRAPPED.sub(lambda lines: " ".join(lines[0].split()) + "\n" * lines[0].count("\n"), text)
    is_table = nearly_all(TABLE_ROW.match, [line for line in opening.split("\n") if "|" in line])
    if (is_table or len(BOLD_ENTRY.findall(opening)) > 1) and (plain := EMPHASIS.sub(r"\1\3", text)) != text:
        text = plain  # a line that is all in bold stays so, since it is a heading
        notes.append(Note("The stars that mark bold and italic text are left out."))
    return TABLE_ROW.sub(r"\1", text) if is_table else text


def _answer_and_question(quiz: re.Match[str]) -> str:
    options = {letter.lower(): option for letter, option in OPTION.findall(quiz["options"])}
    return f"A: {options.get(quiz['key'].lower(), '')}\nQ: {quiz['question']}" + "\n" * (quiz[0].count("\n") - 1)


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
