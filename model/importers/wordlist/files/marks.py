"""The marks that people and programs put between cells: which one a text uses, and how to cut at it."""

import re
from collections.abc import Callable, Sequence

from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, is_prose, is_short, is_word, most, nearly_all, words_in
from model.importers.wordlist.choices import SEPARATORS
from model.importers.wordlist.files.delimited import split_delimited
from model.importers.wordlist.sheet import Rows
from model.importers.wordlist.vocabulary import DATA, is_column_name

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
NAME_OF = {mark: name for name, mark in DELIMITERS.items()}
TYPED = DATA["typed_marks"] | {"mixed": rf"\s*(?:{'|'.join(DATA['typed_marks'].values())}|\|)"}
PATTERNS = {name: re.compile(pattern) for name, pattern in (TYPED | DATA["faint_marks"]).items()}
RARE_DELIMITERS = "~#^@\\>§*`"
STRAY_MARK = re.compile(r"(?:[-–—:=|]|->|=>)(?:\s|$)")
LABEL = re.compile(r"^[\s-]*(q|a|question|answer|word|clue|term|definition|hint) ?[:.] *", re.IGNORECASE)
THEME_LABEL = re.compile(cells.THEME_LABEL, re.IGNORECASE)
IN_QUOTES = re.compile(r'\s*"((?:[^"]|"")*+)"\s*')
WORD_PLACES = (0, 1, 2, 3, -1)  # where in a row the word is looked for


def is_data(line: str) -> bool:
    """Neither empty, nor a remark, nor a marked heading."""
    if line[:1].isalnum():  # most lines, and much quicker
        return not ((":" in line or line[0] in "Pp") and cells.heading_in(line))
    return bool(line.strip().strip(" \t,;")) and not cells.is_remark(line) and not cells.heading_in(line)


def data_sample(lines: Sequence[str]) -> list[str]:
    return [line[:2000] for line in cells.sample_of(lines) if is_data(line)]


def named_by_header(lines: Sequence[str]) -> str | None:
    """The delimiter in a header, if most of the lines below it use it too."""
    sample = data_sample(lines[:100])
    for name, mark in DELIMITERS.items():
        if 2 * len(marked := [line for line in sample if mark in line]) > len(sample):
            first = filled(split_delimited(marked, mark)[1])
            if cells.names_both(first) or (len(first) > 2 and all(map(is_column_name, first))):
                return name
    return None


def guess_separator(lines: Sequence[str], of_sentences: bool) -> str:
    """The mark that sets a word apart on the most lines. Sentences hold marks of their own, with spaces after them."""
    sample = data_sample(lines)
    if of_sentences:
        return _delimiter_in(sample, r'(?=[\t|])[{}]|[{}][^ \d]|"[{}]') or "none"
    if _alternates([line for line in lines[: cells.SAMPLE] if line.strip() and not cells.is_remark(line)]):
        return "lines"
    if quoted := _delimiter_in(sample, '^".*"[{}]".*"$'):  # a program has quoted every cell
        return quoted
    cuts = {mark: _rows_cut(sample, mark) for mark in (*DELIMITERS, *PATTERNS, *RARE_DELIMITERS, "space")}
    counts = {mark: _count_words(rows, mark) for mark, rows in cuts.items() if rows}
    if any(counts.get(mark, 0) >= counts.get("mixed", 0) for mark in ("tab", *DATA["typed_marks"])):
        counts.pop("mixed", None)  # one mark explains as much, so the others stand inside the clues
    unexplained = sum(not is_short(line) for line in sample)
    enough = max(cells.NEARLY_ALL * max(counts.values(), default=0), unexplained / 3, 1)
    if best := [mark for mark, count in counts.items() if count >= enough]:
        return max(best, key=lambda mark: _preference(cuts[mark]))
    if most(cells.is_spaced_list, sample):
        return "every-space"
    words = [line.split() for line in sample]
    is_running_text = most(lambda line: is_prose(line[0]) or [*map(case_of, line[:2])] == ["title", "lower"], words)
    has_clues = most(lambda line: len(line) > 3, words) and not is_running_text
    return _delimiter_in(sample, "^[{}]", most) or ("space" if has_clues else "none")


