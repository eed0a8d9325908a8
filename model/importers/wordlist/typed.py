"""Lines that a person typed, with a mark or only spaces between word and clue."""

import re
from collections.abc import Callable, Sequence

from model.importers.wordlist.cells import case_of, is_remark, mean, usual_width, wordiness

TYPED = {
    "dash": re.compile(r"(?<=\s)-{1,3}(?!>)|(?<!-)-{1,3}(?=\s)|(?<!-)-{2,3}(?![->])|—|–(?!\d)"),
    "colon": re.compile(r"(?:(?<=[?.!])| [-–—]) Answer:|(?<!\d):{1,3}+(?!//)|:{1,3}+(?![\d/])"),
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
STRAY_MARK = re.compile(r"(?:[-–—:=|]|->|=>)(?:\s|$)")
LABEL = re.compile(r"^\s*(?:q|a|question|answer|word|clue|term|definition|hint) ?[:.] *", re.IGNORECASE)
SMALL_WORD = re.compile(
    r"an?|the|i[tns]?|of|to|or|this|that|we|you|s?he|they|and|but|what|who|which|how", re.IGNORECASE
)
IN_QUOTES = re.compile(r'\s*"((?:[^"]|"")*+)"\s*')


def cutter(sample: Sequence[str], separator: str) -> Callable[[str], list[str]]:
    """Cuts once, at the word's end of the line, unless every line has the same further columns."""
    if separator == "space":
        return _at_first_space
    pattern = (TYPED | FAINT)[separator]
    rows = [row for line in sample if len(row := pattern.split(line.strip())) > 1]
    width = usual_width(rows) if rows else 2
    regular = len(rows) > 2 and mean(lambda row: len(row) == width, rows) > 0.9 and separator in TYPED
    word_last = mean(lambda row: wordiness(row[-1]) - wordiness(row[0]), rows) > 0.2
    quoting = mean(lambda line: line.count('"') > 1, sample) > 0.8

    def pieces(line: str) -> list[str]:
        if regular and width > 2:
            return pattern.split(line, width - 1)
        if word_last and (marks := list(pattern.finditer(line))):
            return [line[: marks[-1].start()], line[marks[-1].end() :]]
        return pattern.split(line, 1)

    def unquoted(cell: str) -> str:
        """Quotes are the clue's own, unless they shield the separator or every line has them."""
        found = IN_QUOTES.fullmatch(cell)
        return found[1].replace('""', '"') if found and (quoting or pattern.search(cell) or '""' in cell) else cell

    def cut(line: str) -> list[str]:
        if line.startswith("**"):  # Markdown's bold may take in the separator too
            line = line.replace("**", "", 2)
        if separator == "brackets":
            return pieces(line[:-1]) if line.endswith(")") and pattern.search(line) else [line]
        return [unquoted(cell) for cell in pieces(line)] if '"' in line else pieces(line)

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
    case = case_of(words[0])
    size = next((n for n, word in enumerate(words[:4]) if case_of(word) != case or len(word) == 1), 0)
    if size < 2 or case == "title" or not words[size][0].isupper() or (case == "lower" and is_prose(words[1:size])):
        size = 1
    parts = line.split(None, size)
    return [" ".join(parts[:size]), *parts[size:]]


def is_prose(words: Sequence[str]) -> bool:
    return any(map(SMALL_WORD.fullmatch, words))


def paired(lines: Sequence[str]) -> dict[int, list[str]]:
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
