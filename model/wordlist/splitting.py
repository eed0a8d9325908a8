"""From lines of text to rows of cells: finds what stands between word and clue, and cuts there."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from model.wordlist import cells
from model.wordlist.cells import filled, heading_in, is_remark, mean, sample_of, wordiness
from model.wordlist.choices import Table
from model.wordlist.delimited import is_padded, split_delimited
from model.wordlist.limits import LONGEST_LINE, MOST_CELLS, MOST_ROWS, check_limit

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
# People type these between a word and its clue, and never quote them.
TYPED = {
    "dash": re.compile(r"(?<=\s)-{1,3}(?!>)|(?<!-)-{1,3}(?=\s)|(?<!-)-{2,3}(?![->])|—|–(?!\d)"),
    "colon": re.compile(r"(?<!\d):{1,3}+(?!//)|:{1,3}+(?![\d/])"),
    "equals": re.compile(r"={1,2}>?|-{1,2}>|→"),
    "spaces": re.compile(r"(?<=\S)(?:[ \u00a0]{2,}+|[ \u00a0]*+\t\s*+| ?\.{4,}+)(?=.)"),
}
# These are common inside words and clues too, so they count only when nearly every line has one.
FAINT = {
    "slash": re.compile(r"/"),
    "question": re.compile(r"(?<=\?) "),
    "brackets": re.compile(r" \("),
    "stop": re.compile(r"(?<=\w\w\w)\. "),
    "hyphen": re.compile(r"-(?=\S+ |[A-Z])"),
}
RARE = tuple("~#^@\\>§")
SEPARATORS = (*DELIMITERS, *TYPED, *FAINT, "space", "lines", "none")
COUNTER = re.compile(
    rf"\s*(?:{cells.BULLET}|{cells.NUMBER}|\d{{1,6}} ?[-–:] |\d{{1,6}}[ \t](?=\w)|[a-z][.)]\s+|-(?=\w))"
)
STRAY_MARK = re.compile(r"(?:[-–—:=|]|->|=>)(?:\s|$)")
LABEL = re.compile(r"^(?:q|a|question|answer|word|clue|term|definition|hint) ?[:.] *", re.IGNORECASE)
SENTENCE_START = re.compile(
    r"an?|the|i[tn]?|of|to|this|that|we|you|s?he|they|and|but|what|who|which|how", re.IGNORECASE
)


def lines_of(text: str) -> list[str]:
    """As an editor counts them, without the empty cells that a spreadsheet may leave at the end."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    text = (text if end < 0 else text[:end]).rstrip("\x1a")
    check_limit(text.count("\n"), MOST_ROWS, "rows")
    return text.split("\n")


def split_lines(lines: list[str], numbers: Sequence[int], separator: str | None) -> Table:
    check_limit(max(map(len, lines), default=0), LONGEST_LINE, "characters in a line")
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.IGNORECASE)):  # Excel's own hint
        lines, separator = ["", *lines[1:]], separator or declared[1]
    separator = next((key for key, mark in DELIMITERS.items() if mark == separator), separator) or _guess(lines)
    mark = DELIMITERS.get(separator, "" if separator in SEPARATORS else separator)
    if mark:
        check_limit(sum(line.count(mark) for line in lines), MOST_CELLS, "cells")
    rows = {index: row for index, row in _split(lines, separator).items() if "".join(row).strip()}
    return Table([numbers[index] for index in rows], list(rows.values()), "", separator, mark.strip("\t"))


def _is_plain(line: str) -> bool:
    return bool(line.strip(" \t,;")) and not is_remark(line) and not heading_in(line)


def _uncounted(lines: Sequence[str], separator: str) -> Sequence[str]:
    """Without their numbers or bullets, if the list has them. Before a tab they are a column like any other."""
    counters = [found[0] if (found := COUNTER.match(line)) else "" for line in _plain_sample(lines)]
    if mean(bool, counters) < 0.5 or (separator == "tab" and mean(lambda counter: "\t" in counter, counters) > 0.4):
        return lines
    return [line[found.end() :] if (found := COUNTER.match(line)) and _is_plain(line) else line for line in lines]


def _plain_sample(lines: Sequence[str]) -> list[str]:
    return [line[:500] for line in sample_of(lines) if _is_plain(line)]


def _split(lines: Sequence[str], separator: str) -> dict[int, list[str]]:
    lines = _uncounted(lines, separator)
    if separator == "lines":
        return _paired(lines)
    if separator == "none":
        return {index: [line] for index, line in enumerate(lines)}
    if separator in SEPARATORS and separator not in DELIMITERS:
        cut = _at_first_space if separator == "space" else _cutter(_plain_sample(lines), separator)
        return {index: cut(line.strip()) if _is_plain(line) else [line] for index, line in enumerate(lines)}
    if separator == "bar":  # a Markdown table has bars at its edges too
        lines = [line.strip()[1:-1] if line.startswith("|") and line.rstrip().endswith("|") else line for line in lines]
    rows = dict(split_delimited(lines, DELIMITERS.get(separator, separator)))
    if separator == "tab" and is_padded(sample_of(list(rows.values()))):
        return {index: filled(row) for index, row in rows.items()}
    return rows


def _cutter(sample: Sequence[str], separator: str) -> Callable[[str], list[str]]:
    """Cuts once, at the word's end of the line, unless every line has the same further columns."""
    pattern = (TYPED | FAINT)[separator]
    rows = [row for line in sample if len(row := pattern.split(line.strip())) > 1]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 2
    regular = len(rows) > 2 and mean(lambda row: len(row) == width, rows) > 0.9 and separator in TYPED
    word_last = mean(lambda row: wordiness(row[-1]) - wordiness(row[0]), rows) > 0.2

    def cut(line: str) -> list[str]:
        if line.startswith("**"):  # Markdown's bold may take in the separator too
            line = line.replace("**", "", 2)
        if separator == "brackets" and pattern.search(line):
            line = line.removesuffix(")")
        if regular and width > 2:
            return pattern.split(line, width - 1)
        if word_last and (marks := list(pattern.finditer(line))):
            return [line[: marks[-1].start()], line[marks[-1].end() :]]
        return pattern.split(line, 1)

    return cut


