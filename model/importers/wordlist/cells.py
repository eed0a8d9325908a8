"""What a cell or a row looks like. Every test of fit asks one of these of "most" or "nearly all" of some cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from model.importers.wordlist.vocabulary import TERMS, is_column_name, mentions, names_in, role_named
from model.words.answers import APOSTROPHES

T = TypeVar("T")

NEARLY_ALL = 0.8  # four in five, which leaves room for a title or a slip even in a short list
SAMPLE = 300  # a long list is judged by its first rows, and as many again from all the way down
LONGEST_PHRASE = 4  # words in an answer; anything longer is more likely a clue

LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200f\ufeff])++"
WORDS = re.compile(rf"[{APOSTROPHES}]?{LETTERS}(?:(?:[-‐‑ \u00a0]|[{APOSTROPHES}] ?){LETTERS})*+[{APOSTROPHES}]?")
BULLET = r"[•◦▪▫‣·●○■□☐✓✔➢►\uf0b7\uf0a7]\s*|[-–—*+]\s+"
NUMBER = r"\(?\d{1,6}(?:\.?\)|\.(?!\d))\s*"
MARKER = re.compile(rf"^\s*(?:{BULLET}|{NUMBER})(?=\S)")
WORD_NOTE = r"\((?:n|v|vb|adj|adv|prep|conj|noun|verb|adjective|adverb|\d[\d, -]*)\.?\)"
DECORATED = re.compile(rf"[*_`\"“]*+([^*_`\"“”(),;:]++)[*_`\"”]*+\s*+(?:{WORD_NOTE})?[,;:]?\**", re.IGNORECASE)
INITIAL = re.compile(r"(?<![^\W_])[^\W\d_]")  # the M of '1950s Music'
BRACKETED = re.compile(r"^\([^()]*\)|\([^()]*\)$")
PUNCTUATED = re.compile(r"[,;:|=→>~(–—\t\n]| - |___|\s.*[^\W\d_]{3}[.?!]$")
LIST_MARKS = re.compile(r"\s*(?:[,;|\t\n•·]|\s[-–—/]\s|\s\s)\s*")
PICTOGRAM = r"[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
EMOJI = re.compile(rf"{PICTOGRAM}(?:[\ufe0f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]|\u200d.)*")
PICTURE = re.compile(rf"{EMOJI.pattern}|.+\.(?i:png|jpe?g|gif|svg|webp|bmp)")
COMMENT = re.compile(r"\s*(?:#(?!\d|#+ +\S)|//|```)")
RULE = re.compile(r"(?=.*(?:[-=_*~]{3}|:-|-:))[-=_*~+|:#\s]+")
THEME_LABEL = r"(?:(?:category|section|theme|topic)(?: \d+)? ?:|puzzle #?\d+ ?[-–—:.]) *(?=\S)"
HEADING = re.compile(
    rf"##+ +(.+?)#*|\[([^][]+)\]|[-=*~_]{{2,}}+([^=*~_]+?)[-=*~_]{{2,}}:?|{THEME_LABEL}([^,;|\t]+)|([^:,;|\t]+):"
    r"|(puzzle #?\d+)",
    re.IGNORECASE,
)


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)


def nearly_all(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return bool(items) and sum(bool(test(item)) for item in items) >= NEARLY_ALL * len(items)


def repeats(values: Sequence[str]) -> bool:
    """True if most of the values stand more than once, as categories do."""
    counts = Counter(values)
    return most(lambda value: counts[value] > 1, values)


def sample_of(items: Sequence[T]) -> list[T]:
    return [*items[:SAMPLE], *items[SAMPLE :: len(items) // SAMPLE + 1]]


def distinct(rows: Iterable[Iterable[str]]) -> list[list[str]]:
    return [list(row) for row in dict.fromkeys(map(tuple, rows))]


def filled(row: Iterable[str]) -> list[str]:
    return [text for cell in row if (text := cell.strip())]


def bare_word(cell: str) -> str:
    """Without a number or bullet, bold marks, quotes, '(n.)' or a trailing comma."""
    cell = cell.strip()
    found = None if cell.isalpha() else DECORATED.fullmatch(MARKER.sub("", cell))
    return found[1].strip() if found and "___" not in cell and WORDS.fullmatch(found[1].strip()) else cell


def is_word(cell: str) -> bool:
    """A word or a short phrase, in letters only."""
    word = bare_word(cell[:100])
    return bool(WORDS.fullmatch(word)) and len(word.split()) <= LONGEST_PHRASE


def is_short(cell: str) -> bool:
    """A word, or something meant as one: 'R2D2', 'St. Louis', 'rosa f. (rosae)'."""
    text = BRACKETED.sub("", bare_word(cell[:100]))
    return not PUNCTUATED.search(text) and any(map(str.isalpha, text)) and len(text.split()) <= LONGEST_PHRASE


def is_clue(cell: str) -> bool:
    """Too long or too punctuated for a word, or written as a sentence is: 'River swimmer'."""
    text = bare_word(cell.partition("|")[0])
    later = text.split()[1:]
    later = later[-1:] if is_prose(text) else later  # 'War and Peace' is written as a title is
    sentence_case = text[:1].isupper() and any(map(str.islower, later))
    return sentence_case or not is_short(text) or text[0].isdigit()


def ends_sentence(text: str) -> bool:
    return text.rstrip("*_ ").endswith((".", "!", "?", ":"))


def is_sentence(cell: str) -> bool:
    """Prose, such as a theme's intro."""
    return len(cell.split()) > (2 if ends_sentence(cell) else LONGEST_PHRASE + 2) and not words_in(cell)


