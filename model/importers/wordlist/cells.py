"""What a single cell looks like. Every test of fit asks one of these of "most" or "nearly all" of some cells."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from anyascii import anyascii

from model.entry import Difficulty
from model.words.answers import APOSTROPHES

T = TypeVar("T")
Value = TypeVar("Value", bound=Hashable)

NEARLY_ALL = 0.8  # four in five, which leaves room for a title or a slip even in a short list
SAMPLE = 300  # a long list is judged by its first rows, and as many again from all the way down
LONGEST_PHRASE = 4  # words in an answer; anything longer is more likely a clue

LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200f\ufeff])++"
WORDS = re.compile(rf"[{APOSTROPHES}]?{LETTERS}(?:(?:[-‐‑ \u00a0]|[{APOSTROPHES}] ?){LETTERS})*+[{APOSTROPHES}]?")
BULLET = r"[•◦▪▫‣·●○■□☐✓✔➢►\uf0b7\uf0a7]\s*|[-–—*+]\s+"
NUMBER = r"\(?\d{1,6}(?:\.?\)|\.(?!\d))\s*"
MARKER = re.compile(rf"\s*(?:{BULLET}|{NUMBER})(?=\S)")
WORD_NOTE = r"\((?:n|v|vb|adj|adv|prep|conj|noun|verb|adjective|adverb|\d[\d, -]*)\.?\)"
DECORATED = re.compile(rf"[*_`\"“]*+([^*_`\"“”(),;:]++)[*_`\"”]*+\s*+(?:{WORD_NOTE})?[,;:]?\**", re.IGNORECASE)
BRACKETED = re.compile(r" ?\([^()]*\)")
PUNCTUATED = re.compile(r"[,;:|=→>~(–—\t\n]| - |\s.*[^\W\d_]{3}[.?!]$")
SMALL_WORD = re.compile(r"an?|the|i[tns]?|of|to|or|this|that|we|you|s?he|they|and|but|wh(at|o|ich)|how", re.IGNORECASE)
LIST_MARKS = re.compile(r"\s*(?:[,;|\t\n•·]|\s[-–—/]\s|\s\s)\s*")
PICTOGRAM = r"[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
EMOJI = re.compile(rf"{PICTOGRAM}(?:[\ufe0f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]|\u200d.)*")
IMAGE_FILE = re.compile(r".+\.(?:png|jpe?g|gif|svg|webp|bmp)", re.IGNORECASE)
COMMENT = re.compile(r"\s*(?:#(?!\d|#+ +\S)|//|```)")
RULE = re.compile(r"[-=_*~+|:#\s]*[-=_*~]{3}[-=_*~+|:#\s]*")
SECTION_LABEL = re.compile(
    r"(?:(?:category|section|theme|topic)(?: \d+)? ?:|puzzle #?\d+ ?[-–—:.]) *(?=\S)", re.IGNORECASE
)
HEADINGS = re.compile(
    r"#{2,6} +([^#]+)#*|\[([^\[\]]+)\]|[-=*~_]{2,}+([^-=*~_][^=*~_]*?)[-=*~_]{2,}:?"
    rf"|{SECTION_LABEL.pattern}([^,;|\t]+)|([^:,;|\t]+):",
    re.IGNORECASE,
)
LEVEL_NAMES: dict[Difficulty, str] = {
    "easy": "easy e 1 1.0 simple beginner basic low leicht einfach facile facil makkelijk",
    "medium": "medium m 2 2.0 med normal moderate intermediate average mittel moyen medio gemiddeld",
    "hard": "hard h 3 3.0 difficult advanced expert high challenging schwer difficile dificil moeilijk",
}
LEVELS = {name: level for level, names in LEVEL_NAMES.items() for name in names.split()}


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)


def nearly_all(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return bool(items) and sum(bool(test(item)) for item in items) >= NEARLY_ALL * len(items)


def usual(values: Iterable[Value]) -> Value:
    return Counter(values).most_common(1)[0][0]


def repeats(values: Sequence[str]) -> bool:
    """True if most of the values stand more than once, as categories do."""
    counts = Counter(values)
    return most(lambda value: counts[value] > 1, values)


def sample_of(items: Sequence[T]) -> list[T]:
    return [*items[:SAMPLE], *items[SAMPLE :: len(items) // SAMPLE + 1]]


def filled(row: Iterable[str]) -> list[str]:
    return [text for cell in row if (text := cell.strip())]


def bare_word(cell: str) -> str:
    """Without a number or bullet, bold marks, quotes, '(n.)' or a trailing comma."""
    cell = cell.strip()
    if cell.isalpha():
        return cell
    marker = MARKER.match(cell)
    found = DECORATED.fullmatch(cell, marker.end() if marker else 0)
    return found[1].strip() if found and WORDS.fullmatch(found[1].strip()) else cell


def is_word(cell: str) -> bool:
    """A word or a short phrase, in letters only."""
    word = bare_word(cell[:100])
    return bool(WORDS.fullmatch(word)) and len(word.split()) <= LONGEST_PHRASE and "___" not in cell


def is_short(cell: str) -> bool:
    """A word, or something meant as one: 'R2D2', 'St. Louis', 'rosa f. (rosae)'."""
    text = BRACKETED.sub("", bare_word(cell[:100]))
    is_plain = not (PUNCTUATED.search(text) or "___" in cell)
    return is_plain and any(map(str.isalpha, text)) and len(text.split()) <= LONGEST_PHRASE


def is_clue(cell: str) -> bool:
    """Too long or too punctuated for a word, or written as a sentence is: 'River swimmer'."""
    text = bare_word(cell.partition("|")[0])
    sentence_case = " " in text and text[0].isupper() and text.rpartition(" ")[2].islower()
    return sentence_case or "___" in cell or not is_short(text) or text[0].isdigit()


def ends_sentence(text: str) -> bool:
    return text.rstrip("*_ ").endswith((".", "!", "?", ":"))


def is_sentence(cell: str) -> bool:
    """Prose, such as a theme's intro."""
    words = cell.split()
    return len(words) > (2 if ends_sentence(cell) else LONGEST_PHRASE + 2) and not words_in(cell)