def cut_anyhow(line: str) -> list[str]:
    """For the odd line in which the typist used another mark: at the first one that follows a word."""
    patterns = (*TYPED.values(), re.compile(r"[,;|\t]"))
    marks = [found for pattern in patterns if (found := pattern.search(line, 0, 80))]
    first = min(marks, key=lambda found: (found.start(), -found.end()), default=None)
    if first and wordiness(line[: first.start()]) >= 0.5:
        return [
            line[: first.start()],
            STRAY_MARK.sub("", line[first.end() :], 1) if first[0].isspace() else line[first.end() :],
        ]
    return [line]


def _at_first_space(line: str) -> list[str]:
    """A phrase stays whole where a change of case shows its end: 'SEA LION Barking swimmer'."""
    words = line.split(None, 4)
    case = cells.case_of(words[0])
    size = next((n for n, word in enumerate(words[:4]) if cells.case_of(word) != case or len(word) == 1), 0)
    if size < 2 or case == "title" or not words[size][0].isupper() or (case == "lower" and _is_prose(words[1:size])):
        size = 1
    parts = line.split(None, size)
    return [" ".join(parts[:size]), *parts[size:]]


def _is_prose(words: Sequence[str]) -> bool:
    return any(map(SENTENCE_START.fullmatch, words))


def _paired(lines: Sequence[str]) -> dict[int, list[str]]:
    """A word on one line and its clue on the next, or the other way round."""
    rows: dict[int, list[str]] = {}
    waiting: list[str] = []
    for index, line in enumerate(lines):
        if not line.strip() or is_remark(line):
            rows[index] = [line]
        elif len(waiting) == 1:
            waiting.append(LABEL.sub("", line.strip()))
        else:
            waiting = rows[index] = [LABEL.sub("", line.strip())]
    return rows


def _guess(lines: Sequence[str]) -> str:
    sample = _plain_sample(lines)
    if _alternates([line[:500] for line in _uncounted(lines[:400], "lines") if line.strip() and not is_remark(line)]):
        return "lines"
    scores = {separator: _score(sample, separator) for separator in (*DELIMITERS, *TYPED, *FAINT, *RARE)}
    best = max(scores, key=scores.__getitem__)
    words = [line.split() for line in _uncounted(sample, "space") if line.strip()]
    shouted = mean(lambda line: line[0].isupper() and not "".join(line).isupper() and len(line[0]) > 1, words) > 0.8
    if scores[best] >= (0.8 if shouted else 0.4):
        return best
    wordy = mean(lambda line: len(line) > 3, words) > 0.5 and mean(lambda line: _is_prose(line[:1]), words) < 0.25
    return "space" if shouted or wordy else best if scores[best] >= 0.25 else "none"


def _alternates(lines: Sequence[str]) -> bool:
    if len(lines) < 4:
        return False
    if all(map(LABEL.match, lines)):
        return True
    words, clues = sorted((lines[::2], lines[1::2]), key=lambda half: -mean(wordiness, half))
    longer = mean(
        lambda pair: len(pair[1].split()) > max(len(pair[0].split()), 2), list(zip(words, clues, strict=False))
    )
    return mean(wordiness, words) > 0.85 and longer > 0.7 and not any(map(heading_in, lines))


def _score(sample: Sequence[str], separator: str) -> float:
    """Near 1 if the separator leaves a word in the same column of every line, and something beside it."""
    split = list(_split(sample, separator).values())
    rows = [found for row in split if (found := filled(row))]
    full = [row for row in rows if len(row) > 1]
    faint = separator in FAINT or separator in RARE
    if faint and len(full) < max(2, 0.8 * len(rows)):
        return 0.0
    # A word that awaits its clue says nothing against a separator, and a title says little.
    against = sum(0.5 if n < 3 else 1.0 for n, row in enumerate(rows) if len(row) == 1 and wordiness(row[0]) < 0.5)
    if not full or (len(full) < 0.3 * len(rows) and mean(lambda row: wordiness(row[0]), full) < 0.7):
        return 0.0
    columns = {0: 1.0, 1: 0.9, 2: 0.9, 3: 0.9, -1: 0.9}
    words = max(
        weight * mean(wordiness, [row[column] if column < len(row) else "" for row in full])
        for column, weight in columns.items()
    )
    clean = 1 - mean(lambda row: bool(STRAY_MARK.match(row[1])), full) / 2
    reach = len(full) / (len(full) + against + 0.02 * (len(rows) - len(full)))
    fit = max(0.4 + 0.6 * words, _regularity(split) if separator in DELIMITERS else 0)
    if separator == "tab" and fit > 0.9 and mean(lambda row: sum(not cells.is_number(c) for c in row) > 1, full) > 0.8:
        fit = 1.01  # nobody types a tab inside a clue
    return fit * clean * reach * (0.8 if faint else 1)


def _regularity(rows: Sequence[list[str]]) -> float:
    """Prose puts a space after its marks, so the same number of bare ones in every line is a program's work."""
    counts = Counter(sum(not cell.startswith(" ") for cell in row[1:]) for row in rows if len(row) > 1)
    marks, lines = counts.most_common(1)[0]
    return 0.9 + 0.02 * min(marks, 4) if marks and lines >= max(2, 0.8 * counts.total()) else 0.0