def is_prose(text: str) -> bool:
    return not TERMS["small_words"].isdisjoint(text.lower().split())


def without_remark(cell: str) -> str:
    """'robin, heron' from 'robin, heron - check these'. Several dashes divide a list, but one sets off a remark."""
    parts = re.split(r"\s[-–—]\s", cell.strip())
    return parts[0].strip() if len(parts) == 2 else cell.strip()


def words_in(cell: str) -> list[str]:
    """The items of 'robin, heron, finch', whatever the marks between them. Empty if the cell is no such list."""
    items = filled(LIST_MARKS.split(without_remark(cell).removesuffix(".")))
    if len(items) == 1:
        items = items[0].split() if is_spaced_list(items[0]) else filled(items[0].split("/"))
    if len(items) < 2 or not nearly_all(is_short, items) or not most(lambda item: not is_prose(item), items):
        return []
    return [*items[:-1], items[-1].removeprefix("and ")]


def is_spaced_list(text: str) -> bool:
    """More single words than make a phrase, written alike, with none of the small ones that a clue would have."""
    words = text.split()
    return len(words) > LONGEST_PHRASE and are_alike(words) and all(map(is_word, words)) and not is_prose(text)


def is_number(cell: str) -> bool:
    """Dates, times and '12.' too."""
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def case_of(cell: str) -> str:
    initial = INITIAL.search(cell)
    return "upper" if cell.isupper() else "title" if initial and initial[0].isupper() else "lower"


def are_alike(cells: Iterable[str]) -> bool:
    return len(set(map(case_of, cells))) == 1


def heading_in(cell: str) -> str:
    """'Birds' from '[Birds]', '## Birds', '== Birds ==', '**Birds**', 'Category: Birds' or 'Birds:'; or else empty."""
    found = HEADING.fullmatch(cell.strip()) if len(cell) < 100 else None
    return "".join(found.groups("")).strip(" *:-") if found else ""


def is_remark(cell: str) -> bool:
    """A comment, or a ruled line."""
    return bool(COMMENT.match(cell) or RULE.fullmatch(cell))


def names_both(row: Sequence[str]) -> bool:
    """True if it names the word and its clue or theme. 'solution,Explanation' is written as an entry, so does not."""
    names = [cell for cell in filled(row) if is_column_name(cell)]
    is_usual = any(names_in(name) in (("word",), ("answer",)) for name in names)
    roles = {role_named(name) or ("category" if mentions(name, "titles") else None) for name in names}
    return "word" in roles and bool(roles & {"clue", "category"}) and (is_usual or len(names) > 2 or are_alike(names))


def is_plain_header(row: Sequence[str]) -> bool:
    """'Word' or 'Answer' beside 'Clue', written alike, which leaves no room for doubt."""
    cases = {names_in(cell): case_of(cell.strip()) for cell in row}
    return ("clue",) in cases and cases[("clue",)] in (cases.get(("word",)), cases.get(("answer",)))
