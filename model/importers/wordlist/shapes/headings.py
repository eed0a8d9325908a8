"""A row with one cell is a lone line: a title, a heading, a heading's intro, or a word with no clue."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise, takewhile

from model.importers.wordlist.cells import case_of, filled, heading_in, is_sentence, is_short, is_word
from model.importers.wordlist.shapes.table import Table
from model.importers.wordlist.vocabulary import is_column_name, mentions

DIRECTION = re.compile(r"\W*(?:across|down)\W*", re.IGNORECASE)  # these divide a crossword's clues, and are no themes


def marked_headings(table: Table) -> list[int]:
    """As '## Birds' and 'Birds:' are. 'Here is your list:' is not, unless others end so too."""
    marked = {number: text for number, text in table.lone.items() if not text.isalpha() and heading_in(text)}
    with_colons = [text for text in marked.values() if text.endswith(":")]
    titles = [text for text in with_colons if is_sentence(text) or mentions(text, "title_words")]
    return [number for number, text in marked.items() if with_colons[1:] or text not in titles]


def plain_headings(table: Table) -> tuple[list[int], bool]:
    """Unmarked lines that divide the whole list into groups, and whether anything shows that they are no words."""
    lone, first_wide = table.lone, next((number for number in table.wide if number > table.header_number), 0)
    after_gaps = [number for number in lone if table.has_gap_above(number) or number < first_wide]
    if between_gaps := _heads_of_groups(table, [number for number in after_gaps if table.has_gap_below(number)]):
        return between_gaps, True
    if openers := _heads_of_groups(table, [number for number in after_gaps if not table.has_gap_below(number)]):
        return openers, bool(table.wide) or all(_stands_out(table, number) for number in openers)
    lines = [number for number in lone if not table.has_gap_below(number)]
    if not any(_stands_out(table, number) for number in lines[:2]):  # the first may be a title
        could_be_headings = table.wide and not any(lone[number].islower() for number in lines)
        return _heads_of_groups(table, lines) if could_be_headings else [], False
    unlike = _heads_of_groups(table, [number for number in lines if _stands_out(table, number)])
    could_be_names = table.word.case == "lower" and all(lone[n].istitle() and is_word(lone[n]) for n in unlike)
    return unlike, bool(table.wide or table.word.index) or not could_be_names


def _heads_of_groups(table: Table, numbers: Sequence[int]) -> list[int]:
    """Those that have a group below them, if there are several and only titles come before the first."""
    fewest, rows = 1 if table.wide else 2, table.numbers
    places = [bisect(rows, number) for number in numbers if not is_sentence(table.lone[number])]
    heads = [rows[place - 1] for place, end in pairwise([*places, len(rows) + 1]) if end - place > fewest]
    return heads if heads[1:] and all(_is_title(table, number) for number in rows if number < heads[0]) else []


def meanings_of(table: Table, headings: Sequence[int]) -> dict[int, str]:
    """'heading', 'intro' or 'title', for each lone line that is no word."""
    numbers, lone, meanings = table.numbers, table.lone, dict.fromkeys(headings, "heading")
    for number in headings:
        below = numbers[min(bisect(numbers, number), len(numbers) - 1)]
        if below in meanings:  # so it has no words
            meanings[number] = "title"
        elif is_sentence(lone.get(below, "")) and not table.needs.sentences:
            meanings[below] = "intro"
    if table.needs.sentences or len(numbers) < 3:
        return meanings
    top = list(takewhile(lambda number: number in lone and number not in meanings, numbers))
    last_title = max((n for n in (top if table.wide else top[:1]) if _is_title(table, n)), default=0)
    titles = [number for number in top if number <= last_title or headings[1:]]
    if is_sentence(lone.get(numbers[-1], "")) and table.has_gap_above(numbers[-1]):  # a chat assistant signs off
        titles.append(numbers[-1])
    directions = [number for number in lone if table.wide and DIRECTION.fullmatch(lone[number])]
    return meanings | dict.fromkeys(titles + directions if directions[1:] else titles, "title")


def _is_title(table: Table, number: int) -> bool:
    """Of a line at the top: it reads like a title, or an empty line follows, or it is unlike rows with clues."""
    if not (text := table.lone.get(number)) or number <= table.header_number:
        return number <= table.header_number
    reads_so = " " in text and (mentions(text, "title_words") or re.search(r"\d|:|[.!?]$", text))
    is_apart = table.has_gap_below(number) and (" " in text or text[0].isupper())
    is_unlike = 2 * len(table.lone) < len(table.numbers) and _stands_out(table, number)
    is_name = table.wide and is_column_name(text)
    return bool(reads_so or is_apart or is_name or (is_unlike and table.choices.section_lines is not False))


def _stands_out(table: Table, number: int) -> bool:
    """It is no word, or is written unlike the words, or stands to the left of them."""
    text, row = table.lone[number], table.rows[number]
    is_unlike = not is_short(text) or text[-1].isdigit() or case_of(text) != table.word.case
    return is_unlike or bool(row[1:] and filled(row[: table.word.index]))