def _delimiter_in(sample: Sequence[str], pattern: str, enough: Callable[..., bool] = nearly_all) -> str | None:
    """The first delimiter that matches enough of the lines, when put in the pattern's braces."""
    searches = {name: re.compile(pattern.replace("{}", mark)).search for name, mark in DELIMITERS.items()}
    return next((name for name, search in searches.items() if enough(search, sample)), None)


def _rows_cut(sample: Sequence[str], mark: str) -> list[list[str]]:
    """The lines that the mark cuts in two or more. None, for a faint mark that many lines lack."""
    has_mark = PATTERNS.get(mark) or re.compile(re.escape((DELIMITERS | {"space": " "}).get(mark, mark)))
    if not any(map(has_mark.search, sample)):
        return []
    lines = [line for line in sample if mark != "space" or _answer_length(line.split())]
    rows = [row for row in split(lines, mark).values() if len(filled(row)) > 1]
    if mark == "mixed" and len({found[0].strip() for found in map(has_mark.search, sample) if found}) < 2:
        return []
    if mark in DELIMITERS or mark in TYPED:  # 'Week 1: Pond life' above a bare list is no word and clue
        return rows if 3 * len(rows) > len(sample) or most(lambda row: is_word(filled(row)[0]), rows) else []
    return rows if len(rows) >= max(2, cells.NEARLY_ALL * len(sample)) else []


def _count_words(rows: Sequence[list[str]], mark: str) -> int:
    """A mark that a program wrote, with no space after it, counts whatever the cells hold; so does a list of words."""
    full = [filled(row) for row in rows]
    if most(lambda row: STRAY_MARK.match(row[1]), full):  # the tabs in 'otter\t: Swimmer' only pad it
        return 0
    if mark in DELIMITERS and rows[1:] and (mark == "tab" or nearly_all(lambda row: row[1][:1] != " ", rows)):
        return len(rows)
    lists = sum(is_short(row[0]) and ": " not in row[-1] and len(words_in(row[-1])) > 2 for row in full)
    return max(lists, *(sum(is_word(row[place]) for row in full if place < len(row)) for place in WORD_PLACES))


def _preference(rows: Sequence[list[str]]) -> tuple[bool, bool]:
    """Among near equals, a mark that gives a column of different words wins, and then one that gives it first."""
    full = cells.distinct(map(filled, rows))
    columns = [[row[place] for row in full if place < len(row)] for place in WORD_PLACES]
    varied = [column for column in columns if not cells.repeats(column)]
    has_words = any(most(lambda cell: is_short(cell.partition("|")[0]), column) for column in varied)
    return has_words, columns[0] in varied and most(is_short, columns[0])


def _alternates(lines: Sequence[str]) -> bool:
    """True if the lines' labels take turns, or if every other line is a word and the lines between are longer."""
    labels = [found[1] for line in lines if (found := LABEL.match(line))]
    if len(labels) == len(lines) > 1 and labels[0] != labels[1]:
        return True
    words, clues = sorted((lines[::2], lines[1::2]), key=lambda half: sum(len(line.split()) for line in half))
    longer = nearly_all(lambda pair: len(pair[1].split()) > len(pair[0].split()), [*zip(words, clues, strict=False)])
    are_clues = len(lines) > 3 and longer and most(lambda clue: len(clue.split()) > 2, clues)
    return are_clues and nearly_all(is_word, words) and not any(map(cells.heading_in, lines))


def split(lines: Sequence[str], separator: str) -> Rows:
    if separator == "lines":
        return _paired(lines)
    if separator == "none":
        return {number: [line] for number, line in enumerate(lines, 1)}
    if separator in DELIMITERS or separator not in SEPARATORS:
        rows = split_delimited(lines, DELIMITERS.get(separator, separator))
        is_padded = separator == "tab" and _is_padded(cells.sample_of(list(rows.values())))
        return {number: filled(row) for number, row in rows.items()} if is_padded else rows
    cut = _cutter(data_sample(lines), separator)
    # Among colons, 'theme: Main idea' is a word and its clue unless the list opens with such a line.
    opening = next((line for line in lines if is_data(line) or THEME_LABEL.match(line)), "")
    cuts_labels = separator == "colon" and not THEME_LABEL.match(opening)
    return {
        number: cut(line.strip()) if is_data(line) or (cuts_labels and THEME_LABEL.match(line)) else [line]
        for number, line in enumerate(lines, 1)
    }


