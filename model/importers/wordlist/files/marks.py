"""The marks that people and programs put between cells: how to cut at each, and which one a text uses."""

import re
from collections.abc import Callable, Sequence
from operator import methodcaller

from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, is_prose, is_short, is_word, most, nearly_all, usual
from model.importers.wordlist.files.delimited import is_padded, split_delimited

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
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
RARE = tuple("~#^@\\>§*`")
SEPARATORS = (*DELIMITERS, *TYPED, *FAINT, "mixed", "space", "every-space", "lines", "none")
ANY_TYPED = re.compile(r"\s*(?:{}|\|)".format("|".join(mark.pattern for mark in TYPED.values())))
STRAY_MARK = re.compile(r"(?:[-–—:=|]|->|=>)(?:\s|$)")
LABEL = re.compile(r"^[\s-]*(?:q|a|question|answer|word|clue|term|definition|hint) ?[:.] *", re.IGNORECASE)
IN_QUOTES = re.compile(r'\s*"((?:[^"]|"")*+)"\s*')
UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
EDGED = re.compile(r"\s*\|(.*)\|\s*")  # a row of a Markdown table
WORD_PLACES = (0, 1, 2, 3, -1)  # where in a row the word is looked for


def is_data(line: str) -> bool:
    """Neither empty, nor a remark, nor a marked heading."""
    if line[:1].isalnum():
        return not ((":" in line or line[0] in "Pp") and cells.heading_in(line))
    return bool(line.strip().strip(" \t,;")) and not cells.is_remark(line) and not cells.heading_in(line)


def data_sample(lines: Sequence[str]) -> list[str]:
    return [line[:2000] for line in cells.sample_of(lines) if is_data(line)]


def guess_separator(lines: Sequence[str]) -> str:
    """The mark that sets a word apart on the most lines.

    Among near equals, one that gives different words wins, then one that gives them first, then the earlier name.
    """
    if _alternates([line for line in lines[: cells.SAMPLE] if line.strip() and not cells.is_remark(line)]):
        return "lines"
    sample = data_sample(lines)
    for name, mark in DELIMITERS.items():
        if nearly_all(re.compile(f'".*"[{mark}]".*"').fullmatch, sample):  # a program has quoted every cell
            return name
    cuts = {mark: _rows_cut(sample, mark) for mark in (*DELIMITERS, *TYPED, *FAINT, *RARE, "mixed", "space")}
    counts = {mark: _count_words(rows, mark) for mark, rows in cuts.items() if rows}
    if any(counts.get(mark, 0) >= counts.get("mixed", 0) for mark in ("tab", *TYPED)):
        counts.pop("mixed", None)  # one mark explains as much, so the others stand inside the clues
    unexplained = sum(not is_short(line) for line in sample)
    enough = max(cells.NEARLY_ALL * max(counts.values(), default=0), unexplained / 3, 1)
    if marks := [mark for mark, count in counts.items() if count >= enough]:
        return max(marks, key=lambda mark: _preference(cuts[mark]))
    for name, mark in DELIMITERS.items():
        if most(methodcaller("startswith", mark), sample):  # one cell to a row, but not in the first column
            return name
    words = [line.split() for line in sample]
    if most(cells.is_spaced_list, words):
        return "every-space"
    is_running_text = most(lambda line: is_prose(line[:1]) or [*map(case_of, line[:2])] == ["title", "lower"], words)
    return "space" if most(lambda line: len(line) > 3, words) and not is_running_text else "none"


def _rows_cut(sample: Sequence[str], mark: str) -> list[list[str]]:
    """The lines that the mark cuts in two or more. None, for a faint mark that many lines lack."""
    text, pattern = "\n".join(sample), (TYPED | FAINT | {"mixed": ANY_TYPED}).get(mark)
    if mark != "space" and not (pattern.search(text) if pattern else DELIMITERS.get(mark, mark) in text):
        return []
    lines = [line for line in sample if _first_word_stands_out(line.split())] if mark == "space" else sample
    rows = [row for row in split(lines, mark).values() if len(filled(row)) > 1]
    if mark == "mixed":
        return rows if len({found[0].strip() for found in map(ANY_TYPED.search, sample) if found}) > 1 else []
    if mark in DELIMITERS or mark in TYPED:  # 'Week 1: Pond life' above a bare list is no word and clue
        return rows if 3 * len(rows) > len(sample) or most(lambda row: is_word(filled(row)[0]), rows) else []
    return rows if len(rows) >= max(2, cells.NEARLY_ALL * len(sample)) else []


def _count_words(rows: Sequence[list[str]], mark: str) -> int:
    """A mark that a program wrote, with no space after it, counts whatever the cells hold; so does a list of words."""
    if most(lambda row: STRAY_MARK.match(filled(row)[1]), rows):  # the tabs in 'otter\t: Swimmer' only pad it
        return 0
    if mark in DELIMITERS and rows[1:] and (mark == "tab" or nearly_all(lambda row: row[1][:1] != " ", rows)):
        return len(rows)
    full = [filled(row) for row in rows]
    lists = sum(is_short(row[0]) and len(cells.words_in(row[-1])) > 2 for row in full)
    return max(lists, *(sum(is_word(row[place]) for row in full if place < len(row)) for place in WORD_PLACES))


def _preference(rows: Sequence[list[str]]) -> tuple[bool, bool]:
    full = list({tuple(filled(row)): None for row in rows})
    columns = [[row[place] for row in full if place < len(row)] for place in WORD_PLACES]
    varied = [column for column in columns if not cells.repeats(column)]
    has_words = any(most(lambda cell: is_short(cell.partition("|")[0]), column) for column in varied)
    return has_words, columns[0] in varied and most(is_short, columns[0])


