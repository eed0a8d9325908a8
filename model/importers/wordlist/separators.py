"""Finds what stands between word and clue, by trying each mark on a sample of the lines."""

import re
from collections import Counter
from collections.abc import Sequence

from model.exporters.word_list import CSV_HEADER
from model.importers.wordlist.cells import (
    case_of,
    filled,
    heading_in,
    is_number,
    is_remark,
    mean,
    plain_sample,
    wordiness,
)
from model.importers.wordlist.counters import uncounted
from model.importers.wordlist.splitting import DECLARED, DELIMITERS, is_headed, split
from model.importers.wordlist.typed import FAINT, LABEL, STRAY_MARK, TYPED, is_prose

ANKI_SEPARATOR = re.compile("#separator:(tab|comma|semicolon)")
RARE = tuple("~#^@\\>§*`")
IN_PROSE = ("comma", "semicolon", *FAINT)
WORD_PLACES = {0: 1.0, 1: 0.9, 2: 0.9, 3: 0.9, -1: 0.9}  # where the word may be, and how far to believe it


def guess_separator(lines: Sequence[str]) -> str:
    if lines[0] == CSV_HEADER:
        return "comma"
    if declared := DECLARED.fullmatch(lines[0]):
        return declared[1]
    if declared := ANKI_SEPARATOR.fullmatch(lines[0].lower()):
        return declared[1]
    if headed := next((name for name, mark in DELIMITERS.items() if is_headed(lines, mark)), None):
        return headed
    if _alternates([line[:500] for line in uncounted(lines[:400], "lines") if line.strip() and not is_remark(line)]):
        return "lines"
    sample = plain_sample(lines)
    scores = {separator: _score(sample, separator) for separator in (*DELIMITERS, *TYPED, *FAINT, *RARE)}
    best = max(scores, key=scores.__getitem__)
    space = _space_score([line.split() for line in uncounted(sample, "space") if line.strip()], best)
    return "space" if space > scores[best] else best if scores[best] >= 0.25 else "none"


def _space_score(lines: Sequence[list[str]], rival: str) -> float:
    """Any phrase has a first word, so this needs a sign that the first word stands apart."""
    if mean(lambda words: words[0].isupper() and len(words[0]) > 1 and not "".join(words).isupper(), lines) > 0.8:
        return 0.8
    if mean(lambda words: len(words) == 2 and is_number(words[1]), lines) > 0.8:  # a word and its frequency
        return 0.6
    if mean(lambda words: len(words) > 2 and [*map(case_of, words[:3])] == ["lower", "title", "lower"], lines) > 0.8:
        return 0.7
    sentences = mean(lambda w: is_prose(w[:1]) or [*map(case_of, w[:2])] == ["title", "lower"], lines) > 0.6
    if sentences or mean(lambda words: len(words) > 3, lines) <= 0.5:
        return 0.0
    return 0.62 if rival in IN_PROSE else 0.4


def _alternates(lines: Sequence[str]) -> bool:
    if len(lines) < 4:
        return False
    if all(map(LABEL.match, lines)) and lines[0].lstrip()[0] != lines[1].lstrip()[0]:
        return True
    words, clues = sorted((lines[::2], lines[1::2]), key=lambda half: -mean(wordiness, half))
    longer = mean(
        lambda pair: len(pair[1].split()) > max(len(pair[0].split()), 2), list(zip(words, clues, strict=False))
    )
    return mean(wordiness, words) > 0.85 and longer > 0.7 and not any(map(heading_in, lines))


def _score(sample: Sequence[str], separator: str) -> float:
    """Near 1 if the separator leaves a word in the same column of every line, and something beside it."""
    raw = list(split(uncounted(sample, separator), separator).values())
    rows = [cells for row in raw if (cells := filled(row))]
    full = [row for row in rows if len(row) > 1]
    faint = separator in FAINT or separator in RARE
    if not full or (faint and len(full) < max(2, 0.8 * len(rows))):
        return 0.0
    if len(full) < 0.3 * len(rows) and mean(lambda row: wordiness(row[0]), full) < 0.7:
        return 0.0
    fit = max(0.4 + 0.6 * _best_word_column(full), _regularity(raw) if separator in DELIMITERS else 0)
    if separator == "tab" and fit > 0.9 and mean(lambda row: sum(not is_number(c) for c in row) > 1, full) > 0.8:
        fit = 1.01  # nobody types a tab inside a clue
    clean = 1 - mean(lambda row: bool(STRAY_MARK.match(row[1])), full) / 2
    # A word that awaits its clue says next to nothing against a separator, and a title says little.
    against = sum(0.5 if n < 3 else 1.0 for n, row in enumerate(rows) if len(row) == 1 and wordiness(row[0]) < 0.5)
    reach = len(full) / (len(full) + against + 0.02 * (len(rows) - len(full)))
    return fit * clean * reach ** (2 if separator in IN_PROSE else 1) * (0.8 if faint else 1)


def _best_word_column(rows: Sequence[list[str]]) -> float:
    """Words differ from row to row, as tags do not."""
    columns = {place: [row[place] if place < len(row) else "" for row in rows] for place in WORD_PLACES}
    return max(
        WORD_PLACES[place] * mean(wordiness, cells) * (0.7 + 0.3 * len(set(cells)) / len(cells))
        for place, cells in columns.items()
    )


def _regularity(rows: Sequence[list[str]]) -> float:
    """Prose puts a space after its marks, so the same number of bare ones in every line is a program's work."""
    widths = {len(row) for row in rows}
    if len(rows) > 5 and len(widths) == 1 and min(widths) > 2:  # so is the same number of any kind, often enough
        return 0.88 + 0.02 * min(*widths, 5)
    counts = Counter(sum(not cell.startswith(" ") for cell in row[1:]) for row in rows if len(row) > 1)
    marks, lines = counts.most_common(1)[0]
    return 0.9 + 0.02 * min(marks, 4) if marks and lines >= max(2, 0.8 * counts.total()) else 0.0