def words_in(cell: str) -> list[str]:
    """The items of 'robin, heron, finch', whatever the marks between them. Empty if the cell is no such list."""
    items = filled(LIST_MARKS.split(cell.strip().removesuffix(".")))
    if len(items) == 1 and "/" in cell:
        items = filled(items[0].split("/"))
    elif len(items) == 1 and is_spaced_list(items[0].split()):
        items = items[0].split()
    if len(items) < 2 or not nearly_all(is_short, items) or not most(lambda item: not is_prose(item.split()), items):
        return []
    return [*items[:-1], items[-1].removeprefix("and ")]


def is_spaced_list(words: Sequence[str]) -> bool:
    """More single words than make a phrase, written alike, with none of the small ones that a clue would have."""
    alike = len(set(map(case_of, words))) == 1
    return len(words) > LONGEST_PHRASE and alike and all(map(is_word, words)) and not is_prose(words)


def is_prose(words: Sequence[str]) -> bool:
    return any(map(SMALL_WORD.fullmatch, words))


def is_number(cell: str) -> bool:
    """Dates, times and '12.' too."""
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def is_picture(cell: str) -> bool:
    return bool(EMOJI.fullmatch(cell) or IMAGE_FILE.fullmatch(cell))


def level_of(cell: str) -> Difficulty | None:
    return LEVELS.get(anyascii(cell).strip(" .").lower())


def is_yes(cell: str) -> bool:
    return cell.strip().lower() in ("yes", "y", "x", "true", "1", "must", "✓", "✔")


def case_of(cell: str) -> str:
    return "upper" if cell.isupper() else "title" if next(filter(str.isalpha, cell), "").isupper() else "lower"


def heading_in(cell: str) -> str:
    """'Birds' from '[Birds]', '## Birds', '== Birds ==', '**Birds**', 'Category: Birds' or 'Birds:'; or else empty."""
    found = HEADINGS.fullmatch(cell.strip()) if len(cell) < 100 else None
    return "".join(found.groups("")).strip(" *:") if found else ""


def is_remark(cell: str) -> bool:
    """A comment, or a ruled line."""
    return bool(COMMENT.match(cell) or (len(cell) < 300 and RULE.fullmatch(cell)))