def _first_word_stands_out(words: Sequence[str]) -> bool:
    """'OTTER river swimmer', 'otter River swimmer', 'abate (v) to lessen' or 'otter 120'."""
    if len(words) < 3:
        return len(words) == 2 and cells.is_number(words[1])
    if words[0].isupper():
        return len(words[0]) > 1 and not "".join(words).isupper()
    begins_clue = any(word[0].isupper() or word[0] in "('\"‘“" for word in words[1 : 2 + (len(words) > 4)])
    return words[0].islower() and is_word(words[0]) and begins_clue


def _alternates(lines: Sequence[str]) -> bool:
    """True if every other line is a word, and most of the lines between are longer."""
    if len(lines) < 4 or any(map(cells.heading_in, lines)):
        return False
    if all(map(LABEL.match, lines)) and lines[0].lstrip("- ")[0] != lines[1].lstrip("- ")[0]:
        return True
    words, clues = sorted((lines[::2], lines[1::2]), key=lambda half: sum(len(line.split()) for line in half))
    pairs = list(zip(words, clues, strict=False))
    longer = nearly_all(lambda pair: len(pair[1].split()) > len(pair[0].split()), pairs)
    return nearly_all(is_word, words) and longer and most(lambda clue: len(clue.split()) > 2, clues)


def split(lines: Sequence[str], separator: str) -> dict[int, list[str]]:
    """The rows, by the index of their first lines."""
    if separator == "lines":
        return _paired(lines)
    if separator == "none":
        return {index: [line] for index, line in enumerate(lines)}
    if separator in SEPARATORS and separator not in DELIMITERS:
        cut = _cutter(data_sample(lines), separator)
        # Among colons, 'theme: Main idea' is a word and its clue unless the list opens with such a line.
        opening = next((line for line in lines if is_data(line) or cells.SECTION_LABEL.match(line)), "")
        cuts_labels = separator == "colon" and not cells.SECTION_LABEL.match(opening)
        return {
            index: cut(line.strip()) if is_data(line) or (cuts_labels and cells.SECTION_LABEL.match(line)) else [line]
            for index, line in enumerate(lines)
        }
    if separator == "bar" and nearly_all(EDGED.fullmatch, [line for line in data_sample(lines) if "|" in line]):
        lines = [found[1] if (found := EDGED.fullmatch(line)) else line for line in lines]
    rows = dict(split_delimited(lines, DELIMITERS.get(separator, separator)))
    if separator == "bar":
        for index in [index for index in rows if "\\|" in lines[index]]:
            rows[index] = [cell.replace("\\|", "|") for cell in UNESCAPED_BAR.split(lines[index])]
    if separator == "tab" and is_padded(cells.sample_of(list(rows.values()))):
        return {index: filled(row) for index, row in rows.items()}
    return rows


def _cutter(sample: Sequence[str], separator: str) -> Callable[[str], list[str]]:
    """Cuts once, at the word's end of the line, unless every line has the same further columns."""
    if separator in ("space", "every-space"):
        return _at_first_space if separator == "space" else str.split
    pattern = (TYPED | FAINT).get(separator, ANY_TYPED)
    rows = [row for line in sample if len(row := pattern.split(line.strip())) > 1]
    width = usual(map(len, rows)) if rows[2:] and separator in TYPED else 2
    has_columns = width > 2 and nearly_all(lambda row: len(row) == width, rows)
    word_last = most(lambda row: is_word(row[-1]) and not is_word(row[0]), rows)
    quoting = nearly_all(lambda line: line.count('"') > 1, sample)

    def unquoted(cell: str) -> str:
        """Quotes are the clue's own, unless they shield the separator or every line has them."""
        found = IN_QUOTES.fullmatch(cell)
        return found[1].replace('""', '"') if found and (quoting or pattern.search(cell) or '""' in cell) else cell

    def cut(line: str) -> list[str]:
        if line.startswith("**"):  # Markdown's bold may take in the separator too
            line = line.replace("**", "", 2)
        if separator == "brackets":
            if not (line.endswith(")") and pattern.search(line)):
                return [line]
            line = line[:-1]
        if word_last and not has_columns and (marks := list(pattern.finditer(line))):
            pieces = [line[: marks[-1].start()], line[marks[-1].end() :]]
        else:
            pieces = pattern.split(line, width - 1 if has_columns else 1)
        return [unquoted(cell) for cell in pieces] if '"' in line else pieces

    return cut


def cut_odd_line(line: str) -> list[str]:
    """For a line in which the typist used another mark: at the first one, if it follows a word."""
    mark = ANY_TYPED.search(line, 0, 100) or re.search("[,;]", line[:100])
    if mark and is_word(line[: mark.start()]) and line[mark.end() :].strip(" ,;"):
        return [line[: mark.start()], line[mark.end() :]]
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


def _paired(lines: Sequence[str]) -> dict[int, list[str]]:
    """A word on one line and its clue on the next, or the other way round."""
    rows: dict[int, list[str]] = {}
    waiting: list[str] = []
    for index, line in enumerate(lines):
        if not line.strip() or cells.is_remark(line):
            rows[index] = [line]
        elif len(waiting) == 1:
            waiting.append(LABEL.sub("", line.strip()))
        else:
            waiting = rows[index] = [LABEL.sub("", line.strip())]
    return rows
