"""What flashcard apps, quizzes, chat assistants and crossword constructors wrap around a list."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from model.importers.wordlist.cells import MARKER, filled, heading_in, is_remark, nearly_all, repeats, words_in
from model.importers.wordlist.files.marks import DELIMITERS, cut_odd_line
from model.importers.wordlist.limits import LONGEST_CELL
from model.importers.wordlist.sheet import Note, Sheet
from model.text import markup

ANKI_COLUMN = re.compile(r"#(guid|notetype|deck) column:(\d{1,3})")
ANKI_GAP = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*+\}\}")
ANKI_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
MARKDOWN_RULE = re.compile(r"\|? *:?-{3,}:? *\|[-:| ]*")
MARKDOWN_BOLD = re.compile(r"\*\*\w[^*]*\*\*")
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\w)([^*]+)(?<=\S)\1(?![\w*])")
QUIZ_OPTION = re.compile(r"\s*(?:- )?\(?([a-f])[.)] +(.+)", re.IGNORECASE)
QUIZ_KEY = re.compile(r"\W*(?:correct )?answer[:* ]+\(?([a-f])(?:[.)].*|\W*)", re.IGNORECASE)
TITLE_LABEL, INTRO_LABEL, WORDS_LABEL = (
    re.compile(rf"^[-*\s]*(?:{names})\**:[*\s]*", re.IGNORECASE)
    for names in ("title|theme|topic|category", "intro|introduction|description|(?:fun )?fact", "words|word list")
)
WRAPPED = re.compile(r"[^,:]++: [^,]++, .*, *")
SCORED = re.compile(r"[^;,\t]+; ?(\d{1,3})(;.*)?")
OPENING = 40  # lines, within which a dialect shows itself


def is_fill_list(text: str) -> bool:
    """A constructor's WORD;SCORE lines. Scores repeat or are round, as the clues in 'seven;7' are not."""
    lines = [line for line in filled(text[:5000].splitlines()[:OPENING]) if not is_remark(line)]
    scores = [found[1] for line in lines if (found := SCORED.fullmatch(line))]
    return nearly_all(SCORED.fullmatch, lines) and (repeats(scores) or all(score[-1] in "05" for score in scores))


def cards_in(lines: list[str]) -> list[str]:
    """Quizlet can put a whole set on one line, with a semicolon after each card."""
    cards = lines[0].strip("; ").split(";") if len(lines) == 1 else []
    return cards if cards[2:] and nearly_all(lambda card: cut_odd_line(card)[1:], cards[:OPENING]) else lines


def without_labels(lines: Sequence[str]) -> Sequence[str]:
    """Blocks of 'Title: …', 'Fun fact: …' and 'Words: …' become headings, intros and lines of words."""
    has_list = any(WORDS_LABEL.match(line) and words_in(line.partition(":")[2]) for line in lines[:OPENING])
    if not (has_list and any(map(TITLE_LABEL.match, lines[:OPENING]))):
        return lines
    return [TITLE_LABEL.sub("## ", WORDS_LABEL.sub("", INTRO_LABEL.sub("", line))) for line in lines]


def unwrapped(lines: Sequence[str]) -> Sequence[str]:
    """'Birds: robin, heron,' goes on in the next line."""
    if not any(map(WRAPPED.fullmatch, lines[:OPENING])):
        return lines
    joined, start = list(lines), 0
    for index, line in enumerate(lines):
        if index and ":" not in line and len(joined[start]) < LONGEST_CELL and WRAPPED.fullmatch(joined[start]):
            joined[start], joined[index] = f"{joined[start]} {line.strip()}", ""
        else:
            start = index
    return joined


def typed_quiz(lines: Sequence[str], numbers: Sequence[int]) -> Sheet | None:
    """A question, its lettered options a line each, then 'Answer: B'. None if the text is not mostly that."""
    if not any(QUIZ_KEY.fullmatch(line[:300]) for line in lines[:OPENING]):
        return None
    rows: dict[int, list[str]] = {}
    options: dict[str, str] = {}
    question: list[str] = []
    for number, line in zip(numbers, lines, strict=True):
        if option := QUIZ_OPTION.fullmatch(line):
            options[option[1].lower()] = option[2]
        elif (key := QUIZ_KEY.fullmatch(line[:300])) and key[1].lower() in options and question:
            question[0] = options[key[1].lower()]
        elif line.strip():
            options, found = {}, MARKER.match(line)
            question = rows[number] = ["", line[found.end() :] if found else line]
    answered = {number: row for number, row in rows.items() if row[0]}
    if 2 * len(answered) < len(rows) or not answered:
        return None
    unread = Note("left out, for want of options and an answer", [number for number in rows if number not in answered])
    notes = (Note("This is read as a multiple-choice quiz, without its wrong options.", noun=""), unread)
    return Sheet(list(answered), list(answered.values()), separator="lines", has_header=False, notes=notes)


def without_markup(sheet: Sheet, lines: Sequence[str], is_csv: bool) -> Sheet:
    """Markup goes only if the file shows that it has some."""
    opening = [line[:500] for line in filled(lines[:OPENING])]
    if opening and opening[0].startswith(("#separator:", "#html:")):
        return _from_anki(sheet, opening)
    bold = [line for line in opening if MARKDOWN_BOLD.search(line)]
    is_typed = sheet.separator not in DELIMITERS
    has_bold = 2 * len(bold) > len(opening) or (is_typed and sum(not heading_in(line) for line in bold) > 1)
    if not is_csv and (has_bold or any(map(MARKDOWN_RULE.fullmatch, opening))):
        note = "The stars that mark bold and italic text are left out."
        return _with_cells(sheet, lambda place, cell: EMPHASIS.sub(r"\2", cell), note)
    return sheet


def _from_anki(sheet: Sheet, opening: Sequence[str]) -> Sheet:
    declared = {int(found[2]) - 1: found[1] for line in opening if (found := ANKI_COLUMN.match(line))}
    is_html = any(line.startswith("#html:true") for line in opening)

    def plain(place: int, cell: str) -> str:
        if place in declared and not cell.startswith("#"):
            return cell.rpartition("::")[2] if declared[place] == "deck" else ""
        cell = markup.without_markup(cell) if is_html else cell
        return " ".join(ANKI_SOUND.sub("", cell).split())

    sheet = _with_cells(sheet, plain, "Anki's HTML, sounds, note types and identifiers are left out.")
    return replace(sheet, rows=[_unclozed(row) for row in sheet.rows])


def _unclozed(row: list[str]) -> list[str]:
    """A cloze card's first gap is its word, and the sentence around the gap its clue."""
    for place, cell in enumerate(row):
        if "{{c" in cell and (gap := ANKI_GAP.search(cell)):
            clue = ANKI_GAP.sub(r"\1", cell.replace(gap[0], "_____"))
            return [*row[:place], gap[1], clue, *row[place + 2 :]]
    return row


def _with_cells(sheet: Sheet, change: Callable[[int, str], str], note: str) -> Sheet:
    """Rows that this leaves empty are dropped."""
    changed = [[change(place, cell) for place, cell in enumerate(row)] for row in sheet.rows]
    if changed == sheet.rows:
        return sheet
    rows = {number: row for number, row in zip(sheet.numbers, changed, strict=True) if "".join(row).strip()}
    return replace(sheet, numbers=list(rows), rows=list(rows.values()), notes=(*sheet.notes, Note(note, noun="")))
