"""What a single cell looks like. The guesses about separators, headers and columns are sums of these."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from anyascii import anyascii

from model.entry import Difficulty
from model.words.answers import APOSTROPHES

T = TypeVar("T")

LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200f\ufeff])++"
WORDS = re.compile(rf"[{APOSTROPHES}]?{LETTERS}(?:(?:[-‐‑ \u00a0]|[{APOSTROPHES}] ?){LETTERS})*+[{APOSTROPHES}]?")
BULLET = r"[•◦▪▫‣·●○■□☐✓✔➢►\uf0b7\uf0a7]\s*|[-–—*+]\s+"
NUMBER = r"\(?\d{1,6}(?:\.?\)|\.(?!\d))\s*"
MARKER = re.compile(rf"\s*(?:{BULLET}|{NUMBER})(?=\S)")
WORD_NOTE = r"\((?:n|v|vb|adj|adv|prep|conj|noun|verb|adjective|adverb|\d[\d, -]*)\.?\)"
DRESSED_WORD = re.compile(rf"[*_`\"“]*+([^*_`\"“”(),;:]++)[*_`\"”]*+\s*+(?:{WORD_NOTE})?[,;:]?\**", re.IGNORECASE)
COMMENT = re.compile(r"\s*(?:#(?!\d|#+ +\w)|//|```)")
RULE = re.compile(r"[-=_*~+|:#\s]*[-=_*~]{3}[-=_*~+|:#\s]*")
SECTION_LABEL = re.compile(r"(?:category|section|theme|topic) ?: *(?=\S)", re.IGNORECASE)
HEADINGS = re.compile(
    r"#{2,6} +([^#]+)#*|\[([^\[\]]+)\]|[-=*~_]{2,}+([^-=*~_][^=*~_]*?)[-=*~_]{2,}"
    rf"|{SECTION_LABEL.pattern}([^,;|\t]+)|([^:,;|\t]+):",
    re.IGNORECASE,
)
LEVEL_NAMES: dict[Difficulty, str] = {
    "easy": "easy e 1 1.0 simple beginner basic low leicht einfach facile facil",
    "medium": "medium m 2 2.0 med normal moderate intermediate average mittel moyen medio",
    "hard": "hard h 3 3.0 difficult advanced expert high challenging schwer difficile dificil",
}
LEVELS = {name: level for level, names in LEVEL_NAMES.items() for name in names.split()}
SAMPLE = 300


def bare_word(cell: str) -> str:
    """Without the list's own dress: a number or bullet, bold marks, quotes, '(n.)' or a trailing comma."""
    cell = cell.strip()
    if cell.isalpha():
        return cell
    marker = MARKER.match(cell)
    dressed = DRESSED_WORD.fullmatch(cell, marker.end() if marker else 0)
    return dressed[1].strip() if dressed and WORDS.fullmatch(dressed[1].strip()) else cell


def first_alternative(cell: str) -> str:
    """'Pacific' from 'Pacific|Pacific Ocean', which is how quizzes list the answers that they accept."""
    return cell.partition("|")[0].strip() or cell


def wordiness(cell: str) -> float:
    """From 1 for a plain word to 0 for a sentence or a number."""
    if "___" in cell:  # a blank to fill in
        return 0.0
    word = bare_word(cell[:80])
    count = len(word.split())
    if WORDS.fullmatch(word):
        return 0.2 if len(word) == 1 else {1: 1.0, 2: 0.8, 3: 0.5, 4: 0.2}.get(count, 0.0)
    return 0.3 if count <= 3 and word[:1].isalpha() and word[-1] not in "?.!" else 0.0


def is_number(cell: str) -> bool:
    """Dates, times and '12.' too."""
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def level_of(cell: str) -> Difficulty | None:
    return LEVELS.get(anyascii(cell).strip(" .").lower())


def is_yes(cell: str) -> bool:
    return cell.strip().lower() in ("yes", "y", "x", "true", "1", "must", "✓", "✔")


def case_of(cell: str) -> str:
    return "upper" if cell.isupper() else "title" if cell[:1].isupper() else "lower"


def heading_in(cell: str) -> str:
    """'Birds' from '[Birds]', '## Birds', '== Birds ==', 'Category: Birds' or 'Birds:'; otherwise empty."""
    found = HEADINGS.fullmatch(cell.strip()) if len(cell) < 100 else None
    return "".join(found.groups("")).strip(" *") if found else ""


def is_remark(cell: str) -> bool:
    """A comment, or a ruled line."""
    return bool(COMMENT.match(cell) or (len(cell) < 300 and RULE.fullmatch(cell)))


def is_plain(line: str) -> bool:
    """Neither empty, nor a remark, nor a section's heading."""
    return bool(line.strip().strip(" \t,;")) and not is_remark(line) and not heading_in(line)


def plain_sample(lines: Sequence[str]) -> list[str]:
    return [line[:500] for line in sample_of(lines) if is_plain(line)]


def filled(row: Iterable[str]) -> list[str]:
    return [text for cell in row if (text := cell.strip())]


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


def mean(measure: Callable[[T], float], items: Sequence[T]) -> float:
    """With a test for a measure, the share of the items that pass it."""
    return sum(map(measure, items)) / len(items) if items else 0.0


def sample_of(items: Sequence[T]) -> list[T]:
    """The first items, then others from all the way down."""
    return [*items[:SAMPLE], *items[SAMPLE :: len(items) // SAMPLE + 1]]
