"""KDP's rules for a title, subtitle and series name. A person at KDP judges these, so each is a warning."""

import re
from collections import Counter
from collections.abc import Iterator

from model.settings.book import BookSettings
from pdf import kdp
from pdf.proof.finding import Finding

LONGEST_TITLE = 200  # characters, with the subtitle
MOST_REPEATS = 2  # of one word, before it reads as a list of keywords
PLACEHOLDERS = ("untitled", "unknown", "n/a", "na", "blank", "none", "null", "not applicable", "title", "tbd")

_TRIMS = "|".join(re.escape(name).replace("x", r'"?\s*[x×]\s*') for name in (*kdp.TRIMS, *kdp.HARDCOVER_TRIMS))
_HARMLESS_FREE = r"(?:\w+-|(?:born|gluten|stress|sugar|screen|ad|the|and) )free|free(?:-\w+| (?:time|range|spirits?))"
BANNED = {
    "a claim about sales": r"best[ -]?sell(?:ers?|ing)|top[ -]selling|#\s?1|más vendidos?|meilleures? ventes?",
    "a promotion": r"free|gratis|gratuite?s?|kostenlos\w*|on sale|discount(?:ed)?|\d+ ?% off|limited[ -]time",
    "a binding": r"spiral[ -]?(?:bound|binding)|(?:hard|leather)[ -]?bound",
    "a page size": _TRIMS,
}


def title_findings(book: BookSettings) -> Iterator[Finding]:
    if not book.worksheet:
        yield from (Finding("warning", message) for message in _problems(book))


def banned_wording(text: str) -> Iterator[tuple[str, str]]:
    """Each phrase that KDP forbids in a listing, with what it is."""
    text = re.sub(rf"\b(?:{_HARMLESS_FREE})\b", " ", text, flags=re.IGNORECASE)
    for what, pattern in BANNED.items():
        if found := re.search(rf"(?<![\w.])(?:{pattern})(?!\w|\.\d)", text, re.IGNORECASE):
            yield found[0], what
    if tag := re.search(r"</?[a-zA-Z][^<>]*>", text):
        yield tag[0], "HTML"


def _problems(book: BookSettings) -> Iterator[str]:
    title, subtitle = book.title.strip(), book.subtitle.strip()
    for name, text in (("title", title), ("subtitle", subtitle), ("series name", book.series.strip())):
        for phrase, what in banned_wording(text):
            yield f"The {name} has “{phrase}”, and KDP does not allow {what} there; take it out."
        if text and (text.casefold() in PLACEHOLDERS or not any(map(str.isalnum, text))):
            yield f"KDP does not accept “{text}” as a {name}; type the one that your listing will have."
    if (length := len(title) + len(subtitle)) > LONGEST_TITLE:
        yield f"The title and subtitle have {length} characters, but KDP allows {LONGEST_TITLE} in all; shorten them."
    words = Counter(word.removesuffix("s") for word in re.findall(r"[^\W\d]{4,}", f"{title} {subtitle}".casefold()))
    for word, count in words.most_common(1):
        if count > MOST_REPEATS:
            yield f"The title and subtitle say “{word}” {count} times, and KDP rejects repeated keywords; reword them."