def _is_padded(rows: Sequence[list[str]]) -> bool:
    """True where runs of tabs only line the clues up: the rows differ in width, but not in how many cells they fill."""
    full = [row for row in rows if len(filled(row)) > 1]
    if len({len(row) for row in full if row[-1].strip()}) < 2 or not any("" in row[:-1] for row in full):
        return False
    is_headed = cells.names_both(full[0]) and len(filled(full[0])) >= max(map(len, full))
    width = cells.usual(len(filled(row)) for row in full)
    return not is_headed and nearly_all(lambda row: len(filled(row)) == width, full)


def _cutter(sample: Sequence[str], separator: str) -> Callable[[str], list[str]]:
    """Cuts once, at the word's end of the line, unless every line has the same further columns."""
    if separator in ("space", "every-space"):
        return _at_first_space if separator == "space" else str.split
    pattern = PATTERNS[separator]
    rows = [row for line in sample if len(row := pattern.split(line.strip())) > 1]
    if separator == "spaces" and most(lambda row: len(row) > 2 and all(map(is_word, row)), rows):
        return pattern.split  # words that run on
    width = cells.usual(map(len, rows)) if rows[2:] and separator in DATA["typed_marks"] else 2
    width = width if nearly_all(lambda row: len(row) == width, rows) else 2
    word_is_last = width == 2 and most(lambda row: is_word(row[-1]) and not is_word(row[0]), rows)
    all_are_quoted = nearly_all(lambda line: line.count('"') > 1, sample)

    def unquoted(cell: str) -> str:
        """Quotes are the clue's own, unless they shield the separator or every line has them."""
        found = IN_QUOTES.fullmatch(cell)
        return found[1].replace('""', '"') if found and (all_are_quoted or pattern.search(cell)) else cell

    def cut(line: str) -> list[str]:
        if word_is_last and (found := list(pattern.finditer(line))):
            pieces = [line[: found[-1].start()], line[found[-1].end() :]]
        else:
            pieces = pattern.split(line, width - 1)
        if separator == "brackets":
            return [pieces[0], pieces[1][:-1]] if pieces[1:] and line.endswith(")") else [line]
        return [unquoted(cell) for cell in pieces] if '"' in line else pieces

    return cut


def cut_odd_line(line: str) -> list[str]:
    """For a line in which the typist used another mark: at the first one, if it follows a word."""
    mark = PATTERNS["mixed"].search(line, 0, 100) or re.search("[,;]", line[:100])
    if mark and is_word(line[: mark.start()]) and line[mark.end() :].strip(" ,;"):
        return [line[: mark.start()], line[mark.end() :]]
    return [line]


def _answer_length(words: Sequence[str]) -> int:
    """The words that a change of case sets apart: two in 'SEA LION barks' and 'sea lion It barks'; or else none."""
    case = case_of(words[0])
    if case == "title" or not is_word(words[0]) or not (words[2:] or cells.is_number(words[-1])):
        return 0
    changes = (n for n, word in enumerate(words[:4]) if case_of(word) != case or not word[0].isalpha() or word == "A")
    size = next(changes, 0)
    return 0 if case == "lower" and is_prose(" ".join(words[1:size])) else size


def _at_first_space(line: str) -> list[str]:
    size = _answer_length(line.split(None, 4)) or 1
    parts = line.split(None, size)
    return [" ".join(parts[:size]), *parts[size:]]


def _paired(lines: Sequence[str]) -> Rows:
    """A word on one line and its clue on the next, or the other way round."""
    rows = {number: [line] for number, line in enumerate(lines, 1)}
    numbers = [number for number, (line,) in rows.items() if line.strip() and not cells.is_remark(line)]
    for first, second in zip(numbers[::2], numbers[1::2], strict=False):
        rows[first] = [LABEL.sub("", line.strip()) for line in rows[first] + rows.pop(second)]
    return rows
