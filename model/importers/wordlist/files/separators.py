"""The marks that people and programs put between cells: which one a text uses, and how to cut at it."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import mode

from model.importers.wordlist import cells
from model.importers.wordlist.cells import case_of, filled, is_prose, is_short, is_word, most, nearly_all
from model.importers.wordlist.choices import SEPARATORS
from model.importers.wordlist.files.delimited import split_delimited
from model.importers.wordlist.sheet import Rows
from model.importers.wordlist.vocabulary import DATA

Cutter = Callable[[str], list[str]]

DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
TYPED = DATA["typed_marks"] | {"mixed": rf"\s*(?:{'|'.join(DATA['typed_marks'].values())})"}
PATTERNS = {name: re.compile(pattern) for name, pattern in (TYPED | DATA["faint_marks"]).items()}
MARKS = (*DELIMITERS, *PATTERNS, *"~#^@\\>§*`", "space")  # of two that serve as well, the earlier is used
STRAY_MARK = re.compile(r"(?:[-–—:=|]|->|=>)(?:\s|$)")
LABEL = re.compile(r"^[\s-]*(q|a|question|answer|word|clue|term|definition|hint) ?[:.] *", re.IGNORECASE)
IN_QUOTES = re.compile(r'^\s*"([^"]*)"\s*$')
NEARLY_AS_MANY = 2 / 3  # leaves room for a title that has another mark, even above two lines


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
        marked = [line for line in sample if mark in line]
        if 2 * len(marked) > len(sample) and cells.names_both(split_delimited(marked, mark)[1]):
            return name
    return None


def guess_separator(lines: Sequence[str], of_sentences: bool) -> str:
    """The mark that sets a word apart on the most lines. Among near equals, one that leaves the word first wins."""
    sample = data_sample(lines)
    if of_sentences:  # which hold marks of their own, with spaces after them
        return _delimiter_in(sample, r'(?=[\t|])[{}]|[{}][^ \d]|"[{}]') or "none"
    if _alternates(lines[: cells.SAMPLE]):
        return "lines"
    if quoted := _delimiter_in(sample, '^".*"[{}]".*"$'):  # a program has quoted every cell
        return quoted
    counts = {mark: _count_words(sample, mark) for mark in MARKS}
    if max(counts["bar"]) == len(sample) > max(counts["comma"]) > max(counts["tab"]):  # few clues hold a bar
        return "bar"
    enough = max(NEARLY_AS_MANY * max(map(max, counts.values())), sum(not is_short(line) for line in sample) / 3, 1)
    if best := [mark for mark in MARKS if max(counts[mark]) >= enough]:
        mark = next((mark for mark in best if counts[mark][0] >= enough or mark == "tab"), best[0])
        return "mixed" if mark in TYPED and max(counts["mixed"]) > max(counts[mark]) else mark
    if most(cells.is_spaced_list, sample):
        return "every-space"
    words = [line.split() for line in sample]
    is_running_text = most(lambda line: is_prose(line[0]) or [*map(case_of, line[:2])] == ["title", "lower"], words)
    has_clues = most(lambda line: len(line) > 3, words) and not is_running_text
    return _delimiter_in(sample, "[{}](?! )") or ("space" if has_clues else "none")


def _delimiter_in(sample: Sequence[str], pattern: str) -> str | None:
    """The first delimiter that matches nearly all the lines, when put in the pattern's braces."""
    searches = {name: re.compile(pattern.replace("{}", mark)).search for name, mark in DELIMITERS.items()}
    return next((name for name, search in searches.items() if nearly_all(search, sample)), None)


def _count_words(sample: Sequence[str], mark: str) -> list[int]:
    """How many different words the mark leaves in each of the first columns, and in the last."""
    lines = [line for line in sample if mark != "space" or _answer_length(line.split())]
    rows = [texts for row in split(lines, mark).values() if len(texts := filled(row)) > 1]
    if mark in DELIMITERS or mark in TYPED:  # 'Week 1: Pond life' above a bare list is no word and clue
        is_used = 3 * len(rows) > len(sample) or most(lambda row: is_word(row[0]), rows)
    else:  # a faint mark is common inside words and clues too
        is_used = len(rows) >= max(2, cells.NEARLY_ALL * len(sample))
    if not is_used or most(lambda row: STRAY_MARK.match(row[1]), rows):  # the tabs in 'otter\t: Swimmer' only pad it
        return [0]
    columns = [{row[place].partition("|")[0] for row in rows if place < len(row)} for place in (1, 2, 3, -1)]
    return [sum(map(is_short, column)) for column in ({row[0] for row in rows}, *columns)]


def _alternates(lines: Sequence[str]) -> bool:
    """True if the lines' labels take turns, or if every other line is a word and the lines between are clues."""
    pairs = [(lines[first], lines[second]) for first, second in _pairs_in(lines)]
    if len(lines := filled(lines)) > 3 * len(pairs) + 1:
        return False
    if nearly_all(lambda pair: LABEL.match(pair[1]) and pair[0].split()[0] != pair[1].split()[0], pairs):
        return True
    if most(lambda pair: len(pair[0]) > len(pair[1]), pairs):
        pairs = [(word, clue) for clue, word in pairs]
    has_clues = len(pairs) > 1 and most(lambda pair: len(pair[1].split()) > 2, pairs)
    has_words = nearly_all(lambda pair: is_word(pair[0]) and len(pair[0]) < len(pair[1]), pairs)
    return has_clues and has_words and not any(cells.heading_in(line) for pair in pairs for line in pair)


def _pairs_in(lines: Sequence[str]) -> list[tuple[int, int]]:
    """The places of lines that go together. In a paragraph, one left over is a title or a last word with no clue."""
    places = [place for place, line in enumerate(lines) if not cells.is_remark(line)]
    blocks = [list(block) for has_text, block in groupby(places, lambda place: bool(lines[place].strip())) if has_text]
    if most(lambda block: len(block) == 1, blocks) and all(len(block) < 4 for block in blocks):  # double-spaced
        blocks = [[place for block in blocks for place in block]]
    pairs: list[tuple[int, int]] = []
    for block in filter(lambda block: block[1:], blocks):
        ends_in_word = not cells.is_clue(lines[block[-1]]) and not lines[block[1]].endswith("?")
        start = 0 if ends_in_word and is_word(lines[block[0]]) else len(block) % 2
        pairs += zip(block[start::2], block[start + 1 :: 2], strict=False)
    return pairs


def split(lines: Sequence[str], separator: str) -> Rows:
    if separator == "lines":
        return _paired(lines)
    if separator in DELIMITERS or separator not in SEPARATORS:
        rows = split_delimited(lines, DELIMITERS.get(separator, separator))
        is_padded = separator == "tab" and _is_padded(cells.sample_of(list(rows.values())))
        return {number: filled(row) for number, row in rows.items()} if is_padded else rows
    cutters: dict[str, Cutter] = {"space": _at_first_space, "every-space": str.split, "none": lambda line: [line]}
    cut = cutters.get(separator) or _cutter(data_sample(lines), separator)
    # Among colons, 'theme: Main idea' and 'frog:' are words, unless the list opens with a heading.
    cuts_headings = separator == "colon" and not any(map(cells.heading_in, filled(lines[:9])[:2]))
    return {
        number: cut(line.strip()) if is_data(line) or (cuts_headings and line[:1].isalpha()) else [line]
        for number, line in enumerate(lines, 1)
    }


def _is_padded(rows: Sequence[list[str]]) -> bool:
    """True where runs of tabs only line the clues up: the rows differ in width, but not in how many cells they fill."""
    full = [row for row in rows if len(filled(row)) > 1]
    is_ragged = len({len(row) for row in full if row[-1].strip()}) > 1
    return is_ragged and nearly_all(lambda row: len(filled(row)) == len(filled(full[0])), full)


def _cutter(sample: Sequence[str], separator: str) -> Cutter:
    """Cuts once, at the word's end of the line, unless every line has the same further columns."""
    pattern = PATTERNS[separator]
    rows = [row for line in sample if len(row := pattern.split(line.strip())) > 1]
    if separator == "spaces" and most(lambda row: len(row) > 2 and all(map(is_word, row)), rows):
        return pattern.split  # words that run on
    width = mode(map(len, rows)) if rows[2:] and separator in DATA["typed_marks"] else 2
    width = width if nearly_all(lambda row: len(row) == width, rows) else 2
    word_is_last = width == 2 and most(lambda row: is_word(row[-1]) and not is_word(row[0]), rows)
    all_are_quoted = nearly_all(lambda line: line.count('"') > 1, sample)

    def cut(line: str) -> list[str]:
        if word_is_last and (found := list(pattern.finditer(line))):
            pieces = [line[: found[-1].start()], line[found[-1].end() :]]
        else:
            pieces = pattern.split(line, width - 1)
        if separator == "brackets":
            return [pieces[0], pieces[1][:-1]] if pieces[1:] and line.endswith(")") else [line]
        if '"' in line:  # quotes are the clue's own, unless they shield the separator or every line has them
            return [IN_QUOTES.sub(r"\1", cell) if all_are_quoted or pattern.search(cell) else cell for cell in pieces]
        return pieces

    return cut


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
    for first, second in _pairs_in(lines):
        rows[first + 1] = [LABEL.sub("", line.strip()) for line in rows[first + 1] + rows.pop(second + 1)]
    return rows
